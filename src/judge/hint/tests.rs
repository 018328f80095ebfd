//! Each rule on made-up answers.

use std::collections::{HashSet, VecDeque};

use super::*;
use crate::catalogue::PROBLEMS;
use crate::judge::verdict::{CaseResult, Recurrence, Stats, Verdict};
use crate::problem::signature::Answer;
use crate::problem::{Problem, cases};
use crate::program::Fault;
use crate::puzzle::Board;
use crate::puzzle::random::Random;
use crate::puzzle::search::Search;

const NEIGHBOURS: [&str; 6] = ["13", "024", "15", "04", "135", "24"];

fn stats_of(cases: &[Case], answer: impl Fn(i32, Board) -> i32) -> Stats {
    let mut stats = Stats { tried: cases.len(), ..Stats::default() };
    for &case in cases {
        let moves = case.distance.map_or(-1, i32::from);
        match answer(moves, case.query.start) {
            got if got == moves => stats.right.push(case),
            got => stats.wrong.push((case, Answer::Number(got))),
        }
    }
    stats
}

/// The hint, or no text, for a function of the right answer and the board.
fn hint_on(problem: &Problem, cases: &[Case], answer: impl Fn(i32, Board) -> i32) -> String {
    hint_from(problem, &stats_of(cases, answer))
}

fn hint_from(problem: &Problem, stats: &Stats) -> String {
    let shown = stats.wrong.iter().map(|(case, _)| *case).min_by_key(Case::difficulty).unwrap();
    wrong_answers(Answers::of(problem, stats), shown).unwrap_or_default()
}

fn hint(answer: impl Fn(i32, Board) -> i32) -> String {
    hint_on(&PROBLEMS[0], &cases::sample(&PROBLEMS[0]), answer)
}

/// A search from the start, in which the blank goes from each cell to those in the table.
fn search(start: Board, neighbours: [&str; 6]) -> i32 {
    let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
    while let Some((board, moves)) = queue.pop_front() {
        if board == start.size().usual_goal() {
            return moves;
        }
        for digit in neighbours[board.blank()].bytes() {
            let next = board.swapped(board.blank(), usize::from(digit - b'0'));
            if seen.insert(next) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    -1
}

#[track_caller]
fn assert_has(hint: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| hint.contains(part)), "{parts:?} in {hint:?}");
}

#[test]
fn the_very_moves_are_named() {
    let table = "table of neighbours";
    for (neighbours, fact, cause) in [
        (
            ["13", "024", "14", "04", "135", "24"],
            "cannot move from cell 2 to cell 5, and can move from cell 2 to cell 4. Cells are",
            "bounds. If your search starts from the goal",
        ),
        (["13", "02", "15", "04", "135", "24"], "blank cannot move from cell 1 to cell 4.", table),
        (
            ["13", "024", "135", "024", "135", "24"],
            "blank can move from cell 2 to cell 3 and from cell 3 to cell 2.",
            table,
        ),
        (
            ["132", "024", "150", "045", "135", "243"],
            "3 to cell 5 and from cell 5 to cell 3.",
            table,
        ),
        (["1324", "024", "150", "045", "135", "243"], "In all, 5 moves differ", table),
        (["12", "03", "034", "125", "25", "34"], "In all, 20 moves differ", "rows are taken for"),
        (["13", "024", "15", "4", "35", "4"], "blank never moves up. The", "list of directions"),
        (["3", "04", "15", "0", "13", "24"], "blank never moves right. The", "list of directions"),
        (
            ["13", "234", "45", "04", "15", "2"],
            "never moves left, and can move from cell 1 to cell 3 and from cell 2 to cell 4.",
            "list of directions",
        ),
    ] {
        assert_has(&hint(|_, board| search(board, neighbours)), &[fact, cause]);
    }
}

