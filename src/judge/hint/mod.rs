//! Says what a solution's failures have in common, and what usually causes that.
//!
//! A hint is read from the answers alone, so it serves every language. A wrong hint is worse than
//! none: each rule asks for its whole pattern.

mod answers;
mod faults;
mod kept_state;
mod other_moves;
mod rules;
#[cfg(test)]
mod tests;

use crate::problem::cases::{self, Case};
pub use answers::Answers;
pub use faults::{empty_queue, endless};
pub use kept_state::{PASSED_BEFORE, PASSES_ALONE, fails_after};

/// The hint for a run with wrong answers, of which the report shows one.
pub fn wrong_answers(answers: &Answers, shown: Case) -> Option<String> {
    let finding = rules::first_that_fits(answers)?;
    let subject = match answers.tried {
        1 => "On the one board that was tried, your function".to_owned(),
        tried if cases::is_every_input(answers.problem, tried) => "Your function".to_owned(),
        tried => format!("On the {tried} boards that were tried, your function"),
    };
    let examples: Vec<_> = answers.wrong().filter(|call| (finding.is_shown_by)(call)).collect();
    let example = match examples.iter().min_by_key(|call| call.case.difficulty()) {
        Some(call) if examples.iter().all(|call| *call.case != shown) => format!(
            " For example, it returns {} for {}, and the right answer is {}.",
            call.got,
            answers.boards_of(call),
            call.expected
        ),
        _ => String::new(),
    };
    Some(format!("{subject} {}.{example} The usual cause is {}.", finding.fact, finding.cause))
}
