//! Reads a line at a time, and stacks rows until something ends their board.

use std::mem;

use super::cells::{self, MAX_ROWS, WHOLE_BOARD, has_several_words};
use super::layout::{self, is_short_number};
use super::prose::{self, CellRun, Prose};
use super::{brackets::Span, characters, header::Header, lists, reading::Reading};
use crate::puzzle::MAX_CELLS;
use crate::puzzle::error::{ReadError, unreadable};

struct Row {
    line: usize,
    text: String,
    cells: Vec<i32>,
    /// One word after a label, such as `id: 98231`. It is a row only beside others of its width.
    is_field: bool,
}

/// Reads a text by all the rules.
pub fn read_any(text: &str) -> Result<Reading, ReadError> {
    let mut kept = characters::plain(text);
    let length = kept.len();
    kept = prose::without_links_and_stamps(&kept);
    kept = lists::without_remarks(&kept);
    kept = lists::without_numbers(kept)?;
    let mut reader = Reader::default();
    reader.reading.has_skipped_text = kept.len() < length;
    let mut rest = Span { bracket: None, line: 1, text: kept.trim_end() };
    while !rest.text.is_empty() {
        reader.read_line(rest.next_line()?)?;
    }
    reader.end_stack(reader.reading.boards.is_empty() && !reader.reading.has_skipped_text)?;
    reader.replace_header(None)?;
    let mut reading = reader.reading;
    if let Some(doubt) = reading.doubt.take()
        && (reading.has_board_word || reading.boards.is_empty())
    {
        return Err(doubt);
    }
    if reading.boards.is_empty() {
        let problem = if text.trim().is_empty() { "given" } else { "found" };
        let cause = unreadable(format!("no board was {problem}; write one like [[4,1,2],[5,0,3]]"));
        return Err(ReadError { line: None, cause });
    }
    Ok(reading)
}

#[derive(Default)]
struct Reader {
    reading: Reading,
    stack: Vec<Row>,
    is_after_rule: bool,
    prose: Prose,
    header: Option<Header>,
}

impl Reader {
    fn read_line(&mut self, line: Span) -> Result<(), ReadError> {
        if layout::is_rule(line.text) {
            self.is_after_rule = true;
            return Ok(());
        }
        if let Some(mut boards) = layout::slashed_boards(line.text) {
            self.reading.has_board_word = true;
            return boards.try_for_each(|text| self.add_rows(cells::rows(text), line.line, false));
        }
        if !prose::has_board_word(line.text) {
            let own_text = line.own_text();
            if let Some(rows) = layout::bracketed_rows(line) {
                self.read_words(&own_text, line.line)?;
                return self.add_rows(rows.flat_map(|row| cells::rows(row.text)), line.line, false);
            }
            if let Some((label, text)) = layout::bare_cells(line, &own_text) {
                self.read_words(label, line.line)?;
                line.brackets().try_for_each(|aside| self.read_prose(aside))?;
                let is_field = layout::names_a_value(label) && !has_several_words(text);
                return self.add_rows(cells::rows(text), line.line, is_field);
            }
        }
        self.end_stack(false)?;
        self.read_prose(line)
    }

