//! Reading boards from text as people copy and type them.

use crate::common::{command::run_on, *};
use sliding_puzzle::Board;

fn read(text: &str) -> Result<String, String> {
    let boards = read_boards(text).map_err(|error| error.to_string())?.boards;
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
    ("the line that may be a mistyped board or row", "line "),
];

fn unescape_json(text: &str) -> String {
    let escapes = [
        ("\\n", "\n"),
        ("\\\"", "\""),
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
    let samples =
        [include_str!("fixtures/boards.jsonl"), include_str!("fixtures/more-boards.jsonl")];
    for sample in samples.concat().lines() {
        let (text, outcome) =
            sample.strip_prefix("{\"text\": \"").unwrap().split_once("\", \"").unwrap();
        let solved = run_on(&["solve"], unescape_json(text));
        let Some((answers, alternative)) =
            outcome.strip_prefix("answers\": [").and_then(|rest| rest.split_once(']'))
        else {
            solved
                .refuses(SAMPLE_ERRORS.iter().find(|(name, _)| outcome.contains(name)).unwrap().1);
            continue;
        };
        let answers = answers.replace(", ", "\n") + "\n";
        if solved.code != 0 && alternative.contains("an error") {
            solved.refuses("line ");
        } else if alternative.contains("further answers") {
            assert!(
                solved.stdout.starts_with(&answers) && solved.stderr.contains("found 2 boards"),
                "{text}"
            );
        } else {
            assert_eq!((solved.code, solved.stdout), (0, answers), "{text}");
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
        "[[4,1,2],[5,0,3]]\nseed 12345",
        "seed: 12345\n[[4,1,2],[5,0,3]] took 123456 nodes",
        "# Solvable\n4 1 2 # top: 3 tiles\n5 0 3# bottom (and last",
        "[4,1,2] # top\n[5,0,3] # 下",
        "4 1 2\n5 - 3",
        "[[4,1,2],[5,-,3]]",
        " 4  1  2\n 5 --  3",
        "412 503",
        "4.000e+00 1.000e+00 2.000e+00\n5E+00 0E+00 3E+00",
        "4,1,2 5,0,3",
        "4 1 2 | 5 0 3",
        "| 4 | 1 | 2 |\n|---|---|---|\n| 5 | 0 | 3 |",
        "┌─┬─┬─┐\n│4│1│2│\n├─┼─┼─┤\n│5│_│3│\n└─┴─┴─┘",
        "941. Sliding Puzzle\nOn a 2x3 board:\n4 1 2\n5 0 3",
        "Row 1: 412\nRow 2: 5 0 3",
        "1. 412503",
        "- **412/5.3**",
        "Is it 4125x3?",
        "412503,5",
        "412503.0,5.0",
        "[{\"board\": \"412/503\", \"moves\": 5}]",
        "https://example.com/123450/?id=123405 2026/12/25 07:43:01\n4 1 2\n5 0 3",
        "id: 98231\n4 1 2\n5 0 3\nid: 1766648581\nPassed: 32/32\nBeats 12.35% of users",
        "{\"id\": 12345, \"note\": \"hard :(\", \"board\": [[4,1,2],[5,0,3]]}",
        "hard :(\n4 1 2\n5 0 3\ndone :) and :]",
        "4 1 2\n5 0 3\nIt starts by moving 5, 4, 1 in turn",
        "4\t1\t2\n5\t\t3",
        ",4,1,2,,\n,5,,3,,",
        "4;1;2;5;;3",
        "412\n503.",
        "+---+---+---+\n| 4 | 1 | 2 |\n+===+===+===+\n| 5 |   | 3 |\n+---+---+---+",
        "4 1 2\n-----\n5 0 3\n-----\n5",
        "[][]int{[]int{4, 1, 2}, []int{5, 0, 3}}",
        "new int[2][] { new int[3] {4,1,2}, new[] {5,0,3} }",
        "3\n4 1 2\n5 0 3",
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
fn two_digit_tiles_are_read_in_every_notation_that_holds_them() {
    for text in [
        "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15",
        "[1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15]",
        "1 2 3 4/5 6 7 8/9 10 11 12/13 14 _ 15",
        "01 02 03 04/05 06 07 08/09 10 11 12/13 14 00 15",
        "1,2,3,4 5,6,7,8 9,10,11,12 13,14,0,15",
        "1,2,3,4\n5,6,7,8\n9,10,11,12\n13,14,,15",
        " 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n13 14 __ 15",
    ] {
        assert_eq!(
            read(text).as_deref(),
            Ok("[[1,2,3,4],[5,6,7,8],[9,10,11,12],[13,14,0,15]]"),
            "{text}"
        );
    }
    // The first row would be a board by itself.
    assert_eq!(
        read("1 2 3 4 5 0\n7 8 9 10 11 6").as_deref(),
        Ok("[[1,2,3,4,5,0],[7,8,9,10,11,6]]")
    );
    assert_eq!(read("10\n1\n2\n3\n4\n5\n6\n7\n8\n9\n0").unwrap()[..10], *"[[10],[1],");
}

#[test]
fn a_long_file_in_one_layout_keeps_its_lines_and_its_errors() {
    for (layout, lines) in [("[[4,1,2],[5,0,3]]\n", 1), ("412503\r\n", 1), ("4 1 2\n5 0 3\n\n", 3)]
    {
        let text = layout.repeat(3) + &layout.replace('4', "A").replace('5', "4").replace('A', "5");
        let boards = read_boards(text.trim_end()).unwrap().boards;
        assert_eq!(boards[3], (1 + 3 * lines, "512/403".parse().unwrap()));
        for bad in [layout.replace('5', "4"), layout.replace('5', "S"), layout[..5].to_owned()] {
            let error = read(&(text.clone() + &bad)).unwrap_err();
            assert!(error.starts_with("line "), "{bad}: {error}");
        }
    }
}

#[test]
fn solve_lists_the_first_ten_boards_if_it_skipped_text_among_several() {
    let listed = run_on(&["solve"], format!("My boards\n{}", "412503\n".repeat(12)));
    assert_eq!((listed.code, listed.stdout), (0, "5\n".repeat(12)));
    let lines: Vec<_> = listed.stderr.lines().collect();
    assert!(lines[0].contains("found 12 boards"), "{lines:?}");
    assert_eq!(lines[10..], ["  line 11: [[4,1,2],[5,0,3]]", "  and 2 more"]);
    assert_eq!(run_on(&["solve"], "My board\n412503").answer(), "5\n");
    assert_eq!(run_on(&["solve"], "412503,\n[[1,2,3],[4,0,5]]").answer(), "5\n1\n");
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
        "123405\nnow try 412503 too",
        "123405 [[4,1,2],[5,0,3]]",
        "123405\n1\n412503\n5",
        "1 2 3 4 0 5\n4 1 2 5 0 3",
        "|1|2|3|\n|-|-|-|\n|4|0|5|\n=======\n|4|1|2|\n|5|0|3|",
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
        ("1 2 3\n4 -1 5", "the blank is missing"),
        ("1 2 3\n- - 5", "0 is repeated"),
        ("7 # 8\n1 2 3\n4 5 0", "`#` is not a tile"),
        ("first 12340\nthen 412503", "line 1: `12340` may be a mistyped board"),
        ("try 12340", "may be a mistyped board"),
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
        ("1 2 3\n4 0 5\n\n4 1 2", "line 4: 3 cells"),
        ("1 2 3\n4 0 5\n4 1 2\n5 0 3", "an empty line between boards"),
        ("1234567890", "2x5 or 5x2"),
        ("1 2 3 4 5 6 7 8 9 10 11 0", "12 cells may be 3x4, 4x3 or another shape: write the rows"),
        ("1 2 3 4 5 6\n7 8 9 10 11 12\n13 14 15 16 17 0", "18 cells, and the limit is 16 cells"),
        ("1 2 3 4 5 0\n7 8 9 10 11 5", "line 1: 5 is repeated"),
        ("1 2 3\n4 5 0\n7 8 6 answer: 1", "line 3: these cells may be a board or its row"),
        ("first 7 8 6 then\n1 2 3\n4 5 0", "line 1: these cells may be a board or its row"),
        ("0 [4, 1, 2]\n1 [5, 0, 3]", "line 1: these cells may be a board or its row"),
        ("123405\ntop: 412\nbottom: 5O3", "line 2: these cells may be a board or its row"),
        ("123405\nand then try 4 1 2 5 0 3 as the next one", "line 2: these cells may be a board"),
        ("123450\nO12453\n412503", "line 2: `O12453` may be a mistyped board"),
        ("{\"a\": \"123405\",\n\"b\": \"412/53\"}", "line 2: `412/53` may be a mistyped board"),
        ("1 2\n0 3\nNA NA", "line 3: `NA` is not a tile"),
        ("[[1,2,3],[4,0,5]]\nExpected\n1\n0", "line 3: a column of numbers"),
        ("4,1,2\n5,,", "row 2 is too short"),
        (&"[".repeat(100_000), "the limit of 16"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn printing_then_reading_gives_the_same_board() {
    let mut random = Random(773);
    for rows in 1..=16 {
        for columns in 1..=16 / rows {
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

#[test]
fn a_number_before_each_board_is_skipped_but_a_slip_is_not() {
    let both = Ok("[[1,2,3],[4,0,5]] [[4,1,2],[5,0,3]]");
    for text in [
        "1   1 2 3 4 0 5\n100 4 1 2 5 0 3",
        "id,cells\n0,1,2,3,4,0,5\n1,4,1,2,5,0,3\n",
        "# id, board, moves\n1) 1 2 3 4 0 5 1\n2) 4 1 2 5 - 3 5",
    ] {
        assert_eq!(read(text).as_deref(), both, "{text}");
    }
    let fifteen = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15";
    assert_eq!(read(&format!("1 {fifteen}\n17 {fifteen}")), read(&format!("{fifteen}\n{fifteen}")));
    for (text, cause) in [
        (
            "1 1 2 3 4 0 5\n2 4 1 2 5 0 3\n3 4 1 2 5 0",
            "line 3: this list has 7 numbers a line, but this line has 6",
        ),
        ("1 1 2 3 4 0 5\n2 4 1 2 5 0 3\n3 4 1 2 5 0 4", "line 3: 4 is repeated"),
        ("1 2 3 4 0 5\n5 4 1 2 5 0 3\n1 2 3 4 5 0", "line 2: 7 cells"),
        ("5 4 1 2 5 0 3", "7 cells"),
        ("1 2 3 4 0 5 1\n2 1 3 4 0 5 2", "7 cells"),
    ] {
        assert!(read(text).is_err_and(|error| error.contains(cause)), "{text}: {:?}", read(text));
    }
}

#[test]
fn a_header_with_the_size_is_skipped_if_the_boards_agree_with_it() {
    for text in [
        "3 2 2\n\n1 2 3\n4 0 5\n\n4 1 2\n5 0 3",
        "2 3\n1 2 3\n4 0 5\n\n2 3\n4 1 2\n5 0 3",
        "2 3\n1 2 3 4 0 5\n4 1 2 5 0 3",
        "1\n1 2 3\n4 0 5\n\n17\n4 1 2\n5 0 3",
    ] {
        assert_eq!(read(text).as_deref(), Ok("[[1,2,3],[4,0,5]] [[4,1,2],[5,0,3]]"), "{text}");
    }
    for text in ["3 2 2\n\n1 2 3\n4 0 5", "3 3\n\n1 2 3\n4 0 5", "2 3"] {
        assert!(
            read(text).is_err_and(|error| error.starts_with("line 1") && error.contains("header")),
            "{text}"
        );
    }
}

#[test]
fn the_files_of_public_programs_are_read() {
    for (name, goal, answers) in [
        ("numbered_lines", Some("0 1 2 3/4 5 6 7/8 9 10 11/12 13 14 15"), "1\n1\n2\n"),
        ("dash_blank", None, "2\n"),
        ("size_comments", Some("123/804/765"), "1\n"),
        ("width_height_count", None, "1\n2\n"),
        ("prose_number", None, "5\n"),
    ] {
        let file = format!("--file=tests/fixtures/lists/{name}.txt");
        let arguments: Vec<_> = ["solve", &file]
            .into_iter()
            .chain(goal.into_iter().flat_map(|goal| ["--to", goal]))
            .collect();
        assert_eq!(run_on(&arguments, "").stdout, answers, "{name}");
    }
}
