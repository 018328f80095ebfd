//! Finds the earlier cases after which a case fails, although it passes alone.

use crate::problem::cases::Case;

/// A longer list would not help anyone to find the bug.
pub const MOST_CASES: usize = 5;
/// A search that depends on chance may fail after any case, but seldom this many times in a row
/// while it passes alone in between.
const CONFIRMATIONS: usize = 4;

/// Whether the case fails after these, in a new process. It is `None` once the time is over.
pub type Replay<'a> = &'a mut dyn FnMut(&[Case]) -> Option<bool>;

/// The fewest of the cases `before` that were found to make it fail, in their order.
pub fn fewest(before: &[Case], fails_after: Replay) -> Option<Vec<Case>> {
    let found = narrowed(before, fails_after)?;
    if !is_sure(&found, fails_after)? {
        return None;
    }
    // One case from further back may do what several recent ones do together.
    for &case in before.iter().rev().filter(|_| found.len() > 1) {
        match is_sure(&[case], fails_after) {
            Some(true) => return Some(vec![case]),
            Some(false) => {}
            None => break,
        }
    }
    Some(found)
}

/// The shortest end of the list that fails must need its first case. So that case is kept, and the
/// same is asked of those after it.
fn narrowed(mut rest: &[Case], fails_after: Replay) -> Option<Vec<Case>> {
    let mut found = Vec::new();
    while found.len() < MOST_CASES {
        let mut is_enough = |count| fails_after(&[&found, &rest[rest.len() - count..]].concat());
        let count = least_count(rest.len(), &mut is_enough)?;
        let (&needed, later) = rest[rest.len() - count..].split_first()?;
        found.push(needed);
        if fails_after(&found)? {
            return Some(found);
        }
        rest = later;
    }
    None
}

/// The least count up to `most` that is enough. Small counts come first, as they run soonest.
fn least_count(most: usize, is_enough: &mut dyn FnMut(usize) -> Option<bool>) -> Option<usize> {
    let (mut too_few, mut enough) = (0, most.min(1));
    while !is_enough(enough)? {
        if enough == most {
            return None;
        }
        (too_few, enough) = (enough, most.min(4 * enough));
    }
    while enough - too_few > 1 {
        let middle = too_few.midpoint(enough);
        if is_enough(middle)? { enough = middle } else { too_few = middle }
    }
    Some(enough)
}

fn is_sure(cases: &[Case], fails_after: Replay) -> Option<bool> {
    for _ in 0..CONFIRMATIONS {
        if !fails_after(cases)? || fails_after(&[])? {
            return Some(false);
        }
    }
    Some(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::PROBLEMS;
    use crate::problem::cases;
    use crate::puzzle::random::Random;

    /// The indices that are found among 720 cases, where `fails` gets those of each replay.
    fn found(mut fails: impl FnMut(&[usize]) -> Option<bool>) -> Option<Vec<usize>> {
        let all = cases::sample(&PROBLEMS[0]);
        let indices = |cases: &[Case]| -> Vec<_> {
            cases.iter().map(|case| all.iter().position(|other| other == case).unwrap()).collect()
        };
        fewest(&all, &mut |cases| fails(&indices(cases))).map(|cases| indices(&cases))
    }

    #[test]
    fn up_to_five_cases_that_are_needed_are_found_in_their_order() {
        for needed in [&[719][..], &[0], &[300], &[3, 500], &[1, 2, 30, 400, 719]] {
            let fails = |cases: &[usize]| Some(needed.iter().all(|one| cases.contains(one)));
            assert_eq!(found(fails).as_deref(), Some(needed));
        }
        assert_eq!(found(|cases| Some(cases.len() >= 6)), None);
    }

    #[test]
    fn one_case_from_far_back_beats_several_recent_ones() {
        assert_eq!(found(|cases| Some(cases.len() >= 3 || cases.contains(&9))), Some(vec![9]));
    }

    #[test]
    fn neither_chance_nor_a_search_that_is_out_of_time_names_a_case() {
        let mut random = Random(34);
        let named = (0..200).filter(|_| found(|_| Some(random.below(4) == 0)).is_some());
        assert_eq!(named.count(), 0);
        assert_eq!(found(|_| None), None);
    }
}
