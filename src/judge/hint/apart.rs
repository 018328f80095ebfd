//! Reads the count's start, the solved board and the unsolvable boards apart from the others, so
//! that a bug which shows there does not hide a second one.
//!
//! The amount by which the count is off is taken off every number, and the wrong solved and
//! unsolvable boards are put aside. Boards whose fact has no cause are put aside only if the
//! other rules find nothing with them.

use super::answers::{Answers, Call};
use super::finding::Finding;
use super::kinds::{on_solved, on_unsolvable};

/// What was read apart. The answers no longer show any of it.
#[derive(Default)]
pub struct Apart {
    pub findings: Vec<Finding>,
    pub shift: Option<i32>,
    has_left_boards_out: bool,
}

impl Apart {
    /// Takes out what has a cause of its own.
    pub fn of(answers: &mut Answers) -> Self {
        let mut apart = Self::default();
        if let Some(amount) = shift(answers) {
            apart.take_shift(answers, amount);
        }
        apart.take_boards(answers, |finding| finding.cause.is_some());
        apart
    }

    /// Takes out the solved board, and the unsolvable ones, if some are wrong and that is wanted.
    pub fn take_boards(&mut self, answers: &mut Answers, is_wanted: fn(&Finding) -> bool) {
        if let Some(finding) = on_solved(answers).filter(is_wanted) {
            self.findings.push(finding);
            self.leave_out(answers, |call| call.is_solved());
        }
        if let Some(finding) = on_unsolvable(answers).filter(is_wanted) {
            self.findings.push(finding);
            self.leave_out(answers, |call| !call.is_solvable());
        }
    }

    fn leave_out(&mut self, answers: &mut Answers, is_taken: fn(&Call) -> bool) {
        answers.calls.retain(|call| !is_taken(call));
        self.has_left_boards_out = true;
    }

    fn take_shift(&mut self, answers: &mut Answers, amount: i32) {
        let is_so_far_off = |call: &Call| call.surplus() == Some(amount);
        let boards = if answers.solvable().all(is_so_far_off) {
            "every solvable board".to_owned()
        } else if answers.unsolved().all(is_so_far_off) {
            format!("every solvable board but {}", answers.solved_board())
        } else {
            let moves =
                answers.unsolved().filter(|call| is_so_far_off(call)).map(Call::moves).min();
            match moves.unwrap_or(1) {
                1 => "a board that needs one move".to_owned(),
                moves => format!("a board that needs {moves} moves"),
            }
        };
        let way = if amount > 0 { "many" } else { "few" };
        let fact = format!("counts {} too {way} on {boards}", amount.unsigned_abs());
        let cause = "the number at which the count starts, or a last move that is counted wrongly";
        self.findings.push(Finding::new(&fact, cause));
        // The solved board often takes another way through the code, and may be right as it is.
        let is_right_if_solved = |call: &Call| call.is_solved() && call.wrong_answer().is_none();
        if answers.calls.iter().any(is_right_if_solved) {
            self.leave_out(answers, is_right_if_solved);
        }
        answers.shift(amount);
        self.shift = Some(amount);
    }

    /// The start of a sentence about the answers that are left.
    pub fn subject_of_the_rest(&self) -> String {
        let change = self.shift.map(|amount| match amount {
            0.. => format!("{amount} taken off each number"),
            _ => format!("{} added to each number", amount.unsigned_abs()),
        });
        match change {
            Some(change) if self.has_left_boards_out => {
                format!("On the other boards, with {change}, it")
            }
            Some(change) => format!("With {change}, it"),
            None => "On the other boards, it".to_owned(),
        }
    }
}

/// By how much the count is off from its start, if the answers show that.
fn shift(answers: &Answers) -> Option<i32> {
    let counted = answers.unsolved().filter(|call| !call.gives_up);
    let amount = counted.min_by_key(|call| (call.moves(), call.surplus()))?.surplus()?;
    if answers.unsolved().all(|call| call.surplus() == Some(amount)) {
        return Some(amount).filter(|&amount| amount != 0);
    }
    // Wrong moves make a path longer or shorter by an even number. So 1 too many is the count's doing,
    // and 2 too many is only if the solved board has that too.
    let is_of_one_parity = answers.unsolved().all(|call| {
        call.gives_up || call.surplus().is_some_and(|surplus| surplus.abs_diff(amount) % 2 == 0)
    });
    let is_solved_so =
        answers.solvable().any(|call| call.is_solved() && call.surplus() == Some(amount));
    let is_usual = matches!(amount, -1 | 1) || (amount == 2 && is_solved_so);
    (is_usual && is_of_one_parity).then_some(amount)
}
