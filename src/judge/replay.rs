//! Runs a failed case again in new processes: alone, and after some of the cases before it.

use std::time::Duration;

use super::budget::{HANDOVER, Pace};
use super::earlier;
use super::run::Run;
use super::settings::Settings;
use super::verdict::{CaseResult, Recurrence, VerdictKind};
use crate::error::Error;
use crate::problem::cases::Case;
use crate::program::{Fault, Program};

/// A wrong search may be right by chance, if it goes through a hash table in a random order.
const TRIES_ALONE: usize = 3;
/// The processor time for all the searches for earlier cases.
const SEARCH_TIME: Duration = Duration::from_secs(5);
/// A process may end before its time can be read, and so counts as at least this.
const LEAST_PROCESS_TIME: Duration = Duration::from_millis(10);

/// How the case has fared in one process.
enum Outcome {
    Passes,
    Fails(VerdictKind, CaseResult),
    /// An earlier case has ended the process.
    NotReached,
    /// The time for the search is over.
    TimeIsOver,
}

/// Runs the case after these earlier ones.
type Replay<'a> = &'a mut dyn FnMut(&[Case], Phase) -> Result<Outcome, Error>;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// These first runs do not count against the time for the search.
    Alone,
    Search,
}

pub struct Replayer<'a> {
    program: &'a Program,
    settings: Settings<'a>,
    search_time_left: Duration,
}

impl<'a> Replayer<'a> {
    pub fn new(program: &'a Program, settings: Settings<'a>) -> Self {
        Self { program, settings, search_time_left: SEARCH_TIME }
    }

    /// How the case gets this verdict again, and its result then. `before` has the cases that the
    /// failed process had answered.
    pub fn recurrence(
        &mut self,
        case: Case,
        verdict: VerdictKind,
        before: &[Case],
        pace: Pace,
    ) -> Result<(Recurrence, Option<CaseResult>), Error> {
        let time_per_case = self.settings.limits.time_per_case;
        recurrence(verdict, before, &mut |earlier, phase| {
            let limit = match (phase, verdict) {
                (Phase::Alone, VerdictKind::TimeLimitExceeded) => pace.time_alone(time_per_case),
                _ => time_per_case,
            };
            self.replay(earlier, case, phase, limit)
        })
    }

    /// `limit` is the time for each case.
    fn replay(
        &mut self,
        earlier: &[Case],
        case: Case,
        phase: Phase,
        limit: Duration,
    ) -> Result<Outcome, Error> {
        let allowed = if phase == Phase::Alone { Duration::MAX } else { self.search_time_left };
        if allowed.is_zero() {
            return Ok(Outcome::TimeIsOver);
        }
        let mut run = Run::on_cases(self.program, &[earlier, &[case]].concat(), self.settings)?;
        let (mut charged, mut outcome) = (LEAST_PROCESS_TIME, Outcome::NotReached);
        for index in 0..=earlier.len() {
            let left = allowed.saturating_sub(charged.max(run.cpu_time()));
            let step = run.next(limit.min(left))?;
            charged += step.charge + HANDOVER;
            let result = |answer| CaseResult { case, answer, printed: step.printed };
            outcome = match step.outcome {
                Err(Fault::OutOfTime) if left < limit => Outcome::TimeIsOver,
                Ok(_) if index < earlier.len() => continue,
                Err(_) if index < earlier.len() => Outcome::NotReached,
                Ok(batch) if batch.answer == self.settings.problem.answer(case.distance) => {
                    Outcome::Passes
                }
                Ok(batch) => Outcome::Fails(VerdictKind::WrongAnswer, result(Some(batch.answer))),
                Err(fault) => Outcome::Fails(fault.verdict_kind(), result(None)),
            };
            break;
        }
        if phase == Phase::Search {
            self.search_time_left = allowed.saturating_sub(charged.max(run.cpu_time()));
        }
        Ok(outcome)
    }
}

fn recurrence(
    verdict: VerdictKind,
    before: &[Case],
    replay: Replay,
) -> Result<(Recurrence, Option<CaseResult>), Error> {
    for passes in 0..TRIES_ALONE {
        match replay(&[], Phase::Alone)? {
            Outcome::Passes => {}
            // One that has passed alone too fails by chance, so no command is sure to fail.
            _ if passes > 0 => return Ok((Recurrence::PassesAlone, None)),
            Outcome::Fails(kind, result) if kind == verdict => {
                return Ok((Recurrence::ALONE, Some(result)));
            }
            _ => return Ok((Recurrence::FailsOtherwise, None)),
        }
    }
    Ok(match earlier_cases(verdict, before, replay) {
        Some((cases, result)) => (Recurrence::After(cases), Some(result)),
        None => (Recurrence::PassesAlone, None),
    })
}

