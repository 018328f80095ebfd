//! A line that gives the size of the boards below it, and perhaps their number: `4 4` or `4 4 2`.

use super::reading::Reading;
use crate::puzzle::error::{ReadError, unreadable};
use crate::puzzle::{Board, MAX_CELLS};

pub struct Header {
    line: usize,
    /// The width and the height, in either order.
    sides: [usize; 2],
    count: Option<usize>,
    /// How many boards came before it.
    first_board: usize,
}

impl Header {
    /// The header that these cells would be.
    pub fn of(cells: &[i32], line: usize, reading: &Reading) -> Option<Self> {
        let numbers: Vec<_> =
            cells.iter().take(4).map(|&cell| usize::try_from(cell).ok()).collect::<Option<_>>()?;
        let (sides, count) = match numbers[..] {
            [one, other] => ([one, other], None),
            [one, other, count] => ([one, other], Some(count)),
            _ => return None,
        };
        let is_size =
            sides.iter().all(|&side| side > 1) && sides[0].saturating_mul(sides[1]) <= MAX_CELLS;
        is_size.then_some(Self { line, sides, count, first_board: reading.boards.len() })
    }

    pub fn fits(&self, board: &Board) -> bool {
        let (rows, columns) = (board.size().rows(), board.size().columns());
        self.sides == [rows, columns] || self.sides == [columns, rows]
    }

    /// Fails unless the boards since the header are as it says, since it may be a stray row.
    pub fn check(&self, reading: &Reading) -> Result<(), ReadError> {
        let boards = &reading.boards[self.first_board..];
        let has_count =
            self.count.map_or(!boards.is_empty(), |count| count == boards.len() && count > 0);
        if has_count && boards.iter().all(|(_, board)| self.fits(board)) {
            return Ok(());
        }
        let cells = 2 + usize::from(self.count.is_some());
        let reason = format!(
            "{cells} cells are not a board, and not a header with the size and number of the boards below"
        );
        Err(unreadable(reason).on_line(self.line))
    }
}
