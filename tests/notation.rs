//! Reading boards from text as people copy and type them.

use crate::common::{command::run_on, *};
use sliding_puzzle::Board;

fn read(text: &str) -> Result<String, String> {
    let boards = read_boards(text).map_err(|error| error.to_string())?;
    Ok(boards.iter().map(|(_, board)| board.to_string()).collect::<Vec<_>>().join(" "))
}

/// What the error must say, for each of the samples' descriptions.
const SAMPLE_ERRORS: [(&str, &str); 13] = [
    ("that no board was given", "no board was given"),
    ("that no board was found", "no board was found"),
    ("the repeated 5", "5 is repeated"),
    ("the missing blank", "the blank is missing"),
    ("the 9 and the range", "9 is out of range: this board holds 0 to 5"),
    ("the -5", "-5 is out of range"),
    ("the 5.5", "`5.5` is not a tile"),
    ("the number that is out of range", "99999999999999999999 is out of range"),
    ("the row that is too short", "row 2 is too short"),
    ("the unclosed bracket", "unclosed bracket `[`"),
    ("line 2 and the repeated 4", "line 2: 4 is repeated"),
    ("that eight cells", "8 cells may be 2x4 or 4x2: write the rows"),
    ("the limit of 10 cells", "the limit is 10 cells"),
];

fn unescape_json(text: &str) -> String {
    let escapes = [
        ("\\n", "\n"),
        ("\\r", "\r"),
        ("\\t", "\t"),
        ("\\u00a0", "\u{a0}"),
        ("\\ufeff", "\u{feff}"),
    ];
    let text = escapes.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    assert!(!text.contains('\\'), "an unknown escape in {text}");
    text
}

#[test]
fn the_samples_get_their_answers_or_errors() {
    for sample in include_str!("fixtures/boards.jsonl").lines() {
        let (text, outcome) =
            sample.strip_prefix("{\"text\": \"").unwrap().split_once("\", \"").unwrap();
        let solved = run_on(&["solve"], unescape_json(text));
        if let Some(answers) = outcome.strip_prefix("answers\": [") {
            assert_eq!(solved.answer(), answers.replace(", ", "\n").replace("]}", "\n"), "{text}");
        } else {
            solved
                .refuses(SAMPLE_ERRORS.iter().find(|(name, _)| outcome.contains(name)).unwrap().1);
        }
    }
}

#[test]
fn more_spellings_of_one_board() {
    for text in [
        "int board[2][3] = {{4,1,2},{5,0,3}};",
        "int[][] board = new int[][]{{4, 1, 2}, {5, 0, 3}};",
        "board := [2][3]int{{4,1,2},{5,0,3}}",
        "let b: [[i32; 3]; 2] = [[4i32, 1, 2], [5, 0, 3]];",
        "assert_eq!(Solution::sliding_puzzle(vec![vec![4,1,2], vec![5,0,3]]), 5);",
        "vec![[4,1,2].to_vec(), Vec::from([5,0,3])]",
        "arrayOf(intArrayOf(4,1,2), intArrayOf(5,0,3))",
        "np.array([[4., 1., 2.],\n  [5., 0., 3.]], dtype=np.float64)",
        "np.array([4,1,2,5,0,3])",
        "((4,1,2),(5,0,3))",
        "[4 1 2; 5 0 3]",
        "[4,1,2]\n[5,0,3]",
        "board = [4,1,2],[5,0,3]",
        "[\"412\", \"503\"]",
        "{\"board\": [[\"4\",\"1\",\"2\"],[\"5\",\"0\",\"3\"]], \"answer\": 5}",
        "{\"board\": [4,1,2,5,0,3], \"answer\": 5}",
        "\\[\\[4,1,2\\],\\[5,0,3\\]\\]",
        "Input:\n[[4,1,2],[5,0,3]]\nOutput:\n5\n",
        "1) On a 2 x 3 board (blank at (1, 1), see board[0][1]): [[4,1,2],[5,0,3]].",
        "A 2x3 board\n4 1 2\n5 . 3\nOutput: 5",
        "Saved 2026-12-25 10:30\nDate: 2026-12-25\n2026-12-25\n\n4,1,2\n5,0,3",
        "Row 1: 4 1 2\nRow 2: 5 0 3",
        "board: 412503 (easy)",
        "412\r5x3",
        "412 503",
        "4.000e+00 1.000e+00 2.000e+00\n5E+00 0E+00 3E+00",
        "4,1,2 5,0,3",
        "4 1 2 | 5 0 3",
        "| 4 | 1 | 2 |\n|---|---|---|\n| 5 | 0 | 3 |",
        "┌─┬─┬─┐\n│4│1│2│\n├─┼─┼─┤\n│5│_│3│\n└─┴─┴─┘",
        "```\n4 1 2\n5 0 3\n```",
        "４\u{3000}１、２\u{2028}５\u{202f}０\u{200b} ３",
    ] {
        assert_eq!(read(text).as_deref(), Ok("[[4,1,2],[5,0,3]]"), "{text}");
    }
}

