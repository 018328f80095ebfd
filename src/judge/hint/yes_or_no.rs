//! The hint for a function that says whether a board can be solved.
//!
//! Most such functions count pairs of tiles, and do no search. So a cause may speak of a search
//! only if the answers are those of one.

use super::answers::{Answers, Call};
use super::finding::Finding;
use super::kinds;
use super::parity_tests::wrong_test_of_parity;
use super::rules::{self, Rule};
use crate::problem::cases::Case;
use crate::text::listed;

const OF_ANY_METHOD: [Rule; 3] = [same_everywhere, opposite, wrong_test_of_parity];
const OF_A_SEARCH: [Rule; 5] = [
    never_says_no,
    rules::wrong_only_if_solved,
    rules::stuck_at_the_start,
    rules::has_a_limit,
    runs_out_early,
];

pub fn hint(mut answers: Answers, subject: &str, shown: Case) -> Option<String> {
    let spellings = other_spellings(&answers);
    answers.read_any_spelling();
    let in_words = |finding: Finding| finding.in_words(subject, finding.example(&answers, shown));
    if let Some(finding) = rules::wrong_type(&answers) {
        return Some(in_words(finding));
    }
    let Some(spellings) = spellings else { return pattern(&answers).map(in_words) };
    if answers.wrong().next().is_none() {
        return Some(format!(
            "{subject} is right except for the spelling of its answers. It returns {spellings}."
        ));
    }
    let rest = pattern(&answers).map(|finding| finding.in_words(" Apart from that, it", None));
    Some(format!("{subject} returns {spellings}.{}", rest.unwrap_or_default()))
}

/// As in `"Yes" in place of "YES"`, for each of the two words that has another spelling.
fn other_spellings(answers: &Answers) -> Option<String> {
    let spelling = |is_yes: bool| {
        let word = answers.problem.answer(is_yes.then_some(0));
        let mut wrong = answers.calls.iter().filter_map(Call::wrong_answer);
        let got = wrong.find(|&got| *got != word && got.as_yes_or_no() == Some(is_yes))?;
        Some(format!("{got} in place of {word}"))
    };
    let spellings = Vec::from_iter([true, false].into_iter().filter_map(spelling));
    (!spellings.is_empty()).then(|| listed(spellings))
}

fn pattern(answers: &Answers) -> Option<Finding> {
    if !rules::can_show_a_pattern(answers) {
        return None;
    }
    // No search reaches the goal from an unsolvable board.
    let may_be_a_search = !answers.wrong().any(|call| !call.is_solvable() && says(call, true));
    let mut rules = OF_ANY_METHOD.iter().chain(OF_A_SEARCH.iter().filter(|_| may_be_a_search));
    Some(rules.find_map(|rule| rule(answers)).unwrap_or_else(|| counts(answers)))
}

/// Whether a wrong call's answer means this.
fn says(call: &Call, is_yes: bool) -> bool {
    call.wrong_answer().and_then(|got| got.as_yes_or_no()) == Some(is_yes)
}

fn same_everywhere(answers: &Answers) -> Option<Finding> {
    let answer = answers.shared_answer(|_| true)?;
    let cause = "a test that is never true: the test for the goal if you search, \
        or the test of the count if you count pairs of tiles";
    let is_always_no = answer == answers.problem.answer(None);
    Some(Finding::caused_if(is_always_no, &format!("returns {answer} for every board"), cause))
}

fn opposite(answers: &Answers) -> Option<Finding> {
    // The solved board may be answered before the test.
    let is_shortcut = |call: &Call| call.is_solved() && !call.is_wrong();
    let mut others = answers.calls.iter().filter(|call| !is_shortcut(call));
    let fits = others.all(|call| says(call, !call.is_solvable()))
        && answers.calls.iter().any(|call| !call.is_solvable());
    let exception = if answers.calls.iter().any(is_shortcut) { " but the solved one" } else { "" };
    let fact = format!("gives the opposite of the right answer on every board{exception}");
    let cause = "that the two answers are swapped, or that it tests for odd in place of even";
    fits.then(|| Finding::new(&fact, cause))
}

fn never_says_no(answers: &Answers) -> Option<Finding> {
    let cause = "a `return \"NO\"` that is missing, or that has another value";
    Some(Finding::new(&kinds::fact_if_right_on_solvable(answers)?, cause))
}

/// A count that is compared with 0, in place of being tested for even, gives such answers too.
fn runs_out_early(answers: &Answers) -> Option<Finding> {
    let mut finding = rules::runs_out_early(answers)?;
    let if_counting = "If you count pairs of tiles and do not search, check the test of that count";
    finding.cause = finding.cause.map(|cause| format!("{cause}. {if_counting}"));
    Some(finding)
}

fn counts(answers: &Answers) -> Finding {
    let share = |is_solvable: bool| {
        let calls = || answers.calls.iter().filter(|call| call.is_solvable() == is_solvable);
        format!("{} of the {}", calls().filter(|call| call.is_wrong()).count(), calls().count())
    };
    let (solvable, unsolvable) = (share(true), share(false));
    Finding::without_cause(&format!(
        "is wrong on {solvable} solvable boards, and on {unsolvable} unsolvable ones"
    ))
}

#[cfg(test)]
#[test]
fn the_manual_has_a_row_for_each_rule() {
    let page = include_str!("../../../problems/manual/hints-950.md");
    let rows =
        page.lines().filter(|line| line.starts_with("| ") && !line.starts_with("| The answers"));
    // The spelling, the type and the counts are in no list.
    assert_eq!(rows.count(), 3 + OF_ANY_METHOD.len() + OF_A_SEARCH.len());
}
