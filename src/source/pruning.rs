//! Decides which pieces of a file are left out. The compiler has the last word.
//!
//! Names alone cannot show that a piece is unused: they miss a trait's methods, and take a variable
//! for a function. So a piece that goes by its name comes back if the compiler misses it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::tokens::Token;
use crate::text::names_in;

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Needed,
    /// It stays until there is evidence against it.
    Spare,
    /// Nothing that stays mentions it.
    Unused,
    /// It was spare, and the compiler objected to it or found it unused.
    Dropped,
    /// It never belongs in a paste.
    Cut,
}

/// A declaration, or one import. `Detail` is what its language knows besides.
#[derive(Clone)]
pub struct Piece<Detail> {
    pub bytes: Range<usize>,
    pub line: usize,
    /// Any mention of one of these may need the piece.
    pub names: Vec<String>,
    /// What it mentions.
    pub words: Vec<String>,
    /// Whether it is a `main` or a test.
    pub is_scaffolding: bool,
    /// Whether the file has an editor's markers, and the piece is outside them.
    pub is_unmarked: bool,
    pub fate: Fate,
    pub detail: Detail,
}

impl<Detail> Piece<Detail> {
    pub fn is_kept(&self) -> bool {
        matches!(self.fate, Fate::Needed | Fate::Spare)
    }

    /// Whether it stays, or may come back.
    pub fn may_serve(&self) -> bool {
        self.is_kept() || (self.fate == Fate::Unused && !self.is_scaffolding)
    }
}

/// The words of these tokens. Those in a string count too, as in `"{GOAL}"`.
pub fn words<'a>(tokens: impl IntoIterator<Item = &'a Token<'a>>) -> Vec<String> {
    tokens.into_iter().flat_map(|token| names_in(token.text)).map(String::from).collect()
}

/// Marks as spare whatever a `main` or a test mentions, and whatever that mentions in turn.
pub fn spare_what_serves_scaffolding<Detail>(pieces: &mut [Piece<Detail>]) {
    for index in reached_from(pieces, |piece| piece.is_scaffolding) {
        if pieces[index].fate == Fate::Needed {
            pieces[index].fate = Fate::Spare;
        }
    }
}

/// Takes back the dropped pieces that a needed one mentions, and returns whether there were any.
/// It is for a file that does not compile even without them.
pub fn restore<Detail>(pieces: &mut [Piece<Detail>]) -> bool {
    let mut reached = needed(pieces);
    reached.retain(|&index| pieces[index].fate == Fate::Dropped);
    for &index in &reached {
        pieces[index].fate = Fate::Needed;
    }
    !reached.is_empty()
}

/// The indices of the needed pieces, and of all that they mention.
pub fn needed<Detail>(pieces: &[Piece<Detail>]) -> HashSet<usize> {
    reached_from(pieces, |piece| piece.fate == Fate::Needed)
}

/// The indices of the roots, and of every piece that a chain of mentions leads to from them.
pub fn reached_from<Detail>(
    pieces: &[Piece<Detail>],
    is_root: impl Fn(&Piece<Detail>) -> bool,
) -> HashSet<usize> {
    let mut by_name = HashMap::<_, Vec<_>>::new();
    for (index, piece) in pieces.iter().enumerate().filter(|(_, piece)| piece.fate != Fate::Cut) {
        for name in &piece.names {
            by_name.entry(name).or_default().push(index);
        }
    }
    let mut reached = HashSet::new();
    let mut waiting: Vec<_> = (0..pieces.len()).filter(|&index| is_root(&pieces[index])).collect();
    while let Some(index) = waiting.pop() {
        if reached.insert(index) {
            waiting.extend(
                pieces[index].words.iter().filter_map(|word| by_name.remove(word)).flatten(),
            );
        }
    }
    reached
}
