// Bug: the search gives up after 20 moves, and one board needs 21.
// Fails on: [[4,5,0],[1,2,3]]

use std::collections::HashSet;

const GOAL: [i32; 6] = [1, 2, 3, 4, 5, 0];
const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let mut seen = HashSet::new();
        let mut level = vec![board.concat()];
        for moves in 0..=20 {
            if level.contains(&GOAL.to_vec()) {
                return moves;
            }
            level = level.iter().flat_map(|cells| successors(cells)).collect();
            level.retain(|cells| seen.insert(cells.clone()));
        }
        -1
    }
}

fn successors(cells: &[i32]) -> Vec<Vec<i32>> {
    let blank = cells.iter().position(|&tile| tile == 0).unwrap();
    let slide = |&cell: &usize| {
        let mut next = cells.to_vec();
        next.swap(blank, cell);
        next
    };
    NEIGHBOURS[blank].iter().map(slide).collect()
}
