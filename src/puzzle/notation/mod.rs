//! Finds the boards in text. `problems/notation.md` states the rules.

mod brackets;
mod cells;
pub mod characters;
mod layout;
mod prose;
mod reader;
mod uniform;

use std::str::FromStr;

use super::error::{ReadError, unreadable};
use super::{Board, BoardError};
use brackets::Span;
use reader::Reader;

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        match read_boards(text).map_err(|error| error.cause)?.boards[..] {
            [(_, board)] => Ok(board),
            ref several => Err(unreadable(format!("expected one board, found {}", several.len()))),
        }
    }
}

#[derive(Default)]
pub struct Reading {
    /// Each with the line that it starts on. There is at least one.
    pub boards: Vec<(usize, Board)>,
    pub has_skipped_text: bool,
}

impl Reading {
    fn add(&mut self, line: usize, board: Result<Board, BoardError>) -> Result<Board, ReadError> {
        let board = board.map_err(|cause| cause.on_line(line))?;
        self.boards.push((line, board));
        Ok(board)
    }
}

pub fn read_boards(text: &str) -> Result<Reading, ReadError> {
    uniform::read(text).map_or_else(|| read_any(text), Ok)
}

fn read_any(text: &str) -> Result<Reading, ReadError> {
    let plain = characters::plain(text);
    let kept = prose::without_links_and_stamps(&plain);
    let mut reader = Reader::default();
    reader.reading.has_skipped_text = kept.len() < plain.len();
    drop(plain);
    let mut rest = Span { bracket: None, line: 1, text: kept.trim_end() };
    while !rest.text.is_empty() {
        reader.read_line(rest.next_line()?)?;
    }
    reader.end_stack(reader.reading.boards.is_empty() && !reader.reading.has_skipped_text)?;
    let reading = reader.reading;
    if reading.boards.is_empty() {
        let problem = if text.trim().is_empty() { "given" } else { "found" };
        let cause = unreadable(format!("no board was {problem}; write one like [[4,1,2],[5,0,3]]"));
        return Err(ReadError { line: None, cause });
    }
    Ok(reading)
}
