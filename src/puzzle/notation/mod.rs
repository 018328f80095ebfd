//! Finds the boards in text. `problems/manual/notation.md` states the rules.

mod brackets;
mod cells;
pub mod characters;
mod header;
mod layout;
mod lists;
mod prose;
mod reader;
mod reading;
mod uniform;

use std::str::FromStr;

use super::error::{ReadError, unreadable};
use super::{Board, BoardError};
pub use reading::Reading;

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        match read_boards(text).map_err(|error| error.cause)?.boards[..] {
            [(_, board)] => Ok(board),
            ref several => Err(unreadable(format!("expected one board, found {}", several.len()))),
        }
    }
}

pub fn read_boards(text: &str) -> Result<Reading, ReadError> {
    uniform::read(text).map_or_else(|| reader::read_any(text), Ok)
}
