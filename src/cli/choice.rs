//! Resolves the names that a user types.

use super::arguments::{Arguments, Flag};
use crate::input::excerpt;
use crate::judge::Submission;
use crate::problem::{PROBLEMS, Problem, Site};

pub const PROBLEM: Flag = Flag::Value("--problem");

/// Ignores case, and takes `-` for `_`. The error lists the valid names.
pub fn by_name<'a, T>(
    kind: &str,
    typed: &str,
    choices: &'a [T],
    name_of: impl Fn(&T) -> String,
) -> Result<&'a T, String> {
    let fold = |name: &str| name.to_lowercase().replace('-', "_");
    choices.iter().find(|choice| fold(&name_of(choice)) == fold(typed)).ok_or_else(|| {
        let valid: Vec<_> = choices.iter().map(&name_of).collect();
        format!("unknown {kind} `{}`; choose from {}", excerpt(typed, 40), valid.join(", "))
    })
}

/// The problem that `--problem` names, and the site that the name belongs to.
fn named_problem(arguments: &Arguments) -> Result<Option<(&'static Problem, Site)>, String> {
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

/// The named problem, or else the one whose function the submissions have, or else the default.
pub fn problem_for(
    arguments: &Arguments,
    submissions: &[Submission],
) -> Result<(&'static Problem, Site), String> {
    if let Some(named) = named_problem(arguments)? {
        return Ok(named);
    }
    let is_attempted = |problem: &&Problem| {
        submissions.iter().any(|submission| submission.outline.function(problem.function).is_some())
    };
    let problem = match PROBLEMS.iter().filter(is_attempted).collect::<Vec<_>>()[..] {
        [] => &PROBLEMS[0],
        [problem] => problem,
        [one, other, ..] => {
            return Err(format!(
                "found both `{}` and `{}`; choose one with --problem {} or --problem {}",
                one.function, other.function, one.listings[0].number, other.listings[0].number
            ));
        }
    };
    Ok((problem, problem.site()))
}
