//! The patterns that wrong answers may show. `problems/manual/hints.md` has them in the same order.

use super::answers::{Answers, Call};
use super::finding::Finding;
use super::goals::ignores_the_goal;
use super::kinds::{self, NEVER_COMPARED, RUNS_OUT};
use super::other_moves::OtherMoves;
use super::parity_tests::wrong_test_of_parity;
use crate::problem::signature::{Answer, Returns};

/// Cases of fewer distances than this show no pattern.
const FEWEST_DISTANCES: usize = 3;
/// Nobody limits a search to fewer moves.
const LEAST_LIMIT: i32 = 3;
/// A search for another goal gives up on half of the boards, so half is not enough.
const SHARE_LOST_BY_DAMAGE: f64 = 0.75;

pub type Rule = fn(&Answers) -> Option<Finding>;

/// Each of these explains the answers on every kind of board.
const ABOUT_ALL_BOARDS: [Rule; 6] = [
    same_everywhere,
    right_if_solvable,
    wrong_only_if_solved,
    ignores_the_goal,
    wrong_test_of_parity,
    other_goal,
];

/// These are for the answers that are left when `apart` has read some apart.
const ABOUT_THE_REST: [Rule; 11] = [
    all_right,
    stuck_at_the_start,
    other_moves,
    wrong_test_of_parity,
    has_a_limit,
    runs_out_early,
    damages_the_board,
    never_counts,
    miscounts,
    takes_a_shortcut,
    takes_a_longer_path,
];

pub fn about_all_boards(answers: &Answers) -> Option<Finding> {
    match wrong_type(answers) {
        None if can_show_a_pattern(answers) => {
            ABOUT_ALL_BOARDS.iter().find_map(|rule| rule(answers))
        }
        finding => finding,
    }
}

pub fn about_the_rest(answers: &Answers) -> Option<Finding> {
    ABOUT_THE_REST.iter().find_map(|rule| rule(answers))
}

pub fn can_show_a_pattern(answers: &Answers) -> bool {
    let mut distances = Vec::new();
    answers.calls.iter().any(|call| {
        if !distances.contains(&call.case.distance) {
            distances.push(call.case.distance);
        }
        distances.len() >= FEWEST_DISTANCES
    })
}

pub fn wrong_type(answers: &Answers) -> Option<Finding> {
    // Beside real paths, a `None` is only the function's way to say that it found none.
    let finds_paths = answers.unsolved().any(|call| !call.gives_up);
    let mut calls = answers.solvable().filter(|call| !(finds_paths && call.gives_up));
    let name = calls.find_map(|call| wrong_type_name(call, answers.problem.returns()))?;
    let cause = match name {
        "NoneType" | "null" => "a missing `return`",
        "float" | "Float" | "Double" => "a division, such as `/` in place of `//`",
        _ => "a `return` of another value than the answer",
    };
    let fact = format!("returns the wrong type, `{name}`, for a solvable board");
    let is_example =
        |call: &Call| call.is_solvable() && !matches!(call.wrong_answer(), Some(Answer::Number(_)));
    Some(Finding::new(&fact, cause).shown_by(is_example))
}

fn wrong_type_name<'a>(call: &Call<'a>, expected: Returns) -> Option<&'a str> {
    match (call.wrong_answer()?, expected) {
        // Infinity stands for a goal that was not found.
        (Answer::Other { value, type_name }, _) if value != "inf" => type_name.as_deref(),
        (Answer::Word(_), Returns::Moves) => Some("string"),
        (Answer::Number(_), Returns::YesOrNo) => Some("int"),
        _ => None,
    }
}

fn same_everywhere(answers: &Answers) -> Option<Finding> {
    let answer = answers.shared_answer(|_| true)?;
    let cause = match answer == answers.problem.answer(None) {
        true => "a goal test that is never true",
        false => "a `return` that does not depend on the search",
    };
    Some(Finding::new(&format!("returns {answer} for every board"), cause))
}

