//! What to do about a case that failed.

use std::path::Path;

use super::shell;
use super::terminal::Output;
use crate::input::STANDARD_INPUT;
use crate::judge::verdict::{Judgement, Recurrence};
use crate::languages::submission::Submission;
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

/// The lines that add the failure to the tests of a file that `new` wrote, and then the command
/// that runs it. There are none for a failure that cannot be made to come again.
pub fn print(
    invocation: &Invocation,
    submission: &Submission,
    problem: &Problem,
    judgement: &Judgement,
    output: &mut Output,
) {
    let (Some(result), Some(Recurrence::After(earlier))) =
        (judgement.verdict.failed_case(), &judgement.recurrence)
    else {
        return;
    };
    let cases = [earlier, &[result.case][..]].concat();
    print_test(submission, invocation.path, problem, &cases, output);
    if invocation.has_cases {
        return;
    }
    let input =
        if invocation.path == Path::new(STANDARD_INPUT) { ", on the same input" } else { "" };
    let what = if earlier.is_empty() { "this case alone" } else { "these cases in order" };
    let printer = if earlier.is_empty() { "it prints" } else { "they print" };
    output.paragraph(&format!("\nTo run {what} and see all that {printer}{input}:"), 0);
    let mut words = vec![shell::program(), "judge".to_owned(), shell::path(invocation.path)];
    words.extend(invocation.flags.iter().cloned());
    for case in cases {
        for board in problem.arguments(case.query) {
            words.extend(["--case".to_owned(), board.slashed()]);
        }
    }
    output.line(format!("  {}", shell::command(&words)));
}

fn print_test(
    submission: &Submission,
    path: &Path,
    problem: &Problem,
    cases: &[Case],
    output: &mut Output,
) {
    let text = &submission.source.text;
    let Some(language) = submission.language.filter(|_| submission.has_examples_of(problem)) else {
        return;
    };
    let checks =
        Vec::from_iter(cases.iter().map(|case| (case.query, problem.answer(case.distance))));
    let lines = (language.starter.case_lines)(problem, &checks);
    output.line(match cases {
        [_] if text.contains(&lines) => "\nThis case is among your examples:",
        [_] => "\nTo add this case to your examples, put this line among them:",
        _ => "\nTo add these cases to your examples, put this before all the others:",
    });
    lines.lines().for_each(|line| output.line(format!("  {line}")));
    if cases.len() > 1
        && path != Path::new(STANDARD_INPUT)
        && let Some(words) = (language.starter.command_for_several)(Path::new(&shell::path(path)))
    {
        output.line("\nOther tests would change its result, so run that one alone:");
        output.line(format!("  {}", shell::command(&words)));
    }
}
