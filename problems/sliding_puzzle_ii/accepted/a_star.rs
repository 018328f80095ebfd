// Idea: compare parities, then expand boards in order of moves + Manhattan distance.
// Time: O(S log S) at worst, for S = 181,440 boards; the estimate skips most of them.
// Space: O(S).

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

type Cells = [u8; 9];

const NEIGHBOURS: [&[usize]; 9] = [
    &[1, 3],
    &[0, 2, 4],
    &[1, 5],
    &[0, 4, 6],
    &[1, 3, 5, 7],
    &[2, 4, 8],
    &[3, 7],
    &[4, 6, 8],
    &[5, 7],
];

impl Solution {
    /// The fewest moves from one 3x3 board to another, or -1.
    pub fn min_move_step(init_state: Vec<Vec<i32>>, final_state: Vec<Vec<i32>>) -> i32 {
        let (start, goal) = (flatten(&init_state), flatten(&final_state));
        if parity(&start) != parity(&goal) {
            return -1;
        }
        let mut homes = [0; 9];
        for (cell, tile) in (0..).zip(goal) {
            homes[usize::from(tile)] = cell;
        }
        // The least f = cost + estimate comes first, and among equals the greatest cost.
        let mut open = BinaryHeap::from([(Reverse(manhattan(&start, &homes)), 0, start)]);
        let mut closed = HashSet::new();
        while let Some((_, cost, cells)) = open.pop() {
            if cells == goal {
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
                    open.push((Reverse(cost + 1 + manhattan(&next, &homes)), cost + 1, next));
                }
            }
        }
        -1
    }
}

// The estimate: the moves that the tiles need if nothing is in their way. The blank is no tile.
fn manhattan(cells: &Cells, homes: &[i32; 9]) -> i32 {
    let mut moves = 0;
    for (cell, &tile) in (0i32..).zip(cells) {
        if tile != 0 {
            let home = homes[usize::from(tile)];
            moves += (home / 3 - cell / 3).abs() + (home % 3 - cell % 3).abs();
        }
    }
    moves
}

fn flatten(board: &[Vec<i32>]) -> Cells {
    let mut cells = [0; 9];
    for cell in 0..9 {
        cells[cell] = board[cell / 3][cell % 3] as u8;
    }
    cells
}

// A move takes a tile past 0 or 2 others, so the inversions stay even or odd.
fn parity(cells: &Cells) -> usize {
    let mut inversions = 0;
    for (cell, &tile) in cells.iter().enumerate() {
        if tile != 0 {
            inversions += cells[..cell].iter().filter(|&&other| other > tile).count();
        }
    }
    inversions % 2
}
