// Idea: breadth-first search with four direction vectors and a bounds check, for any rectangle.
// Time: O(S * n), for n cells and the S = n!/2 boards that a start can reach.
// Space: O(S * n).

use std::collections::{HashSet, VecDeque};

const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl Solution {
    /// The fewest moves that put the tiles of any rectangle in order, blank last, or -1.
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (board.len() as isize, board[0].len() as isize);
        let start = board.concat();
        let goal: Vec<i32> = (1..start.len() as i32).chain([0]).collect();

        let mut seen = HashSet::from([start.clone()]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((mut cells, moves)) = queue.pop_front() {
            if cells == goal {
                return moves;
            }
            let blank = cells.iter().position(|&tile| tile == 0).unwrap();
            for (down, right) in DIRECTIONS {
                let row = blank as isize / columns + down;
                let column = blank as isize % columns + right;
                if !(0..rows).contains(&row) || !(0..columns).contains(&column) {
                    continue;
                }
                // Move in place and undo, so that only a new board is copied.
                let cell = (row * columns + column) as usize;
                cells.swap(blank, cell);
                if !seen.contains(&cells) {
                    seen.insert(cells.clone());
                    queue.push_back((cells.clone(), moves + 1));
                }
                cells.swap(blank, cell);
            }
        }
        -1
    }
}
