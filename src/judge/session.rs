//! Takes a program through its cases, stage by stage, and decides the verdict.

use std::{mem, slice};

use super::budget::{Budget, Stage};
use super::protocol::BatchResult;
use super::run::{Purpose, Run, Step};
use super::settings::{Coverage, Settings};
use super::verdict::{CaseResult, Judgement, Stats, Usage, Verdict};
use crate::error::Error;
use crate::languages::submission::{self, Submission};
use crate::note::Note;
use crate::problem::cases::{self, Case};
use crate::problem::further;
use crate::process::tool;
use crate::program::{BuildError, Checks, Fault, Language, Program, Task};
use crate::source::file::STEM;

/// The verdict on a submission, from its build. `on_progress` hears how many of all the starts
/// are done, and how many there are.
pub fn judge(
    submission: &Submission,
    built: &Result<Program, BuildError>,
    settings: Settings,
    on_progress: &dyn Fn(usize, usize),
) -> Result<Judgement, Error> {
    let mut judgement = judge_build(built, settings, on_progress)?;
    if let (Verdict::Stopped(_, fault), Some(language)) = (&judgement.verdict, submission.language)
        && let Some(reason) = (language.blames_checks)(fault)
    {
        let unchecked = submission.build(settings.problem, settings.site, Checks::Off);
        let notes = [judgement.notes, vec![reason]].concat();
        judgement = judge_build(&unchecked, settings, on_progress)?;
        judgement.notes.retain(|note| !notes.contains(note));
        judgement.notes.splice(0..0, notes);
    }
    if let (Verdict::Stopped(result, Fault::Crash(words)), Some(language)) =
        (&judgement.verdict, submission.language)
        && judgement.stats.tried == 1
        && !words.contains(STEM)
    {
        check_tools(
            language,
            Task { source: &submission.source, problem: settings.problem, site: settings.site },
            result.case,
            settings,
        )?;
    }
    let is_accepted = matches!(judgement.verdict, Verdict::Accepted(_));
    judgement.notes.retain(|note| is_accepted || !note.is_about_pasting());
    judgement.notes.splice(0..0, submission.note.clone());
    Ok(judgement)
}

/// Fails if a solution that is known to be good crashes on this case too.
fn check_tools(
    language: &'static Language,
    task: Task,
    case: Case,
    settings: Settings,
) -> Result<(), Error> {
    let control = submission::build_control(language, task, Checks::On)?;
    match run_alone(&control, case, settings)? {
        Err(Fault::Crash(words)) => {
            Err(tool::trouble("even a right solution crashes here", &words, language.remedy))
        }
        _ => Ok(()),
    }
}

/// The outcome of one case in a process of its own.
fn run_alone(
    program: &Program,
    case: Case,
    settings: Settings,
) -> Result<Result<BatchResult, Fault>, Error> {
    Ok(start(program, &[case], settings)?.next(settings.limits.time_per_case)?.outcome)
}

fn start<'a>(program: &'a Program, cases: &[Case], settings: Settings) -> Result<Run<'a>, Error> {
    let batches = cases.iter().map(slice::from_ref);
    Run::start(program, settings.problem, batches, settings.limits.memory_mib, Purpose::Judging)
}

fn judge_build(
    built: &Result<Program, BuildError>,
    settings: Settings,
    on_progress: &dyn Fn(usize, usize),
) -> Result<Judgement, Error> {
    let program = match built {
        Ok(program) => program,
        Err(BuildError::Trouble(error)) => return Err(error.clone()),
        Err(BuildError::CompileError(errors)) => {
            let verdict = Verdict::CompileError(errors.to_string());
            let warnings = errors.warnings.clone();
            return Ok(Judgement { verdict, stats: Stats::default(), notes: Vec::new(), warnings });
        }
    };
    let (stats, usage, notes) = (Stats::default(), Usage::default(), program.notes.clone());
    let mut session =
        Session { settings, program, on_progress, stats, usage, notes, failure: None };
    session.run_stage(Stage::Required, settings.required)?;
    session.go_further()?;
    let Session { stats, usage, notes, failure, .. } = session;
    let verdict = failure.unwrap_or(Verdict::Accepted(usage));
    Ok(Judgement { verdict, stats, notes, warnings: program.warnings.clone() })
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
    on_progress: &'a dyn Fn(usize, usize),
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
            self.notes
                .push(Note::Starts { count: (1..=problem.size.cells()).product(), are_all_run });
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
            let step = run.next(time_limit)?;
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
                Mark::Wrong => budget.end_within(self.settings.limits.time_after_wrong_answer),
                Mark::Stopped => return Ok(false),
            }
            done += 1;
            if stage == Stage::EveryStart {
                (self.on_progress)(done, cases.len());
            }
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
        self.stats.printed_bytes += result.printed.bytes;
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
            self.stats.passed += 1;
            return Mark::Right;
        }
        match &self.failure {
            Some(Verdict::WrongAnswer(other)) if other.case.difficulty() <= case.difficulty() => {}
            _ => self.failure = Some(Verdict::WrongAnswer(result)),
        }
        Mark::Wrong
    }
}
