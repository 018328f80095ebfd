//! Tells without a search whether one board can become another.

use std::fmt;

use super::Board;

/// Why no moves lead from a start to a goal.
#[derive(Debug, PartialEq)]
pub enum Obstacle {
    /// The board is one row or one column, and its tiles are in another order.
    SingleFile,
    /// A count whose parity no move changes is odd for one board and even for the other.
    Parity { counts_row: bool, start: usize, goal: usize },
}

/// Why the start cannot reach a goal of the same size, or `None` if it can.
pub fn obstacle(start: Board, goal: Board) -> Option<Obstacle> {
    let size = start.size();
    if size.is_single_file() {
        return (!tiles(&start).eq(tiles(&goal))).then_some(Obstacle::SingleFile);
    }
    // On an even width, a move up or down takes a tile past an odd number of others.
    let counts_row = size.columns().is_multiple_of(2);
    let count = |board: Board| {
        let row = board.blank() / size.columns() + 1;
        inversions(&board) + if counts_row { row } else { 0 }
    };
    let (start, goal) = (count(start), count(goal));
    (start % 2 != goal % 2).then_some(Obstacle::Parity { counts_row, start, goal })
}

fn tiles(board: &Board) -> impl Iterator<Item = u8> {
    board.cells().iter().copied().filter(|&tile| tile != 0)
}

/// The pairs of tiles that are out of order.
fn inversions(board: &Board) -> usize {
    let cells = board.cells();
    let mut inversions = 0;
    for (cell, &tile) in cells.iter().enumerate() {
        if tile != 0 {
            inversions += cells[..cell].iter().filter(|&&other| other > tile).count();
        }
    }
    inversions
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SingleFile => {
                write!(f, "in a single row or column, tiles cannot pass each other")
            }
            Self::Parity { counts_row, start, goal } => {
                let plus = if counts_row { ", and add the number of the blank's row" } else { "" };
                write!(
                    f,
                    "count the pairs of tiles that are in the wrong order{plus}. That gives {start} here \
                     and {goal} in the goal, and no move changes whether that count is odd or even"
                )
            }
        }
    }
}
