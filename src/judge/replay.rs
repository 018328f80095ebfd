//! Runs a failed case again in new processes: alone, and after some of the cases before it.

use std::time::{Duration, Instant};

use super::earlier;
use super::session;
use super::settings::Settings;
use super::verdict::Recurrence;
use crate::error::Error;
use crate::problem::cases::Case;
use crate::program::{Fault, Program};

/// A wrong search may be right by chance, if it goes through a hash table in a random order.
const TRIES_ALONE: usize = 3;
/// How long the search for the earlier cases may take, by the clock.
const SEARCH_TIME: Duration = Duration::from_secs(5);

pub struct Replayer<'a> {
    pub program: &'a Program,
    pub settings: Settings<'a>,
    pub case: Case,
}

impl Replayer<'_> {
    /// `before` has the cases that the failed process had answered.
    pub fn recurrence(&self, before: &[Case]) -> Result<Recurrence, Error> {
        for passes in 0..TRIES_ALONE {
            if self.fails_after(&[], None)? != Some(false) {
                // One that has passed alone too fails by chance, so no command is sure to fail.
                return Ok(if passes == 0 { Recurrence::ALONE } else { Recurrence::Unknown });
            }
        }
        let end = Instant::now() + SEARCH_TIME;
        let found =
            earlier::fewest(before, &mut |cases| self.fails_after(cases, Some(end)).ok()?);
        Ok(found.map_or(Recurrence::Unknown, Recurrence::After))
    }

    /// Whether the case fails after these, or `None` if the time is over first.
    fn fails_after(&self, earlier: &[Case], end: Option<Instant>) -> Result<Option<bool>, Error> {
        let Settings { problem, limits, .. } = self.settings;
        let mut run =
            session::start(self.program, &[earlier, &[self.case]].concat(), self.settings)?;
        let mut has_failed = false;
        for index in 0..=earlier.len() {
            let left =
                end.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()));
            has_failed = match run.next(limits.time_per_case.min(left))?.outcome {
                Ok(batch) => batch.answer != problem.answer(self.case.distance),
                Err(Fault::OutOfTime) => return Ok(None),
                Err(_) => return Ok(Some(index == earlier.len())),
            };
            if left.is_zero() {
                return Ok(None);
            }
        }
        Ok(Some(has_failed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_has_the_time_of_the_search() {
        let limit = format!("searches for up to {} s", SEARCH_TIME.as_secs());
        assert!(include_str!("../../problems/manual/hints.md").contains(&limit));
    }
}
