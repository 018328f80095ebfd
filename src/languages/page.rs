//! Finds the solutions on a page of Markdown.

use super::LANGUAGES;
use crate::catalogue::PROBLEMS;
use crate::problem::Problem;
use crate::program::Language;
use crate::source::fences::{self, Fence};
use crate::source::tokens::tokenize;

/// The fences that hold a solution, of the stated problem if any do. A source file has none,
/// whatever its comments hold.
pub fn solutions(
    text: &str,
    known: Option<&'static Language>,
    problem: Option<&Problem>,
) -> Vec<Fence> {
    let candidates = known.map_or(LANGUAGES.to_vec(), |language| vec![language]);
    let mut fences = fences::all(text);
    let is_source_in = |language: &&Language| {
        let tokens = tokenize(text, language.lexicon);
        let is_source = (known.is_some() && tokens.is_complete) || is_solution(text, language);
        is_source && fences::are_hidden(&fences, &tokens)
    };
    if fences.is_empty() || candidates.iter().any(is_source_in) {
        return Vec::new();
    }
    fences.retain(|fence| candidates.iter().any(|language| is_solution(&fence.code, language)));
    let is_for_problem = |fence: &Fence| {
        let has_attempt =
            |problem| candidates.iter().any(|one| one.has_attempt(&fence.code, problem));
        problem.is_some_and(has_attempt)
    };
    if fences.iter().any(is_for_problem) {
        fences.retain(is_for_problem);
    }
    fences
}

fn is_solution(code: &str, language: &Language) -> bool {
    PROBLEMS.iter().any(|problem| language.has_attempt(code, problem))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::rust;

    #[test]
    fn a_fence_in_a_comment_or_a_string_is_left_alone() {
        for text in [
            "/*\n```\nfn sliding_puzzle() { old }\n```\n*/\nfn sliding_puzzle() { new }",
            "/*\nTitle\n~~~~~\n*/\nuse std::mem;\nfn sliding_puzzle() {}\n/*\nEnd\n~~~~~\n*/",
            "const HELP: &str = r\"\n```\n\";\nfn sliding_puzzle() {}",
            "'''\nIt's a title\n~~~~~\n'''\ndef slidingPuzzle(board):\n  return 0",
            "class A { String s = \"\"\"\n```\n\"\"\"; int slidingPuzzle(int[][] b) { return 0; } }",
        ] {
            assert!(solutions(text, None, None).is_empty(), "{text}");
        }
    }

    #[test]
    fn a_fence_opens_and_closes_as_in_markdown() {
        let code = "/*\n~~~~\n```rust\n```\n*/\nfn sliding_puzzle() {}\n";
        let page = format!("It's \"easy\".\n```inline```\n````rust\n{code}`````\nDone");
        for language in [None, Some(&rust::LANGUAGE)] {
            let [fence] = &solutions(&page, language, None)[..] else { panic!("not one fence") };
            assert_eq!((fence.line, &*fence.code), (4, code));
        }
    }
}
