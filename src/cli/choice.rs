//! Decides which problem, variants and files a command is about.

use std::path::Path;

use super::arguments::{Arguments, Flag};
use super::names::by_name;
use crate::catalogue::PROBLEMS;
use crate::error::Error;
use crate::input::STANDARD_INPUT;
use crate::languages::submission::Submission;
use crate::problem::site::Site;
use crate::problem::{Problem, Variant};
use crate::text::joined;

pub const PROBLEM: Flag = Flag::Value("--problem");
pub const SITE: Flag = Flag::Value("--site");

/// The problem that `--problem` names, and the site that the name belongs to.
pub fn named_problem(arguments: &Arguments) -> Result<Option<(&'static Problem, Site)>, Error> {
    let Some(typed) = arguments.text(PROBLEM) else { return Ok(None) };
    let mut names = Vec::new();
    for problem in PROBLEMS {
        let listings = problem.listings.iter();
        names.extend(listings.map(|listing| (listing.number.to_string(), problem, listing.site)));
        names.push((problem.folder.to_owned(), problem, problem.site()));
    }
    let &(_, problem, site) = by_name("problem", &typed, &names, |(name, ..)| name.clone())?;
    Ok(Some((problem, site)))
}

/// The problem that `--problem` names, or else the one that the file is for, with the file's site.
pub fn for_file(
    arguments: &Arguments,
    submission: &Submission,
) -> Result<(&'static Problem, Site), Error> {
    let (problem, _) = problem_among(arguments, &submission.problems(), &[])?;
    Ok((problem, site_for(arguments, submission, problem)?))
}

/// The site whose number `--problem` gives, or else the one that a starter names, or else the first.
pub fn site_for(
    arguments: &Arguments,
    submission: &Submission,
    problem: &Problem,
) -> Result<Site, Error> {
    let named = named_problem(arguments)?.map(|(_, site)| site);
    Ok(named.or(submission.site_for(problem)).unwrap_or(problem.site()))
}

/// The problem that `--problem` names, or else the one that the files attempt, or else the first
/// that has all these variants.
pub fn problem_among(
    arguments: &Arguments,
    attempted: &[&'static Problem],
    variants: &[&Path],
) -> Result<(&'static Problem, Site), Error> {
    if let Some(named) = named_problem(arguments)? {
        return Ok(named);
    }
    let problem = match *attempted {
        [] => first_with(variants).unwrap_or(&PROBLEMS[0]),
        [problem] => problem,
        ref several => {
            let titles = joined(several.iter().map(|problem| problem.title), ", ");
            let flags =
                several.iter().map(|problem| format!("--problem {}", problem.listings[0].number));
            return Err(Error(format!(
                "found the functions of {titles}; choose one with {}",
                joined(flags, " or ")
            )));
        }
    };
    Ok((problem, problem.site()))
}

pub fn variant<'a>(problem: &'a Problem, operand: &Path) -> Result<&'a Variant, Error> {
    by_name("variant", &operand.to_string_lossy(), problem.variants, |variant| variant.name.into())
        .map_err(|unknown| Error(format!("{unknown}; or pick another problem with --problem")))
}

fn first_with(variants: &[&Path]) -> Option<&'static Problem> {
    PROBLEMS.iter().find(|problem| variants.iter().all(|name| variant(problem, name).is_ok()))
}

/// Which is meant, where a path that exists has a variant's name.
#[derive(Clone, Copy)]
pub enum Namesake {
    /// A variant of this problem beats a file or a folder.
    VariantOf(&'static Problem),
    /// A file beats a variant, but a folder does not.
    File,
}

/// Whether an operand is a variant's name, if perhaps a mistyped one. If not, it is a path.
pub fn is_variant(operand: &Path, namesake: Namesake) -> bool {
    if !operand.exists() {
        let looks_like_path = operand.to_string_lossy().contains(['.', '/', '\\']);
        return !looks_like_path && operand != Path::new(STANDARD_INPUT);
    }
    match namesake {
        Namesake::VariantOf(problem) => variant(problem, operand).is_ok(),
        Namesake::File => !operand.is_file() && first_with(&[operand]).is_some(),
    }
}
