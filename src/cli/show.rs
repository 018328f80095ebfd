//! `show`: a variant's text, ready to paste.

use std::process::ExitCode;

use super::choice::{self, PROBLEM};
use super::{Arguments, Command, Flag, Output, names};
use crate::problem::Site;

const SITE: Flag = Flag::Value("--site");

pub const COMMAND: Command = Command {
    name: "show",
    summary: "Print a solution that is ready to paste into a site",
    flags: &[SITE, PROBLEM],
    max_operands: 1,
    help: "\
Print a variant, ready to paste into a site's editor, and nothing else.

Usage: sliding-puzzle show [VARIANT] [--site SITE] [--problem PROBLEM]

  VARIANT            A name from `list`; by default the one marked there
  --site SITE        leetcode or lintcode; by default the site that has the problem's number
  --problem PROBLEM  A number or a folder name from `list`; by default the first

Examples:
  sliding-puzzle show | pbcopy
  sliding-puzzle show generic_dirs --site lintcode
  sliding-puzzle show cached_table --problem 794",
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Result<ExitCode, String> {
    let (problem, mut site) = choice::problem_for(arguments, &[])?;
    if let Some(name) = arguments.text(SITE) {
        site = *names::by_name("site", &name, &Site::ALL, |site| site.to_string().to_lowercase())?;
    }
    let name = arguments.operands.first().map(|name| name.to_string_lossy());
    let name = name.as_deref().unwrap_or(problem.default_variant);
    let variant = names::by_name("variant", name, problem.variants, |variant| variant.name.into())
        .map_err(|unknown| format!("{unknown}; or pick another problem with --problem"))?;
    if !site.declares_solution() {
        output.line("pub struct Solution;\n");
    }
    output.line(variant.source.trim_end());
    Ok(ExitCode::SUCCESS)
}
