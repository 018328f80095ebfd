//! A short cut for the long files that programs write, in which only the digits change.

use super::{reader::read_any, reading::Reading};
use crate::puzzle::Board;

/// The boards of a text that repeats one layout, or `None` unless every
/// digit in it is a cell of a legal board.
pub fn read(text: &str) -> Option<Reading> {
    let ends = ["\n", "\n\n", "\r\n\r\n"].map(|end| Some(text.find(end)? + end.len()));
    ends.into_iter().flatten().find_map(|length| read_repeats(text, &text[..length]))
}

fn read_repeats(text: &str, layout: &str) -> Option<Reading> {
    let lines = layout.matches('\n').count();
    // The rules decide what the layout means. Two of it show that one does not run into the next.
    let mut reading = read_any(text.get(..2 * layout.len())?).ok()?;
    let [(first_line, first), _] = reading.boards[..] else { return None };
    reading.boards.clear();
    let mut cells = Vec::new();
    for (index, copy) in text.as_bytes().chunks(layout.len()).enumerate() {
        cells.clear();
        for (&byte, model) in copy.iter().zip(layout.bytes()) {
            match byte.is_ascii_digit() && model.is_ascii_digit() {
                true => cells.push(i32::from(byte - b'0')),
                false if byte == model => {}
                false => return None,
            }
        }
        let is_whole = layout.get(copy.len()..)?.trim().is_empty();
        (is_whole && cells.len() == first.size().cells()).then_some(())?;
        let board = Board::from_cells(first.size(), &cells).ok()?;
        reading.boards.push((first_line + index * lines, board));
    }
    (reading.boards[0].1 == first).then_some(reading)
}
