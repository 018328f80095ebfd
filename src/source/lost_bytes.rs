//! Finds where a paste has lost characters, because its file was not saved as UTF-8.

use std::char::REPLACEMENT_CHARACTER as LOST;

use super::lexicon::Lexicon;
use super::tokens::tokenize;
use crate::lines::Lines;
use crate::note::Note;

/// `paste` has the file's line numbers.
pub fn note(paste: &str, lexicon: &Lexicon) -> Option<Note> {
    let lines = Lines::at(paste, paste.match_indices(LOST).map(|(offset, _)| offset))?;
    let is_in_code = tokenize(paste, lexicon).list.iter().any(|token| token.text.contains(LOST));
    Some(Note::NotUtf8 { lines, is_in_code })
}
