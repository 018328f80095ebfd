// Idea: rule out odd parity, then expand boards in order of moves + Manhattan distance.
// Time: O(S log S) at worst, for S = 360 boards; the estimate skips most of them.
// Space: O(S).

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

type Cells = [u8; 6];

const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

impl Solution {
    /// The fewest moves that solve a 2x3 board, or -1.
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let start = flatten(&board);
        if !is_solvable(&start) {
            return -1;
        }
        // Ordered by the least estimated total, and among equals by the most moves made.
        let mut open = BinaryHeap::from([(Reverse(estimate(&start)), 0, start)]);
        let mut expanded = HashSet::with_capacity(64);
        while let Some((Reverse(total), moves, cells)) = open.pop() {
            if total == moves {
                return moves;
            }
            // A move changes the estimate by 1, so a board's first turn is by a shortest route.
            if !expanded.insert(cells) {
                continue;
            }
            let blank = cells.iter().position(|&tile| tile == 0).unwrap();
            for &cell in NEIGHBOURS[blank] {
                let change = manhattan(cells[cell], blank) - manhattan(cells[cell], cell);
                let mut next = cells;
                next.swap(blank, cell);
                open.push((Reverse(total + 1 + change), moves + 1, next));
            }
        }
        unreachable!("a board of even parity reaches the goal")
    }
}

// Never more than the moves that remain, and 0 only at the goal.
fn estimate(cells: &Cells) -> i32 {
    let tiles = (0..6).filter(|&cell| cells[cell] != 0);
    tiles.map(|cell| manhattan(cells[cell], cell)).sum()
}

// How many moves the tile in this cell needs if nothing is in its way.
fn manhattan(tile: u8, cell: usize) -> i32 {
    let (home, cell) = (i32::from(tile) - 1, cell as i32);
    (home / 3 - cell / 3).abs() + (home % 3 - cell % 3).abs()
}

fn flatten(board: &[Vec<i32>]) -> Cells {
    let mut cells = [0; 6];
    for cell in 0..6 {
        cells[cell] = board[cell / 3][cell % 3] as u8;
    }
    cells
}

// A move takes a tile past 0 or 2 others, so the inversions stay even or odd. The goal has none.
fn is_solvable(cells: &Cells) -> bool {
    let mut inversions = 0;
    for (cell, &tile) in cells.iter().enumerate() {
        if tile != 0 {
            inversions += cells[..cell].iter().filter(|&&other| other > tile).count();
        }
    }
    inversions % 2 == 0
}
