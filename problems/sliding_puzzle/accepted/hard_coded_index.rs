// Idea: breadth-first search, a level at a time, over a fixed table of neighbouring cells.
// Time: O(S), for the S = 360 boards that a start can reach.
// Space: O(S).

use std::collections::HashSet;

type Cells = [u8; 6];

const GOAL: Cells = [1, 2, 3, 4, 5, 0];
// The cells are numbered  0 1 2
//                         3 4 5
const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

impl Solution {
    /// The fewest moves that solve a 2x3 board, or -1.
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let start = flatten(&board);
        let mut seen = HashSet::from([start]);
        let mut level = vec![start];
        let mut moves = 0;
        while !level.is_empty() {
            let mut next_level = Vec::new();
            for cells in level {
                // Test before expanding, so that a solved start costs 0 moves.
                if cells == GOAL {
                    return moves;
                }
                let blank = cells.iter().position(|&tile| tile == 0).unwrap();
                for &cell in NEIGHBOURS[blank] {
                    let mut next = cells;
                    next.swap(blank, cell);
                    if seen.insert(next) {
                        next_level.push(next);
                    }
                }
            }
            level = next_level;
            moves += 1;
        }
        -1
    }
}

fn flatten(board: &[Vec<i32>]) -> Cells {
    let mut cells = [0; 6];
    for (cell, &tile) in board.iter().flatten().enumerate() {
        cells[cell] = tile as u8;
    }
    cells
}