#[test]
fn moves_are_named_only_from_every_board_and_from_a_search_that_reaches_most() {
    let reaching_few = hint(|_, board| search(board, ["", "4", "5", "4", "5", "4"]));
    assert_has(&reaching_few, &["right on 5 of the 360 solvable boards", "runs out early"]);
    let some = &cases::sample(&PROBLEMS[0])[..719];
    let mut wrapping = NEIGHBOURS;
    (wrapping[2], wrapping[3]) = ("135", "024");
    let unnamed = hint_on(&PROBLEMS[0], some, |_, board| search(board, wrapping));
    assert_has(&unnamed, &["On the 719 boards that were tried", "an illegal move"]);
}

/// A wrong function of the right answer, with the fact and the cause that its hint must have.
type Bug = (fn(i32) -> i32, &'static str, &'static str);

const BUGS: [Bug; 16] = [
    (|_| -1, "returns -1 for every board.", "goal test that is never true"),
    (|_| 7, "returns 7 for every board.", "does not depend on the search"),
    (|moves| -moves.abs().min(1), "-1 for every board but", "past the start"),
    (
        |moves| moves.max(0),
        "returns 0 for every unsolvable board, where the right answer is -1. It is right on every solvable board",
        "runs out of boards",
    ),
    (|moves| if moves == 0 { 2 } else { moves }, "is wrong only on", "never compared"),
    (|moves| moves + i32::from(moves >= 0), "1 too many on every solvable board.", "count starts"),
    (
        |moves| if moves < 0 { -1 } else { (moves - 1).abs() },
        "1 too few on every solvable board but",
        "starts",
    ),
    (|moves| if moves < 0 { -1 } else { i32::MIN + moves }, "2147483648 too few", "starts"),
    (|moves| if moves > 3 { -1 } else { moves }, "right up to 3 moves", "a limit on the depth"),
    (|moves| if moves > 2 { -1 } else { moves }, "every wrong answer is -1", "runs out early"),
    (|moves| if moves < 3 { moves * 2 } else { -1 }.max(-1), "most solvable", "damaged"),
    (|moves| moves.min(0), "returns 0 for every solvable board.", "never rises"),
    (|moves| moves - moves / 3, "too low by an odd number", "a level's size"),
    (|moves| moves + moves / 3, "sometimes by an odd number", "other than moves"),
    (|moves| moves - 2 * (moves / 9), "less than the fewest moves", "an illegal move"),
    (|moves| moves + 2 * (moves / 9), "many moves, always by an even number", "a stack"),
];

#[test]
fn each_pattern_gets_its_fact_and_its_cause_on_either_size() {
    for problem in &PROBLEMS[..2] {
        let cases = cases::sample(problem);
        for (bug, fact, cause) in BUGS {
            assert_has(&hint_on(problem, &cases, |moves, _| bug(moves)), &[fact, cause]);
        }
    }
}

#[test]
fn a_pattern_must_be_whole() {
    assert_eq!(hint(|moves, _| if moves == 9 { -1 } else { moves - moves / 3 }), "");
    assert_eq!(hint(|moves, _| if moves > 11 { -1 } else { moves - moves / 3 }), "");
    let two_distances = &cases::sample(&PROBLEMS[0])[..3];
    assert_eq!(hint_on(&PROBLEMS[0], two_distances, |moves, _| moves + 1), "");
}

#[test]
fn a_hint_gives_an_example_if_the_case_shown_is_none() {
    let low = |moves| moves - i32::from(moves == 21);
    assert!(!hint(|moves, _| low(moves)).contains("For example"));
    assert_has(
        &hint(|moves, _| if moves == 1 { 5 } else { low(moves) }),
        &["For example, it returns 20 for [[4,5,0],[1,2,3]], and the right answer is 21."],
    );
}

#[test]
fn one_array_that_is_too_large_is_no_search_that_forgets() {
    let cases = cases::sample(&PROBLEMS[0]);
    let hint_at = |index: usize, fault: Fault| {
        let result = CaseResult { case: cases[index], answer: None, printed: String::new() };
        endless(&result, &fault, &stats_of(&cases[..index], |moves, _| moves))
    };
    let crash = |words: &str| Fault::Crash(words.to_owned());
    assert_eq!(hint_at(0, Fault::OutOfMemory), None);
    assert_eq!(hint_at(1, Fault::OutOfMemory), None);
    assert_eq!(hint_at(0, crash("stack overflow")), None);
    assert_has(&hint_at(1, crash("stack overflow")).unwrap(), &["not remember", "one array"]);
    for hint in [hint_at(0, crash("RecursionError")), hint_at(2, Fault::OutOfMemory)] {
        assert!(hint.unwrap().ends_with("does not remember the boards that it has seen."));
    }
}

