//! The public API: input checks, typed errors and move sequences.

use std::panic::{UnwindSafe, catch_unwind};

use crate::common::*;
use sliding_puzzle::{Board, BoardError, Solution};

fn panic_of<T: std::fmt::Debug>(call: impl FnOnce() -> T + UnwindSafe) -> String {
    *catch_unwind(call).unwrap_err().downcast::<String>().unwrap()
}

#[test]
fn an_illegal_board_is_a_typed_error_or_a_panic_that_names_the_cause() {
    let ending_in = |value| vec![vec![1, 2, 3], vec![4, 0, value]];
    let out_of_range = |value| (ending_in(value), BoardError::OutOfRange { value, highest: 5 });
    for (rows, error) in [
        (vec![], BoardError::Empty),
        (vec![vec![], vec![]], BoardError::Empty),
        (vec![vec![1, 2, 3], vec![4, 0]], BoardError::ShortRow { row: 2, cells: 2, expected: 3 }),
        (
            vec![vec![1, 2], vec![3, 4, 5, 0]],
            BoardError::ShortRow { row: 1, cells: 2, expected: 4 },
        ),
        (vec![(0..262).collect()], BoardError::TooLarge { cells: 262 }),
        (vec![vec![1, 2, 3], vec![4, 5, 6]], BoardError::NoBlank),
        (ending_in(4), BoardError::Repeated { value: 4 }),
        (ending_in(0), BoardError::Repeated { value: 0 }),
        out_of_range(6),
        out_of_range(-5),
        out_of_range(i32::MIN),
        // These three equal 5 in their low bits.
        out_of_range(5 + 32),
        out_of_range(5 - 32),
        out_of_range(5 + 256),
    ] {
        assert_eq!(Board::try_from(rows.clone()), Err(error.clone()));
        assert_eq!(
            panic_of(|| Solution::sliding_puzzle(rows)),
            format!("illegal `board`: {error}")
        );
    }
}

#[test]
fn each_argument_of_each_function_is_checked() {
    let legal = || vec![vec![1, 2, 3], vec![4, 5, 6], vec![7, 8, 0]];
    let tall = || vec![vec![1, 2], vec![3, 4], vec![5, 0]];
    let messages = [
        panic_of(|| Solution::sliding_puzzle(tall())),
        panic_of(|| Solution::min_move_step(tall(), legal())),
        panic_of(|| Solution::min_move_step(legal(), vec![vec![0; 3]; 3])),
        panic_of(|| Solution::jigsaw_puzzle(tall())),
    ];
    let expected = [
        "illegal `board`: it is 3x2, not 2x3",
        "illegal `init_state`: it is 3x2, not 3x3",
        "illegal `final_state`: 0 is repeated: each number appears once",
        "illegal `matrix`: it is 3x2, not 3x3",
    ];
    assert_eq!(messages, expected);
}

fn replay(start: Board) -> Option<usize> {
    let moves = start.shortest_moves()?;
    check_path(start, &moves, size_of(start).usual_goal());
    Some(moves.len())
}

fn check_moves(case: cases::Case) {
    let start = case.query.start;
    assert_eq!(replay(start), case.distance.map(usize::from), "{start}");
}

#[test]
fn every_2x3_move_sequence_replays() {
    cases::sample(problem_in("sliding_puzzle")).into_iter().for_each(check_moves);
}

#[test]
fn move_sequences_replay_on_other_sizes() {
    let mut random = Random(2);
    for (rows, columns) in [(1, 1), (1, 3), (3, 1), (2, 2), (3, 2), (2, 4), (4, 2), (3, 3)] {
        let size = Size::new(rows, columns);
        let mut search = Search::toward(size.usual_goal());
        for _ in 0..10 {
            let query = Query { start: random.board(size), goal: size.usual_goal() };
            check_moves(cases::Case { query, distance: search.distance(query.start) });
        }
    }
    assert_eq!(replay("05321/94876".parse().unwrap()), Some(55));
}

#[test]
fn parsing_wants_exactly_one_board() {
    let error = "123405\n123450".parse::<Board>().unwrap_err();
    assert_eq!(error.to_string(), "expected one board, found 2");
    assert_eq!("123/455".parse::<Board>(), Err(BoardError::Repeated { value: 5 }));
}
