//! The cases that a solution gets, and the time and the memory that it may use.

use std::time::Duration;

use crate::languages::submission::{Build, Submission};
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::problem::site::Site;
use crate::program::{Checks, DEFAULT_MEMORY_MIB, Language};

/// The required cases are many times a site's, and a slow machine must pass them too.
const TIME: Duration = Duration::from_secs(45);
const TIME_PER_CASE: Duration = Duration::from_secs(3);
/// Once the verdict is settled, the count of passed cases is worth only this long a wait.
const AFTER_WRONG_ANSWER: Duration = Duration::from_secs(1);

/// How far the judge goes once the required cases have passed.
#[derive(Clone, Copy, PartialEq)]
pub enum Coverage {
    /// No further. The user chose the cases, and wants to see each.
    Chosen,
    Required,
    Further,
    EveryStart,
}

#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub problem: &'static Problem,
    pub site: Site,
    /// The cases that a solution must answer within its time limit.
    pub required: &'a [Case],
    pub coverage: Coverage,
    pub limits: Limits,
}

impl Settings<'_> {
    pub fn build(&self, submission: &Submission, checks: Checks) -> Build {
        submission.build(self.problem, self.site, self.limits.memory_mib, checks)
    }
}

/// The limits that the user has set.
#[derive(Clone, Copy, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub memory_mib: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// For the required cases together.
    pub time: Duration,
    /// Ends an endless loop soon, where all cases together are allowed much longer.
    pub time_per_case: Duration,
    pub time_after_wrong_answer: Duration,
    pub memory_mib: u64,
}

impl Limits {
    /// A time that the user sets leaves no separate limit on one case.
    pub fn of(language: Option<&Language>, overrides: Overrides) -> Self {
        let factor = language.map_or(1, |language| language.time_factor);
        Self {
            time: overrides.time.unwrap_or(TIME * factor),
            time_per_case: overrides.time.unwrap_or(TIME_PER_CASE * factor),
            time_after_wrong_answer: AFTER_WRONG_ANSWER * factor,
            memory_mib: overrides.memory_mib.unwrap_or(DEFAULT_MEMORY_MIB),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::LANGUAGES;

    /// The cells of the table row that starts with this heading.
    fn row(heading: &str) -> Vec<&'static str> {
        let page = include_str!("../../problems/manual/judging.md");
        let row = page.lines().find_map(|line| line.strip_prefix(&format!("| {heading} |")));
        row.unwrap().split('|').map(str::trim).collect()
    }

    #[test]
    fn the_defaults_are_those_in_the_manual() {
        let seconds = |time: Duration| format!("{} s", time.as_secs());
        for (column, language) in LANGUAGES.into_iter().enumerate() {
            let limits = Limits::of(Some(language), Overrides::default());
            for (heading, cell) in [
                ("Limit", language.name.to_owned()),
                ("Time for the required cases", seconds(limits.time)),
                ("Time for one case", seconds(limits.time_per_case)),
                ("Time after a wrong answer", seconds(limits.time_after_wrong_answer)),
                ("Memory", format!("{} MiB", limits.memory_mib)),
            ] {
                assert_eq!(row(heading)[column], cell, "{heading}");
            }
        }
    }
}