    /// Several rows on one line are a board. A single row waits for the rows below it.
    fn add_rows<'a>(
        &mut self,
        rows: impl Iterator<Item = &'a str>,
        line: usize,
        is_field: bool,
    ) -> Result<(), ReadError> {
        let mut rows = rows.peekable();
        let mut is_whole = false;
        while let Some(text) = rows.next() {
            let cells = cells::read_row(text).map_err(|cause| cause.on_line(line))?;
            let row = Row { line, text: text.to_owned(), cells, is_field };
            let starts_whole = !is_whole && rows.peek().is_some();
            if starts_whole || self.is_parted_from(&row) || self.stack.len() == MAX_ROWS {
                self.end_stack(false)?;
            }
            (is_whole, self.is_after_rule) = (is_whole || starts_whole, false);
            self.stack.push(row);
        }
        if is_whole { self.end_stack(false) } else { Ok(()) }
    }

    /// Whether the row starts another board, although no empty line says so.
    fn is_parted_from(&self, row: &Row) -> bool {
        let Some(above) = self.stack.last() else { return false };
        let (width, width_above) = (row.cells.len(), above.cells.len());
        let may_be_whole = width.max(width_above) >= WHOLE_BOARD;
        // The side or the number of a board, such as `3` or `17`. Above two cells, it may be a slip.
        let is_lone_number =
            is_short_number(&above.text, 2) && has_several_words(&row.text) && width > 2;
        let is_size_line = self.stack.len() == 1
            && (is_lone_number || (above.cells == [width as i32] && width > 1));
        // In a drawn table, a row is short where its blank is an empty cell.
        let is_ruled_off = self.is_after_rule && !row.text.contains('|');
        let is_unlike =
            width != width_above || has_several_words(&row.text) != has_several_words(&above.text);
        is_size_line
            || (is_unlike && (is_ruled_off || row.is_field || above.is_field))
            || ((may_be_whole || self.is_after_rule) && repeats(&self.stack, row) > 1)
    }

    /// Takes the first row for a header if it stands alone, or above a board of its size.
    fn take_header(&mut self) -> Result<(), ReadError> {
        let Some((first, below)) = self.stack.split_first() else { return Ok(()) };
        let header = Header::of(&first.cells, first.line, &self.reading);
        let Some(header) = header.filter(|_| has_several_words(&first.text)) else { return Ok(()) };
        let texts: Vec<_> = below.iter().map(|row| &*row.text).collect();
        if below.is_empty() || cells::read_board(&texts).is_ok_and(|board| header.fits(&board)) {
            // It may still be a row that words part from the rest of its board.
            self.prose.add(CellRun {
                cells: self.stack.remove(0).cells,
                rows: 1,
                loose_on: None,
            })?;
            self.replace_header(Some(header))?;
        }
        Ok(())
    }

    fn replace_header(&mut self, next: Option<Header>) -> Result<(), ReadError> {
        mem::replace(&mut self.header, next).map_or(Ok(()), |header| header.check(&self.reading))
    }

    fn end_stack(&mut self, is_whole_input: bool) -> Result<(), ReadError> {
        self.take_header()?;
        let stack = mem::take(&mut self.stack);
        let texts: Vec<_> = stack.iter().map(|row| &*row.text).collect();
        let is_number = |text: &&str| is_short_number(text, 1) || text.contains(".0");
        let is_column =
            texts.iter().any(is_number) && !texts.iter().any(|text| has_several_words(text));
        let board = match (&stack[..], cells::read_board(&texts)) {
            ([], _) => return Ok(()),
            ([only], Err(_)) if only.is_field || is_short_number(&only.text, 2) => {
                return self.read_words(&only.text, only.line);
            }
            (_, Ok(board)) if !is_column => Ok(board),
            ([_, _, ..], _) if is_column && !is_whole_input && !texts[0].contains('|') => {
                Err(unreadable("a column of numbers is a board only when it is the whole input"))
            }
            ([_, _, ..], Err(_)) if is_column => cells::read_nested(texts.iter().copied()),
            ([above @ .., _, last], Err(cause)) if above.len() > 1 && repeats(above, last) > 1 => {
                Err(unreadable(format!("{cause}; leave an empty line between boards")))
            }
            (_, board) => board,
        };
        let board = self.reading.add(stack[0].line, board)?;
        let cells = board.cells().iter().map(|&tile| tile.into()).collect();
        self.prose.add(CellRun { cells, rows: stack.len(), loose_on: None })
    }

    /// Adds the boards inside a span that is not rows.
    fn read_prose(&mut self, span: Span) -> Result<(), ReadError> {
        if let Some(board) = layout::read_nest(span) {
            self.prose = Prose::default();
            return self.reading.add(span.line, board).map(drop);
        }
        if span.bracket.is_some() && layout::is_flat_board(span) {
            self.add_rows(cells::rows(&span.own_text()), span.line, false)?;
            return self.end_stack(false);
        }
        span.parts().try_for_each(|part| match part.bracket {
            Some(_) => self.read_prose(part),
            None => (part.line..)
                .zip(part.text.lines())
                .try_for_each(|(line, text)| self.read_words(text, line)),
        })
    }

    fn read_words(&mut self, text: &str, line: usize) -> Result<(), ReadError> {
        self.prose.read(text, line, &mut self.reading)
    }
}

/// How many of the row's cells the rows above it have too. One may be a slip.
fn repeats(above: &[Row], row: &Row) -> usize {
    let is_above = |tile: &i32| above.iter().any(|other| other.cells.contains(tile));
    (0..MAX_CELLS as i32).filter(|tile| row.cells.contains(tile) && is_above(tile)).count()
}
