// Idea: the compiler searches breadth-first from the goal, so a call is one look-up.
// Time: O(1) a call.
// Space: a table of 7,776 bytes in the program.

type Cells = [i32; 6];

const GOAL: Cells = [1, 2, 3, 4, 5, 0];
const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];
const KEYS: usize = 6usize.pow(5);

static MOVES: [i8; KEYS] = search_from_goal();

impl Solution {
    /// The fewest moves that solve a 2x3 board, or -1.
    #[inline] // The look-up is cheaper than a call.
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let (top, bottom) = (&board[0][..3], &board[1][..3]);
        let cells = [top[0], top[1], top[2], bottom[0], bottom[1], bottom[2]];
        i32::from(MOVES[key(cells)])
    }
}

// The first five cells as a number in base 6. They settle the sixth.
const fn key(cells: Cells) -> usize {
    ((((cells[0] * 6 + cells[1]) * 6 + cells[2]) * 6 + cells[3]) * 6 + cells[4]) as usize
}

// Moves can be undone, so the distance from the goal is the distance to it.
// A const fn has no `for` and no `Vec`: hence the `while` loops and the array for a queue.
const fn search_from_goal() -> [i8; KEYS] {
    let mut moves = [-1; KEYS];
    moves[key(GOAL)] = 0;
    let mut queue = [(GOAL, 5); 360];
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let (cells, blank) = queue[head];
        head += 1;
        let mut choice = 0;
        while choice < NEIGHBOURS[blank].len() {
            let cell = NEIGHBOURS[blank][choice];
            choice += 1;
            let mut next = cells;
            next[blank] = cells[cell];
            next[cell] = 0;
            if moves[key(next)] == -1 {
                moves[key(next)] = moves[key(cells)] + 1;
                queue[tail] = (next, cell);
                tail += 1;
            }
        }
    }
    moves
}
