//! `judge`: a verdict on a user's own solution.

use std::collections::HashSet;
use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use crate::cli::arguments::Arguments;
use crate::cli::choice::{self, PROBLEM};
use crate::cli::judge_flags::{self, ALL, CASE, JSON, LANGUAGE, MEMORY_LIMIT, TIME_LIMIT};
use crate::cli::output::next_step::{self, Invocation};
use crate::cli::output::progress::Progress;
use crate::cli::output::report::Report;
use crate::cli::output::summary::Summary;
use crate::cli::output::terminal::{self, Output};
use crate::cli::output::{json, units};
use crate::cli::subcommand::{ACCEPTED, NOT_ACCEPTED, Subcommand, TROUBLE};
use crate::cli::unjudged;
use crate::error::Error;
use crate::input::{self, STANDARD_INPUT};
use crate::judge::budget::Stage;
use crate::judge::judging;
use crate::judge::settings::{Limits, Settings};
use crate::judge::verdict::Verdict;
use crate::languages::submission::{Build, Submission};
use crate::parallel;
use crate::problem::Problem;
use crate::problem::site::Site;
use crate::program::Checks;
use crate::text::{counted, width};

/// Names up to this wide are lined up. A Wrong Answer then just fits a terminal's line.
const NAME_ROOM: usize = 18;

pub const COMMAND: Subcommand = Subcommand {
    name: "judge",
    summary: "Check your own solution, as a site would but on more boards",
    flags: &[CASE, ALL, TIME_LIMIT, MEMORY_LIMIT, LANGUAGE, PROBLEM, JSON],
    max_operands: usize::MAX,
    help: r#"Check a solution in Rust, C++, Python or Java: for 2x3 on all 720 boards, then
on 100 in another order; for 3x3 on a fixed sample, then on further cases for
about 5 s. One file gets a report, and several get a line each and a total.
This is not a sandbox: a file runs with your rights.

Usage: sliding-puzzle judge FILE... [--case BOARD]... [OPTIONS]

  FILE                  A solution, a folder of up to 1,000, or - for standard
                        input
  --case BOARD          Run just this board, and show what the solution prints;
                        give the start and then the goal if it takes both
  --all                 For 3x3, run all 362,880 starts, however long that takes
  --time-limit SECONDS  Processor time for the 720 boards or the sample; by
                        default 45, with at most 3 on one board; Java gets 2
                        times that, and Python 5 times
  --memory-limit MIB    For the heap; by default 256
  --language LANGUAGE   rust, c++, python or java; by default the extension or
                        the text tells
  --problem PROBLEM     A number or a folder name from `list`; by default a
                        starter's heading or the file's function tells
  --json                Print one JSON object a line, for each file

The tools are your own: rustc or $RUSTC; c++, g++, clang++ or $CXX; python3,
python or py; javac. The exit code is 0 for Accepted, 1 for another verdict, and
2 if there is no verdict. For several files it is the worst of them.

Examples:
  sliding-puzzle judge mine.rs
  sliding-puzzle judge mine.py --case 450/123
  sliding-puzzle judge sequel.cpp --case "283104765 123804765"
  sliding-puzzle judge first.py second.cpp attempts
  sliding-puzzle show a_star | sliding-puzzle judge -"#,
    run,
};

/// How a file's judgement is printed.
#[derive(Clone, Copy, PartialEq)]
enum View {
    Report,
    Line { room_for_name: usize },
    Json,
}

fn run(arguments: &Arguments, output: &mut Output) -> Result<ExitCode, Error> {
    judge_flags::check(arguments)?;
    let (wanted, mut files, mut unjudged) =
        (judge_flags::wanted(arguments)?, Vec::new(), Vec::new());
    for operand in arguments.operands.iter().map(Path::new) {
        match wanted.under(operand, &mut unjudged) {
            Ok(paths) => files.extend(paths.into_iter().map(|path| (path, Ok(())))),
            // A folder that is refused gets no verdict, and the other files go on.
            Err(error) => files.push((operand.to_owned(), Err(error))),
        }
    }
    let widths = files.iter().map(|(path, _)| width(&input::name_of(path)));
    let room = widths.max().ok_or("give the file to judge, or - for standard input")?;
    let view = match files.len() {
        _ if arguments.has(JSON) => View::Json,
        1 => View::Report,
        _ => View::Line { room_for_name: room.min(NAME_ROOM) },
    };
    if let ([operand], [(path, _)]) = (&arguments.operands[..], &files[..])
        && path != Path::new(operand)
    {
        let name = input::name_of(path);
        terminal::tell_paragraph(&format!("note: the folder's one solution is {name}."));
    }
    let mut problems = match view {
        View::Line { .. } => {
            problems_known_beforehand(arguments, files.iter().map(|(path, _)| &**path))
        }
        _ => HashSet::new(),
    };
    let mut codes = Vec::new();
    parallel::stream(
        &files,
        |(path, found)| found.clone().and_then(|()| build(arguments, path)),
        |files, builds| {
            for (path, _) in files {
                let progress = Progress::after(Duration::ZERO);
                // Standard input may be a person who is still typing.
                if path != Path::new(STANDARD_INPUT) {
                    progress.show("Compiling");
                }
                let Some(built) = builds.next() else { return };
                drop(progress);
                let code = built.and_then(|built| {
                    problems.insert(built.problem.folder);
                    judge_file(arguments, path, built, view, problems.len() > 1, output)
                });
                codes.push(*code.as_ref().unwrap_or(&TROUBLE));
                if let Err(error) = code {
                    print_trouble(path, error, view, output);
                }
                output.flush();
            }
        },
    );
    let accepted = codes.iter().filter(|&&code| code == ACCEPTED).count();
    let total = format!("{accepted} of {} Accepted", files.len());
    match (view, unjudged::in_words(unjudged.len())) {
        (View::Json, _) => unjudged.iter().for_each(|file| output.line(json::of_unjudged(file))),
        (View::Line { .. }, None) => output.line(total),
        (View::Line { .. }, Some(others)) => output.line(format!("{total}, {others}")),
        (View::Report, Some(others)) if files[0].1.is_ok() => {
            output.line(format!("\n{total}, {others}"))
        }
        _ => {}
    }
    Ok(ExitCode::from(codes.into_iter().max().unwrap_or(ACCEPTED)))
}

