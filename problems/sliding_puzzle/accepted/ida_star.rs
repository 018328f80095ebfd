// Idea: rule out odd parity, then go depth-first, raising a bound on moves + Manhattan distance.
// Time: O(b^d) at worst, for an answer of d moves and b choices a move; the bound prunes most.
// Space: O(d), all on the stack.

type Cells = [u8; 6];

const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

impl Solution {
    /// The fewest moves that solve a 2x3 board, or -1.
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let cells = flatten(&board);
        if !is_solvable(&cells) {
            return -1;
        }
        let blank = cells.iter().position(|&tile| tile == 0).unwrap();
        let tiles = (0..6).filter(|&cell| cell != blank);
        let estimate = tiles.map(|cell| manhattan(cells[cell], cell)).sum();
        let mut search = Search { cells, bound: estimate };
        // The parity test has shown that a path exists. Without one, the bound would rise for ever.
        while !search.reaches_goal(blank, blank, 0, estimate) {
            // A move adds 1 to the cost, and 1 or -1 to the estimate: 2 or 0 to their sum.
            search.bound += 2;
        }
        search.bound
    }
}

struct Search {
    cells: Cells,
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
            let tile = self.cells[cell];
            let cost = cost + 1;
            let estimate = estimate - manhattan(tile, cell) + manhattan(tile, blank);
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

// How many moves the tile in this cell needs if nothing is in its way.
fn manhattan(tile: u8, cell: usize) -> i32 {
    let (home, cell) = (i32::from(tile) - 1, cell as i32);
    (home / 3 - cell / 3).abs() + (home % 3 - cell % 3).abs()
}

fn flatten(board: &[Vec<i32>]) -> Cells {
    let mut cells = [0; 6];
    for cell in 0..6 {
        cells[cell] = board[cell / 3][cell % 3] as u8;
    }
    cells
}

// A move takes a tile past 0 or 2 others, so the inversions stay even or odd. The goal has none.
fn is_solvable(cells: &Cells) -> bool {
    let mut inversions = 0;
    for (cell, &tile) in cells.iter().enumerate() {
        if tile != 0 {
            inversions += cells[..cell].iter().filter(|&&other| other > tile).count();
        }
    }
    inversions % 2 == 0
}
