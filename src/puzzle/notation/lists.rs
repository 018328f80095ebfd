//! Takes away what programs put beside the boards of a list.

use super::cells::{self, is_mostly_cells};
use super::prose::has_board_word;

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

/// Without a letter, the `#` of `7 # 8` is likelier a slip. And a board is never dropped.
fn is_remark(text: &str) -> bool {
    text.contains(char::is_alphabetic) && !has_board_word(text) && !text.contains([']', '}'])
}
