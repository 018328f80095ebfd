//! `compare`: judges variants and the user's files, then times those that are right.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use crate::cli::arguments::{Arguments, Flag};
use crate::cli::choice::PROBLEM;
use crate::cli::entrants::{self, NO_VARIANTS};
use crate::cli::judge_flags::{self, ALL, CASE, JSON, LANGUAGE, MEMORY_LIMIT, TIME_LIMIT};
use crate::cli::output::row::Row;
use crate::cli::output::terminal::{self, Output};
use crate::cli::output::{chart, json, saving, table};
use crate::cli::subcommand::{ACCEPTED, NOT_ACCEPTED, Subcommand, TROUBLE};
use crate::cli::unjudged;
use crate::error::Error;
use crate::input;
use crate::judge::settings::{Coverage, Limits, Settings};
use crate::problem::Problem;
use crate::problem::cases::{self, Case, EASY, Groups};
use crate::text::printable;

const CHART: Flag = Flag::Value("--chart");

pub const COMMAND: Subcommand = Subcommand {
    name: "compare",
    summary: "Time the variants, and your own solutions among them",
    flags: &[CHART, NO_VARIANTS, CASE, ALL, TIME_LIMIT, MEMORY_LIMIT, LANGUAGE, PROBLEM, JSON],
    max_operands: usize::MAX,
    help: "\
Judge variants and files, then print a table of their costs, fastest first.
Piped, the table is Markdown.
This is not a sandbox: the files run with your rights.

Usage: sliding-puzzle compare [VARIANT | FILE]... [OPTIONS]

  VARIANT            A name from `list`; with none, every variant takes part
  FILE               A solution of your own, a folder of up to 1,000, or - for
                     standard input
  --chart FILE.svg   Also draw the time of a call against the number of moves
  --no-variants      Time only the files
  --case BOARD       Judge and time just this board; you may give several
  --problem PROBLEM  A number or a folder name from `list`; by default the files
                     or the names tell

--all, --time-limit, --memory-limit, --language and --json are as for `judge`.
A file that is not Accepted comes last with its verdict, and the exit code is 1.

Examples:
  sliding-puzzle compare
  sliding-puzzle compare mine.rs theirs.cpp other.py --no-variants
  sliding-puzzle compare a_star ida_star mine.rs --case 450/123
  sliding-puzzle compare --problem 794 --chart times.svg",
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Result<ExitCode, Error> {
    judge_flags::check(arguments)?;
    let chart_path = chart_path(arguments)?;
    let mut unjudged = Vec::new();
    let (entrants, problem, site) = entrants::named_by(arguments, &mut unjudged)?;
    let (required, coverage) = judge_flags::required_cases(arguments, problem)?;
    let timed =
        if coverage == Coverage::Chosen { required.clone() } else { cases::sample(problem) };
    let mut groups = Groups::of(&timed);
    if chart_path.is_some() {
        groups = groups.with_each_distance();
    }

    let limits = Limits::of(None, judge_flags::overrides(arguments)?);
    let settings = Settings { problem, site, required: &required, coverage, limits };
    let (mut rows, troubles) = entrants::measure(entrants, arguments, settings, &groups)?;
    rows.sort_by(|one, other| one.mean().total_cmp(&other.mean()));
    if arguments.has(JSON) {
        rows.iter().for_each(|row| output.line(json::of_row(row, rows[0].mean())));
        troubles.iter().for_each(|(name, error)| output.line(json::of_trouble(name, error)));
        unjudged.iter().for_each(|file| output.line(json::of_unjudged(file)));
    } else if !rows.is_empty() {
        let render = if io::stdout().is_terminal() { table::for_terminal } else { table::markdown };
        output.line(render(&rows).join("\n"));
        if let Some(words) = unjudged::in_words(unjudged.len() + troubles.len()) {
            output.line(format!("\n{words}."));
        }
        output.paragraph(&legend(problem, &timed, coverage), 0);
    }
    output.flush();
    for (name, error) in &troubles {
        terminal::tell_error(&error.clone().about(&printable(name)));
    }
    if let Some(path) = chart_path {
        write_chart(path, &rows, problem)?;
    }
    let worst = if rows.iter().all(|row| row.score.is_some()) { ACCEPTED } else { NOT_ACCEPTED };
    Ok(ExitCode::from(if troubles.is_empty() { worst } else { TROUBLE }))
}

/// The chart's path is checked before any work, so that a typing mistake cannot overwrite a solution.
fn chart_path(arguments: &Arguments) -> Result<Option<&Path>, Error> {
    let Some(path) = arguments.values(CHART).next().map(Path::new) else { return Ok(None) };
    let name = input::name_of(path);
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        return Err(Error(format!("--chart takes a path that ends in .svg, and {name} does not")));
    }
    if path.is_dir() || !Path::new(".").join(path).parent().is_some_and(Path::is_dir) {
        return Err(Error(format!(
            "--chart: {name} is a folder, or is in one that does not exist"
        )));
    }
    Ok(Some(path))
}

fn write_chart(path: &Path, rows: &[Row], problem: &Problem) -> Result<(), Error> {
    let Some(chart) = chart::draw(rows, &format!("{}: the time of one call", problem.title)) else {
        terminal::tell_paragraph("note: no chart was drawn, since no solution was Accepted.");
        return Ok(());
    };
    saving::write(path, &chart)
}

fn legend(problem: &Problem, cases: &[Case], coverage: Coverage) -> String {
    let hardest = cases::hardest(cases);
    let scope = match coverage {
        Coverage::Chosen => "the cases you chose".to_owned(),
        _ if cases::is_exhaustive(problem) => format!("every {} board", problem.size),
        _ => format!("a fixed sample of {} cases, not every board", cases.len()),
    };
    format!(
        "\nTimes and allocations are for one call. Mean: over {scope}.\n\
         Easy: up to {} moves. Hardest: {} to {}. First: a new process's first call, \
         on the hardest board.\nHeap: the most memory held at once. A dash: not measured.\nThe bar's scale is logarithmic.",
        EASY.end(),
        hardest.start(),
        hardest.end()
    )
}
