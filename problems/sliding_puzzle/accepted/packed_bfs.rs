// Idea: rule out odd parity, then search breadth-first on integer-packed boards, on the stack.
// Time: O(S), for the S = 360 boards that a start can reach.
// Space: a queue of S boards and a 4 KiB bit set, both on the stack.

type Cells = [u8; 6];
// Three bits a cell, which is one octal digit, with cell 0 lowest.
type Packed = u32;

const GOAL: Packed = 0o054321;
const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

impl Solution {
    /// The fewest moves that solve a 2x3 board, or -1.
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let cells = flatten(&board);
        if !is_solvable(&cells) {
            return -1;
        }
        let start = (0..6).map(|cell| Packed::from(cells[cell]) << (3 * cell)).sum();
        let blank = cells.iter().position(|&tile| tile == 0).unwrap();
        // Only new boards are tested below, which saves expanding the last level.
        if start == GOAL {
            return 0;
        }

        let mut seen = Seen([0; 512]);
        seen.insert(start);
        let mut queue = [(0, 0, 0); 360];
        queue[0] = (start, blank as u8, 0u8);
        let (mut head, mut tail) = (0, 1);
        // The parity test has shown that a path exists, so the goal comes before the queue runs out.
        loop {
            let (packed, blank, moves) = queue[head];
            head += 1;
            for &cell in NEIGHBOURS[usize::from(blank)] {
                let tile = (packed >> (3 * cell)) & 7;
                let next = packed - (tile << (3 * cell)) + (tile << (3 * blank));
                if next == GOAL {
                    return i32::from(moves) + 1;
                }
                if seen.insert(next) {
                    queue[tail] = (next, cell as u8, moves + 1);
                    tail += 1;
                }
            }
        }
    }
}

// One bit a board. Five cells settle the sixth, so 15 bits tell boards apart.
struct Seen([u64; 512]);

impl Seen {
    fn insert(&mut self, packed: Packed) -> bool {
        let key = packed as usize & 0o77777;
        let (word, bit) = (&mut self.0[key / 64], 1 << (key % 64));
        let is_new = *word & bit == 0;
        if is_new {
            *word |= bit;
        }
        is_new
    }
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
