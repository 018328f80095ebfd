//! Fills in the template of a file that `new` writes.

use super::heading;
use crate::error::Error;
use crate::problem::signature::Grid;
use crate::problem::site::Site;
use crate::problem::{Problem, examples};
use crate::program::{CaseLines, Check};
use crate::text::joined;

/// Each template has this above its cases. By it a report knows a file that `new` wrote.
pub const CASES_HEADING: &str = "One line for each case. Add your own here.";

/// The template with a value for each `$name`. `$cases` is a line for each of the problem's examples.
pub fn fill(
    template: &str,
    problem: &Problem,
    site: Site,
    case_lines: CaseLines,
    values: &[(&str, &str)],
) -> Result<String, Error> {
    let mut lines = Vec::new();
    for example in examples::load(problem)? {
        // A board that is there twice would give two tests one name.
        if lines.iter().all(|(query, _)| *query != example.query) {
            lines.push((example.query, case_lines(problem, &[(example.query, example.answer)])));
        }
    }
    let title = heading::words(problem, site);
    let statement = [&[&*title], problem.statement].concat();
    let template = with_lines(template, "$statement", &statement);
    let template =
        with_lines(&template, "$cases", &Vec::from_iter(lines.iter().map(|(_, line)| &**line)));
    let who_imports = match site {
        Site::LeetCode => "The site is reported to import these for you.",
        Site::LintCode => {
            "LintCode does not seem to import all of these, so `show` adds what you use to the paste."
        }
    };
    let template = template.replace("$who_imports", who_imports);
    let template = template.replace("$arguments", &problem.parameter_list("$"));
    Ok(values.iter().fold(template, |text, (name, value)| text.replace(name, value)))
}

/// Each of the lines starts as the placeholder's does, with its indent or its comment mark.
fn with_lines(template: &str, placeholder: &str, lines: &[&str]) -> String {
    let start = template.lines().find_map(|line| line.strip_suffix(placeholder));
    template.replace(placeholder, &lines.join(&format!("\n{}", start.unwrap_or_default())))
}

/// A line for each check. In `pattern`, `$` stands for its boards and then its answer, with commas
/// between them. `board` respells a `[[1, 2], [3, 0]]`.
pub fn calls(
    pattern: &str,
    problem: &Problem,
    checks: &[Check],
    board: fn(String) -> String,
) -> String {
    let line = |(query, answer): &Check| {
        let boards = problem
            .arguments(*query)
            .into_iter()
            .map(|one| board(format!("{:?}", Grid::from(one))));
        pattern.replace('$', &joined(boards.chain([answer.to_string()]), ", "))
    };
    joined(checks.iter().map(line), "\n")
}

/// What a stub returns, so that it compiles.
pub fn placeholder(problem: &Problem) -> &'static str {
    problem.returns().pick("0", "\"\"")
}

pub fn in_braces(board: String) -> String {
    board.replace('[', "{").replace(']', "}")
}
