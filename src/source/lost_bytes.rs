//! Finds where a paste has lost characters, because its file was not saved as UTF-8.

use std::char::REPLACEMENT_CHARACTER as LOST;

use super::lexicon::Lexicon;
use super::tokens::{Token, tokenize};
use crate::lines::Lines;
use crate::note::Note;

/// `paste` has the file's line numbers.
pub fn note(paste: &str, lexicon: &Lexicon) -> Option<Note> {
    let lines = Lines::at(paste, paste.match_indices(LOST).map(|(offset, _)| offset))?;
    let tokens = tokenize(paste, lexicon).list;
    let docstrings =
        if lexicon.has_indented_blocks { docstrings(&tokens, paste) } else { Vec::new() };
    let mut lost = tokens.iter().filter(|token| token.text.contains(LOST));
    let is_in_code = lost.any(|token| !docstrings.contains(&token.offset));
    Some(Note::NotUtf8 { lines, is_in_code })
}

/// The offset of each string that is a whole statement of Python, and so is only a comment.
fn docstrings(tokens: &[Token], text: &str) -> Vec<usize> {
    let (mut offsets, mut statement, mut index) = (Vec::new(), Vec::new(), 0);
    while let Some(token) = tokens.get(index) {
        statement.push(token.text);
        index = token.next_sibling;
        let gap = tokens.get(index).map(|next| &text[tokens[index - 1].end()..next.offset]);
        if token.text != "\\" && gap.is_none_or(|gap| gap.contains('\n')) {
            let is_alone = matches!(statement[..], [_] | ["r" | "R" | "u" | "U", _]);
            if is_alone && token.text.starts_with(['"', '\'']) {
                offsets.push(token.offset);
            }
            statement.clear();
        }
    }
    offsets
}

#[cfg(test)]
#[test]
fn a_docstring_is_a_comment_and_any_other_string_is_code() {
    for (text, is_code) in [
        ("def f():\n  \"\"\"?\n?\"\"\"\n  pass", false),
        ("r'''?'''  # a\n'?'", false),
        ("a = '?'", true),
        ("a = (\n'?'\n)", true),
        ("a = \\\n'?'", true),
        ("'?'.join(a)", true),
        ("?", true),
    ] {
        let note = note(&text.replace('?', "\u{fffd}"), &super::lexicon::PYTHON);
        let is_as_expected =
            matches!(note, Some(Note::NotUtf8 { is_in_code, .. }) if is_in_code == is_code);
        assert!(is_as_expected, "{text}");
    }
}
