//! The hints for a case whose result depends on the calls before it.

use crate::judge::verdict::Verdict;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::text::joined;

pub const PASSES_ALONE: &str = "This case fails among the others, but it passes alone. The usual \
    cause is a global that is kept between calls, or code that depends on chance or on the order \
    of a hash table.";

pub const IN_TIME_ALONE: &str = "This case runs out of time among the others, but it passes alone. \
    We did not find which earlier cases make it slow.";

pub const PASSED_BEFORE: &str = "Your function fails on this board when it is run alone. It was right \
    when all the simpler boards came before it. The usual cause is a global, such as a table, that \
    only earlier calls fill, or a search that depends on chance.";

/// For a case that passes alone, and has failed each time after these.
pub fn fails_after(earlier: &[Case], verdict: &Verdict, problem: &Problem) -> String {
    let boards = joined(earlier.iter().map(|case| problem.boards_in_words(case.query)), ", then ");
    let fails = if matches!(verdict, Verdict::WrongAnswer(_)) { "wrong" } else { "fails" };
    format!(
        "This case is right when it is run alone, and {fails} after {boards}. The usual cause \
         is something that one call leaves for the next: a global, a static or a class's variable \
         that is not reset, or stored answers that are used wrongly."
    )
}
