//! Takes a program through its cases, stage by stage, and decides the verdict.

use std::{mem, slice};

use super::budget::{Budget, Stage};
use super::protocol::BatchResult;
use super::run::{Purpose, Run, Step};
use super::settings::{Coverage, Settings};
use super::verdict::{CaseResult, Judgement, Stats, Usage, Verdict};
use crate::error::Error;
use crate::note::Note;
use crate::problem::cases::{self, Case};
use crate::problem::further;
use crate::program::{Fault, Program};

/// Printing this much takes a noticeable share of a time limit.
const FLOOD_BYTES: usize = 1 << 20;

/// Hears how many of a stage's cases are done, and how many it has.
pub type OnProgress<'a> = &'a dyn Fn(Stage, usize, usize);

pub fn run(
    program: &Program,
    settings: Settings,
    on_progress: OnProgress,
) -> Result<Judgement, Error> {
    let (stats, usage, notes) = (Stats::default(), Usage::default(), program.notes.clone());
    let mut session =
        Session { settings, program, on_progress, stats, usage, notes, failure: None };
    session.run_stage(Stage::Required, settings.required)?;
    session.go_further()?;
    let Session { stats, usage, mut notes, failure, .. } = session;
    let verdict = failure.unwrap_or(Verdict::Accepted(usage));
    if stats.printed_bytes >= FLOOD_BYTES
        && matches!(verdict, Verdict::Accepted(_) | Verdict::Stopped(_, Fault::OutOfTime))
    {
        notes.push(Note::Flood(stats.printed_bytes));
    }
    Ok(Judgement { verdict, stats, notes, warnings: program.warnings.clone(), hint: None })
}

/// Starts a process that answers these cases one at a time.
pub fn start<'a>(
    program: &'a Program,
    cases: &[Case],
    settings: Settings,
) -> Result<Run<'a>, Error> {
    let batches = cases.iter().map(slice::from_ref);
    Run::start(program, settings, batches, Purpose::Judging)
}

enum Mark {
    Right,
    Wrong,
    Stopped,
}

/// One program on its way through the cases.
struct Session<'a> {
    settings: Settings<'a>,
    program: &'a Program,
    on_progress: OnProgress<'a>,
    stats: Stats,
    usage: Usage,
    notes: Vec<Note>,
    failure: Option<Verdict>,
}

impl<'a> Session<'a> {
    /// Runs what follows the required cases, if anything does.
    fn go_further(&mut self) -> Result<(), Error> {
        let Settings { problem, required, coverage, .. } = self.settings;
        if self.failure.is_some() || cases::is_exhaustive(problem) {
            return Ok(());
        }
        let are_all_run = match coverage {
            Coverage::Chosen | Coverage::Required => return Ok(()),
            Coverage::Further => {
                self.run_stage(Stage::Further, &further::mixed(problem, required))?
            }
            Coverage::EveryStart => {
                self.run_stage(Stage::Further, &further::toward_other_goals(problem))?;
                self.run_stage(Stage::EveryStart, &further::toward_usual_goal(problem, required))?
            }
        };
        if self.failure.is_none() {
            self.notes.push(Note::Starts { count: cases::start_count(problem), are_all_run });
        }
        Ok(())
    }

    /// Returns whether every case of the stage was answered.
    fn run_stage(&mut self, stage: Stage, cases: &[Case]) -> Result<bool, Error> {
        if cases.is_empty() || self.failure.is_some() {
            return Ok(false);
        }
        let slowest = self.stats.times.values().max().copied().unwrap_or_default();
        let mut budget = Budget::of(stage, self.settings.limits, slowest);
        let mut run = start(self.program, cases, self.settings)?;
        let (mut done, mut done_before_run) = (0, 0);
        while let (Some(&case), Some(time_limit)) = (cases.get(done), budget.for_next_case()) {
            (self.on_progress)(stage, done, cases.len());
            let step = run.next(time_limit)?;
            self.stats.is_mostly_last_case = step.charge > self.usage.time;
            self.stats.time_limit = Some(budget.nearest_limit());
            budget.spend(step.charge);
            self.add_notes(mem::take(&mut run.notes));
            // A cache or a leak that a site would bear must not fail only because we ask so much.
            let is_full = matches!(step.outcome, Err(Fault::OutOfMemory)) && done > done_before_run;
            if is_full && stage != Stage::Required {
                drop(run);
                (run, done_before_run) =
                    (start(self.program, &cases[done..], self.settings)?, done);
                continue;
            }
            if let (Stage::Required, Ok(batch)) = (stage, &step.outcome) {
                self.measure(case, batch);
            }
            match self.mark(case, step) {
                Mark::Right => {}
                // The early unsolvable case must not cut off the search for a simpler wrong one.
                Mark::Wrong if stage == Stage::Required && is_early(case, cases.get(done + 1)) => {}
                Mark::Wrong => budget.end_within(self.settings.limits.time_after_wrong_answer),
                Mark::Stopped => return Ok(false),
            }
            done += 1;
        }
        Ok(done == cases.len())
    }

    /// Adds those that are new: each process repeats its notes.
    fn add_notes(&mut self, notes: Vec<Note>) {
        for note in notes {
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
    }

    fn measure(&mut self, case: Case, batch: &BatchResult) {
        self.stats.times.insert(case, batch.time);
        self.usage.time += batch.time;
        self.usage.peak_bytes = self.usage.peak_bytes.max(batch.peak_bytes);
        self.usage.allocations =
            batch.allocations.map(|count| count + self.usage.allocations.unwrap_or(0));
        self.usage.calls += 1;
    }

    /// Counts the case, and keeps it if it is the failure to report.
    fn mark(&mut self, case: Case, step: Step) -> Mark {
        let answer = step.outcome.as_ref().ok().map(|batch| batch.answer.clone());
        let result = CaseResult { case, answer, printed: step.printed };
        self.stats.printed_bytes += step.printed_bytes;
        if self.settings.coverage == Coverage::Chosen {
            self.stats.results.push(result.clone());
        }
        if let Err(fault) = step.outcome {
            // An earlier wrong answer outranks the fault.
            if self.failure.is_none() {
                self.stats.tried += 1;
                self.failure = Some(Verdict::Stopped(result, fault));
            }
            return Mark::Stopped;
        }
        self.stats.tried += 1;
        if result.answer == Some(self.settings.problem.answer(case.distance)) {
            self.stats.right.push(case);
            return Mark::Right;
        }
        self.stats.wrong.extend(result.answer.clone().map(|answer| (case, answer)));
        match &self.failure {
            Some(Verdict::WrongAnswer(other)) if other.case.difficulty() <= case.difficulty() => {}
            _ => self.failure = Some(Verdict::WrongAnswer(result)),
        }
        Mark::Wrong
    }
}

fn is_early(case: Case, next: Option<&Case>) -> bool {
    next.is_some_and(|next| next.difficulty() < case.difficulty())
}
