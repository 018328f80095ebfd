// Bug: with five bits a cell, the table of distances has 2^30 entries for 720 boards.
// Fails on: [[1,2,3],[4,5,0]]

use std::collections::VecDeque;

const GOAL: [i32; 6] = [1, 2, 3, 4, 5, 0];
const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let key = |cells: &[i32]| cells.iter().fold(0, |key, &tile| key << 5 | tile as usize);
        let mut distance = vec![-1; 1 << 30];
        distance[key(&GOAL)] = 0;
        let mut queue = VecDeque::from([(GOAL, 5)]);
        while let Some((cells, blank)) = queue.pop_front() {
            for &cell in NEIGHBOURS[blank] {
                let mut next = cells;
                next.swap(blank, cell);
                if distance[key(&next)] == -1 {
                    distance[key(&next)] = distance[key(&cells)] + 1;
                    queue.push_back((next, cell));
                }
            }
        }
        distance[key(&board.concat())]
    }
}
