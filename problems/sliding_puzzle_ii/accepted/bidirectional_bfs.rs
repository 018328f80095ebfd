// Idea: compare parities, then grow two frontiers of boards packed in integers until they meet.
// Time: O(b^(d/2)), for an answer of d moves and b new boards from each board.
// Space: O(b^(d/2)).

use std::collections::HashMap;

type Cells = [u8; 9];
// Four bits a cell, with cell 0 lowest: quicker to move and to hash than nine bytes.
type Packed = u64;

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

#[derive(Clone, Copy, PartialEq)]
enum End {
    Start,
    Goal,
}

impl Solution {
    /// The fewest moves from one 3x3 board to another, or -1.
    pub fn min_move_step(init_state: Vec<Vec<i32>>, final_state: Vec<Vec<i32>>) -> i32 {
        let (start, goal) = (flatten(&init_state), flatten(&final_state));
        if start == goal {
            return 0;
        }
        if parity(&start) != parity(&goal) {
            return -1;
        }
        let (start, goal) = (pack(&start), pack(&goal));
        let mut reached_from = HashMap::from([(start.0, End::Start), (goal.0, End::Goal)]);
        let mut frontiers = [(End::Start, vec![start]), (End::Goal, vec![goal])];
        let mut moves = 0;
        // The parities are equal, so a path exists and the frontiers must meet. Only that ends this.
        loop {
            moves += 1;
            // The smaller frontier is the cheaper one to advance.
            let (end, frontier) = frontiers.iter_mut().min_by_key(|(_, f)| f.len()).unwrap();
            let mut next_frontier = Vec::with_capacity(2 * frontier.len());
            for &(packed, blank) in frontier.iter() {
                for &cell in NEIGHBOURS[blank] {
                    let tile = (packed >> (4 * cell)) & 15;
                    let next = packed - (tile << (4 * cell)) + (tile << (4 * blank));
                    match reached_from.insert(next, *end) {
                        None => next_frontier.push((next, cell)),
                        Some(other) if other != *end => return moves,
                        Some(_) => {}
                    }
                }
            }
            *frontier = next_frontier;
        }
    }
}

// The packed board, and the cell of its blank.
fn pack(cells: &Cells) -> (Packed, usize) {
    let packed = (0..9).map(|cell| Packed::from(cells[cell]) << (4 * cell));
    (packed.sum(), cells.iter().position(|&tile| tile == 0).unwrap())
}

fn flatten(board: &[Vec<i32>]) -> Cells {
    let mut cells = [0; 9];
    for cell in 0..9 {
        cells[cell] = board[cell / 3][cell % 3] as u8;
    }
    cells
}

// A move takes a tile past 0 or 2 others, so the inversions stay even or odd.
fn parity(cells: &Cells) -> usize {
    let mut inversions = 0;
    for (cell, &tile) in cells.iter().enumerate() {
        if tile != 0 {
            inversions += cells[..cell].iter().filter(|&&other| other > tile).count();
        }
    }
    inversions % 2
}
