//! `list`: the problems and their variants.

use std::process::ExitCode;

use crate::catalogue::PROBLEMS;
use crate::cli::arguments::Arguments;
use crate::cli::output::terminal::Output;
use crate::cli::subcommand::Subcommand;
use crate::error::Error;
use crate::text::joined;

pub const COMMAND: Subcommand = Subcommand {
    name: "list",
    summary: "List the problems and their variants",
    flags: &[],
    max_operands: 0,
    help: "\
List the problems, and each variant with its idea. A * marks a default.

Usage: sliding-puzzle list

Examples:
  sliding-puzzle list",
    run,
};

fn run(_: &Arguments, output: &mut Output) -> Result<ExitCode, Error> {
    let variants = PROBLEMS.iter().flat_map(|problem| problem.variants);
    let width = variants.map(|variant| variant.name.len()).max().unwrap_or(0);
    for problem in PROBLEMS {
        let listings = joined(problem.listings, ", ");
        output.line(format!("{}: {} ({listings})", problem.folder, problem.title));
        for variant in problem.variants {
            let mark = if variant.name == problem.default_variant { '*' } else { ' ' };
            output.paragraph(
                &format!("{mark} {:width$}  {}", variant.name, variant.idea()),
                width + 4,
            );
        }
        output.line("");
    }
    output.line("* the default of `show`");
    Ok(ExitCode::SUCCESS)
}
