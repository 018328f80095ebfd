// Bug: iterative deepening with no parity test and no last depth never ends on an unsolvable board.
// Fails on: [[2,1,3],[4,5,0]]

const GOAL: [i32; 6] = [1, 2, 3, 4, 5, 0];
const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let mut cells = board.concat();
        let blank = cells.iter().position(|&tile| tile == 0).unwrap();
        let mut depth = 0;
        while !solves(&mut cells, blank, blank, depth) {
            depth += 1;
        }
        depth
    }
}

fn solves(cells: &mut [i32], blank: usize, previous: usize, depth: i32) -> bool {
    if depth == 0 {
        return cells == GOAL;
    }
    NEIGHBOURS[blank].iter().filter(|&&cell| cell != previous).any(|&cell| {
        cells.swap(blank, cell);
        let is_solved = solves(cells, cell, blank, depth - 1);
        cells.swap(blank, cell);
        is_solved
    })
}