fn right_if_solvable(answers: &Answers) -> Option<Finding> {
    Some(Finding::new(&kinds::fact_if_right_on_solvable(answers)?, RUNS_OUT))
}

pub fn wrong_only_if_solved(answers: &Answers) -> Option<Finding> {
    let fact = format!("is wrong only on {}", answers.solved_board());
    let is_explained = answers.wrong().all(kinds::is_never_compared);
    answers
        .wrong()
        .all(Call::is_solved)
        .then(|| Finding::caused_if(is_explained, &fact, NEVER_COMPARED))
}

fn other_goal(answers: &Answers) -> Option<Finding> {
    let mut zeros = answers.those(|call| call.count() == Some(0));
    let (only, None) = (zeros.next()?, zeros.next()) else { return None };
    let boards = answers.problem.boards_in_words(only.case.query);
    let fact = format!("returns 0 only for {boards}, which is not the goal");
    let cause = "that it searches for another goal, or reads the cells in another order";
    let is_one_short = answers.unsolved().all(|call| call.surplus() == only.surplus());
    (only.is_wrong() && !is_one_short).then(|| Finding::new(&fact, cause))
}

fn all_right(answers: &Answers) -> Option<Finding> {
    answers.wrong().next().is_none().then(|| Finding::without_cause("is right"))
}

/// The one answer that all wrong calls have, if it says that there is no path.
fn only_gives_up(answers: &Answers) -> Option<Answer> {
    answers
        .shared_answer(|call| call.is_wrong())
        .filter(|_| answers.wrong().all(|call| call.gives_up))
}

pub fn stuck_at_the_start(answers: &Answers) -> Option<Finding> {
    let no_path = only_gives_up(answers)?;
    let cause = format!(
        "a search that never gets past the start: the next board is made wrongly (not copied, or not \
         swapped back), `return {no_path}` is inside the loop, or new boards count as seen. \
         A test of the bounds that shuts out the last cell has the same effect"
    );
    let fact = format!("returns {no_path} for every board but {}", answers.solved_board());
    answers.unsolved().all(Call::is_wrong).then(|| Finding::new(&fact, &cause))
}

fn other_moves(answers: &Answers) -> Option<Finding> {
    let moves = OtherMoves::that_give(answers)?;
    // A search that reaches few boards fits by accident.
    let fits = answers.share_given_up() < 0.5 || moves.lacks_a_direction();
    fits.then(|| Finding::new(&moves.fact(), &moves.cause()))
}

/// A limit on the size may cut one distance in the middle.
pub fn has_a_limit(answers: &Answers) -> Option<Finding> {
    let no_path = only_gives_up(answers)?;
    let first = answers.wrong().map(Call::moves).min()?;
    let is_cut = answers.solvable().any(|call| call.moves() == first && !call.is_wrong());
    let (right, from) = (first - 1, first + i32::from(is_cut));
    let beyond = || answers.solvable().filter(|call| call.moves() >= from);
    let fits = right >= LEAST_LIMIT && beyond().next().is_some() && beyond().all(Call::is_wrong);
    let some = if is_cut { format!(", and for some that need {first}") } else { String::new() };
    let fact = format!(
        "is right up to {right} moves, and returns {no_path} for boards that need {from} or more{some}"
    );
    fits.then(|| Finding::new(&fact, "a limit on the depth or the size of the search"))
}

pub fn runs_out_early(answers: &Answers) -> Option<Finding> {
    let (no_path, solvable) = (only_gives_up(answers)?, answers.solvable().count());
    let right = answers.solvable().filter(|call| !call.is_wrong()).count();
    let which = if answers.calls.iter().any(Call::is_solved) { "" } else { " that need a move" };
    let fact = format!(
        "is right on {right} of the {solvable} solvable boards{which}, and every wrong answer is {no_path}"
    );
    let cause = "a search that runs out early: a move is missing, a `break` skips some moves, \
        or too little of a board is remembered";
    Some(Finding::new(&fact, cause))
}

