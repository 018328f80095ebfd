// Idea: rename each tile after its cell in the goal, so one cached search serves many goals.
// Time: O(S) on the first call for each place of the goal's blank, for S = 181,440; then O(1).
// Space: up to nine tables of 9! bytes.

use std::cell::RefCell;
use std::collections::VecDeque;

type Cells = [u8; 9];

// Every goal looks like this once it is renamed. Only the blank's name differs.
const RENAMED_GOAL: Cells = [0, 1, 2, 3, 4, 5, 6, 7, 8];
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

thread_local! {
    // By the cell of the goal's blank, then by rank. Empty until first needed.
    static TABLES: RefCell<[Vec<i8>; 9]> = RefCell::default();
}

impl Solution {
    /// The fewest moves from one 3x3 board to another, or -1.
    pub fn min_move_step(init_state: Vec<Vec<i32>>, final_state: Vec<Vec<i32>>) -> i32 {
        let (start, goal) = (flatten(&init_state), flatten(&final_state));
        let mut home = [0; 9];
        for (cell, tile) in (0..).zip(goal) {
            home[usize::from(tile)] = cell;
        }
        let renamed = start.map(|tile| home[usize::from(tile)]);
        let blank = usize::from(home[0]);
        TABLES.with(|tables| {
            let table = &mut tables.borrow_mut()[blank];
            if table.is_empty() {
                *table = search_from_goal(blank);
            }
            i32::from(table[rank(&renamed)])
        })
    }
}

// Moves can be undone, so the distance from the goal is the distance to it.
fn search_from_goal(blank: usize) -> Vec<i8> {
    let mut table = vec![-1; (1..=9).product()];
    table[rank(&RENAMED_GOAL)] = 0;
    let mut queue = VecDeque::from([(RENAMED_GOAL, blank, 0)]);
    while let Some((cells, blank, moves)) = queue.pop_front() {
        for &cell in NEIGHBOURS[blank] {
            let mut next = cells;
            next.swap(blank, cell);
            let entry = &mut table[rank(&next)];
            if *entry == -1 {
                *entry = moves + 1;
                queue.push_back((next, cell, moves + 1));
            }
        }
    }
    table
}

// The board's place among all 9! in sorted order. It is a number whose digits have the bases
// 9, 8, ... 1, and each digit counts the later cells that hold less: the Lehmer code.
fn rank(cells: &Cells) -> usize {
    let mut rank = 0;
    for (cell, &tile) in cells.iter().enumerate() {
        let smaller_later = cells[cell + 1..].iter().filter(|&&other| other < tile).count();
        rank = rank * (9 - cell) + smaller_later;
    }
    rank
}

fn flatten(board: &[Vec<i32>]) -> Cells {
    let mut cells = [0; 9];
    for cell in 0..9 {
        cells[cell] = board[cell / 3][cell % 3] as u8;
    }
    cells
}
