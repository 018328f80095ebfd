//! A starter's first line, which names its problem and its site.

use crate::catalogue::PROBLEMS;
use crate::problem::Problem;
use crate::problem::site::Site;
use crate::source::lexicon::Lexicon;

/// What followed the site's name, in the first starters.
const OLD_ENDING: &str = ". Write your solution between";

#[derive(Clone, Copy)]
pub struct Heading {
    pub problem: &'static Problem,
    pub site: Site,
}

/// The words of the comment.
pub fn words(problem: &Problem, site: Site) -> String {
    format!("{} on {site}: {}", problem.title, problem.listing(site).link)
}

impl Heading {
    /// The heading of a file, if its first line is one.
    pub fn of_file(text: &str, lexicon: &Lexicon) -> Option<Self> {
        let first = text.trim_start().lines().next()?;
        Self::in_comment(first.strip_prefix(lexicon.line_comment)?.trim())
    }

    pub fn in_comment(comment: &str) -> Option<Self> {
        let (title, rest) = comment.split_once(" on ")?;
        let problem = PROBLEMS.iter().find(|problem| problem.title == title)?;
        let mut sites = problem.listings.iter().map(|listing| listing.site);
        let site = sites.find(|site| {
            let ending = rest.strip_prefix(&site.to_string()).unwrap_or_default();
            ending.starts_with(": https://") || ending.starts_with(OLD_ENDING)
        })?;
        Some(Self { problem, site })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::lexicon::PYTHON;

    fn number_in(text: &str) -> Option<u32> {
        Heading::of_file(text, &PYTHON).map(|heading| heading.problem.listing(heading.site).number)
    }

    #[test]
    fn only_a_starters_own_first_line_is_a_heading() {
        for problem in PROBLEMS {
            for listing in problem.listings {
                let line = format!("# {}\n", words(problem, listing.site));
                assert_eq!(number_in(&line), Some(listing.number));
                assert_eq!(number_in(&format!("import os\n{line}")), None);
            }
        }
        let old =
            "# Sliding Puzzle on LintCode. Write your solution between the two markers below.";
        assert_eq!(number_in(old), Some(941));
        assert_eq!(number_in("# Sliding Puzzle on LintCode is harder"), None);
    }
}
