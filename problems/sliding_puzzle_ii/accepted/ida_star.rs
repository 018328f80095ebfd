// Idea: compare parities, then go depth-first, raising a bound on moves + Manhattan distance.
// Time: O(b^d) at worst, for an answer of d moves and b choices a move; the bound prunes most.
// Space: O(d), all on the stack.

type Cells = [u8; 9];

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

impl Solution {
    /// The fewest moves from one 3x3 board to another, or -1.
    pub fn min_move_step(init_state: Vec<Vec<i32>>, final_state: Vec<Vec<i32>>) -> i32 {
        let (start, goal) = (flatten(&init_state), flatten(&final_state));
        if parity(&start) != parity(&goal) {
            return -1;
        }
        let manhattan = manhattan_table(&goal);
        let blank = start.iter().position(|&tile| tile == 0).unwrap();
        let distance = (0..9).map(|cell| manhattan[usize::from(start[cell])][cell]).sum();
        let mut search = Search { cells: start, manhattan };
        // Each move changes the distance by 1, so the answer has the distance's parity.
        let mut bound = distance;
        while !search.solves(blank, blank, distance, bound) {
            bound += 2;
        }
        bound
    }
}

struct Search {
    cells: Cells,
    manhattan: [[i32; 9]; 9],
}

impl Search {
    // Whether `budget` moves are enough, without first moving the blank back to `previous`.
    fn solves(&mut self, blank: usize, previous: usize, distance: i32, budget: i32) -> bool {
        if distance == 0 {
            return true;
        }
        for &cell in NEIGHBOURS[blank] {
            if cell == previous {
                continue;
            }
            let from_home = &self.manhattan[usize::from(self.cells[cell])];
            let next_distance = distance + from_home[blank] - from_home[cell];
            if next_distance < budget {
                self.cells.swap(blank, cell);
                if self.solves(cell, blank, next_distance, budget - 1) {
                    return true;
                }
                self.cells.swap(blank, cell);
            }
        }
        false
    }
}

// By tile and then by cell: the moves home if nothing is in the way. The blank counts 0.
fn manhattan_table(goal: &Cells) -> [[i32; 9]; 9] {
    let mut table = [[0; 9]; 9];
    for (home, &tile) in (0i32..).zip(goal).filter(|&(_, &tile)| tile != 0) {
        for (cell, moves) in (0i32..).zip(&mut table[usize::from(tile)]) {
            *moves = (home / 3 - cell / 3).abs() + (home % 3 - cell % 3).abs();
        }
    }
    table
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
