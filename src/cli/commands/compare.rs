//! `compare`: judges variants and the user's files, then times those that are right.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use crate::cli::arguments::{Arguments, Flag};
use crate::cli::choice::{self, Namesake, PROBLEM};
use crate::cli::judge_flags::{self, ALL, CASE, JSON, LANGUAGE, MEMORY_LIMIT, TIME_LIMIT};
use crate::cli::output::progress::Progress;
use crate::cli::output::row::Row;
use crate::cli::output::terminal::{self, Output};
use crate::cli::output::{chart, json, saving, table};
use crate::cli::subcommand::{NOT_ACCEPTED, Subcommand};
use crate::cli::unjudged;
use crate::error::Error;
use crate::input;
use crate::judge::benchmark;
use crate::judge::settings::{Coverage, Limits, Settings};
use crate::languages::rust;
use crate::languages::submission::{Stated, Submission};
use crate::problem::Problem;
use crate::problem::cases::{self, Case, EASY, Groups};

const CHART: Flag = Flag::Value("--chart");
const NO_VARIANTS: Flag = Flag::Switch("--no-variants");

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
  FILE               A solution of your own, a folder of up to 100, or - for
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
    let operands = arguments.operands.iter().map(Path::new);
    let (names, paths): (Vec<_>, Vec<_>) =
        operands.partition(|operand| choice::is_variant(operand, Namesake::File));
    let mut unjudged_count = 0;
    let paths = judge_flags::solutions(arguments, &paths, &mut unjudged_count)?;
    let files = paths.iter().map(|path| judge_flags::read_submission(arguments, path));
    let files = files.collect::<Result<Vec<_>, _>>()?;
    let (problem, site) = choice::problem_for(arguments, &files, &names)?;
    let variants = match arguments.has(NO_VARIANTS) {
        false => variants(problem, &names)?,
        true if names.is_empty() && !files.is_empty() => Vec::new(),
        true => return Err("--no-variants needs one or more files, and no variant's name".into()),
    };

    let overrides = judge_flags::overrides(arguments)?;
    let (required, coverage) = judge_flags::required_cases(arguments, problem)?;
    let entrant = |submission, coverage| {
        let &Submission { language, .. } = submission;
        let limits = Limits::of(language, overrides);
        (submission, Settings { problem, site, required: &required, coverage, limits })
    };
    // The project's tests take the variants further.
    let variants = variants.iter().map(|variant| entrant(variant, Coverage::Required));
    let entrants: Vec<_> =
        variants.chain(files.iter().map(|file| entrant(file, coverage))).collect();
    let timed =
        if coverage == Coverage::Chosen { required.clone() } else { cases::sample(problem) };

    let groups = if chart_path.is_some() {
        Groups::of(&timed).with_each_distance()
    } else {
        Groups::of(&timed)
    };

    let progress = Progress::after(Duration::ZERO);
    let outcomes = benchmark::run(&entrants, &groups, &|status| progress.show(status))?;
    drop(progress);

    let rows = entrants.iter().zip(outcomes);
    let mut rows: Vec<_> = rows
        .map(|(&(submission, settings), outcome)| Row::of(submission, settings, outcome))
        .collect();
    rows.sort_by(|one, other| one.mean().total_cmp(&other.mean()));
    if arguments.has(JSON) {
        rows.iter().for_each(|row| output.line(json::of_row(row, rows[0].mean())));
    } else {
        let render = if io::stdout().is_terminal() { table::for_terminal } else { table::markdown };
        output.line(render(&rows).join("\n"));
        if let Some(words) = unjudged::in_words(unjudged_count) {
            output.line(format!("\n{words}."));
        }
        output.paragraph(&legend(problem, &timed, coverage), 0);
    }
    if let Some(path) = chart_path {
        output.flush();
        write_chart(path, &rows, problem)?;
    }
    let is_all_accepted = rows.iter().all(|row| row.score.is_some());
    Ok(if is_all_accepted { ExitCode::SUCCESS } else { ExitCode::from(NOT_ACCEPTED) })
}

/// The chart's path is checked before any work, so that a slip cannot overwrite a solution.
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

fn variants(problem: &Problem, names: &[&Path]) -> Result<Vec<Submission>, Error> {
    let named = names.iter().map(|name| Ok(choice::variant(problem, name)?.name));
    let named = named.collect::<Result<Vec<_>, Error>>()?;
    let variants =
        problem.variants.iter().filter(|variant| named.is_empty() || named.contains(&variant.name));
    Ok(variants
        .map(|variant| {
            Submission::new(variant.name, variant.source, Stated::language(&rust::LANGUAGE))
        })
        .collect())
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
