//! Times an accepted program over repeated rounds, each in a fresh process.
//!
//! The calls are cut into batches that are far shorter than the system's time slice, so that some
//! pass over each batch is undisturbed even on a busy machine. Noise only adds time: a group's
//! figure is the sum of the best times of its batches.

use std::collections::HashMap;
use std::time::Duration;
use std::{iter, slice};

use super::run::{Purpose, Run};
use super::settings::Settings;
use crate::error::Error;
use crate::problem::cases::{Case, Groups};
use crate::program::{Fault, Program};
use crate::puzzle::search::Distance;

pub const MAX_ROUNDS: usize = 11;
/// A program that has run this many rounds and used this much time sits out the rest.
const BUDGETS: [(usize, Duration); 2] = [(3, Duration::from_secs(2)), (1, Duration::from_secs(15))];

/// Reading the clock costs as much as the fastest call, so it is read once for this many.
const BATCH_CALLS: usize = 256;
const BATCH_TIME: Duration = Duration::from_micros(500);
/// A round passes over a quick group repeatedly, for about this long.
const TIME_PER_GROUP: Duration = Duration::from_millis(8);
/// The same for a point of the chart, of which there are many.
const TIME_PER_POINT: Duration = Duration::from_millis(1);
const TABLE_GROUPS: usize = 4;
const MAX_PASSES: usize = 20;
const MAX_WARM_UP_CALLS: usize = 150_000;
/// After this many calls, a language that warms up is near enough to its speed to plan the rounds.
const SETTLING_CALLS: usize = 300;
/// A batch is no more work than a judged case, but the judge has already spoken on that.
const TIME_LIMIT_FACTOR: u32 = 5;

/// In nanoseconds a call. A figure is `None` if its group has no case.
#[derive(Debug, PartialEq)]
pub struct Times {
    pub first_call: f64,
    pub all: f64,
    pub easy: Option<f64>,
    pub hardest: Option<f64>,
    pub unsolvable: Option<f64>,
    /// For each number of moves among the cases, if that was asked for.
    pub by_moves: Vec<(Distance, f64)>,
}

struct Group {
    batches: Vec<Vec<Case>>,
    /// By batch.
    best: Vec<Duration>,
    /// What a pass took when it was judged.
    expected: Duration,
}

impl Group {
    fn new(cases: &[Case], judged: &HashMap<Case, Duration>) -> Self {
        let time_of = |cases: &[Case]| cases.iter().map(|case| judged[case]).sum::<Duration>();
        // A small and quick group repeats to fill its batch.
        let copies = times_within(BATCH_TIME, time_of(cases), BATCH_CALLS / cases.len().max(1));
        let cases = cases.repeat(copies);
        let mut batches: Vec<Vec<Case>> = Vec::new();
        for &case in &cases {
            match batches.last_mut() {
                Some(batch) if batch.len() < BATCH_CALLS && time_of(batch) < BATCH_TIME => {
                    batch.push(case)
                }
                _ => batches.push(vec![case]),
            }
        }
        Self { best: vec![Duration::MAX; batches.len()], batches, expected: time_of(&cases) }
    }

    fn calls(&self) -> usize {
        self.batches.iter().map(Vec::len).sum()
    }

    fn mean(&self) -> Option<f64> {
        let calls = self.calls();
        (calls > 0).then(|| self.best.iter().sum::<Duration>().as_nanos() as f64 / calls as f64)
    }
}

/// How often `each` fits in `total`: at least once, and no more than `most` times.
fn times_within(total: Duration, each: Duration, most: usize) -> usize {
    (total.div_duration_f64(each) as usize).min(most).max(1)
}

/// Lowers the judged times to those of a warm process, where so few cases were judged that all
/// were cold. Rounds that are planned by cold times would end their warm-up far too soon.
pub fn settle(
    times: &mut HashMap<Case, Duration>,
    program: &Program,
    settings: Settings,
    warm_up: Duration,
) -> Result<(), Error> {
    if warm_up.is_zero() || times.len() >= SETTLING_CALLS {
        return Ok(());
    }
    let cases: Vec<_> = settings.required.iter().cycle().take(SETTLING_CALLS).collect();
    let batches = cases.iter().map(|&case| slice::from_ref(case));
    let mut run = Run::start(program, settings, batches, Purpose::Timing)?;
    let mut spent = Duration::ZERO;
    for case in cases {
        let Ok(batch) = run.next(settings.limits.time_per_case)?.outcome else { break };
        times.entry(*case).and_modify(|time| *time = batch.time.min(*time));
        spent += batch.time;
        if spent > warm_up {
            break;
        }
    }
    Ok(())
}

/// A line of a round's plan.
#[derive(Clone, Copy)]
enum Line {
    FirstCall,
    WarmUp { batch: usize },
    Timed { group: usize, batch: usize },
}

pub struct Stopwatch {
    /// All, easy, hardest and unsolvable, and then any for each number of moves.
    groups: Vec<Group>,
    first_case: Case,
    first_calls: Vec<Duration>,
    round: Vec<Line>,
    spent: Duration,
    fault: Option<Fault>,
}

