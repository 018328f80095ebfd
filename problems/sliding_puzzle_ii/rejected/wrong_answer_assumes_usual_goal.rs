// Bug: the goal is copied from the first problem, and `final_state` is never read.
// Fails on: [[0,2,5],[6,7,3],[1,4,8]]

use std::collections::{HashSet, VecDeque};

const GOAL: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];

impl Solution {
    pub fn min_move_step(init_state: Vec<Vec<i32>>, _final_state: Vec<Vec<i32>>) -> i32 {
        let start = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|cell| init_state[cell / 3][cell % 3] as u8);
        let mut seen = HashSet::from([start]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((cells, moves)) = queue.pop_front() {
            if cells == GOAL {
                return moves;
            }
            let blank = cells.iter().position(|&tile| tile == 0).unwrap();
            let gap = |cell: usize| (cell / 3).abs_diff(blank / 3) + (cell % 3).abs_diff(blank % 3);
            for cell in (0..9).filter(|&cell| gap(cell) == 1) {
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
