//! Takes a program through its cases, stage by stage, and decides the verdict.

use std::mem;

use super::budget::{Budget, Stage};
use super::protocol::BatchResult;
use super::replay::Replayer;
use super::run::{Run, Step};
use super::settings::{Coverage, Settings};
use super::verdict::{
    CaseResult, EarlyEnd, Judgement, Recurrence, Stats, Usage, Verdict, VerdictKind,
};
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
    let mut session = Session {
        settings,
        program,
        on_progress,
        stats,
        usage,
        notes,
        failure: None,
        replayer: Replayer::new(program, settings),
        recurrence: None,
    };
    session.run_stage(Stage::Required, settings.required.to_vec())?;
    session.go_further()?;
    let Session { mut stats, usage, mut notes, failure, recurrence, .. } = session;
    stats.passed = stats.right.len();
    let verdict = failure.unwrap_or(Verdict::Accepted(usage));
    if stats.printed_bytes >= FLOOD_BYTES
        && matches!(verdict, Verdict::Accepted(_) | Verdict::Stopped(_, Fault::OutOfTime))
    {
        notes.push(Note::Flood(stats.printed_bytes));
    }
    let warnings = program.warnings.clone();
    Ok(Judgement { verdict, stats, notes, warnings, hint: None, recurrence })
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
    replayer: Replayer<'a>,
    /// How to make the failure come again, if that is known yet.
    recurrence: Option<Recurrence>,
}

/// How far a stage has come.
struct Course {
    stage: Stage,
    cases: Vec<Case>,
    done: usize,
    /// The index of the first case of the process that runs.
    first: usize,
    budget: Budget,
    /// Whether the cases that are left may still be put in another order.
    may_reorder: bool,
}

