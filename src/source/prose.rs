//! Notices the sentences of a web page that was saved together with its code.

use super::lexicon::Lexicon;
use super::tokens::{Token, tokenize};
use crate::text::{line_of, width};

/// Words that most English sentences have, and that no language has as a keyword.
const SMALL_WORDS: [&str; 15] = [
    "the", "The", "a", "A", "an", "of", "to", "that", "we", "We", "can", "by", "are", "you",
    "which",
];
const SHORTEST_SENTENCE: usize = 5;

/// The first line outside comments and strings that reads like a sentence: five words in a row
/// with a small one among them, as in `Return the least number of moves`, or five Chinese characters.
pub fn first_line(text: &str, lexicon: &Lexicon) -> Option<usize> {
    let tokens = tokenize(text, lexicon).list;
    let is_word = |token: &Token| token.text.chars().all(char::is_alphabetic);
    let is_joined = |one: &Token, next: &Token| {
        is_word(one) && is_word(next) && &text[one.end()..next.offset] == " "
    };
    let mut runs = tokens.chunk_by(is_joined).filter(|run| is_word(&run[0]));
    runs.find(|run| is_sentence(run)).map(|run| line_of(text, run[0].offset))
}

fn is_sentence(words: &[Token]) -> bool {
    let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(&word.text));
    let wide_characters = |word: &Token| width(word.text) - word.text.chars().count();
    // Python's `for a in b if a` has five words too.
    let is_code =
        has(&["for", "if", "not", "or", "and", "in", "import"]) && !has(&["the", "The", "of"]);
    (words.len() >= SHORTEST_SENTENCE && has(&SMALL_WORDS) && !is_code)
        || words.iter().any(|word| wide_characters(word) >= SHORTEST_SENTENCE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::lexicon;

    #[test]
    fn a_sentence_is_prose_and_a_comment_or_wordy_code_is_not() {
        for (text, line) in [
            ("773. Sliding Puzzle\nGive the fewest moves to the goal.", Some(2)),
            ("x = 1\n返回最少的移动次数", Some(2)),
            ("# Give the fewest moves to the goal.\n'return the least of the moves'", None),
            ("[a for a in cells if a not in seen]", None),
        ] {
            assert_eq!(first_line(text, &lexicon::PYTHON), line, "{text}");
        }
    }
}
