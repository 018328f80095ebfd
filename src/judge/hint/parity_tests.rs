//! The known wrong ways to tell whether a board can be solved.

use super::answers::Answers;
use super::finding::Finding;
use crate::problem::Problem;
use crate::problem::signature::{Query, Returns};
use crate::puzzle::{Board, parity};

/// With fewer right or wrong cases than this, a test of parity may fit by accident.
const FEWEST_OF_EACH: usize = 3;

/// A wrong way to tell that a case cannot be solved.
struct WrongTest {
    is_made_in: fn(&Problem) -> bool,
    refuses: fn(Query) -> bool,
    /// Which cases it refuses.
    words: &'static str,
    flaw: &'static str,
}

const START_ALONE: &str = "looks at the start alone. It must compare the start with the goal";
const ADDS_THE_ROW: &str = "adds the blank's row. That is right only for an even number of columns";
const WRONG_TESTS: [WrongTest; 6] = [
    WrongTest {
        is_made_in: Problem::takes_goal,
        refuses: |query| is_odd(query.start),
        words: "the start has an odd number of pairs of tiles in the wrong order",
        flaw: START_ALONE,
    },
    WrongTest {
        is_made_in: Problem::takes_goal,
        refuses: |query| !is_odd(query.start),
        words: "the start has an even number of pairs of tiles in the wrong order",
        flaw: START_ALONE,
    },
    WrongTest {
        is_made_in: Problem::takes_goal,
        refuses: |query| is_odd_with_blank(query.start),
        words: "the start has an odd number of pairs in the wrong order, with the blank as a tile",
        flaw: "looks at the start alone, and counts the blank as a tile",
    },
    WrongTest {
        is_made_in: is_on_3x3,
        refuses: |query| is_odd_with_blank(query.start) != is_odd_with_blank(query.goal),
        words: "the blank must make an odd number of moves",
        flaw: "counts the blank as a tile, whether as 0 or as 9",
    },
    WrongTest {
        is_made_in: is_on_3x3,
        refuses: |query| is_odd_with_row(query.start) != is_odd_with_row(query.goal),
        words: "the blank is one row away from its row in the goal",
        flaw: ADDS_THE_ROW,
    },
    // The rows are counted from 1 here. With two boards, that would cancel out.
    WrongTest {
        is_made_in: answers_in_words,
        refuses: |query| !is_odd_with_row(query.start),
        words: "the blank is in the top or the bottom row",
        flaw: ADDS_THE_ROW,
    },
];

fn is_on_3x3(problem: &Problem) -> bool {
    problem.takes_goal() || answers_in_words(problem)
}

fn answers_in_words(problem: &Problem) -> bool {
    matches!(problem.returns(), Returns::YesOrNo)
}

fn is_odd(board: Board) -> bool {
    parity::obstacle(board, board.size().usual_goal()).is_some()
}

/// As the tile 0, the blank is in the wrong order with each cell before it. As 9, it is so with
/// each cell after it, and on 3x3 both counts are odd or both are even.
fn is_odd_with_blank(board: Board) -> bool {
    is_odd(board) != (board.blank() % 2 == 1)
}

fn is_odd_with_row(board: Board) -> bool {
    is_odd(board) != (board.blank() / board.size().columns() % 2 == 1)
}

pub fn wrong_test_of_parity(answers: &Answers) -> Option<Finding> {
    let wrong = answers.unsolved().filter(|call| call.is_wrong()).count();
    if wrong.min(answers.unsolved().count() - wrong) < FEWEST_OF_EACH {
        return None;
    }
    let test =
        WRONG_TESTS.iter().filter(|test| (test.is_made_in)(answers.problem)).find(|test| {
            answers.calls.iter().all(|call| {
                match (call.is_solvable(), (test.refuses)(call.case.query)) {
                    // A start that is the goal may be answered before the test.
                    (true, true) => call.gives_up || (call.is_solved() && !call.is_wrong()),
                    (true, false) | (false, true) => !call.is_wrong(),
                    (false, false) => !call.is_wrong() || !call.gives_up,
                }
            })
        })?;
    let refusal = answers.problem.returns().pick(
        "is wrong only about whether a board can be solved. Of the solvable cases that need a move, \
         it finds no path for exactly those",
        "calls some solvable boards unsolvable. Of those that need a move, it does so for exactly the ones",
    );
    let fact = format!("{refusal} where {}", test.words);
    Some(Finding::new(
        &fact,
        &format!("a test of whether a board can be solved that {}", test.flaw),
    ))
}