#[test]
fn each_count_in_a_hint_is_true_of_the_cases_that_it_names() {
    let mut random = Random(36);
    let pool = cases::every_start(PROBLEMS[1].size.usual_goal());
    for _ in 0..20 {
        let mut cases = cases::sample(&PROBLEMS[1]);
        cases.extend((0..random.below(3000)).map(|_| random.pick(&pool)));
        let lost_tile = 1 + random.below(8) as u8;
        let is_lost = |moves: i32, board: Board| moves > 0 && board.cells()[0] == lost_tile;
        let hint = hint_on(
            &PROBLEMS[1],
            &cases,
            |moves, board| if is_lost(moves, board) { -1 } else { moves },
        );
        let solvable: Vec<_> = cases.iter().filter(|case| case.distance.is_some()).collect();
        let lost =
            solvable.iter().filter(|case| is_lost(case.difficulty().into(), case.query.start));
        let (all, right) = (solvable.len(), solvable.len() - lost.count());
        let tried = format!("On the {} boards that were tried", cases.len());
        assert_has(&hint, &[&tried, &format!("right on {right} of the {all} solvable boards")]);
    }
}

const WRAPPING: [&str; 6] = ["13", "024", "135", "024", "135", "24"];
const WRAP: &str = "can move from cell 2 to cell 3 and from cell 3 to cell 2.";
const NEVER_COMPARED: &str = "The usual cause is that the start is never compared";

#[test]
fn a_count_that_starts_wrongly_does_not_hide_a_wrong_move() {
    for (amount, solved, words) in [
        (1, 1, "counts 1 too many on a board that needs one move."),
        (1, 0, "On the other boards, with 1 taken off each number, it gives exactly"),
        (2, 2, "With 2 taken off each number"),
        (-1, 0, "with 1 added to each number"),
        (
            1,
            3,
            "returns 3 for the solved board, where the right answer is 0. The usual cause is that the start",
        ),
    ] {
        let hint = hint(|_, board| match search(board, WRAPPING) {
            -1 => -1,
            0 => solved,
            moves => moves + amount,
        });
        assert_has(&hint, &[words, "at which the count starts", WRAP]);
    }
}

#[test]
fn each_kind_of_board_gets_its_own_fact_and_cause() {
    let (problem, none) =
        (&PROBLEMS[0], Answer::Other { value: "None".into(), type_name: Some("NoneType".into()) });
    let without_return = |answer: &dyn Fn(i32, Board) -> i32| {
        let mut stats =
            stats_of(&cases::sample(problem), |moves, board| match answer(moves, board) {
                -1 => -9,
                moves => moves,
            });
        for (_, got) in stats.wrong.iter_mut().filter(|(_, got)| *got == Answer::Number(-9)) {
            *got = none.clone();
        }
        hint_from(problem, &stats)
    };
    assert_eq!(
        without_return(&|moves, _| if moves == 0 { 2 } else { moves }),
        "Your function returns 2 for the solved board, where the right answer is 0. The usual cause \
         is that the start is never compared with the goal. It returns None for every unsolvable \
         board, where the right answer is -1. The usual cause is the value that it returns when \
         the search runs out of boards. On the other boards, it is right."
    );
    assert_has(&without_return(&|_, board| search(board, WRAPPING)), &["None for every uns", WRAP]);
    assert_has(
        &without_return(&|moves, _| if moves > 9 { -1 } else { moves }),
        &["right up to 9 moves, and returns None for"],
    );
    assert_has(
        &hint(|moves, _| if moves % 7 == 0 { -1 } else { moves }),
        &[
            NEVER_COMPARED,
            "of the 359 solvable boards that need a move, and every wrong answer is -1",
        ],
    );
}

