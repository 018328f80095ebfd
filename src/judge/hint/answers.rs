//! The hints for wrong answers.

use std::collections::HashSet;

use crate::judge::verdict::Stats;
use crate::problem::Problem;
use crate::problem::cases::{self, Case};
use crate::problem::signature::{Answer, Returns};
use crate::text::joined;

/// Cases of fewer distances than this show no pattern.
const FEWEST_DISTANCES: usize = 3;

/// What the function was seen to do, and the usual cause of that.
type Finding = (String, &'static str);

struct Call<'a> {
    case: Case,
    expected: Answer,
    got: &'a Answer,
}

/// The answers of a run in which some were wrong.
pub struct Answers<'a> {
    problem: &'a Problem,
    calls: Vec<Call<'a>>,
    tried: usize,
}

impl<'a> Answers<'a> {
    pub fn of(problem: &'a Problem, stats: &'a Stats) -> Self {
        let answers = stats.answers.iter();
        let calls = answers.map(|&(case, ref got)| Call {
            case,
            expected: problem.answer(case.distance),
            got,
        });
        Self { problem, calls: calls.collect(), tried: stats.tried }
    }

    pub fn hint(&self) -> Option<String> {
        let patterns = [
            Self::same_everywhere,
            Self::right_if_solvable,
            Self::wrong_only_if_solved,
            Self::off_by_a_constant,
            Self::other_goal,
            Self::gives_up,
            Self::too_few,
            Self::too_many,
        ];
        let distances: HashSet<_> = self.calls.iter().map(|call| call.case.distance).collect();
        let (fact, cause) = match self.wrong_type() {
            Some(finding) => finding,
            None if distances.len() < FEWEST_DISTANCES => return None,
            None => patterns.iter().find_map(|pattern| pattern(self))?,
        };
        let subject = match self.tried {
            1 => "On the one board that was tried, your function".to_owned(),
            tried if cases::is_every_input(self.problem, tried) => "Your function".to_owned(),
            tried => format!("On the {tried} boards that were tried, your function"),
        };
        Some(format!("{subject} {fact}. The usual cause is {cause}."))
    }

    /// Whether each wrong answer may be the length of a real path. Such a search may take the
    /// shortest one by chance, so it proves little that a case passes alone.
    pub fn are_longer_paths(&self) -> bool {
        self.wrong().all(|call| call.surplus().is_some_and(|more| more > 0 && more % 2 == 0))
    }

