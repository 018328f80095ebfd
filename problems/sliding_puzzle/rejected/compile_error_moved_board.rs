// Bug: the start is moved into the set, and then used again.
// Fails on: line 10

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let start = board.concat();
        let seen = HashSet::from([start]);
        let queue = VecDeque::from([start]);
        todo!("search from {queue:?}, skipping {seen:?}")
    }
}
