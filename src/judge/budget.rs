//! The time that a stage of cases has, and has spent.

use std::time::Duration;

use super::settings::Limits;

/// How long the further cases go on.
const FURTHER_TIME: Duration = Duration::from_secs(5);
/// About what it takes to hand over a case and its answer, which adds up for a quick solution.
pub const HANDOVER: Duration = Duration::from_micros(6);
/// A further case may be harder than any required one. So that a right solution near its limit
/// does not fail there, such a case may take this many times the slowest required one.
const FURTHER_HEADROOM: u32 = 10;
/// After a wrong answer, one part in this many of the time goes to the cases in their usual order.
/// Most solutions finish in that, and keep the tables that their process has built.
const PARTS_AFTER_WRONG_ANSWER: u32 = 5;
/// A case that has run out of time is taken to fail alone too, once it has gone on for this many
/// times the slowest answer, and for one part in `PARTS_ALONE` of its limit.
const HEADROOM_ALONE: u32 = 5;
const PARTS_ALONE: u32 = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Required,
    /// Some required cases again. Like the next, it ends when its time does, which is no failure.
    SecondOrder,
    Further,
    EveryStart,
}

#[derive(Clone, Copy)]
pub enum TimeLimit {
    OneCase(Duration),
    AllCases(Duration),
}

/// The longest waits for the cases that were answered.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    slowest_answer: Duration,
    longest_loading: Duration,
}

impl Pace {
    pub fn add(&mut self, answer: Duration, loading: Duration) {
        self.slowest_answer = self.slowest_answer.max(answer);
        self.longest_loading = self.longest_loading.max(loading);
    }

    /// How long a case that has run out of time is awaited alone. The whole limit would double the
    /// user's wait for an endless loop.
    pub fn time_alone(self, time_per_case: Duration) -> Duration {
        let for_the_call = (self.slowest_answer * HEADROOM_ALONE).max(time_per_case / PARTS_ALONE);
        // The time of loading varies too.
        (self.longest_loading * 3 / 2 + for_the_call).min(time_per_case)
    }
}

pub struct Budget {
    per_case: Duration,
    /// A case that runs past this is out of time.
    deadline: Duration,
    /// No case is started after this.
    last_start: Duration,
    handover: Duration,
    spent: Duration,
    /// After a wrong answer: from when on the time may not do for all cases.
    short_from: Option<Duration>,
}

impl Budget {
    /// `slowest` is the time of the slowest required case so far.
    pub fn of(stage: Stage, limits: Limits, slowest: Duration) -> Self {
        let endless = Self {
            per_case: limits.time_per_case,
            deadline: Duration::MAX,
            last_start: Duration::MAX,
            handover: HANDOVER,
            spent: Duration::ZERO,
            short_from: None,
        };
        let per_case = limits.time_per_case.max(slowest * FURTHER_HEADROOM);
        match stage {
            Stage::Required => Self { deadline: limits.time, handover: Duration::ZERO, ..endless },
            Stage::SecondOrder => Self { per_case, last_start: limits.time, ..endless },
            Stage::Further => Self { per_case, last_start: FURTHER_TIME, ..endless },
            Stage::EveryStart => endless,
        }
    }

    /// The time that the next case may take, or `None` if the stage is over.
    pub fn for_next_case(&self) -> Option<Duration> {
        let left = self.deadline.saturating_sub(self.spent);
        (self.spent < self.last_start).then_some(self.per_case.min(left))
    }

    /// The limit that a case has met if it runs out of time now.
    pub fn nearest_limit(&self) -> TimeLimit {
        match self.deadline.saturating_sub(self.spent) <= self.per_case {
            true => TimeLimit::AllCases(self.deadline),
            false => TimeLimit::OneCase(self.per_case),
        }
    }

    pub fn spend(&mut self, time: Duration) {
        self.spent += time + self.handover;
    }

    pub fn end_within(&mut self, time: Duration) {
        self.last_start = self.last_start.min(self.spent + time);
        self.deadline = self.deadline.min(self.last_start);
        self.short_from.get_or_insert(self.spent + time / PARTS_AFTER_WRONG_ANSWER);
    }

    pub fn is_ending(&self) -> bool {
        self.short_from.is_some()
    }

    pub fn is_running_short(&self) -> bool {
        self.short_from.is_some_and(|from| self.spent > from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::settings::Overrides;

    #[test]
    fn the_second_order_ends_with_the_time_for_all_cases_and_has_a_limit_on_each() {
        let limits = Limits::of(None, Overrides::default());
        let slowest = limits.time_per_case / 2;
        let mut budget = Budget::of(Stage::SecondOrder, limits, slowest);
        budget.spend(limits.time - Duration::from_millis(1));
        assert_eq!(budget.for_next_case(), Some(slowest * 10));
        budget.spend(Duration::from_millis(1));
        assert_eq!(budget.for_next_case(), None);
    }

    #[test]
    fn alone_a_case_gets_an_eighth_of_its_limit_or_five_times_the_slowest_answer() {
        for (answer, loading, alone) in
            [(1, 0, 2000), (600, 0, 3000), (1, 4000, 8000), (9000, 0, 16_000)]
        {
            let mut pace = Pace::default();
            pace.add(Duration::from_millis(answer), Duration::from_millis(loading));
            pace.add(Duration::ZERO, Duration::ZERO);
            assert_eq!(pace.time_alone(Duration::from_secs(16)), Duration::from_millis(alone));
        }
    }

    #[test]
    fn the_time_runs_short_after_a_fifth_of_what_a_wrong_answer_leaves() {
        let limits = Limits::of(None, Overrides::default());
        let mut budget = Budget::of(Stage::Required, limits, Duration::ZERO);
        budget.end_within(Duration::from_secs(1));
        for (millis, is_short) in [(195, false), (10, true)] {
            budget.spend(Duration::from_millis(millis));
            assert_eq!(budget.is_running_short(), is_short);
        }
    }
}
