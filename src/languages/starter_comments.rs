//! Keeps the comments that `new` wrote out of a paste.

use super::heading::Heading;
use super::template::CASES_HEADING;
use crate::catalogue::PROBLEMS;
use crate::paste::edits::Edits;
use crate::source::lexicon::Lexicon;

const INSTRUCTION: &str = "Write your solution between the two markers";
/// How each comment starts that a starter has, or has had, outside its functions.
const COMMENTS: [&str; 13] = [
    INSTRUCTION,
    "The site is reported to i",
    "The site seems to include",
    "LintCode does not seem to import",
    "Their order matters",
    "isort: skip_file",
    "ruff: noqa: E401",
    "mypy: disable-error-code=\"assignment, no-redef\"",
    "`Pair` is LeetCode's",
    "This class comes first, because",
    "As under `judge`.",
    "`judge` does not mind",
    "namespace examples",
];

/// The paste without them and without the markers, if the file is a starter.
pub fn cut_from(paste: String, file: &str, lexicon: &Lexicon) -> String {
    if !file.contains(CASES_HEADING) && !file.contains(INSTRUCTION) {
        return paste;
    }
    let (mut edits, mut start) = (Edits::default(), 0);
    for line in paste.split('\n') {
        let comment = line.trim().strip_prefix(lexicon.line_comment);
        if comment.is_some_and(|comment| is_ours(comment.trim())) {
            edits.cut(start..start + line.len());
        }
        start += line.len() + 1;
    }
    edits.closing_gaps(&paste, lexicon)
}

fn is_ours(comment: &str) -> bool {
    COMMENTS.iter().any(|start| comment.starts_with(start))
        || comment.starts_with("@lc code=")
        || PROBLEMS.iter().any(|problem| problem.statement.contains(&comment))
        || Heading::in_comment(comment).is_some()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::languages::LANGUAGES;

    /// The comments that start their line, and so are outside any function.
    fn comments_in<'a>(text: &'a str, lexicon: &Lexicon) -> Vec<&'a str> {
        text.lines()
            .filter_map(|line| line.strip_prefix(lexicon.line_comment))
            .map(str::trim)
            .collect()
    }

    #[test]
    fn the_list_agrees_with_the_templates() {
        // An old starter has the comments that no template has any more.
        let mut texts = include_str!("../../tests/fixtures/stored/3a754a0/Mine.java").to_owned();
        for (language, problem) in
            LANGUAGES.iter().flat_map(|one| PROBLEMS.iter().map(move |other| (one, other)))
        {
            for listing in problem.listings {
                let files =
                    (language.starter.files)(Path::new("mine"), problem, listing.site).unwrap();
                for comment in comments_in(&files[0].text, language.lexicon) {
                    assert!(is_ours(comment), "{}: {comment}", language.name);
                }
                texts += &files[0].text;
            }
        }
        let stored = include_str!("../../tests/fixtures/stored/dc1435c/mine.cpp");
        for comment in comments_in(stored, &crate::source::lexicon::CPP) {
            assert!(is_ours(comment), "{comment}");
        }
        for start in COMMENTS {
            assert!(texts.contains(start), "{start}");
        }
    }
}
