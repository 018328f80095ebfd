//! Finds where a paste has lost characters, because its file was not saved as UTF-8.

use std::char::REPLACEMENT_CHARACTER as LOST;

use super::lexicon::Lexicon;
use super::tokens::tokenize;
use crate::lines::Lines;
use crate::note::Note;

/// `paste` has the file's line numbers.
pub fn note(paste: &str, lexicon: &Lexicon) -> Option<Note> {
    let lines: Vec<_> = paste.lines().collect();
    let lines = Lines::among(1..=lines.len(), &|number| lines[number - 1].contains(LOST))?;
    let is_in_code = tokenize(paste, lexicon).list.iter().any(|token| token.text.contains(LOST));
    Some(Note::NotUtf8 { lines, is_in_code })
}
