//! The patterns that only a function with the goal among its arguments can show.

use super::answers::{Answers, Call};
use super::finding::Finding;
use crate::problem::examples;
use crate::problem::signature::Query;
use crate::puzzle::search::Search;
use crate::puzzle::{Board, parity};

/// With fewer right or wrong cases than this, a test of parity may fit by accident.
const FEWEST_OF_EACH: usize = 3;

/// A wrong way to tell that a case cannot be solved.
struct WrongTest {
    refuses: fn(Query) -> bool,
    /// Which cases it refuses.
    words: &'static str,
    flaw: &'static str,
}

const START_ALONE: &str = "looks at the start alone. It must compare the start with the goal";
const WRONG_TESTS: [WrongTest; 5] = [
    WrongTest {
        refuses: |query| is_odd(query.start),
        words: "the start has an odd number of pairs of tiles in the wrong order",
        flaw: START_ALONE,
    },
    WrongTest {
        refuses: |query| !is_odd(query.start),
        words: "the start has an even number of pairs of tiles in the wrong order",
        flaw: START_ALONE,
    },
    WrongTest {
        refuses: |query| is_odd_with_blank(query.start),
        words: "the start has an odd number of pairs in the wrong order, with the blank as a tile",
        flaw: "looks at the start alone, and counts the blank as a tile",
    },
    WrongTest {
        refuses: |query| is_odd_with_blank(query.start) != is_odd_with_blank(query.goal),
        words: "the blank must make an odd number of moves",
        flaw: "counts the blank as a tile",
    },
    WrongTest {
        refuses: |query| is_odd_with_row(query.start) != is_odd_with_row(query.goal),
        words: "the blank is one row away from its row in the goal",
        flaw: "adds the blank's row. That is right only for an even number of columns",
    },
];

fn is_odd(board: Board) -> bool {
    parity::obstacle(board, board.size().usual_goal()).is_some()
}

/// As a tile, the blank is in the wrong order with each cell before it.
fn is_odd_with_blank(board: Board) -> bool {
    is_odd(board) != (board.blank() % 2 == 1)
}

fn is_odd_with_row(board: Board) -> bool {
    is_odd(board) != (board.blank() / board.size().columns() % 2 == 1)
}

pub fn wrong_test_of_parity(answers: &Answers) -> Option<Finding> {
    let wrong = answers.unsolved().filter(|call| call.is_wrong()).count();
    if !answers.problem.takes_goal()
        || wrong.min(answers.unsolved().count() - wrong) < FEWEST_OF_EACH
    {
        return None;
    }
    let test = WRONG_TESTS.iter().find(|test| {
        answers.calls.iter().all(|call| {
            match (call.is_solvable(), (test.refuses)(call.case.query)) {
                // A start that is the goal may be answered before the test.
                (true, true) => call.gives_up || (call.is_solved() && !call.is_wrong()),
                (true, false) | (false, true) => !call.is_wrong(),
                (false, false) => !call.is_wrong() || !call.gives_up,
            }
        })
    })?;
    let fact = format!(
        "is wrong only about whether a board can be solved. Of the solvable cases that need a move, \
         it finds no path for exactly those where {}",
        test.words
    );
    Some(Finding::new(
        &fact,
        &format!("a test of whether a board can be solved that {}", test.flaw),
    ))
}

pub fn ignores_the_goal(answers: &Answers) -> Option<Finding> {
    let problem = Some(answers.problem).filter(|problem| problem.takes_goal())?;
    let usual = problem.size.usual_goal();
    let blank_first = (1..problem.size.cells()).fold(usual, |board, cell| board.swapped(0, cell));
    let mut goals = vec![usual, blank_first];
    goals.extend(examples::load(problem).ok()?.first().map(|example| example.query.goal));
    let is_shortcut = |call: &Call| call.is_solved() && !call.is_wrong();
    let goal = goals.into_iter().find(|&goal| {
        let mut search = Search::toward(goal);
        answers.calls.iter().filter(|call| !is_shortcut(call)).all(|call| {
            match search.distance(call.case.query.start) {
                Some(moves) => call.count() == Some(moves.into()),
                None => call.gives_up,
            }
        })
    })?;
    let cases = match answers.calls.iter().any(is_shortcut) {
        true => "whenever the start is not the goal that it is given",
        false => "whatever goal it is given",
    };
    let fact = format!("returns the fewest moves to {goal}, {cases}");
    let has_found_one = answers.wrong().any(|call| call.count().is_some());
    has_found_one.then(|| {
        Finding::new(&fact, "a goal that is fixed in the code, in place of the second argument")
    })
}