#[test]
fn marked_rows_give_the_shape() {
    for text in ["12/34/05", "1,2 3,4 0,5", "1 2, 3 4, 0 5", "[1 2; 3 4; 0 5]", "12\n34\n05"] {
        assert_eq!(read(text).as_deref(), Ok("[[1,2],[3,4],[0,5]]"), "{text}");
    }
    assert_eq!(read("[[1,2,3,4,0,5]]").as_deref(), Ok("[[1,2,3,4,0,5]]"));
    assert_eq!(read("1\n0\n2").as_deref(), Ok("[[1],[0],[2]]"));
}

#[test]
fn notations_mix_and_no_board_is_lost() {
    for text in [
        "[[[1,2,3],[4,0,5]], [[4,1,2],[5,0,3]]]",
        "[[1,2,3],[4,0,5]]\n412503",
        "123405\n[[4,1,2],[5,0,3]]",
        "123/405\n4 1 2\n5 0 3",
        "1 2 3\n4 0 5\n412/503",
        "123405, 412503",
        "123/405 412/503",
        "123/405, 412/503",
        "a = [1,2,3,4,0,5], b = [4,1,2,5,0,3]",
        "Board 1\n1 2 3\n4 0 5\nBoard 2\n4 1 2\n5 0 3",
        "1 2 3\n4 0 5\n---\n4 1 2\n5 0 3",
    ] {
        assert_eq!(read(text).as_deref(), Ok("[[1,2,3],[4,0,5]] [[4,1,2],[5,0,3]]"), "{text}");
    }
}

#[test]
fn doubt_is_an_error_that_names_its_cause() {
    for (text, cause) in [
        ("[[1,2,3],[4,0,−5]]", "-5 is out of range"),
        ("1 2 3\n4 0 5e0", "`5e0` is not a tile"),
        ("1 2 3\n4 0-5", "`0-5` is not a tile"),
        ("1 2\n3 0\n4 S", "line 3: `S` is not a tile"),
        ("[[1,2,3],[4,None,5]]", "`None` is not a tile"),
        ("[[1,2,3],[4,0,5],6]", "outside the brackets"),
        ("[[1,2,3],[4,0,5]]]", "closes nothing"),
        ("[[1,2,3},[4,0,5]]", "unclosed bracket"),
        ("123405\n[[],[]]", "line 2: the board has no cells"),
        ("NaN,2,3,4,0,5\n4,1,2,5,0,3", "line 1: `NaN` is not a tile"),
        ("123405\n123456", "line 2: the blank is missing"),
        ("123405\n12340", "line 2: 5 cells"),
        ("123405\nboard = [1,2,3,4,0]", "line 2: 5 cells"),
        ("123405\nnow try 412503 too", "line 2: these digits may be a board"),
        ("412503 [[1,2,3],[4,0,5]]", "these digits may be a board"),
        ("1 2 3\n4 0 5\n\n4 1 2", "line 4: 3 cells"),
        ("1 2 3\n4 0 5\n4 1 2\n5 0 3", "an empty line between boards"),
        ("1234567890", "2x5 or 5x2"),
        ("1 2 3 4 5 6\n7 8 9 10 11 0", "the limit is 10 cells"),
        ("1 2 3 4\n5 6 7 8\n9 0 10 11\n12 13 14 15", "the limit is 10 cells"),
        (&"[".repeat(100_000), "the limit of 16"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn printing_then_reading_gives_the_same_board() {
    let mut random = Random(773);
    for rows in 1..=10 {
        for columns in 1..=10 / rows {
            for _ in 0..50 {
                let board = random.board(Size::new(rows, columns));
                let grid = Grid::from(board);
                for text in [board.to_string(), format!("{grid:?}"), format!("{grid:#?}")] {
                    assert_eq!(text.parse::<Board>(), Ok(board), "{text}");
                }
            }
        }
    }
}

#[test]
fn no_text_panics_or_is_echoed_at_length() {
    let pieces: Vec<_> = "[|]|[|]|{|}|(|)|,|,| | |\n|\r|0|1|2|3|4|5|9|-|.|_|x|/|;|:|=|+|é|５|\u{a0}|\0|\x1b|word|[[4,1,2],[5,0,3]]|412503|9999999999999"
        .split('|')
        .chain(["|"])
        .collect();
    let mut random = Random(941);
    let mut boards_found = 0;
    for _ in 0..100_000 {
        let text: String = (0..random.below(14)).map(|_| random.pick(&pieces)).collect();
        match read(&text) {
            Ok(_) => boards_found += 1,
            Err(error) => {
                assert!(error.len() < 200 && !error.contains(char::is_control), "{text:?}")
            }
        }
    }
    assert!(boards_found > 1000, "only {boards_found} texts got past the errors");
}
