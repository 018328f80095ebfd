//! The names that a paste and the site's driver both import, which Rust does not allow.

use super::pieces::RustPiece;
use crate::note::Note;
use crate::problem::site::Site;
use crate::source::pruning;

/// What the site's driver seems to import, into the module that it shares with the paste.
const DRIVER_NAMES: [&str; 3] = ["io", "BufRead", "Write"];

fn is_clash(piece: &RustPiece) -> bool {
    piece.is_kept()
        && piece.detail.is_global
        && DRIVER_NAMES.iter().any(|&name| piece.names == [name])
}

/// Imports each clashing trait as `_`, if nothing names it and that ends every clash.
pub fn hide_traits(pieces: &mut [RustPiece]) {
    let named =
        pruning::reached_from(pieces, |piece| piece.is_kept() && piece.detail.statement.is_none());
    for (index, piece) in pieces.iter().enumerate().filter(|(_, piece)| is_clash(piece)) {
        let is_renamed = piece.words.last() != piece.names.last();
        if named.contains(&index) || piece.names == ["io"] || is_renamed {
            return;
        }
    }
    for piece in pieces.iter_mut().filter(|piece| is_clash(piece)) {
        piece.detail.statement = piece
            .detail
            .statement
            .take()
            .map(|text| text.trim_end_matches(';').to_owned() + " as _;");
        piece.detail.is_rewritten = true;
        piece.names.clear();
    }
}

/// A note for each line that has a clash.
pub fn notes(pieces: &[RustPiece], site: Site) -> Vec<Note> {
    let clashes: Vec<_> = pieces.iter().filter(|piece| is_clash(piece)).collect();
    let mut notes = Vec::new();
    for on_one_line in clashes.chunk_by(|one, other| one.line == other.line) {
        let names = on_one_line.iter().map(|piece| piece.names[0].clone()).collect();
        notes.push(Note::ClashesWithDriver { site, line: on_one_line[0].line, names });
    }
    notes
}
