// Idea: breadth-first search with a hash set of nine-byte boards, and no shortcut.
// Time: O(S), for the S = 181,440 boards that a start can reach.
// Space: O(S).

use std::collections::{HashSet, VecDeque};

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
        let mut seen = HashSet::from([start]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((cells, moves)) = queue.pop_front() {
            if cells == goal {
                return moves;
            }
            let blank = cells.iter().position(|&tile| tile == 0).unwrap();
            for &cell in NEIGHBOURS[blank] {
                let mut next = cells;
                next.swap(blank, cell);
                if seen.insert(next) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        -1
    }
}

fn flatten(board: &[Vec<i32>]) -> Cells {
    let mut cells = [0; 9];
    for cell in 0..9 {
        cells[cell] = board[cell / 3][cell % 3] as u8;
    }
    cells
}