#[test]
fn a_cause_is_given_only_for_a_fact_that_it_explains() {
    assert_eq!(
        hint(|moves, _| moves + i32::from(moves == 0)),
        "Your function is wrong only on the solved board."
    );
    let hint = hint(|moves, board| match moves {
        -1 => board.blank() as i32,
        _ => moves + 2 * (moves / 9),
    });
    assert_has(
        &hint,
        &[
            "is wrong on 360 of the 360 unsolvable boards, where the right answer is -1. On the other boards,",
            "a stack",
        ],
    );
}

/// The hint for a function of 794 that gives this answer to each case of the sample.
fn hint_on_two_boards(mut answer: impl FnMut(&Case) -> Option<u8>) -> String {
    let mut stats = Stats::default();
    for case in cases::sample(&PROBLEMS[1]) {
        match answer(&case) {
            got if got == case.distance => stats.right.push(case),
            got => stats.wrong.push((case, Answer::moves(got))),
        }
    }
    hint_from(&PROBLEMS[1], &stats)
}

/// The pairs in the wrong order, among the tiles from `least` up.
fn pairs(board: Board, least: u8) -> usize {
    let cells = board.cells();
    let later =
        |at: usize| cells[at..].iter().filter(|&&tile| (least..cells[at]).contains(&tile)).count();
    (0..cells.len()).map(later).sum()
}

#[test]
fn a_wrong_test_of_whether_a_board_can_be_solved_is_named() {
    let row = |board: Board| board.blank() / 3;
    let tests: [(&dyn Fn(Board, Board) -> usize, _); 5] = [
        (&|start, _| pairs(start, 1), "the start alone. It must compare"),
        (&|start, _| pairs(start, 1) + 1, "an even number of pairs"),
        (&|start, _| pairs(start, 0), "the start alone, and counts the blank"),
        (&|start, goal| pairs(start, 0) + pairs(goal, 0), "that counts the blank as a tile"),
        (
            &|start, goal| pairs(start, 1) + row(start) + pairs(goal, 1) + row(goal),
            "the blank's row",
        ),
    ];
    for (count, words) in tests {
        let hint = hint_on_two_boards(|case| {
            case.distance.filter(|_| count(case.query.start, case.query.goal) % 2 == 0)
        });
        assert_has(&hint, &["wrong only about whether a board can be solved", words]);
    }
}

#[test]
fn a_goal_that_is_ignored_is_named() {
    for goal in ["123/456/780", "012/345/678", "123/804/765"] {
        let goal: Board = goal.parse().unwrap();
        let mut search = Search::toward(goal);
        let hint = hint_on_two_boards(|case| search.distance(case.query.start));
        assert_has(
            &hint,
            &[&format!("moves to {goal}, whatever goal it is given"), "fixed in the code"],
        );
    }
}

#[test]
fn another_goal_is_no_count_that_starts_wrongly() {
    let search = std::cell::RefCell::new(Search::toward("012/345".parse().unwrap()));
    let hint = hint(|_, board| search.borrow_mut().distance(board).map_or(-1, i32::from));
    assert_has(&hint, &["returns 0 only for [[0,1,2],[3,4,5]]", "another goal"]);
}

#[test]
fn a_wrong_test_of_parity_is_named_only_from_three_wrong_cases() {
    let usual = PROBLEMS[1].size.usual_goal();
    for (count, is_named) in [(2, false), (3, true)] {
        let mut stats = Stats::default();
        for case in cases::sample(&PROBLEMS[1]).into_iter().filter(|case| case.distance > Some(0)) {
            if crate::puzzle::parity::obstacle(case.query.start, usual).is_none() {
                stats.right.push(case);
            } else if stats.wrong.len() < count {
                stats.wrong.push((case, Answer::Number(-1)));
            }
        }
        assert_eq!(hint_from(&PROBLEMS[1], &stats).contains("can be solved"), is_named);
    }
}

