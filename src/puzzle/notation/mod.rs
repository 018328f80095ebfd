//! Finds the boards in text. `problems/README.md` states the rules.

mod brackets;
mod cells;
pub(crate) mod characters;

use std::{collections::HashSet, fmt, mem, str::FromStr};

use super::{Board, BoardError, board::MAX_CELLS};
use brackets::{Lines, Span};
use cells::{Row, WHOLE_BOARD, is_mostly_cells, is_number, read_row, read_rows, words};

#[derive(Debug)]
pub(crate) struct ReadError {
    pub(crate) line: Option<usize>,
    pub(crate) cause: BoardError,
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
pub(crate) fn read_boards(text: &str) -> Result<Vec<(usize, Board)>, ReadError> {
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
        if let Some(rows) = rows_on_line(line) {
            let mut rows = rows.map_err(|cause| cause.on_line(line.line))?;
            if rows.len() == 1 {
                self.stack_is_aside = self.stack.is_empty() && is_short_number(&line.text, 2);
                self.stack.push((line.line, rows.remove(0)));
                return Ok(());
            }
            self.end_stack()?;
            return self.add_rows(rows.into_iter().map(|row| (line.line, row)).collect());
        }
        self.end_stack()?;
        self.search_prose(line)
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
        let mut seen = HashSet::new();
        let is_list = rows.len() == 1
            || rows.iter().any(|(_, row)| row.len() >= WHOLE_BOARD)
                && !rows.iter().flat_map(|(_, row)| row).all(|value| seen.insert(value));
        if is_list {
            return rows.into_iter().try_for_each(|(line, cells)| self.add(line, fold(&cells)));
        }
        self.add(rows[0].0, Ok(rows.into_iter().map(|(_, row)| row).collect()))
    }

    fn add(&mut self, line: usize, rows: Result<Vec<Row>, BoardError>) -> Result<(), ReadError> {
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
                let rows = read_rows(&span.text).map_err(|cause| cause.on_line(span.line))?;
                self.add_rows(rows.into_iter().map(|row| (span.line, row)).collect())?;
            } else {
                self.search_prose(span)?;
            }
        }
        Ok(())
    }
}

/// The rows of a line that holds just rows, bare or each in its brackets, after any label.
fn rows_on_line(line: &Span) -> Option<Result<Vec<Row>, BoardError>> {
    let is_row = |span: &Span| span.inner.is_empty() && is_mostly_cells(&span.text);
    let is_alone = words(&line.text).next().is_none();
    let is_bracketed_rows = match &line.inner[..] {
        [] => false,
        [only] => is_alone && is_row(only) && words(&only.text).count() > 1,
        several => several.iter().all(|span| {
            is_row(span) && words(&span.text).count() > 1 && (is_alone || span.bracket != Some('('))
        }),
    };
    if is_bracketed_rows && !cells::hides_a_board(&line.text) {
        let rows: Result<Vec<_>, _> = line.inner.iter().map(|span| read_rows(&span.text)).collect();
        return Some(rows.map(|rows| rows.concat()));
    }
    if line.inner.iter().any(|span| !span.inner.is_empty() || is_flat_board(span)) {
        return None;
    }
    let text = match line.text.rsplit_once([':', '=']) {
        Some((label, rest)) if label.contains(|c: char| c.is_alphabetic() && c != 'x') => {
            (!is_short_number(rest, 3) && !cells::hides_a_board(label)).then_some(rest)?
        }
        _ => &line.text,
    };
    let starts_as_prose = words(text).next().is_some_and(cells::is_prose);
    (!starts_as_prose && is_mostly_cells(text)).then(|| read_rows(text))
}

/// Whether the span is brackets around bracketed rows.
fn is_nest(span: &Span) -> bool {
    let rows = &span.inner;
    if rows.is_empty() || rows.iter().any(|row| !row.inner.is_empty()) {
        return false;
    }
    let has_cells = rows.iter().any(|row| is_mostly_cells(&row.text));
    if span.bracket != Some('(') && rows.iter().all(|row| row.bracket == span.bracket) {
        return has_cells || words(&span.text).next().is_none();
    }
    // Mixed or round brackets also occur in `{"flat": [1,2,3,0]}` and `(board[0][1])`.
    has_cells && rows.len() > 1 && rows.iter().any(|row| words(&row.text).count() > 1)
}

fn read_nest(nest: &Span) -> Result<Vec<Row>, BoardError> {
    if words(&nest.text).any(is_number) {
        return Err(unreadable("a number stands outside the brackets of the rows"));
    }
    nest.inner.iter().map(|row| read_row(&row.text)).collect()
}

/// Whether one pair of brackets holds a board, unlike the `[2]`, `(1, 1)` or `(2026)` of prose.
fn is_flat_board(span: &Span) -> bool {
    let longest = words(&span.text).map(str::len).max().unwrap_or(0);
    let is_enough = match words(&span.text).count() {
        0 | 1 => longest >= WHOLE_BOARD,
        2 | 3 => longest >= 3,
        _ => true,
    };
    is_enough && span.inner.is_empty() && is_mostly_cells(&span.text)
}

fn is_short_number(text: &str, max_length: usize) -> bool {
    let mut words = words(text);
    words.next().is_some_and(|word| word.len() <= max_length) && words.next().is_none()
}

/// Whether the line is drawn between the rows of a table, as `|---|---|` and `+--+--+` are.
fn is_table_rule(line: &Span) -> bool {
    let is_drawn = line.inner.is_empty() && line.text.chars().all(|c| "-+|: ".contains(c));
    is_drawn && line.text.contains('-') && line.text.contains(['|', '+'])
}

/// Cuts cells that came without rows into the usual shape for their number.
fn fold(cells: &[i32]) -> Result<Vec<Row>, BoardError> {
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
                "{count} cells may be {shapes}: write the rows on adjacent lines, or as [[1,2],[3,0]]"
            )));
        }
    };
    Ok(cells.chunks(columns).map(<[i32]>::to_vec).collect())
}