impl Stopwatch {
    /// `judged` has the time of each case, and `warm_up` is the language's.
    pub fn new(groups: &Groups, judged: &HashMap<Case, Duration>, warm_up: Duration) -> Self {
        let first_case = *groups.hardest.last().unwrap_or(&groups.all[0]);
        let in_table = [&groups.all, &groups.easy, &groups.hardest, &groups.unsolvable];
        let groups: Vec<_> = in_table
            .into_iter()
            .chain(&groups.by_moves)
            .map(|cases| Group::new(cases, judged))
            .collect();
        let mut round = vec![Line::FirstCall];
        for _ in 0..times_within(warm_up, groups[0].expected, MAX_WARM_UP_CALLS / groups[0].calls())
        {
            round.extend((0..groups[0].batches.len()).map(|batch| Line::WarmUp { batch }));
        }
        for (group, Group { batches, expected, .. }) in groups.iter().enumerate() {
            let pass = (0..batches.len()).map(|batch| Line::Timed { group, batch });
            let time = if group < TABLE_GROUPS { TIME_PER_GROUP } else { TIME_PER_POINT };
            round.extend(iter::repeat_n(pass, times_within(time, *expected, MAX_PASSES)).flatten());
        }
        Self {
            groups,
            first_case,
            first_calls: Vec::new(),
            round,
            spent: Duration::ZERO,
            fault: None,
        }
    }

    pub fn run_round(&mut self, program: &Program, settings: Settings) -> Result<(), Error> {
        let is_spent = |&(rounds, time): &(usize, Duration)| {
            self.first_calls.len() >= rounds && self.spent > time
        };
        if self.fault.is_some() || BUDGETS.iter().any(is_spent) {
            return Ok(());
        }
        let batches = self.round.iter().map(|&line| self.cases(line));
        let mut run = Run::start(program, settings, batches, Purpose::Timing)?;
        for line in self.round.clone() {
            match run.next(settings.limits.time_per_case * TIME_LIMIT_FACTOR)?.outcome {
                Ok(batch) => self.note(line, batch.time),
                Err(fault) => {
                    self.fault = Some(fault);
                    break;
                }
            }
        }
        Ok(())
    }

    fn cases(&self, line: Line) -> &[Case] {
        match line {
            Line::FirstCall => slice::from_ref(&self.first_case),
            Line::WarmUp { batch } => &self.groups[0].batches[batch],
            Line::Timed { group, batch } => &self.groups[group].batches[batch],
        }
    }

    fn note(&mut self, line: Line, time: Duration) {
        self.spent += time;
        match line {
            Line::FirstCall => self.first_calls.push(time),
            Line::WarmUp { .. } => {}
            Line::Timed { group, batch } => {
                let best = &mut self.groups[group].best[batch];
                *best = time.min(*best);
            }
        }
    }

    /// A first call is a single reading of a coarse clock, so it gets the median of the rounds.
    pub fn times(mut self) -> Result<Times, Fault> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        self.first_calls.sort();
        let first_call = self.first_calls[self.first_calls.len() / 2].as_nanos() as f64;
        let [all, easy, hardest, unsolvable] =
            std::array::from_fn(|group| self.groups[group].mean());
        let point = |group: &Group| Some((group.batches[0][0].distance?, group.mean()?));
        let by_moves = self.groups[TABLE_GROUPS..].iter().filter_map(point).collect();
        Ok(Times {
            first_call,
            all: all.unwrap_or(first_call),
            easy,
            hardest,
            unsolvable,
            by_moves,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::PROBLEMS;
    use crate::languages;
    use crate::problem::cases;

    /// Made-up times: 100 ns for an easy case, 3 µs for one of the hardest, and 1 µs for another.
    fn cost(case: &Case) -> Duration {
        Duration::from_nanos(match case.distance {
            Some(0..=5) => 100,
            Some(19..) => 3000,
            _ => 1000,
        })
    }

    fn stopwatch(warm_up: Duration) -> Stopwatch {
        let cases = cases::sample(&PROBLEMS[0]);
        Stopwatch::new(
            &Groups::of(&cases).with_each_distance(),
            &cases.iter().map(|case| (*case, cost(case))).collect(),
            warm_up,
        )
    }

    #[test]
    fn each_figure_is_the_undisturbed_time_of_its_own_group() {
        let mut stopwatch = stopwatch(Duration::ZERO);
        for slowdown in [7, 1, 2] {
            for line in stopwatch.round.clone() {
                stopwatch.note(
                    line,
                    stopwatch.cases(line).iter().map(cost).sum::<Duration>() * slowdown,
                );
            }
        }
        // Of the 720 boards, 24 are easy and 19 are among the hardest.
        let all = (24.0 * 100.0 + 19.0 * 3000.0 + 677.0 * 1000.0) / 720.0;
        let expected = Times {
            first_call: 6000.0,
            all,
            easy: Some(100.0),
            hardest: Some(3000.0),
            unsolvable: Some(1000.0),
            by_moves: (0..=21)
                .zip([[100.0; 6].to_vec(), [1000.0; 13].to_vec(), [3000.0; 3].to_vec()].concat())
                .collect(),
        };
        assert_eq!(stopwatch.times().ok(), Some(expected));
    }

    #[test]
    fn a_batch_is_short_and_a_language_gets_its_warm_up() {
        let stopwatch = stopwatch(Duration::from_millis(100));
        let time_of = |&line: &Line| stopwatch.cases(line).iter().map(cost).sum::<Duration>();
        assert!(stopwatch.round.iter().all(|line| time_of(line) < Duration::from_micros(510)));
        let warm_up = stopwatch.round.iter().filter(|line| matches!(line, Line::WarmUp { .. }));
        assert_eq!(warm_up.map(time_of).sum::<Duration>().as_millis(), 99);
        assert_eq!(languages::of_extension("java").unwrap().warm_up.as_millis(), 600);
    }
}