/// The hint for a function of 950 that says yes, in the first of these words, where `is_yes` holds.
fn hint_in_words(words: [&str; 2], is_yes: impl Fn(&Case) -> bool) -> String {
    let (problem, mut stats) = (&PROBLEMS[2], Stats::default());
    for case in cases::sample(problem) {
        match Answer::Word(words[usize::from(!is_yes(&case))].to_owned()) {
            got if got == problem.answer(case.distance) => stats.right.push(case),
            got => stats.wrong.push((case, got)),
        }
    }
    hint_from(problem, &stats)
}

const YES_NO: [&str; 2] = ["YES", "NO"];

#[test]
fn a_wrong_count_of_pairs_is_named_and_never_blamed_on_a_search() {
    type Count = fn(Board) -> usize;
    let counts: [(Count, &str); 7] = [
        (|board| pairs(board, 0), "counts the blank as a tile, whether as 0 or as 9."),
        (|board| pairs(board, 1) + 8 - board.blank(), "counts the blank as a tile"),
        (|board| pairs(board, 1) + board.blank() / 3, "adds the blank's row"),
        (|board| pairs(board, 1) + board.blank() / 3 + 1, "adds the blank's row"),
        (|board| pairs(board, 1) + 1, "the opposite of the right answer on every board."),
        (|_| 0, "returns \"YES\" for every board."),
        (|board| pairs(board, 2), " unsolvable ones."),
    ];
    for (count, words) in counts {
        let hint = hint_in_words(YES_NO, |case| count(case.query.start).is_multiple_of(2));
        assert!(hint.contains(words) && !hint.contains("search"), "{words:?} in {hint:?}");
    }
}

#[test]
fn a_search_is_blamed_only_if_no_unsolvable_board_gets_a_yes() {
    let is_near = |case: &Case| case.distance.is_some_and(|moves| moves < 10);
    assert_has(&hint_in_words(YES_NO, is_near), &["right up to 9 moves", "a limit on the depth"]);
    let hint =
        hint_in_words(YES_NO, |case| case.distance.is_some() || case.query.start.blank() < 5);
    assert!(hint.ends_with("unsolvable ones."), "{hint}");
    let silent = hint_in_words(["YES", ""], |case| case.distance.is_some());
    assert_has(&silent, &["\"\" for every unsolvable board", "that is missing"]);
}

#[test]
fn a_no_on_solvable_boards_alone_gets_a_cause_that_fits_a_search_and_a_count() {
    let never = hint_in_words(YES_NO, |_| false);
    assert_has(&never, &["\"NO\" for every board", "never true", "if you search", "if you count"]);
    let seldom = hint_in_words(YES_NO, |case| pairs(case.query.start, 1) == 0);
    assert_has(&seldom, &["every wrong answer is \"NO\"", "runs out early", "If you count"]);
}

#[test]
fn another_spelling_is_named_and_hides_no_other_bug() {
    for words in [["Yes", "No"], ["true", "false"], ["YES\n", "NO"]] {
        let hint = hint_in_words(words, |case| case.distance.is_some());
        assert_has(&hint, &["is right except for the spelling", " in place of \"YES\""]);
    }
    assert_has(
        &hint_in_words(["yes", "no"], |case| pairs(case.query.start, 0).is_multiple_of(2)),
        &["\"no\" in place of \"NO\". Apart from that, it", "counts the blank"],
    );
}

#[test]
fn a_case_that_runs_out_of_time_and_passes_alone_gets_no_cause() {
    let result =
        CaseResult { case: cases::sample(&PROBLEMS[0])[9], answer: None, printed: String::new() };
    for (fault, has_cause) in [(Fault::OutOfTime, false), (Fault::OutOfMemory, true)] {
        let verdict = Verdict::Stopped(result.clone(), fault);
        let hint = on_kept_state(&Recurrence::PassesAlone, &verdict, true, &PROBLEMS[0]).unwrap();
        assert_eq!((hint.contains("passes alone"), hint.contains("cause")), (true, has_cause));
    }
}
