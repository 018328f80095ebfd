//! The hints for a case whose result depends on the calls before it.

use crate::judge::verdict::CaseResult;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::text::joined;

pub const PASSES_ALONE: &str = "This case passes alone. The usual cause is a global that is kept \
    between calls, or a search that depends on chance or on the order of a hash table.";

pub const PASSED_BEFORE: &str = "Your function was right on this board when all the simpler boards \
    came before it. The usual cause is a global, such as a table, that only earlier calls fill, \
    or a search that depends on chance.";

/// For a case that passes alone, and has failed each time after these.
pub fn fails_after(earlier: &[Case], result: &CaseResult, problem: &Problem) -> String {
    let boards = joined(earlier.iter().map(|case| problem.boards_in_words(case.query)), ", then ");
    let fails = if result.answer.is_some() { "wrong" } else { "fails" };
    format!(
        "This case is right when it is run alone, and {fails} after {boards}. The usual cause \
         is something that one call leaves for the next: a global, a static or a class's variable \
         that is not reset, or stored answers that are used wrongly."
    )
}
