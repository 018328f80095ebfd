//! `compare`: judges variants and the user's files, then times those that are right.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use crate::catalogue::PROBLEMS;
use crate::cli::arguments::{Arguments, Flag};
use crate::cli::choice::{self, Namesake, PROBLEM};
use crate::cli::judge_flags::{self, ALL, CASE, JSON, LANGUAGE, MEMORY_LIMIT, TIME_LIMIT};
use crate::cli::output::progress::Progress;
use crate::cli::output::row::Row;
use crate::cli::output::terminal::{self, Output};
use crate::cli::output::{chart, json, saving, table};
use crate::cli::subcommand::{ACCEPTED, NOT_ACCEPTED, Subcommand, TROUBLE};
use crate::cli::unjudged;
use crate::error::Error;
use crate::input::{self, STANDARD_INPUT};
use crate::judge::benchmark;
use crate::judge::settings::{Coverage, Limits, Settings};
use crate::languages::rust;
use crate::languages::submission::{Stated, Submission};
use crate::problem::Problem;
use crate::problem::cases::{self, Case, EASY, Groups};
use crate::problem::site::Site;
use crate::text::printable;

/// So many solutions take turns. The others wait, and so take no memory.
const MOST_AT_ONCE: usize = 32;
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

enum Entrant {
    Variant(Submission),
    /// It is read again when its turn comes, so that a large folder takes no more memory.
    File(PathBuf),
    /// A user's solution that can be read only once.
    Piped(Submission),
}

fn run(arguments: &Arguments, output: &mut Output) -> Result<ExitCode, Error> {
    judge_flags::check(arguments)?;
    let chart_path = chart_path(arguments)?;
    let mut unjudged_count = 0;
    let (entrants, problem, site) = entrants(arguments, &mut unjudged_count)?;
    let (required, coverage) = judge_flags::required_cases(arguments, problem)?;
    let timed =
        if coverage == Coverage::Chosen { required.clone() } else { cases::sample(problem) };
    let mut groups = Groups::of(&timed);
    if chart_path.is_some() {
        groups = groups.with_each_distance();
    }

    let limits = Limits::of(None, judge_flags::overrides(arguments)?);
    let settings = Settings { problem, site, required: &required, coverage, limits };
    let (mut rows, troubles) = measure(entrants, arguments, settings, &groups)?;
    rows.sort_by(|one, other| one.mean().total_cmp(&other.mean()));
    if arguments.has(JSON) {
        rows.iter().for_each(|row| output.line(json::of_row(row, rows[0].mean())));
        troubles.iter().for_each(|(name, error)| output.line(json::of_trouble(name, error)));
    } else if !rows.is_empty() {
        let render = if io::stdout().is_terminal() { table::for_terminal } else { table::markdown };
        output.line(render(&rows).join("\n"));
        if let Some(words) = unjudged::in_words(unjudged_count + troubles.len()) {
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

/// The variants and then the files, with their problem.
fn entrants(
    arguments: &Arguments,
    unjudged_count: &mut usize,
) -> Result<(Vec<Entrant>, &'static Problem, Site), Error> {
    let operands = arguments.operands.iter().map(Path::new);
    let (names, paths): (Vec<_>, Vec<_>) =
        operands.partition(|operand| choice::is_variant(operand, Namesake::File));
    let (mut files, mut unseen) = (Vec::new(), Vec::from_iter(PROBLEMS));
    let mut attempted = Vec::new();
    for path in judge_flags::solutions(arguments, &paths, unjudged_count)? {
        let submission = judge_flags::read_submission(arguments, &path)?;
        attempted.extend(unseen.extract_if(.., |problem| submission.attempts(problem)));
        let is_stored = path != Path::new(STANDARD_INPUT) && (path.is_file() || path.is_dir());
        files.push(if is_stored { Entrant::File(path) } else { Entrant::Piped(submission) });
    }
    let (problem, site) = choice::problem_among(arguments, &attempted, &names)?;
    let mut entrants = match arguments.has(NO_VARIANTS) {
        false => variants(problem, &names)?,
        true if names.is_empty() && !files.is_empty() => Vec::new(),
        true => return Err("--no-variants needs one or more files, and no variant's name".into()),
    };
    entrants.append(&mut files);
    Ok((entrants, problem, site))
}

/// A file that got no verdict, by its name as it was typed.
type Trouble = (String, Error);

/// Judges and times the entrants, some at a time. Each gets the limits of its own language.
fn measure(
    mut entrants: Vec<Entrant>,
    arguments: &Arguments,
    settings: Settings,
    groups: &Groups,
) -> Result<(Vec<Row>, Vec<Trouble>), Error> {
    let (overrides, progress) =
        (judge_flags::overrides(arguments)?, Progress::after(Duration::ZERO));
    let (mut rows, mut troubles) = (Vec::new(), Vec::new());
    while !entrants.is_empty() {
        let mut heat = Vec::new();
        for entrant in entrants.drain(..entrants.len().min(MOST_AT_ONCE)) {
            let (submission, coverage) = match entrant {
                // The project's tests take the variants further.
                Entrant::Variant(variant) => (variant, Coverage::Required),
                Entrant::File(path) => {
                    (judge_flags::read_submission(arguments, &path)?, settings.coverage)
                }
                Entrant::Piped(submission) => (submission, settings.coverage),
            };
            let limits = Limits::of(submission.language, overrides);
            heat.push((submission, Settings { coverage, limits, ..settings }));
        }
        let waiting =
            if entrants.is_empty() { String::new() } else { format!(" ({} wait)", entrants.len()) };
        let outcomes = benchmark::run(&heat, groups, &|status| progress.show(status + &waiting))?;
        for ((submission, settings), outcome) in heat.into_iter().zip(outcomes) {
            match outcome {
                Ok(outcome) => rows.push(Row::of(&submission, settings, outcome)),
                Err(error) => troubles.push((submission.operand, error)),
            }
        }
    }
    Ok((rows, troubles))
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

fn variants(problem: &Problem, names: &[&Path]) -> Result<Vec<Entrant>, Error> {
    let named = names.iter().map(|name| Ok(choice::variant(problem, name)?.name));
    let named = named.collect::<Result<Vec<_>, Error>>()?;
    let variants =
        problem.variants.iter().filter(|variant| named.is_empty() || named.contains(&variant.name));
    Ok(variants
        .map(|variant| {
            Submission::new(variant.name, variant.source, Stated::language(&rust::LANGUAGE))
        })
        .map(Entrant::Variant)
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
