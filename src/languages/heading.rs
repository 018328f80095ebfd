//! A starter's heading: the comment that names its problem and its site.

use crate::catalogue::PROBLEMS;
use crate::problem::Problem;
use crate::problem::site::Site;
use crate::source::lexicon::Lexicon;
use crate::source::tokens::tokenize;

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
    /// The first heading that has a line to itself. A title or a `package` may stand above it.
    pub fn of_file(text: &str, lexicon: &Lexicon) -> Option<Self> {
        tokenize(text, lexicon).comments.into_iter().find_map(|bytes| {
            let heading =
                Self::in_comment(text[bytes.clone()].strip_prefix(lexicon.line_comment)?.trim())?;
            let before_it = text[..bytes.start].rsplit('\n').next()?;
            before_it.trim().is_empty().then_some(heading)
        })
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
    fn a_heading_is_a_comment_of_its_own_on_any_line() {
        for problem in PROBLEMS {
            for listing in problem.listings {
                let line = format!("# {}\n", words(problem, listing.site));
                for above in ["", "#!/usr/bin/env python3\n", "'''A title'''\n", "import os\n  "] {
                    assert_eq!(number_in(&format!("{above}{line}")), Some(listing.number));
                }
                assert_eq!(number_in(&format!("import os {line}")), None);
                assert_eq!(number_in(&format!("'''\n{line}'''")), None);
            }
        }
        let old =
            "# Sliding Puzzle on LintCode. Write your solution between the two markers below.";
        assert_eq!(number_in(old), Some(941));
        assert_eq!(number_in("# Sliding Puzzle on LintCode is harder"), None);
    }
}
