//! The hints for a run that a crash or a limit has ended.

use crate::judge::verdict::{CaseResult, Stats};
use crate::problem::cases::EASY;
use crate::program::Fault;

/// These count calls, or keep arrays off the stack.
const RECURSION_SIGNS: [&str; 2] = ["RecursionError", "StackOverflowError"];

/// For a search that seems never to end. One that has answered an unsolvable board can end.
pub fn endless(result: &CaseResult, fault: &Fault, stats: &Stats) -> Option<String> {
    let board = match result.case.distance {
        _ if stats.has_answered_unsolvable() => return None,
        None => "an unsolvable",
        Some(moves) if EASY.contains(&moves) => "an easy",
        Some(_) => return None,
    };
    // An array that is too large would have failed in an earlier search.
    let has_searched = stats.answered().any(|case| case.distance != Some(0));
    let (resource, other_cause) = match fault {
        Fault::OutOfTime if stats.is_mostly_last_case => ("time", ""),
        Fault::OutOfMemory if has_searched => ("memory", ""),
        Fault::Crash(words) if RECURSION_SIGNS.iter().any(|sign| words.contains(sign)) => {
            ("stack", "")
        }
        Fault::Crash(words)
            if words.contains("stack overflow") && result.case.distance != Some(0) =>
        {
            (
                "stack",
                if has_searched { "" } else { ", or one array that is too large for the stack" },
            )
        }
        _ => return None,
    };
    Some(format!(
        "Your function ran out of {resource} on {board} board, and no more boards were tried. \
         The usual cause is a search that does not remember the boards that it has seen{other_cause}."
    ))
}

pub fn empty_queue(result: &CaseResult, fault: &Fault, stats: &Stats) -> Option<String> {
    let is_first_unsolvable = result.case.distance.is_none() && !stats.has_answered_unsolvable();
    (is_first_unsolvable && !stats.right.is_empty() && matches!(fault, Fault::Crash(_))).then(|| {
        "Your function crashed on an unsolvable board, after right answers on the boards tried before it. \
         The usual cause is that it goes on when the search runs out, and takes from an empty queue."
            .to_owned()
    })
}
