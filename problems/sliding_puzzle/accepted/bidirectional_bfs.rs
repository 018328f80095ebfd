// Idea: rule out odd parity, then grow a frontier from each end until the two meet.
// Time: O(b^(d/2)), for an answer of d moves and b new boards from each board.
// Space: O(b^(d/2)).

use std::collections::HashMap;

type Cells = [u8; 6];

const GOAL: Cells = [1, 2, 3, 4, 5, 0];
const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

#[derive(Clone, Copy, PartialEq)]
enum End {
    Start,
    Goal,
}

impl Solution {
    /// The fewest moves that solve a 2x3 board, or -1.
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let start = flatten(&board);
        if start == GOAL {
            return 0;
        }
        if !is_solvable(&start) {
            return -1;
        }
        // An average search meets about 60 boards. Room for twice that saves most regrowing.
        let mut reached_from = HashMap::with_capacity(128);
        reached_from.extend([(start, End::Start), (GOAL, End::Goal)]);
        let mut frontiers = [(End::Start, vec![start]), (End::Goal, vec![GOAL])];
        let mut moves = 0;
        // The parity test has shown that a path exists, so the frontiers meet. Only that ends this.
        loop {
            moves += 1;
            // The smaller frontier is the cheaper one to advance.
            let (end, frontier) = frontiers.iter_mut().min_by_key(|(_, f)| f.len()).unwrap();
            let mut next_frontier = Vec::with_capacity(2 * frontier.len());
            for cells in frontier.iter() {
                let blank = cells.iter().position(|&tile| tile == 0).unwrap();
                for &cell in NEIGHBOURS[blank] {
                    let mut next = *cells;
                    next.swap(blank, cell);
                    match reached_from.insert(next, *end) {
                        None => next_frontier.push(next),
                        Some(other) if other != *end => return moves,
                        Some(_) => {}
                    }
                }
            }
            *frontier = next_frontier;
        }
    }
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
