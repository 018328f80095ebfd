//! The boards that were found in a text.

use crate::puzzle::{Board, BoardError, error::ReadError};

#[derive(Default)]
pub struct Reading {
    /// Each with the line that it starts on. There is at least one.
    pub boards: Vec<(usize, Board)>,
    pub has_skipped_text: bool,
    /// Whether some board is one word, as `412503` is.
    pub(super) has_board_word: bool,
    /// The first number in prose that is a slip from such a word, as in `seed 12345`. It is an
    /// error only among such words, or in a text with no board.
    pub(super) doubt: Option<ReadError>,
}

impl Reading {
    pub(super) fn add(
        &mut self,
        line: usize,
        board: Result<Board, BoardError>,
    ) -> Result<Board, ReadError> {
        let board = board.map_err(|cause| cause.on_line(line))?;
        self.boards.push((line, board));
        Ok(board)
    }
}
