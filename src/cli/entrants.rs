//! The solutions that take part in `compare`, and their way through the benchmark.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::arguments::{Arguments, Flag};
use super::choice::{self, Namesake};
use super::output::progress::Progress;
use super::output::row::Row;
use super::{judge_flags, unjudged};
use crate::error::Error;
use crate::input;
use crate::judge::benchmark;
use crate::judge::settings::{Coverage, Limits, Settings};
use crate::languages::rust;
use crate::languages::submission::{Stated, Submission};
use crate::parallel::MOST_AT_ONCE;
use crate::problem::Problem;
use crate::problem::cases::Groups;
use crate::problem::site::Site;

pub const NO_VARIANTS: Flag = Flag::Switch("--no-variants");

pub enum Entrant {
    Variant(Submission),
    /// It is read again when its turn comes, so that a large folder takes no more memory.
    File(PathBuf),
    /// A user's solution that can be read only once.
    Piped(Submission),
}

/// The variants and then the files, with their problem.
pub fn named_by(
    arguments: &Arguments,
    unjudged: &mut Vec<unjudged::File>,
) -> Result<(Vec<Entrant>, &'static Problem, Site), Error> {
    let operands = arguments.operands.iter().map(Path::new);
    let (names, paths): (Vec<_>, Vec<_>) =
        operands.partition(|operand| choice::is_variant(operand, Namesake::File));
    let (mut files, mut attempted) = (Vec::new(), Vec::new());
    let (wanted, mut solutions) = (judge_flags::wanted(arguments)?, Vec::new());
    for path in paths {
        solutions.extend(wanted.under(path, unjudged)?);
    }
    for path in solutions {
        let submission = judge_flags::read_submission(arguments, &path)?;
        for problem in submission.problems() {
            attempted.extend((!attempted.contains(&problem)).then_some(problem));
        }
        files.push(if input::can_be_read_again(&path) {
            Entrant::File(path)
        } else {
            Entrant::Piped(submission)
        });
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
pub type Trouble = (String, Error);

/// Judges and times the entrants, some at a time. Each gets its own site, and the limits of its
/// own language.
pub fn measure(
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
            let site = choice::site_for(arguments, &submission, settings.problem)?;
            heat.push((submission, Settings { coverage, limits, site, ..settings }));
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
