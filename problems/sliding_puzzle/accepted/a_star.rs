// Idea: rule out odd parity, then expand boards in order of moves + Manhattan distance.
// Time: O(S log S) at worst, for S = 360 boards; the estimate skips most of them.
// Space: O(S).

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

type Cells = [u8; 6];

const GOAL: Cells = [1, 2, 3, 4, 5, 0];
const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

impl Solution {
    /// The fewest moves that solve a 2x3 board, or -1.
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let start = flatten(&board);
        if !is_solvable(&start) {
            return -1;
        }
        // The least f = cost + estimate comes first, and among equals the greatest cost.
        let mut open = BinaryHeap::from([(Reverse(manhattan(&start)), 0, start)]);
        let mut closed = HashSet::new();
        while let Some((_, cost, cells)) = open.pop() {
            if cells == GOAL {
                return cost;
            }
            // The estimate is consistent, so a board's first turn comes by a shortest path.
            if !closed.insert(cells) {
                continue;
            }
            let blank = cells.iter().position(|&tile| tile == 0).unwrap();
            for &cell in NEIGHBOURS[blank] {
                let mut next = cells;
                next.swap(blank, cell);
                if !closed.contains(&next) {
                    open.push((Reverse(cost + 1 + manhattan(&next)), cost + 1, next));
                }
            }
        }
        -1
    }
}

// The estimate: the moves that the tiles need if nothing is in their way. The blank is no tile.
fn manhattan(cells: &Cells) -> i32 {
    let mut moves = 0;
    for (cell, &tile) in (0i32..).zip(cells) {
        if tile != 0 {
            let home = i32::from(tile) - 1;
            moves += (home / 3 - cell / 3).abs() + (home % 3 - cell % 3).abs();
        }
    }
    moves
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
