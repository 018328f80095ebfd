//! The hints for a case whose result depends on the calls before it.

use crate::judge::verdict::{Recurrence, Verdict};
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::program::Fault;
use crate::text::joined;

const PASSES_ALONE: &str = "This case fails among the others, but it passes alone. The usual \
    cause is a global that is kept between calls, or code that depends on chance or on the order \
    of a hash table.";

const IN_TIME_ALONE: &str = "This case runs out of time among the others, but it passes alone. \
    We did not find which earlier cases make it slow.";

const PASSED_BEFORE: &str = "Your function fails on this board when it is run alone. It was right \
    when all the simpler boards came before it. The usual cause is a global, such as a table, that \
    only earlier calls fill, or a search that depends on chance.";

/// `has_passed_before` says that the case was right in the first order.
pub fn on_kept_state(
    recurrence: &Recurrence,
    verdict: &Verdict,
    has_passed_before: bool,
    problem: &Problem,
) -> Option<String> {
    let is_out_of_time = matches!(verdict, Verdict::Stopped(_, Fault::OutOfTime));
    match recurrence {
        Recurrence::After(earlier) if !earlier.is_empty() => {
            Some(fails_after(earlier, verdict, problem))
        }
        Recurrence::PassesAlone if is_out_of_time => Some(IN_TIME_ALONE.to_owned()),
        Recurrence::PassesAlone => Some(PASSES_ALONE.to_owned()),
        _ => has_passed_before.then(|| PASSED_BEFORE.to_owned()),
    }
}

/// For a case that passes alone, and has failed each time after these.
fn fails_after(earlier: &[Case], verdict: &Verdict, problem: &Problem) -> String {
    let boards = joined(earlier.iter().map(|case| problem.boards_in_words(case.query)), ", then ");
    let fails = if matches!(verdict, Verdict::WrongAnswer(_)) { "wrong" } else { "fails" };
    format!(
        "This case is right when it is run alone, and {fails} after {boards}. The usual cause \
         is something that one call leaves for the next: a global, a static or a class's variable \
         that is not reset, or stored answers that are used wrongly."
    )
}
