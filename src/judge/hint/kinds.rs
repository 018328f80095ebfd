//! The findings on two kinds of board that have bugs of their own: solved and unsolvable ones.

use super::answers::{Answers, Call};
use super::finding::Finding;

pub const NEVER_COMPARED: &str = "that the start is never compared with the goal";
pub const RUNS_OUT: &str = "the value that it returns when the search runs out of boards";

/// A search that never tests its start finds no path from the goal, or one that leaves and returns.
pub fn is_never_compared(call: &Call) -> bool {
    call.gives_up || call.is_longer_path()
}

pub fn on_solved(answers: &Answers) -> Option<Finding> {
    let is_wrong_if_solved = |call: &Call| call.is_solved() && call.is_wrong();
    let wrong = answers.those(is_wrong_if_solved).count();
    let (all, board) = (answers.those(|call| call.is_solved()).count(), answers.solved_board());
    let fact = match answers.shared_answer(|call| call.is_solved()) {
        _ if wrong == 0 => return None,
        Some(answer) => format!("returns {answer} for {board}"),
        None => format!("is wrong on {wrong} of the {all} cases with {board}"),
    };
    let fact = format!("{fact}, where the right answer is {}", answers.problem.answer(Some(0)));
    let is_explained = wrong == all && answers.those(is_wrong_if_solved).all(is_never_compared);
    Some(Finding::caused_if(is_explained, &fact, NEVER_COMPARED))
}

pub fn on_unsolvable(answers: &Answers) -> Option<Finding> {
    // Otherwise the numbers may be those of real paths, with an illegal move in them.
    let is_explained = answers.own_no_path.is_some() || !answers.unsolved().any(Call::is_wrong);
    Some(Finding::caused_if(is_explained, &fact_on_unsolvable(answers)?, RUNS_OUT))
}

pub fn fact_if_right_on_solvable(answers: &Answers) -> Option<String> {
    let fact = fact_on_unsolvable(answers)? + ". It is right on every solvable board";
    (!answers.solvable().any(Call::is_wrong)).then_some(fact)
}

/// What is wrong on the unsolvable boards, if anything is.
fn fact_on_unsolvable(answers: &Answers) -> Option<String> {
    let wrong = answers.wrong().filter(|call| !call.is_solvable()).count();
    let all = answers.those(|call| !call.is_solvable()).count();
    let fact = match answers.shared_answer(|call| !call.is_solvable()) {
        _ if wrong == 0 => return None,
        Some(answer) => format!("returns {answer} for every unsolvable board"),
        None => format!("is wrong on {wrong} of the {all} unsolvable boards"),
    };
    Some(format!("{fact}, where the right answer is {}", answers.problem.answer(None)))
}
