//! The answers of a run, and the questions that the rules ask about them.

use crate::judge::verdict::Stats;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::problem::signature::Answer;

pub struct Call<'a> {
    pub case: &'a Case,
    pub expected: Answer,
    pub got: Answer,
}

/// The answers of a run in which some were wrong.
pub struct Answers<'a> {
    pub problem: &'a Problem,
    pub calls: Vec<Call<'a>>,
    pub tried: usize,
}

impl<'a> Answers<'a> {
    pub fn of(problem: &'a Problem, stats: &'a Stats) -> Self {
        let mut calls = Vec::new();
        let right = stats.right.iter().map(|case| (case, problem.answer(case.distance)));
        for (case, got) in right.chain(stats.wrong.iter().map(|(case, got)| (case, got.clone()))) {
            calls.push(Call { case, expected: problem.answer(case.distance), got });
        }
        Self { problem, calls, tried: stats.tried }
    }

    /// Whether each wrong answer may be the length of a real path. Such a search may take the
    /// shortest one by chance, so it proves little that a case passes alone.
    pub fn are_longer_paths(&self) -> bool {
        self.wrong().all(Call::is_longer_path)
    }

    pub fn solvable(&self) -> impl Iterator<Item = &Call<'a>> {
        self.calls.iter().filter(|call| call.is_solvable())
    }

    /// The solvable boards that need a move.
    pub fn unsolved(&self) -> impl Iterator<Item = &Call<'a>> {
        self.calls.iter().filter(|call| call.needs_a_move())
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Call<'a>> {
        self.calls.iter().filter(|call| call.is_wrong())
    }

    /// The answer for a board that cannot be solved, such as -1.
    pub fn no_path(&self) -> Answer {
        self.problem.answer(None)
    }

    /// Of the solvable boards, the share for which the function found no path.
    pub fn share_given_up(&self) -> f64 {
        let given_up = self.solvable().filter(|call| call.got == self.no_path());
        given_up.count() as f64 / self.solvable().count() as f64
    }

    pub fn knows_what_is_solvable(&self) -> bool {
        self.wrong().all(|call| call.is_solvable() && call.count().is_some())
    }

    pub fn is_right_if_solved(&self) -> bool {
        !self.wrong().any(Call::is_solved)
    }

    pub fn boards_of(&self, call: &Call) -> String {
        self.problem.boards_in_words(call.case.query)
    }
}

impl Call<'_> {
    pub fn is_wrong(&self) -> bool {
        self.got != self.expected
    }

    pub fn is_solvable(&self) -> bool {
        self.case.distance.is_some()
    }

    pub fn is_solved(&self) -> bool {
        self.case.distance == Some(0)
    }

    pub fn needs_a_move(&self) -> bool {
        self.is_solvable() && !self.is_solved()
    }

    /// The fewest moves, for a solvable board.
    pub fn moves(&self) -> i32 {
        self.case.difficulty().into()
    }

    /// The answer, if it can be a number of moves.
    pub fn count(&self) -> Option<i32> {
        if let Answer::Number(count @ 0..) = self.got { Some(count) } else { None }
    }

    /// How far the answer is above the fewest moves.
    pub fn surplus(&self) -> Option<i32> {
        let Answer::Number(got) = self.got else { return None };
        got.checked_sub(self.case.distance?.into())
    }

    pub fn is_too_low(&self) -> bool {
        self.count().is_some() && self.surplus().is_some_and(i32::is_negative)
    }

    /// Every move, legal or not, swaps two cells. So all paths between two boards have the same
    /// parity, and such an answer is the length of none.
    pub fn is_off_by_odd(&self) -> bool {
        self.count().is_some() && self.surplus().is_some_and(|surplus| surplus % 2 != 0)
    }

    pub fn is_longer_path(&self) -> bool {
        self.surplus().is_some_and(i32::is_positive) && !self.is_off_by_odd()
    }

    /// Whether the answer is a number that no legal path has as its length.
    pub fn is_impossible(&self) -> bool {
        self.is_wrong() && self.count().is_some() && !self.is_longer_path()
    }
}
