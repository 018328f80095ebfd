//! From a submission's build to its verdict, with the second looks that a failure may need.

use super::hint::{self, Answers};
use super::protocol::BatchResult;
use super::session::{self, OnProgress};
use super::settings::Settings;
use super::verdict::{Judgement, Stats, Verdict};
use crate::error::Error;
use crate::languages::submission::{self, Submission};
use crate::note::Note;
use crate::problem::cases::Case;
use crate::process::tool;
use crate::program::{BuildError, Checks, Fault, Program, Task};
use crate::source::file::STEM;

/// A wrong search may be right by chance, if it goes through a hash table in a random order.
const TRIES_ALONE: usize = 3;

pub fn judge(
    submission: &Submission,
    built: &Result<Program, BuildError>,
    settings: Settings,
    on_progress: OnProgress,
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
    check_tools(submission, &judgement, settings)?;
    let is_accepted = matches!(judgement.verdict, Verdict::Accepted(_));
    let is_beside_the_point =
        if is_accepted { Note::may_explain_failure } else { Note::is_about_pasting };
    judgement.notes.retain(|note| !is_beside_the_point(note));
    judgement.notes.splice(0..0, submission.choices(settings.problem));
    Ok(judgement)
}

fn judge_build(
    built: &Result<Program, BuildError>,
    settings: Settings,
    on_progress: OnProgress,
) -> Result<Judgement, Error> {
    match built {
        Ok(program) => {
            let judgement = session::run(program, settings, on_progress)?;
            Ok(Judgement { hint: hint(program, &judgement, settings)?, ..judgement })
        }
        Err(BuildError::CompileError(errors)) => Ok(Judgement {
            verdict: Verdict::CompileError(errors.to_string()),
            stats: Stats::default(),
            notes: Vec::new(),
            warnings: errors.warnings.clone(),
            hint: None,
        }),
        Err(BuildError::Trouble(error)) => Err(error.clone()),
    }
}

/// Fails if the first case crashed on no line of the user's, and a good solution crashes too.
fn check_tools(
    submission: &Submission,
    judgement: &Judgement,
    settings: Settings,
) -> Result<(), Error> {
    let (Verdict::Stopped(result, Fault::Crash(words)), Some(language)) =
        (&judgement.verdict, submission.language)
    else {
        return Ok(());
    };
    if judgement.stats.tried > 1 || words.contains(STEM) {
        return Ok(());
    }
    let task = Task { source: &submission.source, problem: settings.problem, site: settings.site };
    let control = submission::build_control(language, task, Checks::On)?;
    match run_alone(&control, result.case, settings)? {
        Err(Fault::Crash(words)) => {
            Err(tool::trouble("even a right solution crashes here", &words, language.remedy))
        }
        _ => Ok(()),
    }
}

fn hint(
    program: &Program,
    judgement: &Judgement,
    settings: Settings,
) -> Result<Option<String>, Error> {
    let Judgement { verdict, stats, .. } = judgement;
    let Some(result) = verdict.failed_case() else { return Ok(None) };
    let (hint, is_worth_a_run_alone) = match verdict {
        Verdict::Stopped(_, fault) => match hint::endless(result, fault, stats) {
            // Alone it would only take as long again, unless earlier calls had filled the memory.
            Some(endless) => (
                Some(endless),
                matches!(fault, Fault::OutOfMemory) && result.case.distance.is_some(),
            ),
            // A case may run out of the time that the others have left.
            None => (hint::empty_queue(result, fault, stats), !matches!(fault, Fault::OutOfTime)),
        },
        _ => {
            let answers = Answers::of(settings.problem, stats);
            (hint::wrong_answers(&answers, result.case), !answers.are_longer_paths())
        }
    };
    if is_worth_a_run_alone && stats.tried > 1 && passes_alone(program, result.case, settings)? {
        return Ok(Some(hint::PASSES_ALONE.to_owned()));
    }
    Ok(hint)
}

fn passes_alone(program: &Program, case: Case, settings: Settings) -> Result<bool, Error> {
    let expected = settings.problem.answer(case.distance);
    for _ in 0..TRIES_ALONE {
        if !run_alone(program, case, settings)?.is_ok_and(|batch| batch.answer == expected) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The outcome of one case in a process of its own.
fn run_alone(
    program: &Program,
    case: Case,
    settings: Settings,
) -> Result<Result<BatchResult, Fault>, Error> {
    Ok(session::start(program, &[case], settings)?.next(settings.limits.time_per_case)?.outcome)
}
