//! Reads the cells in text that has no brackets, and tells cells from prose.

use std::collections::HashSet;

use super::unreadable;
use crate::puzzle::{BoardError, board::MAX_CELLS};

pub(super) type Row = Vec<i32>;
pub(super) type Rows = Result<Vec<Row>, BoardError>;

/// The shortest run of cells that cannot be one of several rows within the size limit.
pub(super) const WHOLE_BOARD: usize = MAX_CELLS / 2 + 1;

const BLANKS: [&str; 4] = ["_", "x", "X", "."];

fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\n' | ',' | ';' | ':' | '|' | '/' | '\\' | '"' | '\'' | '`')
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Whether the word starts as a number does. It may still be a bad one, such as `5.5`.
pub(super) fn is_number(word: &str) -> bool {
    let unsigned = word.trim_start_matches(['-', '+', '.', '_', 'x', 'X']);
    let is_date = matches!(word.as_bytes(), [b'1' | b'2', _, _, _, b'-', _, _, b'-', ..]);
    unsigned.starts_with(|first: char| first.is_ascii_digit()) && !is_date
}

fn is_cell(word: &str) -> bool {
    is_number(word) || BLANKS.contains(&word)
}

/// A single ASCII character is neither a cell nor prose: among cells it is a typing mistake.
pub(super) fn is_prose(word: &str) -> bool {
    word.len() > 1 && !is_number(word)
}

pub(super) fn is_mostly_cells(text: &str) -> bool {
    words(text).filter(|word| is_cell(word)).count()
        > words(text).filter(|word| is_prose(word)).count()
}

/// Whether prose has enough different digits in a row to be meant as a board.
pub(super) fn hides_a_board(prose: &str) -> bool {
    let mut runs = prose.split(|c: char| !c.is_ascii_digit() && !is_separator(c) && c != '_');
    runs.any(|run| {
        let cells = run.chars().filter(|&c| !is_separator(c));
        run.len() >= WHOLE_BOARD && cells.collect::<HashSet<_>>().len() >= WHOLE_BOARD
    })
}

/// Parts the boards of `123/405 412/503`. Other text stays whole.
pub(super) fn split_boards(text: &str) -> Vec<&str> {
    let parts: Vec<_> = text.split([' ', ',']).filter(|part| !part.is_empty()).collect();
    let has_rows = |part: &&str| part.contains('/') && words(part).all(|row| row.len() > 1);
    let is_list = parts.iter().all(|part| has_rows(part) && words(part).count() > 1);
    if is_list { parts } else { vec![text] }
}

pub(super) fn read_row(text: &str) -> Result<Row, BoardError> {
    words(text).map(read_cell).collect()
}

/// Reads one row, or several where the text marks them: `412/503`, `4 1 2; 5 0 3`.
pub(super) fn read_rows(text: &str) -> Rows {
    let rows_by = |mark| text.split(mark).filter(|row| words(row).next().is_some());
    let has_several_cells = |row| words(row).nth(1).is_some();

    // Without a slash, `10 11 12` is likelier part of a board that is too large.
    let shortest = if text.contains('/') || !has_several_cells(text) { 2 } else { 3 };
    let unseparated = words(text).map(|word| word.strip_suffix('.').unwrap_or(word));
    if unseparated.clone().all(|word| word.len() >= shortest && is_unseparated(word)) {
        let cells = |word: &str| (0..word.len()).map(|at| read_cell(&word[at..=at])).collect();
        return unseparated.map(cells).collect();
    }

    let strong =
        ['\n', '/', ';', '|'].into_iter().filter(|&mark| rows_by(mark).any(has_several_cells));
    let weak = [',', ' '].into_iter().filter(|&mark| rows_by(mark).all(has_several_cells));
    match strong.chain(weak).find(|&mark| rows_by(mark).nth(1).is_some()) {
        Some(mark) => rows_by(mark).map(read_row).collect(),
        None => Ok(vec![read_row(text)?]),
    }
}

fn is_unseparated(word: &str) -> bool {
    word.chars().all(|c| matches!(c, '0'..='9' | '_' | 'x' | 'X'))
}

fn read_cell(word: &str) -> Result<i32, BoardError> {
    if BLANKS.contains(&word) {
        return Ok(0);
    }
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    let suffix = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
    if suffix == unsigned || !keeps_value(suffix) {
        return Err(unreadable(format!("`{}` is not a tile or the blank", excerpt(word))));
    }
    word[..word.len() - suffix.len()].parse().map_err(|_| {
        unreadable(format!("{} is out of range: no tile is above {}", excerpt(word), MAX_CELLS - 1))
    })
}

/// Whether digits mean the same without this ending, as in `4i32`, `4.0` and NumPy's `4.00e+00`.
fn keeps_value(suffix: &str) -> bool {
    let fraction = suffix.strip_suffix("e+00").or(suffix.strip_suffix("E+00")).unwrap_or(suffix);
    matches!(fraction.trim_end_matches('0'), "" | ".")
        || matches!(suffix.trim_start_matches('_'), "i32" | "i64" | "u8" | "u32" | "usize" | "L")
}

/// Enough of a word to recognise it, and safe to print.
fn excerpt(word: &str) -> String {
    let mut characters = word.chars();
    let start: String =
        characters.by_ref().take(24).flat_map(char::escape_debug).take(40).collect();
    start + if characters.next().is_some() { "..." } else { "" }
}
