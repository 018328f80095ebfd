//! `show`: a variant or a user's solution, ready to paste.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use crate::cli::arguments::Arguments;
use crate::cli::choice::{self, Namesake, PROBLEM, SITE};
use crate::cli::output::terminal::{self, Output};
use crate::cli::subcommand::Subcommand;
use crate::cli::{judge_flags, names};
use crate::error::Error;
use crate::input;
use crate::languages::rust;
use crate::problem::site::Site;

pub const COMMAND: Subcommand = Subcommand {
    name: "show",
    summary: "Print a solution that is ready to paste into a site",
    flags: &[SITE, PROBLEM],
    max_operands: 1,
    help: "\
Print a variant or your own solution, ready to paste into a site's editor, and
nothing else. Any doubt that the site will compile it goes to standard error.

Usage: sliding-puzzle show [VARIANT | FILE] [--site SITE] [--problem PROBLEM]

  VARIANT            A name from `list`; by default the one marked there
  FILE               A solution in Rust, C++, Python or Java, a folder made by
                     `new`, or - for standard input
  --site SITE        leetcode or lintcode; by default the site that has the
                     problem's number, or that a starter's heading names
  --problem PROBLEM  A number or a folder name from `list`; by default the
                     file's function, that heading or the variant's name tells

Examples:
  sliding-puzzle show | pbcopy     (macOS)
  sliding-puzzle show | clip       (Windows)
  sliding-puzzle show mine.rs --site lintcode
  sliding-puzzle show cached_table",
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Result<ExitCode, Error> {
    let chosen_site = arguments.text(SITE).map(|name| {
        names::by_name("site", &name, &Site::ALL, |site| site.to_string().to_lowercase()).copied()
    });
    let chosen_site = chosen_site.transpose()?;
    let (default, _) = choice::problem_among(arguments, &[], &[])?;
    let operand = arguments.operands.first().map_or(default.default_variant.as_ref(), Path::new);
    if !choice::is_variant(operand, Namesake::VariantOf(default)) {
        show_file(arguments, operand, chosen_site, output)?;
        return Ok(ExitCode::SUCCESS);
    }
    let (problem, site) = choice::problem_among(arguments, &[], &[operand])?;
    let variant = choice::variant(problem, operand)?;
    if !chosen_site.unwrap_or(site).declares_solution() {
        output.line("pub struct Solution;\n");
    }
    output.line(variant.source.trim_end());
    if arguments.operands.is_empty() && io::stderr().is_terminal() {
        output.flush();
        let name = variant.name;
        terminal::tell_paragraph(&format!(
            "note: this is our variant `{name}`. To print your own solution, give its file."
        ));
    }
    Ok(ExitCode::SUCCESS)
}

fn show_file(
    arguments: &Arguments,
    path: &Path,
    chosen_site: Option<Site>,
    output: &mut Output,
) -> Result<(), Error> {
    let wanted = judge_flags::wanted(arguments)?;
    let solutions = match wanted.is_package(path) {
        true => vec![path.to_owned()],
        false => wanted.under(path, &mut Vec::new())?,
    };
    let [path] = &solutions[..] else {
        return Err(Error(format!("{} has several solutions; give one", input::name_of(path))));
    };
    let submission = &judge_flags::read_submission(arguments, path)?;
    let is_rust = submission.language == Some(&rust::LANGUAGE);
    let (problem, site) = match submission.problems().first() {
        // In the other languages, one paste mostly serves every problem that the file has.
        Some(&problem) if !is_rust && !arguments.has(PROBLEM) => {
            (problem, choice::site_for(arguments, submission, problem)?)
        }
        _ => choice::for_file(arguments, submission)?,
    };
    let (text, notes) = submission.paste(problem, chosen_site.unwrap_or(site))?;
    output.line(text);
    for note in notes {
        terminal::tell_paragraph(&format!("note: {note}"));
    }
    Ok(())
}
