// Bug: the estimate counts the blank, so it can be too high and prune the shortest path.
// Fails on: further cases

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
    pub fn min_move_step(init_state: Vec<Vec<i32>>, final_state: Vec<Vec<i32>>) -> i32 {
        let (start, goal) = (flatten(&init_state), flatten(&final_state));
        if parity(&start) != parity(&goal) {
            return -1;
        }
        let mut bound = manhattan(&start, &goal);
        loop {
            if let Some(cost) = search(start, &goal, None, 0, bound) {
                return cost;
            }
            bound += 1;
        }
    }
}

fn search(
    cells: Cells,
    goal: &Cells,
    previous: Option<usize>,
    cost: i32,
    bound: i32,
) -> Option<i32> {
    if cells == *goal {
        return Some(cost);
    }
    if cost + manhattan(&cells, goal) > bound {
        return None;
    }
    let blank = cells.iter().position(|&tile| tile == 0).unwrap();
    NEIGHBOURS[blank].iter().filter(|&&cell| Some(cell) != previous).find_map(|&cell| {
        let mut next = cells;
        next.swap(blank, cell);
        search(next, goal, Some(blank), cost + 1, bound)
    })
}

fn manhattan(cells: &Cells, goal: &Cells) -> i32 {
    let mut moves = 0;
    // This loop should skip the 0: one move shifts both a tile and the blank.
    for (cell, tile) in (0i32..).zip(cells) {
        let home = goal.iter().position(|other| other == tile).unwrap() as i32;
        moves += (home / 3 - cell / 3).abs() + (home % 3 - cell % 3).abs();
    }
    moves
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
