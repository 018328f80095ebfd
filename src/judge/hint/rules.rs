//! The patterns that wrong answers may show. `problems/manual/hints.md` has them in the same order.

use std::collections::HashSet;

use super::answers::{Answers, Call};
use super::other_moves::OtherMoves;
use crate::problem::signature::{Answer, Returns};

/// Cases of fewer distances than this show no pattern.
const FEWEST_DISTANCES: usize = 3;
/// Nobody limits a search to fewer moves.
const LEAST_LIMIT: i32 = 3;
/// A search for another goal gives up on half of the boards, so half is not enough.
const SHARE_LOST_BY_DAMAGE: f64 = 0.75;

const RULES: [fn(&Answers) -> Option<Finding>; 14] = [
    same_everywhere,
    stuck_at_the_start,
    other_moves,
    right_if_solvable,
    wrong_only_if_solved,
    off_by_a_constant,
    other_goal,
    has_a_limit,
    runs_out_early,
    damages_the_board,
    never_counts,
    miscounts,
    takes_a_shortcut,
    takes_a_longer_path,
];

/// What the function was seen to do, and the usual cause of that.
pub struct Finding {
    pub fact: String,
    pub cause: String,
    /// Which of the wrong answers are examples of the fact.
    pub is_shown_by: fn(&Call) -> bool,
}

impl Finding {
    fn new(fact: &str, cause: &str) -> Self {
        Self { fact: fact.to_owned(), cause: cause.to_owned(), is_shown_by: |_| true }
    }

    fn shown_by(self, is_shown_by: fn(&Call) -> bool) -> Self {
        Self { is_shown_by, ..self }
    }
}

pub fn first_that_fits(answers: &Answers) -> Option<Finding> {
    let distances: HashSet<_> = answers.calls.iter().map(|call| call.case.distance).collect();
    match wrong_type(answers) {
        None if distances.len() >= FEWEST_DISTANCES => RULES.iter().find_map(|rule| rule(answers)),
        finding => finding,
    }
}

fn wrong_type(answers: &Answers) -> Option<Finding> {
    let name = answers.solvable().find_map(wrong_type_name)?;
    let cause = match name {
        "NoneType" | "null" => "a missing `return`",
        "float" | "Float" | "Double" => "a division, such as `/` in place of `//`",
        _ => "a `return` of another value than the answer",
    };
    let fact = format!("returns the wrong type, `{name}`, for a solvable board");
    let is_example = |call: &Call| call.is_solvable() && wrong_type_name(call).is_some();
    Some(Finding::new(&fact, cause).shown_by(is_example))
}

fn wrong_type_name<'a>(call: &'a Call) -> Option<&'a str> {
    match (&call.got, &call.expected) {
        // Infinity stands for a goal that was not found.
        (Answer::Other { value, type_name }, _) if value != "inf" => type_name.as_deref(),
        (Answer::Word(_), Answer::Number(_)) => Some("string"),
        (Answer::Number(_), Answer::Word(_)) => Some("int"),
        _ => None,
    }
}

fn same_everywhere(answers: &Answers) -> Option<Finding> {
    let answer = &answers.calls[0].got;
    let cause = match *answer == answers.no_path() {
        true => "a goal test that is never true",
        false => "a `return` that does not depend on the search",
    };
    let fits = answers.calls.iter().all(|call| call.got == *answer);
    fits.then(|| Finding::new(&format!("returns {answer} for every board"), cause))
}

fn stuck_at_the_start(answers: &Answers) -> Option<Finding> {
    let no_path = answers.no_path();
    let cause = format!(
        "a search that never gets past the start: the next board is made wrongly (not copied, or not \
         swapped back), `return {no_path}` is inside the loop, or new boards count as seen. \
         A test of the bounds that shuts out the last cell has the same effect"
    );
    let fits = answers.is_right_if_solved()
        && answers.calls.iter().any(Call::is_solved)
        && answers.calls.iter().all(|call| call.is_solved() || call.got == no_path);
    let fact = format!("returns {no_path} for every board but the solved one");
    fits.then(|| Finding::new(&fact, &cause))
}

fn other_moves(answers: &Answers) -> Option<Finding> {
    let moves = OtherMoves::that_give(answers)?;
    // A search that reaches few boards fits by accident.
    let fits = answers.share_given_up() < 0.5 || moves.lacks_a_direction();
    fits.then(|| Finding::new(&moves.fact(), &moves.cause()))
}

fn right_if_solvable(answers: &Answers) -> Option<Finding> {
    // A count of pairs, which answers YES or NO, may also be wrong on some such boards.
    let is_search = matches!(answers.problem.returns(), Returns::Moves)
        || answers.calls.iter().all(|call| call.is_solvable() || call.is_wrong());
    let cause = "the value that it returns when the search runs out of boards";
    let fits = is_search && !answers.solvable().any(Call::is_wrong);
    fits.then(|| Finding::new("is right on every solvable board", cause))
}

fn wrong_only_if_solved(answers: &Answers) -> Option<Finding> {
    let cause = "that the start is never compared with the goal";
    let fits = answers.wrong().all(Call::is_solved);
    fits.then(|| Finding::new("is wrong only on the solved board", cause))
}

