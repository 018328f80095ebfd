//! The answers of a run, and the questions that the rules ask about them.

use crate::judge::verdict::Stats;
use crate::problem::Problem;
use crate::problem::cases::{self, Case};
use crate::problem::signature::{Answer, Returns};

#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub case: &'a Case,
    /// What it returned, unless that was the right answer.
    wrong_answer: Option<&'a Answer>,
    /// What is taken off its number before the rules read it.
    shift: i32,
    /// Whether it says that there is no path.
    pub gives_up: bool,
}

/// The answers of a run in which some were wrong.
pub struct Answers<'a> {
    pub problem: &'a Problem,
    pub calls: Vec<Call<'a>>,
    /// Whether every possible board was answered.
    pub are_complete: bool,
    /// The function's own way to say that there is no path, such as `None`, if that is wrong.
    pub own_no_path: Option<&'a Answer>,
}

impl<'a> Answers<'a> {
    pub fn of(problem: &'a Problem, stats: &'a Stats) -> Self {
        let (no_path, own_no_path) = (problem.answer(None), own_no_path(problem, stats));
        let mut calls = Vec::with_capacity(stats.tried);
        for case in &stats.right {
            calls.push(Call {
                case,
                wrong_answer: None,
                shift: 0,
                gives_up: case.distance.is_none(),
            });
        }
        for (case, got) in &stats.wrong {
            let gives_up = *got == no_path || Some(got) == own_no_path;
            calls.push(Call { case, wrong_answer: Some(got), shift: 0, gives_up });
        }
        let are_complete = cases::is_every_input(problem, calls.len());
        Self { problem, calls, are_complete, own_no_path }
    }

    /// Whether each wrong answer may be the length of a real path. Such a search may take the
    /// shortest one by chance, so it proves little that a case passes alone.
    pub fn are_longer_paths(&self) -> bool {
        self.wrong().all(Call::is_longer_path)
    }

    /// From now on, each number of moves is read as this much less.
    pub fn shift(&mut self, amount: i32) {
        self.calls.iter_mut().for_each(|call| call.shift = amount);
    }

    /// From now on, an answer such as `"Yes"` or `true` is read as the word that it stands for.
    pub fn read_any_spelling(&mut self) {
        for call in &mut self.calls {
            let Some(is_yes) = call.wrong_answer.and_then(Answer::as_yes_or_no) else { continue };
            call.gives_up = !is_yes;
            if is_yes == call.is_solvable() {
                call.wrong_answer = None;
            }
        }
    }

    pub fn those(&self, is_wanted: fn(&Call) -> bool) -> impl Iterator<Item = &Call<'a>> {
        self.calls.iter().filter(move |call| is_wanted(call))
    }

    pub fn solvable(&self) -> impl Iterator<Item = &Call<'a>> {
        self.those(|call| call.is_solvable())
    }

    /// The solvable boards that need a move.
    pub fn unsolved(&self) -> impl Iterator<Item = &Call<'a>> {
        self.those(|call| call.needs_a_move())
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Call<'a>> {
        self.those(|call| call.is_wrong())
    }

    /// What the function returned, with a yes or a no in the site's spelling.
    pub fn got(&self, call: &Call) -> Answer {
        let Some(got) = call.wrong_answer else { return self.problem.answer(call.case.distance) };
        match (self.problem.returns(), got.as_yes_or_no()) {
            (Returns::YesOrNo, Some(is_yes)) => self.problem.answer(is_yes.then_some(0)),
            _ => got.clone(),
        }
    }

    /// The one answer that all these calls have, if there is one.
    pub fn shared_answer(&self, is_wanted: fn(&Call) -> bool) -> Option<Answer> {
        let first = self.got(self.those(is_wanted).next()?);
        self.those(is_wanted).all(|call| self.got(call) == first).then_some(first)
    }

    /// Of the solvable boards, the share for which the function found no path.
    pub fn share_given_up(&self) -> f64 {
        self.solvable().filter(|call| call.gives_up).count() as f64 / self.solvable().count() as f64
    }

    pub fn counts_every_solvable_board(&self) -> bool {
        self.solvable().all(|call| call.count().is_some())
    }

    /// Words for the one case, or for the many cases, that need no move.
    pub fn solved_board(&self) -> &'static str {
        match self.problem.takes_goal() {
            true => "a start that is the goal",
            false => "the solved board",
        }
    }
}

/// The one wrong answer on the unsolvable boards. A number of moves may be that of an illegal path,
/// unless several boards, and all of them, have it.
fn own_no_path<'a>(problem: &Problem, stats: &'a Stats) -> Option<&'a Answer> {
    let mut wrong = stats.wrong.iter().filter(|(case, _)| case.distance.is_none());
    let (first, is_repeated) = (&wrong.next()?.1, wrong.clone().next().is_some());
    let is_everywhere = is_repeated && stats.right.iter().all(|case| case.distance.is_some());
    let fits = matches!(problem.returns(), Returns::Moves)
        && wrong.all(|(_, got)| got == first)
        && (is_everywhere || !matches!(first, Answer::Number(1..)));
    fits.then_some(first)
}

impl<'a> Call<'a> {
    pub fn is_wrong(&self) -> bool {
        match self.case.distance {
            Some(_) => self.surplus() != Some(0),
            None => self.wrong_answer.is_some(),
        }
    }

    pub fn wrong_answer(&self) -> Option<&'a Answer> {
        self.wrong_answer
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

    fn number(&self) -> Option<i32> {
        match self.wrong_answer {
            None => i32::from(self.case.distance?).checked_sub(self.shift),
            Some(Answer::Number(number)) => number.checked_sub(self.shift),
            Some(_) => None,
        }
    }

    /// The answer, if it can be a number of moves.
    pub fn count(&self) -> Option<i32> {
        self.number().filter(|&number| number >= 0 && !self.gives_up)
    }

    /// How far the answer is above the fewest moves.
    pub fn surplus(&self) -> Option<i32> {
        self.number()?.checked_sub(self.case.distance?.into())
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
        self.count().is_some()
            && self.surplus().is_some_and(i32::is_positive)
            && !self.is_off_by_odd()
    }

    /// Whether the answer is a number that no legal path has as its length.
    pub fn is_impossible(&self) -> bool {
        self.is_wrong() && self.count().is_some() && !self.is_longer_path()
    }
}
