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
        let estimate = (0..9).map(|cell| manhattan[usize::from(start[cell])][cell]).sum();
        let mut search = Search { cells: start, manhattan, bound: estimate };
        // The parities are equal, so a path exists. Without one, the bound would rise for ever.
        while !search.reaches_goal(blank, blank, 0, estimate) {
            // A move adds 1 to the cost, and 1 or -1 to the estimate: 2 or 0 to their sum.
            search.bound += 2;
        }
        search.bound
    }
}

struct Search {
    cells: Cells,
    manhattan: [[i32; 9]; 9],
    bound: i32,
}

impl Search {
    // `cost` moves have led here, the last of which took the blank from `previous`.
    fn reaches_goal(&mut self, blank: usize, previous: usize, cost: i32, estimate: i32) -> bool {
        // Every tile is home.
        if estimate == 0 {
            return true;
        }
        for &cell in NEIGHBOURS[blank] {
            if cell == previous {
                continue;
            }
            let manhattan = &self.manhattan[usize::from(self.cells[cell])];
            let cost = cost + 1;
            let estimate = estimate - manhattan[cell] + manhattan[blank];
            if cost + estimate > self.bound {
                continue;
            }
            self.cells.swap(blank, cell);
            if self.reaches_goal(cell, blank, cost, estimate) {
                return true;
            }
            self.cells.swap(blank, cell);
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