impl Session<'_> {
    /// Runs what follows the required cases, if anything does.
    fn go_further(&mut self) -> Result<(), Error> {
        let Settings { problem, required, coverage, .. } = self.settings;
        if self.failure.is_some() {
            return Ok(());
        }
        let are_all_run = match coverage {
            Coverage::Chosen | Coverage::Required => return Ok(()),
            _ if cases::is_exhaustive(problem) => {
                self.run_stage(Stage::SecondOrder, further::second_order(required))?;
                self.stats.has_failed_second_order = self.failure.is_some();
                return Ok(());
            }
            Coverage::Further => {
                self.run_stage(Stage::Further, further::mixed(problem, required))?
            }
            Coverage::EveryStart => {
                self.run_stage(Stage::Further, further::toward_other_goals(problem))?;
                self.run_stage(Stage::EveryStart, further::toward_usual_goal(problem, required))?
            }
        };
        if self.failure.is_none() {
            self.notes.push(Note::Starts { count: cases::start_count(problem), are_all_run });
        }
        Ok(())
    }

    /// Returns whether every case of the stage was answered.
    fn run_stage(&mut self, stage: Stage, cases: Vec<Case>) -> Result<bool, Error> {
        if self.failure.is_some() {
            return Ok(false);
        }
        let slowest = self.stats.times.values().max().copied().unwrap_or_default();
        let budget = Budget::of(stage, self.settings.limits, slowest);
        let may_reorder = stage == Stage::Required && self.settings.coverage != Coverage::Chosen;
        let mut course = Course { stage, cases, done: 0, first: 0, budget, may_reorder };
        while course.done < course.cases.len() {
            let Some(end) = self.run_process(&mut course)? else { continue };
            if matches!(stage, Stage::Required | Stage::EveryStart) {
                let ended_at = usize::from(!matches!(end, EarlyEnd::Time));
                self.stats.untried = course.cases.len() - course.done - ended_at;
                self.stats.early_end = Some(end);
            }
            return Ok(false);
        }
        Ok(true)
    }

    /// Runs the cases that are left in a new process, until the stage ends or needs another one.
    fn run_process(&mut self, course: &mut Course) -> Result<Option<EarlyEnd>, Error> {
        let (stage, first) = (course.stage, course.done);
        course.first = first;
        let mut run = Run::on_cases(self.program, &course.cases[first..], self.settings)?;
        while let Some(&case) = course.cases.get(course.done) {
            let Some(time_limit) = course.budget.for_next_case() else {
                return Ok(Some(EarlyEnd::Time));
            };
            if course.reorders() {
                break;
            }
            (self.on_progress)(stage, course.done, course.cases.len());
            let step = run.next(time_limit)?;
            self.stats.is_mostly_last_case = step.charge > self.usage.time;
            self.stats.time_limit = Some(course.budget.nearest_limit());
            course.budget.spend(step.charge);
            self.add_notes(mem::take(&mut run.notes));
            if matches!(step.outcome, Err(Fault::OutOfMemory))
                && self.forgives_full_memory(course)?
            {
                break;
            }
            if let Some(end) = self.mark(case, step, course) {
                return Ok(Some(end));
            }
            course.done += 1;
        }
        Ok(None)
    }

    /// A cache or a leak that a site would bear must not fail only because we ask so much. But in
    /// the second order, a few earlier cases that fill the memory are a bug.
    fn forgives_full_memory(&mut self, course: &Course) -> Result<bool, Error> {
        let (before, case) = (&course.cases[course.first..course.done], course.cases[course.done]);
        if course.stage == Stage::Required || before.is_empty() {
            return Ok(false);
        }
        if course.stage != Stage::SecondOrder || self.failure.is_some() {
            return Ok(true);
        }
        let verdict = VerdictKind::MemoryLimitExceeded;
        let (recurrence, _) = self.replayer.recurrence(case, verdict, before, self.stats.pace)?;
        self.recurrence = Some(recurrence).filter(|found| matches!(found, Recurrence::After(_)));
        Ok(self.recurrence.is_none())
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

    fn fail(&mut self, verdict: Verdict, course: &Course) {
        self.failure = Some(verdict);
        self.stats.before_failure = course.cases[course.first..course.done].to_vec();
    }

    /// A second result takes the place of the first, so that each board counts once.
    fn count(&mut self, case: Case, stage: Stage) {
        match stage {
            Stage::SecondOrder => self.stats.right.retain(|&other| other != case),
            _ => self.stats.tried += 1,
        }
    }

    /// Counts the case, and keeps it if it is the failure to report. A fault ends the stage.
    fn mark(&mut self, case: Case, step: Step, course: &mut Course) -> Option<EarlyEnd> {
        let answer = step.outcome.as_ref().ok().map(|batch| batch.answer.clone());
        let result = CaseResult { case, answer, printed: step.printed };
        if course.stage != Stage::SecondOrder {
            self.stats.printed_bytes += step.printed_bytes;
        }
        if self.settings.coverage == Coverage::Chosen {
            self.stats.results.push(result.clone());
        }
        let batch = match step.outcome {
            Ok(batch) => batch,
            Err(Fault::OutOfTime) if course.budget.is_ending() => return Some(EarlyEnd::Time),
            // An earlier wrong answer outranks the fault.
            Err(fault) if self.failure.is_some() => {
                return Some(EarlyEnd::LaterFault(case, fault.verdict_kind()));
            }
            Err(fault) => {
                self.count(case, course.stage);
                self.fail(Verdict::Stopped(result, fault), course);
                return Some(EarlyEnd::Fault);
            }
        };
        self.count(case, course.stage);
        self.stats.pace.add(step.charge, step.loading);
        if course.stage == Stage::Required {
            self.measure(case, &batch);
        }
        if batch.answer == self.settings.problem.answer(case.distance) {
            self.stats.right.push(case);
            return None;
        }
        self.stats.wrong.push((case, batch.answer));
        let shown = self.failure.as_ref().and_then(Verdict::failed_case);
        if shown.is_none_or(|shown| case.difficulty() < shown.case.difficulty()) {
            self.fail(Verdict::WrongAnswer(result), course);
        }
        // The early unsolvable case must not cut off the search for a simpler wrong one.
        if !course.is_at_early_case() {
            course.budget.end_within(self.settings.limits.time_after_wrong_answer);
        }
        None
    }
}

impl Course {
    fn is_at_early_case(&self) -> bool {
        let (case, next) = (self.cases[self.done], self.cases.get(self.done + 1));
        self.stage == Stage::Required
            && next.is_some_and(|next| next.difficulty() < case.difficulty())
    }

    /// Once the time runs short, the distances take turns in a new process, so that slow cases of
    /// one kind do not take it all. Returns whether the order has changed.
    fn reorders(&mut self) -> bool {
        if !self.budget.is_running_short() || !mem::take(&mut self.may_reorder) {
            return false;
        }
        let rest = cases::across_distances(&self.cases, self.done);
        let has_changed = self.cases[self.done..] != rest;
        self.cases[self.done..].copy_from_slice(&rest);
        has_changed
    }
}
