//! The signs of a file for Python 2: in its text, and in what Python 3 says of it.

use crate::lines::Lines;
use crate::note::Note;
use crate::source::lexicon;
use crate::source::tokens::{Token, tokenize};

pub const ADVICE: &str = "This looks like Python 2, and only Python 3 is judged.";

const OLD_NAMES: [&str; 7] =
    ["xrange", "raw_input", "iteritems", "iterkeys", "itervalues", "has_key", "maxint"];
/// Python 3 lacks these too, but a file for it may have them as its own names.
const OLD_COMMON_WORDS: [&str; 5] = ["unicode", "long", "cmp", "Queue", "maketrans"];
/// Modules, and names in `itertools`, that only Python 2 has.
const OLD_IMPORTS: [&str; 7] =
    ["cPickle", "cStringIO", "StringIO", "sets", "izip", "imap", "ifilter"];
/// Python 2 gave lists in place of these.
const LAZY_TYPES: [&str; 7] =
    ["range", "map", "filter", "zip", "dict_keys", "dict_values", "dict_items"];
/// What Python 3 says of `print x` and of `except A, b:`.
const OLD_SYNTAX: [&str; 2] = ["call to 'print'", "types must be parenthesized"];
/// What the sites' stubs for Python 2 have, and the first lines of such a file.
const OLD_TEXTS: [&str; 3] = [":rtype:", "lang=python\n", "python2"];

/// Whether these words of Python's, on a syntax error or an exception, are such a sign.
pub fn is_shown_by(error: &str) -> bool {
    let misuses_lazy_type = error.lines().any(|line| {
        (line.starts_with("TypeError: ") || line.starts_with("AttributeError: "))
            && has_quoted(line, &LAZY_TYPES)
    });
    OLD_SYNTAX.iter().any(|words| error.contains(words))
        || has_quoted(error, &OLD_NAMES)
        || has_quoted(error, &OLD_COMMON_WORDS)
        || misuses_lazy_type
}

fn has_quoted(text: &str, names: &[&str]) -> bool {
    names
        .iter()
        .any(|name| text.contains(&format!("'{name}'")) || text.contains(&format!("\"{name}\"")))
}

/// A note, if an import on this line has failed as one for Python 2 does. After
/// `from Queue import PriorityQueue`, the later error has no sign of its own.
pub fn note_on_import(line: usize, cause: &str, imported: &[String]) -> Option<Note> {
    let is_old = is_shown_by(cause) || has_quoted(cause, &OLD_IMPORTS);
    let will_be_shown = imported.iter().any(|name| OLD_COMMON_WORDS.contains(&&**name));
    (is_old && !will_be_shown).then_some(Note::Python2Import { line })
}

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
    fn an_old_import_gets_a_note_unless_the_error_will_have_the_advice() {
        for (cause, name, has_note) in [
            ("No module named 'Queue'", "PriorityQueue", true),
            ("No module named 'cPickle'", "pickle", true),
            ("cannot import name 'izip' from 'itertools'", "izip", true),
            ("No module named 'Queue'", "Queue", false),
            ("No module named 'numpy'", "np", false),
        ] {
            assert_eq!(note_on_import(1, cause, &[name.to_owned()]).is_some(), has_note, "{name}");
        }
    }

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
