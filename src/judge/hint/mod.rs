//! Says what a solution's failures have in common, and what usually causes that.
//!
//! A hint is read from the answers alone, so it serves every language. A wrong hint is worse than
//! none: each rule asks for its whole pattern.

mod answers;
mod apart;
mod faults;
mod finding;
mod goals;
mod kept_state;
mod kinds;
mod other_moves;
mod parity_tests;
mod rules;
#[cfg(test)]
mod tests;
mod yes_or_no;

use crate::problem::cases::Case;
use crate::problem::signature::Returns;
pub use answers::Answers;
use apart::Apart;
pub use faults::{empty_queue, endless};
pub use kept_state::on_kept_state;

/// The hint for a run with wrong answers, of which the report shows one.
pub fn wrong_answers(mut answers: Answers, shown: Case) -> Option<String> {
    let subject = match answers.calls.len() {
        _ if answers.are_complete => "Your function".to_owned(),
        1 => "On the one board that was tried, your function".to_owned(),
        tried => format!("On the {tried} boards that were tried, your function"),
    };
    if matches!(answers.problem.returns(), Returns::YesOrNo) {
        return yes_or_no::hint(answers, &subject, shown);
    }
    if let Some(finding) = rules::about_all_boards(&answers) {
        return Some(finding.in_words(&subject, finding.example(&answers, shown)));
    }
    if !rules::can_show_a_pattern(&answers) {
        return None;
    }
    let mut apart = Apart::of(&mut answers);
    let mut rest = rules::about_the_rest(&answers);
    if rest.is_none() {
        apart.take_boards(&mut answers, |_| true);
        rest = rules::about_the_rest(&answers);
    }
    if rest.is_none() && apart.findings.iter().all(|finding| finding.cause.is_none()) {
        return None;
    }
    let mut sentences = Vec::new();
    for finding in &apart.findings {
        sentences.push(finding.in_words(if sentences.is_empty() { &subject } else { "It" }, None));
    }
    let subject = if sentences.is_empty() { subject } else { apart.subject_of_the_rest() };
    // Where only the count is off, its own sentence has said all.
    let rest = rest.filter(|rest| rest.cause.is_some() || apart.shift.is_none());
    sentences.extend(rest.map(|rest| rest.in_words(&subject, rest.example(&answers, shown))));
    Some(sentences.join(" "))
}