    fn solvable(&self) -> impl Iterator<Item = &Call<'a>> {
        self.calls.iter().filter(|call| call.case.distance.is_some())
    }

    fn wrong(&self) -> impl Iterator<Item = &Call<'a>> {
        self.calls.iter().filter(|call| call.is_wrong())
    }

    fn wrong_type(&self) -> Option<Finding> {
        let name = self.solvable().find_map(|call| match (call.got, &call.expected) {
            // Infinity stands for a goal that was not found.
            (Answer::Other { value, type_name }, _) if value != "inf" => type_name.as_deref(),
            (Answer::Word(_), Answer::Number(_)) => Some("string"),
            (Answer::Number(_), Answer::Word(_)) => Some("int"),
            _ => None,
        })?;
        let cause = match name {
            "NoneType" | "null" => "a missing `return`",
            "float" | "Float" | "Double" => "a division, such as `/` in place of `//`",
            _ => "a `return` of another value than the answer",
        };
        Some((format!("returns the wrong type, `{name}`, for a solvable board"), cause))
    }

    fn same_everywhere(&self) -> Option<Finding> {
        let answer = self.calls[0].got;
        let cause = match *answer == self.problem.answer(None) {
            true => "a goal test that is never true",
            false => "a `return` that does not depend on the search",
        };
        let fits = self.calls.iter().all(|call| call.got == answer);
        fits.then(|| (format!("returns {answer} for every board"), cause))
    }

    fn right_if_solvable(&self) -> Option<Finding> {
        // A count of pairs, which answers YES or NO, may also be wrong on some such boards.
        let is_search = matches!(self.problem.returns(), Returns::Moves)
            || self.calls.iter().all(|call| call.case.distance.is_some() || call.is_wrong());
        let cause = "the value that it returns when the search runs out of boards";
        let fits = is_search && !self.solvable().any(Call::is_wrong);
        fits.then(|| ("is right on every solvable board".to_owned(), cause))
    }

    fn wrong_only_if_solved(&self) -> Option<Finding> {
        let cause = "that the start is never compared with the goal";
        let fits = self.wrong().all(Call::is_solved);
        fits.then(|| ("is wrong only on the solved board".to_owned(), cause))
    }

    fn off_by_a_constant(&self) -> Option<Finding> {
        // The solved board often has a `return 0` of its own.
        let is_special = |call: &Call| call.is_solved() && !call.is_wrong();
        let mut surpluses = self.solvable().filter(|call| !is_special(call)).map(Call::surplus);
        let surplus = surpluses.next()??;
        let way = if surplus > 0 { "many" } else { "few" };
        let but = if self.calls.iter().any(is_special) { " but the solved one" } else { "" };
        let fact =
            format!("counts {} too {way} on every solvable board{but}", surplus.unsigned_abs());
        let fits = surplus != 0 && surpluses.all(|other| other == Some(surplus));
        fits.then_some((fact, "the number at which the count starts"))
    }

    fn other_goal(&self) -> Option<Finding> {
        let zeros: Vec<_> =
            self.calls.iter().filter(|call| *call.got == Answer::Number(0)).collect();
        let [only] = zeros[..] else { return None };
        let boards = joined(self.problem.arguments(only.case.query), " to ");
        let fact = format!("returns 0 only for {boards}, which is not the goal");
        only.is_wrong().then_some((fact, "that it searches for another goal"))
    }

    /// A limit on the size may cut one distance in the middle.
    fn gives_up(&self) -> Option<Finding> {
        let unsolvable = self.problem.answer(None);
        let first = self.solvable().filter(|call| call.is_wrong()).map(Call::moves).min()?;
        let is_cut = self.solvable().any(|call| call.moves() == first && !call.is_wrong());
        let (right, from) = (first - 1, first + i32::from(is_cut));
        let mut beyond = self.solvable().filter(|call| call.moves() >= from).peekable();
        let fits = right > 0
            && beyond.peek().is_some()
            && beyond.all(Call::is_wrong)
            && self.solvable().all(|call| !call.is_wrong() || *call.got == unsolvable);
        let fact = format!(
            "is right up to {right} moves, and returns {unsolvable} for boards that need {from} or more"
        );
        fits.then_some((fact, "a limit on the depth or the size of the search"))
    }

    fn too_few(&self) -> Option<Finding> {
        let is_below =
            |call: &Call| matches!(*call.got, Answer::Number(got @ 0..) if got < call.moves());
        let fits = self.solvable().any(is_below) && !self.wrong().any(Call::is_solved);
        let cause = "an illegal move, such as one across the end of a row";
        fits.then(|| ("returns less than the fewest moves for some boards".to_owned(), cause))
    }

    /// Every path between two boards has the same parity, since each move is one step of the blank.
    fn too_many(&self) -> Option<Finding> {
        let wrong = self.solvable().filter(|call| call.is_wrong());
        let surpluses = wrong.map(|call| call.surplus().filter(|&surplus| surplus > 0));
        let surpluses: Vec<_> = surpluses.collect::<Option<_>>()?;
        let (how, cause) = match surpluses.iter().all(|surplus| surplus % 2 == 0) {
            true => (
                "always by an even number",
                "a real path that is not the shortest: a stack, a missing move, or an estimate that is too high",
            ),
            false => (
                "sometimes by an odd number, and no path has that length",
                "that it counts something other than moves",
            ),
        };
        (!surpluses.is_empty()).then(|| (format!("counts too many moves, {how}"), cause))
    }
}

impl Call<'_> {
    fn is_wrong(&self) -> bool {
        *self.got != self.expected
    }

    fn is_solved(&self) -> bool {
        self.case.distance == Some(0)
    }

    fn moves(&self) -> i32 {
        self.case.difficulty().into()
    }

    fn surplus(&self) -> Option<i32> {
        let Answer::Number(got) = *self.got else { return None };
        got.checked_sub(self.case.distance?.into())
    }
}
