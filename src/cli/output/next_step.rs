//! What to do about a case that failed.

use std::path::Path;

use super::shell;
use super::terminal::Output;
use crate::input::STANDARD_INPUT;
use crate::languages::submission::Submission;
use crate::languages::template;
use crate::problem::Problem;
use crate::problem::cases::Case;

/// How the user called `judge`.
pub struct Invocation<'a> {
    pub path: &'a Path,
    /// The flags that a run of one case needs again, each before its value.
    pub flags: Vec<String>,
    /// Whether the user chose the cases, and so has seen their prints.
    pub has_cases: bool,
}

/// The line that adds the case to the tests of a file that `new` wrote, and then the command that
/// runs it alone.
pub fn print(
    invocation: &Invocation,
    submission: &Submission,
    problem: &Problem,
    case: Case,
    output: &mut Output,
) {
    if let Some(line) = test_line(submission, problem, case) {
        let is_there = submission.source.text.contains(&line);
        output.line(if is_there {
            "\nThis case is among your examples:"
        } else {
            "\nTo add this case to your examples, put this line among them:"
        });
        output.line(format!("  {line}"));
    }
    if invocation.has_cases {
        return;
    }
    let input =
        if invocation.path == Path::new(STANDARD_INPUT) { ", on the same input" } else { "" };
    output.line(format!("\nTo run this case alone and see all that it prints{input}:"));
    let mut words = vec![shell::program(), "judge".to_owned(), shell::path(invocation.path)];
    words.extend(invocation.flags.iter().cloned());
    for board in problem.arguments(case.query) {
        words.extend(["--case".to_owned(), board.slashed()]);
    }
    output.line(format!("  {}", shell::command(&words)));
}

fn test_line(submission: &Submission, problem: &Problem, case: Case) -> Option<String> {
    let case_line = submission.language?.starter.case_line;
    let is_starter = submission.source.text.contains(template::CASES_HEADING);
    is_starter.then(|| case_line(problem, case.query, &problem.answer(case.distance)))
}
