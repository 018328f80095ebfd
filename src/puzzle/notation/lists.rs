//! Takes away what programs put beside the boards of a list.

use std::ops::Range;

use super::cells::{self, WHOLE_BOARD, is_mostly_cells};
use super::prose::has_board_word;
use crate::puzzle::error::{ReadError, unreadable};

/// How many cells a board has that is read from one line without marks between its rows.
const FLAT_SIZES: [usize; 3] = [6, 9, 16];
/// More numbers than a line of a numbered list has, even with a slip.
const MAX_NUMBERS: usize = 20;

/// The text without the remarks after its rows, as in `1 2 3 # top`.
pub fn without_remarks(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        match line.split_once('#') {
            Some((row, remark)) if is_row(row) && is_remark(remark) => kept.extend([row, "\n"]),
            _ => kept += line,
        }
    }
    kept
}

fn is_row(text: &str) -> bool {
    is_mostly_cells(&text.replace(['[', ']', '{', '}'], " "))
        && !cells::words(text)
            .any(|word| word.starts_with(char::is_alphabetic) && cells::is_prose(word))
}

/// Whether what follows a `#` is words with no board in them. That of `7 # 8` is likelier a slip.
fn is_remark(text: &str) -> bool {
    text.contains(char::is_alphabetic) && !has_board_word(text) && !text.contains([']', '}'])
}

/// The text of a numbered list without its numbers: `17  1 2 0 3 4 5` has the board `1 2 0 3 4 5`.
/// An answer may follow each board. One such line alone is likelier a slip, and makes no list.
pub fn without_numbers(text: String) -> Result<String, ReadError> {
    let (mut numbered, mut others, mut count) = (0, 0, 0);
    for numbers in text.lines().filter_map(numbers_of) {
        match is_numbered(&numbers) {
            true => (numbered, count) = (numbered + 1, numbers.len()),
            false => others += 1,
        }
    }
    let Some(board) = board_among(count).filter(|_| numbered >= others.max(2)) else {
        return Ok(text);
    };
    let mut kept = String::with_capacity(text.len());
    for (line_number, line) in (1..).zip(text.lines()) {
        match numbers_of(line) {
            Some(numbers) if numbers.len() == count => kept += &numbers[board.clone()].join(" "),
            Some(numbers) => {
                let reason = format!(
                    "this list has {count} numbers a line, but this line has {}",
                    numbers.len()
                );
                return Err(unreadable(reason).on_line(line_number));
            }
            None => kept += line,
        }
        kept.push('\n');
    }
    Ok(kept)
}

/// The words of a line that is one long row.
fn numbers_of(line: &str) -> Option<Vec<&str>> {
    if line.contains(['[', '{', '(']) {
        return None;
    }
    let words: Vec<_> = cells::words(line).take(MAX_NUMBERS).collect();
    let is_long_row =
        words.len() >= WHOLE_BOARD && is_mostly_cells(line) && cells::rows(line).nth(1).is_none();
    is_long_row.then_some(words)
}

/// Where the board is among so many numbers.
fn board_among(count: usize) -> Option<Range<usize>> {
    let size = FLAT_SIZES.into_iter().find(|size| count == size + 1 || count == size + 2)?;
    Some(1..1 + size)
}

/// Whether a number comes before a board. `1 2 3 4 0 5 1` does not count, since it may as well be
/// a board and its answer.
fn is_numbered(numbers: &[&str]) -> bool {
    let is_board = |words: &[&str]| cells::read_board(&[&words.join(" ")]).is_ok();
    board_among(numbers.len()).is_some_and(|board| {
        cells::is_number(numbers[0])
            && !is_board(&numbers[..board.len()])
            && is_board(&numbers[board])
    })
}
