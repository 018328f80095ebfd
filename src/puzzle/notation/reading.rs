//! The boards that were found in a text.

use crate::puzzle::{Board, BoardError, error::ReadError};

#[derive(Default)]
pub struct Reading {
    /// Each with the line that it starts on. There is at least one.
    pub boards: Vec<(usize, Board)>,
    pub has_skipped_text: bool,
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
