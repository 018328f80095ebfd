//! Finds the boards in text. `problems/README.md` states the rules.

mod brackets;
mod cells;
pub mod characters;
mod layout;

use std::{collections::HashSet, fmt, mem, str::FromStr};

use super::{Board, BoardError, board::MAX_CELLS};
use brackets::{Lines, Span};
use cells::{Row, Rows, WHOLE_BOARD, read_rows};
use layout::*;

#[derive(Debug)]
pub struct ReadError {
    pub line: Option<usize>,
    pub cause: BoardError,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl BoardError {
    fn on_line(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

fn unreadable(reason: impl Into<String>) -> BoardError {
    BoardError::Unreadable { reason: reason.into() }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        match read_boards(text).map_err(|error| error.cause)?[..] {
            [(_, board)] => Ok(board),
            ref several => Err(unreadable(format!("expected one board, found {}", several.len()))),
        }
    }
}

/// Every board in the text, with the line it starts on. There is at least one.
pub fn read_boards(text: &str) -> Result<Vec<(usize, Board)>, ReadError> {
    let text = characters::plain(text);
    let mut lines = Lines::new(&text);
    let mut reader = Reader::default();
    while let Some(line) = lines.next()? {
        reader.read_line(&line)?;
    }
    reader.end_stack()?;
    if reader.boards.is_empty() {
        let problem = if text.trim().is_empty() { "given" } else { "found" };
        let cause = unreadable(format!("no board was {problem}; write one like [[4,1,2],[5,0,3]]"));
        return Err(ReadError { line: None, cause });
    }
    Ok(reader.boards)
}

#[derive(Default)]
struct Reader {
    boards: Vec<(usize, Board)>,
    /// Rows from consecutive lines, with their line numbers, until something else ends them.
    stack: Vec<(usize, Row)>,
    /// The stack is so far one short number, such as the answer under a copied example.
    stack_is_aside: bool,
}

impl Reader {
    fn read_line(&mut self, line: &Span) -> Result<(), ReadError> {
        if is_table_rule(line) {
            return Ok(());
        }
        if let Some(rows) = bracketed_rows(line) {
            return self.add_line(line, rows);
        }
        if let Some(text) = bare_cells(line) {
            let mut parts = cells::split_boards(text).into_iter();
            return parts.try_for_each(|part| self.add_line(line, read_rows(part)));
        }
        self.end_stack()?;
        self.search_prose(line)
    }

    /// A single row waits for the rows below it.
    fn add_line(&mut self, line: &Span, rows: Rows) -> Result<(), ReadError> {
        let rows = numbered(line, rows)?;
        if rows.len() > 1 {
            self.end_stack()?;
            return self.add_rows(rows);
        }
        self.stack_is_aside = self.stack.is_empty() && is_short_number(&line.text, 2);
        self.stack.extend(rows);
        Ok(())
    }

    fn end_stack(&mut self) -> Result<(), ReadError> {
        let rows = mem::take(&mut self.stack);
        if rows.is_empty() || self.stack_is_aside {
            return Ok(());
        }
        self.add_rows(rows)
    }

    /// Adds the rows as one board, or as a board each if they can only be that.
    fn add_rows(&mut self, rows: Vec<(usize, Row)>) -> Result<(), ReadError> {
        let cells = || rows.iter().flat_map(|(_, row)| row);
        let has_repeats = || {
            let mut seen = HashSet::new();
            !cells().all(|value| seen.insert(value))
        };
        let has_long_row = rows.iter().any(|(_, row)| row.len() >= WHOLE_BOARD);
        if rows.len() == 1 || (has_long_row && has_repeats()) {
            return rows.into_iter().try_for_each(|(line, cells)| self.add(line, fold(&cells)));
        }
        let (line, count) = (rows[0].0, cells().count());
        if count > MAX_CELLS && has_repeats() {
            let too_large = BoardError::TooLarge { cells: count };
            let reason = format!("{too_large}; leave an empty line between boards");
            return Err(unreadable(reason).on_line(line));
        }
        self.add(line, Ok(rows.into_iter().map(|(_, row)| row).collect()))
    }

    fn add(&mut self, line: usize, rows: Rows) -> Result<(), ReadError> {
        let board = rows.and_then(Board::try_from).map_err(|cause| cause.on_line(line))?;
        self.boards.push((line, board));
        Ok(())
    }

    /// Adds the bracketed boards inside a span that is not itself a board.
    fn search_prose(&mut self, prose: &Span) -> Result<(), ReadError> {
        if cells::hides_a_board(&prose.text) {
            let reason = "these digits may be a board: bracket them, or give them their own line";
            return Err(unreadable(reason).on_line(prose.line));
        }
        for span in &prose.inner {
            if is_nest(span) {
                self.add(span.line, read_nest(span))?;
            } else if is_flat_board(span) {
                self.add_rows(numbered(span, read_rows(&span.text))?)?;
            } else {
                self.search_prose(span)?;
            }
        }
        Ok(())
    }
}

fn numbered(span: &Span, rows: Rows) -> Result<Vec<(usize, Row)>, ReadError> {
    let rows = rows.map_err(|cause| cause.on_line(span.line))?;
    Ok(rows.into_iter().map(|row| (span.line, row)).collect())
}

/// Cuts cells that came without rows into the usual shape for their number.
fn fold(cells: &[i32]) -> Rows {
    let columns = match cells.len() {
        4 => 2,
        6 | 9 => 3,
        count if count > MAX_CELLS => return Err(BoardError::TooLarge { cells: count }),
        count => {
            let shapes = match count {
                8 | 10 => format!("2x{0} or {0}x2", count / 2),
                _ => format!("1x{count}, {count}x1 or part of a board"),
            };
            return Err(unreadable(format!(
                "{count} cells may be {shapes}: write the rows \
                 on adjacent lines, or as [[1,2],[3,0]]"
            )));
        }
    };
    Ok(cells.chunks(columns).map(<[i32]>::to_vec).collect())
}