fn off_by_a_constant(answers: &Answers) -> Option<Finding> {
    let surplus = answers.unsolved().next()?.surplus()?;
    let is_so_far_off = |call: &Call| call.surplus() == Some(surplus);
    let way = if surplus > 0 { "many" } else { "few" };
    let fact = format!("counts {} too {way} on", surplus.unsigned_abs());
    let cause = "the number at which the count starts, or a last move that is counted wrongly";
    on_solvable_boards(answers, is_so_far_off, &fact, cause).filter(|_| surplus != 0)
}

/// The finding, if it holds for every solvable board. The solved one may be an exception, since it
/// often takes another way through the code.
fn on_solvable_boards(
    answers: &Answers,
    holds_for: impl Fn(&Call) -> bool,
    fact: &str,
    cause: &str,
) -> Option<Finding> {
    if answers.solvable().all(&holds_for) {
        return Some(Finding::new(&format!("{fact} every solvable board"), cause));
    }
    let finding = Finding::new(&format!("{fact} every solvable board but the solved one"), cause);
    answers.unsolved().all(holds_for).then(|| finding.shown_by(|call| call.needs_a_move()))
}

fn other_goal(answers: &Answers) -> Option<Finding> {
    let zeros: Vec<_> = answers.calls.iter().filter(|call| call.count() == Some(0)).collect();
    let [only] = zeros[..] else { return None };
    let fact = format!("returns 0 only for {}, which is not the goal", answers.boards_of(only));
    let cause = "that it searches for another goal, or reads the cells in another order";
    only.is_wrong().then(|| Finding::new(&fact, cause))
}

/// A limit on the size may cut one distance in the middle.
fn has_a_limit(answers: &Answers) -> Option<Finding> {
    let no_path = answers.no_path();
    let first = answers.solvable().filter(|call| call.is_wrong()).map(Call::moves).min()?;
    let is_cut = answers.solvable().any(|call| call.moves() == first && !call.is_wrong());
    let (right, from) = (first - 1, first + i32::from(is_cut));
    let beyond: Vec<_> = answers.solvable().filter(|call| call.moves() >= from).collect();
    let fits = right >= LEAST_LIMIT
        && !beyond.is_empty()
        && beyond.iter().all(|call| call.is_wrong())
        && answers.solvable().all(|call| !call.is_wrong() || call.got == no_path);
    let some = if is_cut { format!(", and for some that need {first}") } else { String::new() };
    let fact = format!(
        "is right up to {right} moves, and returns {no_path} for boards that need {from} or more{some}"
    );
    fits.then(|| Finding::new(&fact, "a limit on the depth or the size of the search"))
}

fn runs_out_early(answers: &Answers) -> Option<Finding> {
    let (no_path, solvable) = (answers.no_path(), answers.solvable().count());
    let right = answers.solvable().filter(|call| !call.is_wrong()).count();
    let fact = format!(
        "is right on {right} of the {solvable} solvable boards, and every wrong answer is {no_path}"
    );
    let cause = "a search that runs out early: a move is missing, a `break` skips some moves, \
        or too little of a board is remembered";
    let fits = answers.is_right_if_solved() && answers.wrong().all(|call| call.got == no_path);
    fits.then(|| Finding::new(&fact, cause))
}

fn damages_the_board(answers: &Answers) -> Option<Finding> {
    let fact = "returns -1 for most solvable boards, and some numbers that no path gives";
    let cause = "a board that is damaged during the search: a shallow copy, no swap back, \
        or a place of the blank that is out of date";
    let fits = answers.is_right_if_solved()
        && answers.share_given_up() >= SHARE_LOST_BY_DAMAGE
        && answers.calls.iter().any(Call::is_impossible);
    fits.then(|| Finding::new(fact, cause).shown_by(|call| call.is_impossible()))
}

fn never_counts(answers: &Answers) -> Option<Finding> {
    let count = answers.unsolved().next()?.count()?;
    let is_same = |call: &Call| call.count() == Some(count);
    on_solvable_boards(
        answers,
        is_same,
        &format!("returns {count} for"),
        "a count that never rises",
    )
    .filter(|_| answers.knows_what_is_solvable())
}

fn miscounts(answers: &Answers) -> Option<Finding> {
    let is_low_by_odd = |call: &Call| call.is_too_low() && call.is_off_by_odd();
    if !answers.knows_what_is_solvable() {
        None
    } else if answers.calls.iter().any(is_low_by_odd) {
        let fact = "knows which boards are solvable, but some answers are too low by an odd number";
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
    let fits = answers.is_right_if_solved()
        && answers.solvable().all(|call| call.count().is_some() && !call.is_off_by_odd())
        && answers.calls.iter().any(Call::is_too_low);
    fits.then(|| Finding::new(fact, cause).shown_by(|call| call.is_too_low()))
}

fn takes_a_longer_path(answers: &Answers) -> Option<Finding> {
    // Where every board was tried, a missing move has been named already.
    let or_move = if OtherMoves::can_be_found(answers) { "" } else { " a missing move," };
    let cause = format!(
        "a real path that is not the shortest: a stack or recursion in place of a queue,{or_move} \
         or an estimate that is too high"
    );
    let fits = answers.solvable().all(|call| !call.is_wrong() || call.is_longer_path())
        && answers.wrong().any(Call::is_longer_path)
        && !answers.calls.iter().any(Call::is_impossible);
    let finding = Finding::new("counts too many moves, always by an even number", &cause);
    fits.then(|| finding.shown_by(|call| call.is_longer_path()))
}
