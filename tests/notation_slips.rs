//! Random boards in random notations among prose, some with a slip: the reader must give exactly
//! those boards, or an error.

use crate::common::*;
use sliding_puzzle::Board;

/// How to write a board. In `before_row`, `#` stands for the row's index.
#[derive(Clone, Copy)]
struct Notation {
    before: &'static str,
    before_row: &'static str,
    between_cells: &'static str,
    after_row: &'static str,
    between_rows: &'static str,
    after: &'static str,
}

impl Notation {
    /// From a picture: the six parts in order, parted by `«`, `A`, `B`, `»` and `»`.
    fn like(picture: &'static str) -> Self {
        let parts: Vec<_> = picture.split(['«', 'A', 'B', '»']).collect();
        let [before, before_row, between_cells, after_row, between_rows, after] = parts[..] else {
            panic!("a bad picture: {picture}");
        };
        Self { before, before_row, between_cells, after_row, between_rows, after }
    }

    fn write(self, rows: &[Vec<String>]) -> String {
        let row = |(index, cells): (usize, &Vec<String>)| {
            let before = self.before_row.replace('#', &index.to_string());
            before + &cells.join(self.between_cells) + self.after_row
        };
        let rows: Vec<_> = rows.iter().enumerate().map(row).collect();
        format!("{}{}{}", self.before, rows.join(self.between_rows), self.after)
    }
}

const READ: [&str; 13] = [
    "[«[A,B]»,»]",
    "board = vec![«vec![A, B]», »];",
    "new int[][] {«new int[] {A,B}»,\n»}",
    "{\"id\": 7, \"board\": [«[A,B]»,»]}",
    "«A B»\n»",
    "«A,B»\r\n»",
    "«[A, B]»\n»",
    "«Row #: A B»\n»",
    "+---+\n«| A | B |»\n+---+\n»\n+---+",
    "«A B»; »",
    "«AB»/»",
    "3. «AB»/» -> 12",
    "{\"board\": \"«AB»/»\", \"moves\": 5}",
];

/// These may be refused even without a slip.
const DOUBTFUL: [&str; 4] = [
    "«row# = [A,B]»\n»",
    "«# [A, B]»\n»",
    "«then comes A B in that order»\n»",
    "«A B»\n» and so the answer: 1",
];

const PROSE: [&str; 10] = [
    "Example 2:",
    "Output: 14",
    "this one is hard :(",
    "See https://example.com/submissions/1462938571/ for more",
    "Saved 2026-12-25 07:43:01",
    "id: 550e8400-e29b",
    "Runtime: 12 ms",
    "下一个",
    "```",
    "",
];

/// Changes, drops or adds one cell. No such slip leaves a board of the same size.
fn slip(rows: &mut [Vec<String>], random: &mut Random) {
    let other = rows.concat().swap_remove(random.below(rows.concat().len()));
    let row = &mut rows[random.below(rows.len())];
    let cell = random.below(row.len());
    match random.below(4) {
        0 => row[cell] = random.pick(&["O", "l", "S"]).to_owned(),
        1 => row[cell] = other,
        2 => drop(row.remove(cell)),
        _ => row.insert(cell, other),
    }
}

#[test]
fn boards_among_prose_are_read_exactly_or_refused() {
    let mut random = Random(9);
    let (mut read, mut refused) = (0, 0);
    for _ in 0..20_000 {
        let (mut text, mut boards, mut must_be_read) = (String::new(), Vec::<Board>::new(), true);
        for _ in 0..=random.below(3) {
            let is_doubtful = random.below(10) == 0;
            let notation = Notation::like(random.pick(if is_doubtful { &DOUBTFUL } else { &READ }));
            let sizes = [(2, 3), (3, 2), (3, 3), (2, 4), (2, 5), (3, 4), (2, 6), (4, 4)];
            let (rows, columns) =
                random.pick(if notation.between_cells.is_empty() { &sizes[..5] } else { &sizes });
            let board = random.board(Size::new(rows, columns));
            let spell = |row: Vec<i32>| row.iter().map(i32::to_string).collect();
            let mut cells: Vec<_> = Grid::from(board).into_iter().map(spell).collect();
            // Of a row of two among words, a slip can leave one number, which is only prose.
            let has_slip = random.below(8) == 0 && !(is_doubtful && columns == 2);
            if has_slip {
                slip(&mut cells, &mut random);
            }
            must_be_read &= !has_slip && !is_doubtful;
            text += &format!("{}\n{}\n\n", random.pick(&PROSE), notation.write(&cells));
            boards.push(board);
        }
        match read_boards(&text) {
            Ok(reading) => {
                assert!(
                    reading.boards.iter().map(|(_, board)| board).eq(&boards),
                    "misread:\n{text}"
                );
                read += 1;
            }
            Err(error) => {
                assert!(!must_be_read, "{error}:\n{text}");
                refused += 1;
            }
        }
    }
    assert!(read > 10_000 && refused > 4_000, "{read} were read, and {refused} refused");
}
