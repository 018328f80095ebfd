//! Looks through words that are not rows, so that nothing that may be a board is dropped.

use std::mem;

use super::cells::{self, WHOLE_BOARD, is_number, is_separator, read_cell};
use super::reading::Reading;
use crate::puzzle::error::{ReadError, unreadable};
use crate::puzzle::{Board, BoardError};
use crate::{puzzle::MAX_CELLS, text::printable};

/// Stands for something in a cell's place that is no cell.
const SLIP: i32 = -1;

/// The text without its links, dates and times of day, whose digits are no cells.
pub fn without_links_and_stamps(text: &str) -> String {
    let ends_word = |c: char| !matches!(c, '/' | ':') && (is_separator(c) || is_bracket(c));
    let is_stamp = |word: &str| {
        let mut lengths = word.split(|c: char| !c.is_ascii_digit()).map(str::len);
        match [(); 3].map(|()| lengths.next().unwrap_or(0)) {
            [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4] => word.matches(['-', '/', '.']).count() > 1,
            [hours @ (1 | 2), 2, _] => word[hours..].starts_with(':'),
            _ => false,
        }
    };
    let kept =
        text.split_inclusive(ends_word).map(|piece| match piece.trim_end_matches(ends_word) {
            word if word.len() > 3 && (is_stamp(word) || word.contains("://")) => {
                &piece[word.len()..]
            }
            _ => piece,
        });
    kept.collect()
}

fn is_bracket(character: char) -> bool {
    matches!(character, '[' | ']' | '{' | '}' | '(' | ')')
}

/// Words that keep their slashes, and lose the punctuation around them.
fn whole_words(text: &str) -> impl Iterator<Item = &str> {
    let is_mark = |c: char| is_separator(c) || is_bracket(c) || matches!(c, '=' | '<' | '>' | '*');
    let words = text.split(move |c: char| c != '/' && (is_mark(c) || !c.is_ascii()));
    words
        .filter(|word| !word.is_empty())
        .map(|word| word.trim_matches(['-', '!', '?', '%']).trim_end_matches(".0"))
}

/// A cell for each character of the word.
fn spelled(word: &str) -> Vec<i32> {
    let characters = word.trim_end_matches('.').matches(|c| c != '/');
    characters.map(|cell| read_cell(cell).unwrap_or(SLIP)).collect()
}

/// How many cells must be changed, added or removed to give a board of this many.
fn slips(cells: &[i32], size: usize) -> usize {
    size.max(cells.len()) - (0..size as i32).filter(|value| cells.contains(value)).count()
}

/// Reads a word that is a board by itself, as `412/5x3` is, and refuses one that is a slip from one.
fn read_word(word: &str, word_before: &str) -> Option<Result<Board, BoardError>> {
    if !(WHOLE_BOARD - 1..=MAX_CELLS).contains(&word.len()) {
        return None;
    }
    let sizes: &[usize] = if word.contains('/') { &[6, 8, 9, 10] } else { &[6, 9] };
    let cells = spelled(word);
    sizes.iter().find(|&&size| slips(&cells, size) <= 1)?;
    let is_decimal = || word.trim_end_matches('.').contains('.') && word.parse::<f64>().is_ok();
    let is_id = || word.starts_with('#') || word_before.to_lowercase().ends_with("id");
    match cells::read_board(&cells::rows(word).collect::<Vec<_>>()) {
        Err(_) if is_decimal() || is_id() => None,
        Err(cause) => {
            Some(Err(unreadable(format!("`{}` may be a mistyped board: {cause}", printable(word)))))
        }
        board => Some(board),
    }
}

/// Whether the word is digits among words, or all that follows a label.
fn is_plain_figure(word: &str, text: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
        && (text.trim() == word || text.contains(char::is_alphabetic))
}

pub fn has_board_word(text: &str) -> bool {
    whole_words(text).any(|word| matches!(read_word(word, ""), Some(Ok(_))))
}

/// Cells that stand together: in prose, where they are loose, or as the rows of a board.
pub struct CellRun {
    pub cells: Vec<i32>,
    pub rows: usize,
    /// The line of a loose run.
    pub loose_on: Option<usize>,
}

/// The latest runs, newest first. They may be the rows of one board, although words part them.
#[derive(Default)]
pub struct Prose(Vec<CellRun>);

impl Prose {
    /// Adds the words that are boards to the reading, and the other cells to the runs.
    pub fn read(
        &mut self,
        text: &str,
        line: usize,
        reading: &mut Reading,
    ) -> Result<(), ReadError> {
        let mut end_run = |cells| self.add(CellRun { cells, rows: 1, loose_on: Some(line) });
        let mut word_before = "";
        // A colon or a full stop ends a label, whose number is no cell of the row after it.
        for clause in text.split(": ").flat_map(|text| text.split_inclusive(". ")) {
            let mut run = Vec::new();
            for word in whole_words(clause) {
                match read_word(word, mem::replace(&mut word_before, word)) {
                    Some(Err(cause)) if is_plain_figure(word, text) => {
                        reading.doubt.get_or_insert(cause.on_line(line));
                    }
                    Some(board) => {
                        reading.add(line, board)?;
                        reading.has_board_word = true;
                        continue;
                    }
                    None => {}
                }
                reading.has_skipped_text |= word.contains(char::is_alphanumeric);
                for word in cells::words(word) {
                    let digits = word.bytes().filter(u8::is_ascii_digit).count();
                    if word.len() == 1 || (is_number(word) && word.len() < 3) {
                        run.push(read_cell(word).unwrap_or(SLIP));
                        continue;
                    }
                    end_run(mem::take(&mut run))?;
                    if digits >= 2 && word.len() <= (digits + 1).min(WHOLE_BOARD - 1) {
                        end_run(spelled(word))?;
                    }
                }
            }
            end_run(run)?;
        }
        reading.has_skipped_text |= !text.is_ascii();
        Ok(())
    }

    /// Fails if the run, alone or after those before it, may be a board that was not read.
    pub fn add(&mut self, newest: CellRun) -> Result<(), ReadError> {
        if newest.cells.iter().filter(|&&cell| cell != SLIP).count() < 2 {
            return Ok(());
        }
        let width = newest.cells.len() / newest.rows;
        self.0.truncate(MAX_CELLS / 2 - 1);
        self.0.insert(0, newest);
        let (mut cells, mut rows, mut loose_on) = (Vec::new(), 0, None);
        for run in &self.0 {
            cells.extend(run.cells.iter().take(2 * MAX_CELLS));
            (rows, loose_on) = (rows + run.rows, run.loose_on.or(loose_on));
            let Some(line) = loose_on else { continue };
            // A number that is too high is no slip here, or `941` and `2x3` would pass for rows.
            let fits = |size: usize| {
                size <= MAX_CELLS
                    && cells.iter().all(|&cell| cell < size as i32)
                    && slips(&cells, size) <= usize::from(size >= WHOLE_BOARD)
            };
            let has_first_tiles = || (0..WHOLE_BOARD as i32).all(|tile| cells.contains(&tile));
            let may_be_board = match rows {
                1 => {
                    cells.len() >= WHOLE_BOARD
                        && (has_first_tiles() || [6, 9, 16].into_iter().any(fits))
                }
                _ => fits(rows * width) || fits(rows * (run.cells.len() / run.rows)),
            };
            if may_be_board {
                let reason = "these cells may be a board or its row: remove the text beside them";
                return Err(unreadable(reason).on_line(line));
            }
        }
        Ok(())
    }
}
