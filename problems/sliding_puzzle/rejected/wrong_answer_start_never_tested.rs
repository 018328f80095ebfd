// Bug: only new boards are compared with the goal, so a solved start goes out and comes back.
// Fails on: [[1,2,3],[4,5,0]]

use std::collections::{HashSet, VecDeque};

const GOAL: [i32; 6] = [1, 2, 3, 4, 5, 0];
const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let mut seen = HashSet::from([board.concat()]);
        let mut queue = VecDeque::from([(board.concat(), 0)]);
        while let Some((cells, moves)) = queue.pop_front() {
            let blank = cells.iter().position(|&tile| tile == 0).unwrap();
            for &cell in NEIGHBOURS[blank] {
                let mut next = cells.clone();
                next.swap(blank, cell);
                if next == GOAL {
                    return moves + 1;
                }
                if seen.insert(next.clone()) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        -1
    }
}
