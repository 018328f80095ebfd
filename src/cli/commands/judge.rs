//! `judge`: a verdict on a user's own solution.

use std::path::Path;
use std::process::ExitCode;
use std::slice;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use crate::cli::arguments::Arguments;
use crate::cli::choice::{self, PROBLEM};
use crate::cli::judge_flags::{self, ALL, CASE, LANGUAGE, MEMORY_LIMIT, TIME_LIMIT};
use crate::cli::output::next_step::{self, Invocation};
use crate::cli::output::progress::Progress;
use crate::cli::output::report::Report;
use crate::cli::output::terminal::Output;
use crate::cli::output::units;
use crate::cli::subcommand::{NOT_ACCEPTED, Subcommand};
use crate::error::Error;
use crate::judge::budget::Stage;
use crate::judge::judging;
use crate::judge::settings::{Limits, Settings};
use crate::judge::verdict::Verdict;
use crate::program::Checks;

pub const COMMAND: Subcommand = Subcommand {
    name: "judge",
    summary: "Check your own solution, as a site would but on more boards",
    flags: &[CASE, ALL, TIME_LIMIT, MEMORY_LIMIT, LANGUAGE, PROBLEM],
    max_operands: 1,
    help: r#"Check a solution in Rust, C++, Python or Java: on all 720 boards for 2x3, and for 3x3
on a fixed sample, then on further cases for about 5 s.
This is not a sandbox: the file runs with your rights.

Usage: sliding-puzzle judge FILE [--case BOARD]... [OPTIONS]

  FILE                  The solution, a folder made by `new`, or - for standard input
  --case BOARD          Run just this board, and show what the solution prints;
                        give the start and then the goal if the function takes both
  --all                 For 3x3, run all 362,880 starts, however long that takes
  --time-limit SECONDS  Processor time for the 720 boards or the sample; by default 45,
                        with at most 3 on one board; Java gets 2 times that, Python 5
  --memory-limit MIB    For the heap; by default 256
  --language LANGUAGE   rust, c++, python or java; by default the extension or the text tells
  --problem PROBLEM     A number or a folder name from `list`; by default the file's function tells

The tools are your own: rustc or $RUSTC, c++ or $CXX, python3 or python, javac and java.
The exit code is 0 for Accepted, 1 for another verdict, and 2 if there is no verdict.

Examples:
  sliding-puzzle judge mine.rs
  sliding-puzzle judge mine.py --case 450/123
  sliding-puzzle judge sequel.cpp --case "283104765 123804765"
  sliding-puzzle show a_star | sliding-puzzle judge -"#,
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Result<ExitCode, Error> {
    let path =
        arguments.operands.first().ok_or("give the file to judge, or - for standard input")?;
    let submission = &judge_flags::read_submission(arguments, Path::new(path))?;
    let (problem, site) = choice::problem_for(arguments, slice::from_ref(submission), &[])?;
    let limits = Limits::of(submission.language, judge_flags::overrides(arguments)?);
    let (required, coverage) = judge_flags::required_cases(arguments, problem)?;
    let settings = Settings { problem, site, required: &required, coverage, limits };

    let progress = Progress::after(Duration::ZERO);
    progress.show("Compiling");
    let built = submission.build(problem, site, Checks::On);
    let judgement = judging::judge(submission, &built, settings, &countdown(&progress))?;
    drop(progress);

    Report { submission, settings, judgement: &judgement }.print(output);
    if let Some(result) = judgement.verdict.failed_case() {
        let invocation =
            Invocation { path: Path::new(path), flags: judge_flags::repeated(arguments) };
        next_step::print(&invocation, submission, problem, result.case, output);
    }
    let is_accepted = matches!(judgement.verdict, Verdict::Accepted(_));
    Ok(if is_accepted { ExitCode::SUCCESS } else { ExitCode::from(NOT_ACCEPTED) })
}

/// Shows how many cases are done and, for all the starts, how long the rest will take at that pace.
fn countdown(progress: &Progress) -> impl Fn(Stage, usize, usize) {
    let started = OnceLock::new();
    move |stage, done, total| match stage {
        Stage::Required => progress.show(format_args!("Running: {done} of {total} cases done")),
        Stage::Further => progress.show(format_args!("Running: {done} further cases done")),
        Stage::EveryStart if done > 0 => {
            let spent = started.get_or_init(Instant::now).elapsed();
            let left = units::wait(spent.mul_f64((total - done) as f64 / done as f64));
            progress
                .show(format_args!("Running: {done} of {total} starts done, about {left} left"));
        }
        Stage::EveryStart => {}
    }
}
