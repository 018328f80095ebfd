// Bug: the goal is assumed to turn up, so an unsolvable board empties the queue.
// Fails on: [[2,1,3],[4,5,0]]

use std::collections::{HashSet, VecDeque};

const GOAL: [i32; 6] = [1, 2, 3, 4, 5, 0];
const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(board.concat(), 0)]);
        loop {
            let (cells, moves) = queue.pop_front().unwrap();
            if cells == GOAL {
                return moves;
            }
            if seen.insert(cells.clone()) {
                let blank = cells.iter().position(|&tile| tile == 0).unwrap();
                for &cell in NEIGHBOURS[blank] {
                    let mut next = cells.clone();
                    next.swap(blank, cell);
                    queue.push_back((next, moves + 1));
                }
            }
        }
    }
}