/// The fewest cases after which it gets this verdict, and its result after them.
fn earlier_cases(
    verdict: VerdictKind,
    before: &[Case],
    replay: Replay,
) -> Option<(Vec<Case>, CaseResult)> {
    // Only the short lists are kept: no other can be named, and one may have 362,880 cases.
    let (mut failures, mut is_time_over) = (Vec::new(), false);
    let found = earlier::fewest(before, &mut |cases| match replay(cases, Phase::Search).ok()? {
        Outcome::Fails(kind, result) if kind == verdict => {
            if (1..=earlier::MOST_CASES).contains(&cases.len()) {
                failures.push((cases.to_vec(), result));
            }
            Some(true)
        }
        Outcome::TimeIsOver => {
            is_time_over = true;
            None
        }
        _ => Some(false),
    });
    // A limit is slow to reach, and is seldom reached by chance. So one such run may be enough.
    let is_limit =
        matches!(verdict, VerdictKind::TimeLimitExceeded | VerdictKind::MemoryLimitExceeded);
    if found.is_none() && is_time_over && is_limit {
        return failures.into_iter().min_by_key(|(cases, _)| cases.len());
    }
    failures.into_iter().rfind(|(cases, _)| Some(cases) == found.as_ref())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::PROBLEMS;
    use crate::problem::cases;
    use crate::problem::signature::Answer;

    /// What is found for a wrong answer after nine cases. `fares` gets each replay's earlier cases,
    /// and gives a verdict and an answer if it fails.
    fn found(
        mut fares: impl FnMut(&[Case]) -> Option<(VerdictKind, i32)>,
    ) -> (Recurrence, Option<Answer>) {
        let all = cases::sample(&PROBLEMS[0]);
        let fails = |(verdict, got)| {
            let answer = Some(Answer::Number(got));
            Outcome::Fails(verdict, CaseResult { case: all[9], answer, printed: String::new() })
        };
        let replay: Replay = &mut |earlier, _| Ok(fares(earlier).map_or(Outcome::Passes, fails));
        let (recurrence, result) = recurrence(VerdictKind::WrongAnswer, &all[..9], replay).unwrap();
        (recurrence, result.and_then(|result| result.answer))
    }

    #[test]
    fn a_case_that_has_passed_and_failed_alone_gets_no_command() {
        for passes in 1..TRIES_ALONE {
            let mut tries = 0..;
            let by_chance =
                found(|_| (tries.next() >= Some(passes)).then_some((VerdictKind::WrongAnswer, 7)));
            assert_eq!(by_chance, (Recurrence::PassesAlone, None));
        }
    }

    #[test]
    fn the_answer_is_the_one_that_the_command_gives() {
        assert_eq!(
            found(|_| Some((VerdictKind::WrongAnswer, 7))),
            (Recurrence::ALONE, Some(Answer::Number(7)))
        );
        let needed = cases::sample(&PROBLEMS[0])[2];
        let counting = found(|earlier| {
            earlier.contains(&needed).then_some((VerdictKind::WrongAnswer, earlier.len() as i32))
        });
        assert_eq!(counting, (Recurrence::After(vec![needed]), Some(Answer::Number(1))));
    }

    #[test]
    fn another_verdict_is_no_recurrence() {
        assert_eq!(found(|_| Some((VerdictKind::RuntimeError, 0))).0, Recurrence::FailsOtherwise);
        let crashing =
            found(|earlier| (!earlier.is_empty()).then_some((VerdictKind::RuntimeError, 0)));
        assert_eq!(crashing.0, Recurrence::PassesAlone);
    }

    #[test]
    fn only_a_limit_is_named_from_one_run_when_the_time_is_over() {
        let all = cases::sample(&PROBLEMS[0]);
        for (verdict, is_named) in
            [(VerdictKind::MemoryLimitExceeded, true), (VerdictKind::WrongAnswer, false)]
        {
            let result = CaseResult { case: all[9], answer: None, printed: String::new() };
            let mut outcomes = vec![Outcome::Fails(verdict, result)];
            let replay: Replay = &mut |_, _| Ok(outcomes.pop().unwrap_or(Outcome::TimeIsOver));
            let found = earlier_cases(verdict, &all[..9], replay).map(|(cases, _)| cases);
            assert_eq!(found, is_named.then(|| vec![all[8]]));
        }
    }

    #[test]
    fn the_manual_has_the_time_of_the_search() {
        let limit = format!("searches for up to {} s of processor time", SEARCH_TIME.as_secs());
        assert!(include_str!("../../problems/manual/hints.md").contains(&limit));
    }
}