/// The folder names of the files' problems. A pipe is not awaited, so that the lines before it can come.
fn problems_known_beforehand<'a>(
    arguments: &Arguments,
    paths: impl Iterator<Item = &'a Path>,
) -> HashSet<&'static str> {
    let problem_of = |path: &Path| {
        let submission = judge_flags::read_submission(arguments, path).ok()?;
        let (problem, _) = choice::for_file(arguments, &submission).ok()?;
        Some(problem.folder)
    };
    paths.filter(|path| input::can_be_read_again(path)).filter_map(problem_of).collect()
}

/// A file that is ready to be judged.
struct Ready {
    submission: Submission,
    problem: &'static Problem,
    site: Site,
    build: Build,
}

fn build(arguments: &Arguments, path: &Path) -> Result<Ready, Error> {
    let submission = judge_flags::read_submission(arguments, path)?;
    let (problem, site) = choice::for_file(arguments, &submission)?;
    let limits = Limits::of(submission.language, judge_flags::overrides(arguments)?);
    Ok(Ready {
        build: submission.build(problem, site, limits.memory_mib, Checks::On),
        submission,
        problem,
        site,
    })
}

/// Prints one file's judgement, and returns its exit code.
fn judge_file(
    arguments: &Arguments,
    path: &Path,
    Ready { ref submission, problem, site, build }: Ready,
    view: View,
    has_several_problems: bool,
    output: &mut Output,
) -> Result<u8, Error> {
    let limits = Limits::of(submission.language, judge_flags::overrides(arguments)?);
    let (required, coverage) = judge_flags::required_cases(arguments, problem)?;
    let settings = Settings { problem, site, required: &required, coverage, limits };

    let progress = Progress::after(Duration::ZERO);
    let judgement = judging::judge(submission, &build, settings, &countdown(&progress))?;
    drop(progress);

    let summary = Summary::of(submission, settings, &judgement);
    match view {
        View::Line { room_for_name } => {
            let mut text = summary.in_a_line();
            if has_several_problems {
                text += &format!(" ({})", problem.listing(site));
            }
            print_line(&input::name_of(path), room_for_name, &text, output);
        }
        View::Json => output.line(json::of_summary(&summary)),
        View::Report => {
            Report { submission, settings, judgement: &judgement }.print(output);
            let flags = judge_flags::repeated(arguments);
            let invocation = Invocation { path, flags, has_cases: arguments.has(CASE) };
            next_step::print(&invocation, submission, problem, &judgement, output);
        }
    }
    Ok(if matches!(judgement.verdict, Verdict::Accepted(_)) { ACCEPTED } else { NOT_ACCEPTED })
}

fn print_trouble(path: &Path, error: Error, view: View, output: &mut Output) {
    let name = input::name_of(path);
    match view {
        View::Report => return terminal::tell_error(&error),
        View::Line { room_for_name } => print_line(&name, room_for_name, "no verdict", output),
        View::Json => output.line(json::of_trouble(&path.to_string_lossy(), &error)),
    }
    output.flush();
    terminal::tell_error(&error.about(&name));
}

fn print_line(name: &str, room: usize, text: &str, output: &mut Output) {
    let padding = " ".repeat(room.saturating_sub(width(name)));
    output.paragraph(&format!("{name}: {padding}{text}"), room + 2);
}

/// Shows how many cases are done and, for all the starts, how long the rest will take at that pace.
fn countdown(progress: &Progress) -> impl Fn(Stage, usize, usize) {
    let started = OnceLock::new();
    move |stage, done, total| match stage {
        Stage::Required => progress.show(format_args!("Running: {done} of {total} cases done")),
        Stage::SecondOrder => {
            progress.show(format_args!("Running in a second order: {done} of {total} cases done"))
        }
        Stage::Further => {
            progress.show(format_args!("Running: {} done", counted(done, "further case")))
        }
        Stage::EveryStart if done > 0 => {
            let spent = started.get_or_init(Instant::now).elapsed();
            let left = units::wait(spent.mul_f64((total - done) as f64 / done as f64));
            progress
                .show(format_args!("Running: {done} of {total} starts done, about {left} left"));
        }
        Stage::EveryStart => {}
    }
}
