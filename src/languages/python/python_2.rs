//! Notices a file for Python 2 that runs in Python 3, but divides in another way there.

use crate::lines::Lines;
use crate::note::Note;
use crate::source::lexicon;
use crate::source::tokens::{Token, tokenize};

const OLD_NAMES: [&str; 7] =
    ["xrange", "raw_input", "iteritems", "iterkeys", "itervalues", "has_key", "maxint"];
/// What the sites' stubs for Python 2 have, and the first lines of such a file.
const OLD_TEXTS: [&str; 3] = [":rtype:", "lang=python\n", "python2"];

/// A note, if the paste has a `/` and the file has signs of Python 2. Both have the same lines.
pub fn note(file: &str, paste: &str) -> Option<Note> {
    let tokens = tokenize(paste, &lexicon::PYTHON);
    let has_sign = tokens.has(&["Solution", "(", "object", ")"])
        || OLD_NAMES.iter().any(|name| tokens.has(&[name]))
        || OLD_TEXTS.iter().any(|text| file.contains(text));
    if !has_sign || tokens.has(&["import", "division"]) {
        return None;
    }
    let is_division = |token: &&Token| {
        token.text == "/"
            && !paste[..token.offset].ends_with('/')
            && !paste[token.end()..].starts_with('/')
    };
    let divisions = tokens.list.iter().filter(is_division);
    Lines::at(paste, divisions.map(|token| token.offset)).map(Note::Python2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_both_a_sign_and_a_single_slash() {
        for (text, has_note) in [
            ("class Solution(object):\n  row = cell / 3", true),
            ("''':rtype: int'''\nrow /= 3", true),
            ("class Solution(object):\n  row = cell // 3  # a / b\n  '/'", false),
            ("class Solution:\n  row = cell / 3", false),
            ("from __future__ import division\nxrange(cell / 3)", false),
        ] {
            let words = note(text, text).map(|note| note.to_string());
            assert_eq!(
                words.is_some_and(|words| words.contains("`/` on line 2 ")),
                has_note,
                "{text}"
            );
        }
    }
}
