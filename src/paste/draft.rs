//! The paste of a C++, Python or Java file, which its compiler may still change.

use super::additions::Additions;
use super::edits::Edits;
use crate::note::Note;
use crate::source::lexicon::Lexicon;
use crate::source::pruning::{self, Fate, Piece};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The function, or a class around it.
    Solution,
    /// It does nothing unless other code mentions it, as a function does.
    Definition,
    /// It may matter although nothing mentions it, as a line that fills a table does.
    Effect,
}

#[derive(Default)]
pub struct Draft {
    source: String,
    pub pieces: Vec<Piece<Role>>,
    pub mends: Edits,
    /// What goes before the file's first line, and after its last.
    pub opening: String,
    pub ending: String,
    pub notes: Vec<Note>,
    /// Whether the file has the problem's function, in any form.
    pub has_function: bool,
}

impl Draft {
    /// Leaves out the definitions that only a `main` or a test mentions, and those outside an
    /// editor's markers that the marked part does not mention.
    pub fn new(source: &str, mut pieces: Vec<Piece<Role>>) -> Self {
        for piece in pieces.iter_mut().filter(|piece| piece.detail == Role::Solution) {
            piece.names.clear();
        }
        pruning::spare_what_serves_scaffolding(&mut pieces);
        for piece in &mut pieces {
            let is_in_doubt = piece.is_kept() && (piece.is_unmarked || piece.fate == Fate::Spare);
            piece.fate = match piece.detail {
                Role::Definition if is_in_doubt => Fate::Unused,
                Role::Effect if is_in_doubt => Fate::Spare,
                _ => piece.fate,
            };
        }
        for index in pruning::reached_from(&pieces, Piece::is_kept) {
            if pieces[index].fate == Fate::Unused {
                pieces[index].fate = Fate::Spare;
            }
        }
        Self { source: source.to_owned(), pieces, ..Self::default() }
    }

    /// The text as it goes into the site.
    pub fn shown(&self, lexicon: &Lexicon) -> String {
        let text = self.edits().closing_gaps(&self.source, lexicon);
        format!("{}{text}{}", self.opening, self.ending)
    }

    /// The same text with the file's line numbers, and without the opening and the ending.
    pub fn numbered(&self) -> String {
        self.edits().keeping_lines(&self.source)
    }

    pub fn additions(&self) -> Additions {
        self.edits().additions_to(&self.source)
    }

    fn edits(&self) -> Edits {
        let mut edits = self.mends.clone();
        for piece in self.pieces.iter().filter(|piece| !piece.is_kept()) {
            edits.cut(piece.bytes.clone());
        }
        edits
    }

    /// Whether a piece on this line stays.
    pub fn keeps_line(&self, line: usize) -> bool {
        let started = &self.pieces[..self.pieces.partition_point(|piece| piece.line <= line)];
        // Several pieces may share the line, and only the one before those can reach into it.
        let first = started.iter().rposition(|piece| piece.line < line).unwrap_or(0);
        started[first..].iter().any(|piece| piece.is_kept() && holds(piece, line, &self.source))
    }

    /// Whether the piece that starts here stays.
    pub fn keeps_piece_at(&self, start: usize) -> bool {
        self.pieces.iter().any(|piece| piece.is_kept() && piece.bytes.start == start)
    }

    /// Drops each spare piece on these lines, and returns whether there was one. An error on no
    /// line, such as the linker's, is taken to be in any that the solution does not mention.
    pub fn drop_faulty(&mut self, lines: &[usize]) -> bool {
        let named = pruning::needed(&self.pieces);
        let mut has_dropped = false;
        for (index, piece) in self.pieces.iter_mut().enumerate() {
            let is_faulty = match lines {
                [] => !named.contains(&index),
                _ => lines.iter().any(|&line| holds(piece, line, &self.source)),
            };
            if is_faulty && piece.fate == Fate::Spare {
                (piece.fate, has_dropped) = (Fate::Dropped, true);
            }
        }
        has_dropped
    }

    /// Takes back all but the tests among the unused pieces, and returns whether there were any.
    pub fn restore_unused(&mut self) -> bool {
        let mut has_restored = false;
        for piece in &mut self.pieces {
            if piece.fate == Fate::Unused && piece.may_serve() {
                (piece.fate, has_restored) = (Fate::Spare, true);
            }
        }
        has_restored
    }

    pub fn notes(&self) -> Vec<Note> {
        let mut notes = self.notes.clone();
        let dropped =
            self.pieces.iter().filter(|one| one.fate == Fate::Dropped && !one.is_unmarked);
        notes.extend(Note::on_left_out(
            &self.source,
            dropped.map(|piece| piece.bytes.clone()),
            None,
        ));
        notes
    }
}

fn holds(piece: &Piece<Role>, line: usize, source: &str) -> bool {
    (piece.line..=piece.line + source[piece.bytes.clone()].matches('\n').count()).contains(&line)
}
