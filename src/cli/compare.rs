//! `compare`: judges every variant and the user's files, then times those that are right.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{path::Path, process::ExitCode, sync::OnceLock, thread};

use super::choice::{self, PROBLEM};
use super::progress::Progress;
use super::table::{self, Row, Score};
use super::{Arguments, Command, NOT_ACCEPTED, Output, judge::read_submission, report};
use crate::judge::timing::{MAX_ROUNDS, Stopwatch};
use crate::judge::{self, Compiled, Limits, Submission, Verdict};
use crate::problem::Problem;
use crate::problem::cases::{self, Case, EASY, Groups};

pub const COMMAND: Command = Command {
    name: "compare",
    summary: "Time the variants, and your own solutions among them",
    flags: &[PROBLEM],
    max_operands: usize::MAX,
    help: "\
Judge every variant and each file, then print a Markdown table of their costs, fastest first.
This is not a sandbox: the files run with your rights.

Usage: sliding-puzzle compare [FILE]... [--problem PROBLEM]

  FILE               A solution of your own, or - for standard input
  --problem PROBLEM  A number or a folder name from `list`; by default the files' function tells

A file that is not Accepted is listed last with its verdict, and the exit code is 1.

Examples:
  sliding-puzzle compare
  sliding-puzzle compare mine.rs theirs.rs
  sliding-puzzle compare --problem 794",
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Result<ExitCode, String> {
    let files = arguments.operands.iter().map(|path| read_submission(Path::new(path)));
    let files = files.collect::<Result<Vec<_>, _>>()?;
    let (problem, _) = choice::problem_for(arguments, &files)?;
    let variants =
        problem.variants.iter().map(|variant| Submission::new(variant.name, variant.source));
    let submissions: Vec<_> = variants.chain(files).collect();
    let cases = cases::sample(problem);

    let rows = measure(problem, &submissions, &cases)?;
    table::render(&rows).iter().for_each(|line| output.line(line));
    output.line(legend(problem, &cases));
    let is_all_accepted = rows.iter().all(|row| row.score.is_ok());
    Ok(if is_all_accepted { ExitCode::SUCCESS } else { ExitCode::from(NOT_ACCEPTED) })
}

fn measure<'a>(
    problem: &Problem,
    submissions: &'a [Submission],
    cases: &[Case],
) -> Result<Vec<Row<'a>>, String> {
    let progress = Progress::after(std::time::Duration::ZERO);
    let programs = compile_side_by_side(problem, submissions, &progress)?;
    let mut entrants = Vec::new();
    for (index, compiled) in programs.iter().enumerate() {
        progress.show(format!("Judging {} of {}", index + 1, programs.len()));
        let verdict = judge::judge(compiled, problem, cases, Limits::default_for(problem))?.verdict;
        entrants.push(match (compiled, verdict) {
            (Compiled::Program(program), Verdict::Accepted(usage)) => {
                Ok((Stopwatch::new(program), usage))
            }
            (_, verdict) => Err(verdict.name()),
        });
    }

    // Taking turns spreads the machine's slow spells over all entrants.
    let groups = Groups::of(cases);
    for round in 1..=MAX_ROUNDS {
        progress.show(format!("Timing, round {round} of {MAX_ROUNDS}"));
        for (stopwatch, _) in entrants.iter_mut().flatten() {
            stopwatch.run_round(problem, &groups)?;
        }
    }
    let rows = submissions.iter().zip(entrants).map(|(submission, entrant)| Row {
        name: &submission.name,
        score: entrant.and_then(|(stopwatch, usage)| {
            let times = stopwatch.times().map_err(|fault| fault.verdict_name())?;
            Ok(Score { times, usage })
        }),
    });
    Ok(rows.collect())
}

fn compile_side_by_side(
    problem: &Problem,
    submissions: &[Submission],
    progress: &Progress,
) -> Result<Vec<Compiled>, String> {
    let results: Vec<_> = submissions.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(submission) = submissions.get(index) else { return };
            progress.show(format!("Compiling {} of {}", index + 1, submissions.len()));
            results[index].get_or_init(|| judge::compile(problem, submission));
        }
    };
    let workers = thread::available_parallelism().map_or(1, usize::from).min(submissions.len());
    thread::scope(|scope| (0..workers).for_each(|_| drop(scope.spawn(work))));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

fn legend(problem: &Problem, cases: &[Case]) -> String {
    let hardest = cases::hardest(cases);
    format!(
        "\nTimes and allocations are for one call. Mean: over {}.\n\
         Easy: up to {} moves. Hardest: {} to {}. First: a new process's first call, \
         on the hardest board.\nHeap: the peak. The bar's scale is logarithmic.",
        report::describe_cases(problem, cases),
        EASY.end(),
        hardest.start(),
        hardest.end()
    )
}
