// Bug: the search stops at the first board that an earlier call has answered. That board need not
// be on a shortest path. With the simplest boards first it always is, so only another order fails.
// Fails on: [[4,1,2],[5,3,0]]

use std::cell::RefCell;
use std::collections::{HashMap, HashSet, VecDeque};

const GOAL: [i32; 6] = [1, 2, 3, 4, 5, 0];
const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

type Answers = HashMap<Vec<i32>, i32>;

thread_local! {
    static KNOWN: RefCell<Answers> = RefCell::new(HashMap::from([(GOAL.to_vec(), 0)]));
}

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        KNOWN.with(|known| search(board.concat(), &mut known.borrow_mut()))
    }
}

fn search(start: Vec<i32>, known: &mut Answers) -> i32 {
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    while let Some((cells, moves)) = queue.pop_front() {
        if let Some(&rest) = known.get(&cells) {
            known.insert(start, moves + rest);
            return moves + rest;
        }
        let blank = cells.iter().position(|&tile| tile == 0).unwrap();
        for &cell in NEIGHBOURS[blank] {
            let mut next = cells.clone();
            next.swap(blank, cell);
            if seen.insert(next.clone()) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    -1
}
