//! The flags and operands that `judge` and `compare` share.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use super::arguments::{Arguments, Flag};
use super::choice::{self, PROBLEM};
use super::folders::Wanted;
use super::names;
use super::output::terminal;
use crate::catalogue::PROBLEMS;
use crate::error::Error;
use crate::judge::settings::{Coverage, Overrides};
use crate::languages::submission::{Stated, Submission};
use crate::languages::{self, LANGUAGES};
use crate::problem::Problem;
use crate::problem::cases::{self, Case};
use crate::program::Language;
use crate::text::excerpt;

pub const ALL: Flag = Flag::Switch("--all");
pub const CASE: Flag = Flag::Repeated("--case");
pub const JSON: Flag = Flag::Switch("--json");
pub const LANGUAGE: Flag = Flag::Value("--language");
pub const TIME_LIMIT: Flag = Flag::Value("--time-limit");
pub const MEMORY_LIMIT: Flag = Flag::Value("--memory-limit");

/// Fails on a flag that is wrong whatever the file, so that this is said once.
pub fn check(arguments: &Arguments) -> Result<(), Error> {
    language(arguments)?;
    choice::problem_among(arguments, &[], &[])?;
    overrides(arguments)?;
    if arguments.has(CASE) && arguments.has(ALL) {
        return Err("give --case or --all, not both".into());
    }
    Ok(())
}

/// What counts as a solution in a folder. The flags narrow that.
pub fn wanted(arguments: &Arguments) -> Result<Wanted, Error> {
    let named = choice::named_problem(arguments)?;
    Ok(Wanted {
        problems: named.map_or(PROBLEMS.iter().collect(), |(problem, _)| vec![problem]),
        languages: language(arguments)?.map_or(LANGUAGES.to_vec(), |language| vec![language]),
        operands: arguments.operands.iter().map(PathBuf::from).collect(),
    })
}

pub fn read_submission(arguments: &Arguments, path: &Path) -> Result<Submission, Error> {
    let stated = stated(arguments)?;
    terminal::prompt_for("a solution", path);
    Submission::read(path, stated)
}

fn stated(arguments: &Arguments) -> Result<Stated, Error> {
    let problem = choice::named_problem(arguments)?.map(|(problem, _)| problem);
    Ok(Stated { language: language(arguments)?, problem })
}

/// The language that `--language` gives, by its name or by one of its extensions.
fn language(arguments: &Arguments) -> Result<Option<&'static Language>, Error> {
    let Some(typed) = arguments.text(LANGUAGE) else { return Ok(None) };
    if let Some(language) = languages::of_extension(&typed) {
        return Ok(Some(language));
    }
    let named = names::by_name("language", &typed, &LANGUAGES, |one| one.name.to_lowercase())?;
    Ok(Some(named))
}

/// The cases that a user's solution must pass, and how far it is taken after them.
pub fn required_cases(
    arguments: &Arguments,
    problem: &Problem,
) -> Result<(Vec<Case>, Coverage), Error> {
    if arguments.has(CASE) {
        let cases = chosen(arguments, problem).map_err(|error| format!("--case: {error}"))?;
        return Ok((cases, Coverage::Chosen));
    }
    let coverage = if arguments.has(ALL) { Coverage::EveryStart } else { Coverage::Further };
    Ok((cases::required(problem)?, coverage))
}

fn chosen(arguments: &Arguments, problem: &Problem) -> Result<Vec<Case>, Error> {
    let mut boards = Vec::new();
    for text in arguments.values(CASE) {
        boards.extend(problem.read_boards(&text.to_string_lossy())?);
    }
    Ok(problem.queries(&boards)?.into_iter().map(Case::solve).collect())
}

pub fn overrides(arguments: &Arguments) -> Result<Overrides, Error> {
    let seconds = number(arguments, TIME_LIMIT, "seconds", 0.001..=86_400.0)?;
    let memory_mib = number(arguments, MEMORY_LIMIT, "whole MiB", 1..=1 << 20)?;
    Ok(Overrides { time: seconds.map(Duration::from_secs_f64), memory_mib })
}

fn number<T: FromStr + PartialOrd + std::fmt::Display>(
    arguments: &Arguments,
    flag: Flag,
    unit: &str,
    range: RangeInclusive<T>,
) -> Result<Option<T>, Error> {
    let parse = |text: String| {
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (name, least, most) = (flag.name(), range.start(), range.end());
            Error(format!(
                "{name} takes {unit} from {least} to {most}, not `{}`",
                excerpt(&text, 40)
            ))
        })
    };
    arguments.text(flag).map(parse).transpose()
}

/// The flags among these that a run of one case needs again, as they are typed.
pub fn repeated(arguments: &Arguments) -> Vec<String> {
    let typed = |flag: Flag| Some([flag.name().to_owned(), arguments.text(flag)?]);
    [PROBLEM, LANGUAGE, TIME_LIMIT, MEMORY_LIMIT].into_iter().filter_map(typed).flatten().collect()
}