fn damages_the_board(answers: &Answers) -> Option<Finding> {
    let fact =
        "finds no path for most solvable boards, and returns some numbers that no path gives";
    let cause = "a board that is damaged during the search: a shallow copy, no swap back, \
        or a place of the blank that is out of date";
    let fits = !answers.wrong().any(Call::is_solved)
        && answers.share_given_up() >= SHARE_LOST_BY_DAMAGE
        && answers.calls.iter().any(Call::is_impossible);
    fits.then(|| Finding::new(fact, cause).shown_by(|call| call.is_impossible()))
}

fn never_counts(answers: &Answers) -> Option<Finding> {
    let answer = answers.shared_answer(|call| call.needs_a_move())?;
    let boards = match answers.solvable().all(|call| answers.got(call) == answer) {
        true => "every solvable board".to_owned(),
        false => format!("every solvable board but {}", answers.solved_board()),
    };
    let finding =
        Finding::new(&format!("returns {answer} for {boards}"), "a count that never rises");
    knows_what_is_solvable(answers).then(|| finding.shown_by(|call| call.needs_a_move()))
}

fn knows_what_is_solvable(answers: &Answers) -> bool {
    answers.counts_every_solvable_board() && answers.wrong().all(Call::is_solvable)
}

fn miscounts(answers: &Answers) -> Option<Finding> {
    let is_low_by_odd = |call: &Call| call.is_too_low() && call.is_off_by_odd();
    if !knows_what_is_solvable(answers) {
        None
    } else if answers.calls.iter().any(is_low_by_odd) {
        let fact = "has a number for every solvable board, but some are too low by an odd number";
        let cause = "a wrong count: a level's size is read while the queue changes, \
            the count is not raised once for each move, or new boards go to the front of the queue";
        Some(Finding::new(fact, cause).shown_by(is_low_by_odd))
    } else if answers.unsolved().any(Call::is_off_by_odd) {
        let fact = "counts too many moves, sometimes by an odd number, and no path has that length";
        let cause = "that it counts something other than moves, such as the boards that it visits";
        Some(Finding::new(fact, cause).shown_by(|call| call.is_off_by_odd()))
    } else {
        None
    }
}

fn takes_a_shortcut(answers: &Answers) -> Option<Finding> {
    let fact = "returns less than the fewest moves for some boards, always by an even number";
    let cause = "an illegal move, such as one across the end of a row";
    let fits = answers.counts_every_solvable_board()
        && !answers.calls.iter().any(Call::is_off_by_odd)
        && answers.calls.iter().any(Call::is_too_low);
    fits.then(|| Finding::new(fact, cause).shown_by(|call| call.is_too_low()))
}

fn takes_a_longer_path(answers: &Answers) -> Option<Finding> {
    // Where every board was tried, a missing move has been named already.
    let or_move = if answers.are_complete { "" } else { " a missing move," };
    let cause = format!(
        "a real path that is not the shortest: a stack or recursion in place of a queue,{or_move} \
         or an estimate that is too high"
    );
    let fact = "counts too many moves, always by an even number";
    answers.are_longer_paths().then(|| Finding::new(fact, &cause))
}

#[cfg(test)]
#[test]
fn the_manual_has_a_row_for_each_rule() {
    let page = include_str!("../../../problems/manual/hints.md");
    let rows_under = |heading: &str| {
        let section = page.split(heading).nth(1).unwrap().split("\n#").next().unwrap();
        section.lines().filter(|line| line.starts_with("| ")).count() - 1
    };
    // `wrong_type` is in no list. `miscounts` has two rows, and `all_right` has none.
    assert_eq!(rows_under("# One cause for all boards\n"), 1 + ABOUT_ALL_BOARDS.len());
    assert_eq!(rows_under("# The boards that are left\n"), ABOUT_THE_REST.len());
}
