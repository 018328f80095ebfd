//! `judge`: a verdict on a user's own solution.

use std::{
    ops::RangeInclusive, path::Path, process::ExitCode, slice, str::FromStr, time::Duration,
};

use super::choice::{self, PROBLEM};
use super::report::Report;
use super::{Arguments, Command, Flag, NOT_ACCEPTED, Output};
use super::{progress::Progress, terminal};
use crate::input::excerpt;
use crate::judge::{self, Limits, Submission, Verdict};
use crate::problem::Problem;
use crate::problem::cases::{self, Case};

const CASE: Flag = Flag::Repeated("--case");
const TIME_LIMIT: Flag = Flag::Value("--time-limit");
const MEMORY_LIMIT: Flag = Flag::Value("--memory-limit");

pub const COMMAND: Command = Command {
    name: "judge",
    summary: "Check your own solution, as a site would but on more boards",
    flags: &[CASE, TIME_LIMIT, MEMORY_LIMIT, PROBLEM],
    max_operands: 1,
    help: "\
Compile a Rust solution and check it: on all 720 boards for 2x3, on a fixed sample for 3x3.
This is not a sandbox: the file runs with your rights.

Usage: sliding-puzzle judge FILE [--case BOARD]... [OPTIONS]

  FILE                  The solution, or - for standard input
  --case BOARD          Run just this board, and show what the solution prints;
                        give the start and then the goal if the function takes both
  --time-limit SECONDS  For all boards together; by default 3 for 2x3,
                        and 45 for 3x3 with at most 3 on one board
  --memory-limit MIB    For the heap; by default 256
  --problem PROBLEM     A number or a folder name from `list`; by default the file's function tells

The compiler is `rustc`, or $RUSTC. The exit code is 0 for Accepted, 1 for another verdict,
and 2 if there is no verdict.

Examples:
  sliding-puzzle judge mine.rs
  sliding-puzzle judge mine.rs --case '[[4,5,0],[1,2,3]]'
  sliding-puzzle judge sequel.rs --case '283104765 123804765'
  sliding-puzzle show a_star | sliding-puzzle judge -",
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Result<ExitCode, String> {
    let path =
        arguments.operands.first().ok_or("give the file to judge, or - for standard input")?;
    let submission = read_submission(Path::new(path))?;
    let (problem, site) = choice::problem_for(arguments, slice::from_ref(&submission))?;
    let limits = limits(arguments, problem)?;
    let is_chosen = arguments.has(CASE);
    let cases = if is_chosen { chosen_cases(arguments, problem)? } else { cases::sample(problem) };

    let judgement = {
        let progress = Progress::after(Duration::ZERO);
        progress.show("Compiling");
        let compiled = judge::compile(problem, &submission)?;
        progress.show("Running");
        judge::judge(&compiled, problem, &cases, limits)?
    };
    Report {
        problem,
        submission: &submission,
        cases: &cases,
        is_chosen,
        limits,
        judgement: &judgement,
    }
    .print(output);
    if !matches!(judgement.verdict, Verdict::Accepted(_)) {
        return Ok(ExitCode::from(NOT_ACCEPTED));
    }
    if let Some(note) = submission.paste_note(problem, site) {
        output.line(note);
    }
    Ok(ExitCode::SUCCESS)
}

pub fn read_submission(path: &Path) -> Result<Submission, String> {
    terminal::prompt_for("a solution", path);
    Submission::read(path)
}

fn chosen_cases(arguments: &Arguments, problem: &Problem) -> Result<Vec<Case>, String> {
    let mut boards = Vec::new();
    for text in arguments.values(CASE) {
        let read = problem.read_boards(&text.to_string_lossy());
        boards.extend(read.map_err(|error| format!("--case: {error}"))?);
    }
    let queries = problem.queries(&boards).map_err(|error| format!("--case: {error}"))?;
    Ok(queries.into_iter().map(Case::solve).collect())
}

fn limits(arguments: &Arguments, problem: &Problem) -> Result<Limits, String> {
    let default = Limits::default_for(problem);
    let seconds = number(arguments, TIME_LIMIT, "seconds", 0.001..=86_400.0)?;
    let memory_mib = number(arguments, MEMORY_LIMIT, "whole MiB", 1..=1 << 20)?;
    let limits = Limits { memory_mib: memory_mib.unwrap_or(default.memory_mib), ..default };
    Ok(seconds.map_or(limits, |seconds| limits.with_time(Duration::from_secs_f64(seconds))))
}

fn number<T: FromStr + PartialOrd + std::fmt::Display>(
    arguments: &Arguments,
    flag: Flag,
    unit: &str,
    range: RangeInclusive<T>,
) -> Result<Option<T>, String> {
    let parse = |text: String| {
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (name, least, most) = (flag.name(), range.start(), range.end());
            format!("{name} takes {unit} from {least} to {most}, not `{}`", excerpt(&text, 40))
        })
    };
    arguments.text(flag).map(parse).transpose()
}
