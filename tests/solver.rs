//! The solver on boards that are too large for the reference search.

use crate::common::{command::*, *};
use sliding_puzzle::Board;

fn solve(solver: &mut Solver, start: Board, goal: Board) -> Option<usize> {
    let moves = solver.shortest_moves(start, goal, &|_| ())?;
    check_path(start, &moves, goal);
    Some(moves.len())
}

fn check_known(boards: &[(&str, usize)]) {
    for &(text, moves) in boards {
        let start: Board = text.parse().unwrap();
        assert_eq!(solve(&mut Solver::default(), start, size_of(start).usual_goal()), Some(moves));
    }
}

#[test]
fn the_longest_boards_of_12_cells_have_their_known_lengths() {
    check_known(&[("0 3 2 1/8 7 6 5/4 11 10 9", 53), ("0 11 4 3 2 1/6 5 10 9 8 7", 80)]);
}

#[test]
#[ignore = "slow"]
fn the_longest_board_of_14_cells_has_its_known_length() {
    // `memory.rs` has those of 16 cells.
    check_known(&[("0 13 5 11 3 2 1/7 6 12 4 10 9 8", 107)]);
}

fn check_both_ways(steps: usize, pairs: usize) {
    let mut random = Random(15);
    for cells in 11..=16 {
        for rows in (1..=cells).filter(|rows| cells % rows == 0) {
            for _ in 0..pairs {
                let one = random.board(Size::new(rows, cells / rows));
                let other = random.walk(one, steps);
                let solver = &mut Solver::default();
                let there = solve(solver, one, other).unwrap();
                assert_eq!(Some(there), solve(solver, other, one), "{one} and {other}");
                assert!(there <= steps && there % 2 == steps % 2, "{one} and {other}");
            }
        }
    }
}

#[test]
fn the_way_back_is_as_long_as_the_way_there() {
    check_both_ways(30, 2);
}

#[test]
#[ignore = "slow"]
fn the_way_back_is_as_long_as_the_way_there_between_distant_boards() {
    check_both_ways(301, 1);
}

#[test]
fn solve_takes_16_cells_and_answers_an_unsolvable_board_without_a_search() {
    let one_move = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15";
    assert!(run(&["solve", one_move, "--steps"]).answer().contains("   1. 15 left "));
    assert_eq!(
        run(&["solve", "1 2 3 4/5 6 7 8/9 10 0 12/13 14 11 15", "--to", one_move]).answer(),
        "1\n"
    );
    assert_eq!(run(&["solve", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"]).answer(), "-1\n");
    assert_eq!(run(&["solve", "[[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15]]"]).answer(), "15\n");
    run(&["solve", "[[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16]]"])
        .refuses("the limit is 16 cells");
}
