//! Takes a program through its cases, stage by stage, and decides the verdict.

use std::slice;
use std::time::Duration;

use super::limits::Limits;
use super::protocol::BatchResult;
use super::run::{Purpose, Run};
use super::verdict::{CaseResult, Judgement, Stats, Usage, Verdict};
use crate::error::Error;
use crate::languages::submission::Submission;
use crate::note::Note;
use crate::problem::cases::{self, Case};
use crate::problem::site::Site;
use crate::problem::{Problem, further};
use crate::program::{BuildError, Checks, Fault, Program};

/// How long the further cases go on.
const FURTHER_TIME: Duration = Duration::from_secs(5);
/// About what it takes to hand over a case and its answer, which adds up for a quick solution.
const HANDOVER: Duration = Duration::from_micros(6);
/// A further case may be harder than any required one. So that a right solution near its limit
/// does not fail there, such a case may take this many times the slowest required one.
const FURTHER_HEADROOM: u32 = 10;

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

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Required,
    /// Ends when its time does, which is no failure.
    Further,
    EveryStart,
}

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
    let is_accepted = matches!(judgement.verdict, Verdict::Accepted(_));
    judgement.notes.retain(|note| is_accepted || !note.is_about_pasting());
    judgement.notes.splice(0..0, submission.note.clone());
    Ok(judgement)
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
            let verdict = Verdict::CompileError(errors.clone());
            return Ok(Judgement {
                verdict,
                stats: Stats::default(),
                notes: Vec::new(),
                warnings: Vec::new(),
            });
        }
    };
    let (stats, usage, notes) = (Stats::default(), Usage::default(), program.notes.clone());
    let mut session =
        Session { settings, program, on_progress, stats, usage, notes, failure: None };
    session.take(Stage::Required, settings.required)?;
    session.go_further()?;
    let Session { stats, usage, notes, failure, .. } = session;
    let verdict = failure.unwrap_or(Verdict::Accepted(usage));
    Ok(Judgement { verdict, stats, notes, warnings: program.warnings.clone() })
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
            Coverage::Further => self.take(Stage::Further, &further::mixed(problem, required))?,
            Coverage::EveryStart => {
                self.take(Stage::Further, &further::toward_other_goals(problem))?;
                self.take(Stage::EveryStart, &further::toward_usual_goal(problem, required))?
            }
        };
        if self.failure.is_none() {
            self.notes
                .push(Note::Starts { count: (1..=problem.size.cells()).product(), are_all_run });
        }
        Ok(())
    }

    /// Returns whether every case of the stage was answered.
    fn take(&mut self, stage: Stage, cases: &[Case]) -> Result<bool, Error> {
        if cases.is_empty() || self.failure.is_some() {
            return Ok(false);
        }
        let mut run = self.start(cases)?;
        let (mut index, mut first_of_run) = (0, 0);
        let mut spent = Duration::ZERO;
        let mut end = if stage == Stage::Further { FURTHER_TIME } else { Duration::MAX };
        let time_per_case = self.time_per_case(stage);
        while index < cases.len() && spent < end {
            let mut time_limit = time_per_case;
            if stage == Stage::Required {
                time_limit = time_limit.min(self.settings.limits.time.saturating_sub(spent));
            }
            if self.failure.is_some() {
                time_limit = time_limit.min(end - spent);
            }
            let step = run.next(time_limit)?;
            spent += step.charge + if stage == Stage::Required { Duration::ZERO } else { HANDOVER };
            self.stats.printed_bytes += step.printed.bytes;
            if stage == Stage::Required {
                self.notes.append(&mut run.notes);
            }
            // A cache or a leak that a site would bear must not fail only because we ask so much.
            if matches!(step.outcome, Err(Fault::OutOfMemory))
                && stage != Stage::Required
                && index > first_of_run
            {
                drop(run);
                (run, first_of_run) = (self.start(&cases[index..])?, index);
                continue;
            }

            let answer = step.outcome.as_ref().ok().map(|batch| batch.answer.clone());
            let result = CaseResult { case: cases[index], answer, printed: step.printed };
            if self.settings.coverage == Coverage::Chosen {
                self.stats.results.push(result.clone());
            }
            match step.outcome {
                Ok(batch) if stage == Stage::Required => self.measure(result.case, &batch),
                Ok(_) => {}
                // An earlier wrong answer outranks the fault.
                Err(_) if self.failure.is_some() => return Ok(false),
                Err(fault) => {
                    self.stats.tried += 1;
                    self.failure = Some(Verdict::Stopped(result, fault));
                    return Ok(false);
                }
            }
            if !self.mark(result) {
                end = end.min(spent + self.settings.limits.time_after_wrong_answer);
            }
            index += 1;
            if stage == Stage::EveryStart {
                (self.on_progress)(index, cases.len());
            }
        }
        Ok(index == cases.len())
    }

    fn start(&self, cases: &[Case]) -> Result<Run<'a>, Error> {
        let Settings { problem, limits, .. } = self.settings;
        Run::start(
            self.program,
            problem,
            cases.iter().map(slice::from_ref),
            limits.memory_mib,
            Purpose::Judging,
        )
    }

    fn time_per_case(&self, stage: Stage) -> Duration {
        let slowest = self.stats.times.values().max().filter(|_| stage == Stage::Further);
        self.settings
            .limits
            .time_per_case
            .max(slowest.map_or(Duration::ZERO, |&time| time * FURTHER_HEADROOM))
    }

    fn measure(&mut self, case: Case, batch: &BatchResult) {
        self.stats.times.insert(case, batch.time);
        self.usage.time += batch.time;
        self.usage.peak_bytes = self.usage.peak_bytes.max(batch.peak_bytes);
        self.usage.allocations =
            batch.allocations.map(|count| count + self.usage.allocations.unwrap_or(0));
        self.usage.calls += 1;
    }

    /// Returns whether the answer is right.
    fn mark(&mut self, result: CaseResult) -> bool {
        let is_right = result.answer == Some(self.settings.problem.answer(result.case.distance));
        self.stats.tried += 1;
        self.stats.passed += usize::from(is_right);
        let is_simplest = match &self.failure {
            Some(Verdict::WrongAnswer(other)) => result.case.difficulty() < other.case.difficulty(),
            _ => true,
        };
        if !is_right && is_simplest {
            self.failure = Some(Verdict::WrongAnswer(result));
        }
        is_right
    }
}
