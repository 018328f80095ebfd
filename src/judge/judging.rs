//! From a submission's build to its verdict, with the second looks that a failure may need.

use super::hint::{self, Answers};
use super::replay::Replayer;
use super::session::{self, OnProgress};
use super::settings::Settings;
use super::verdict::{Judgement, Recurrence, Stats, Verdict};
use crate::error::Error;
use crate::languages::submission::{self, Build, Submission};
use crate::note::Note;
use crate::process::tool;
use crate::program::{BuildError, Checks, Fault, Program, Task};
use crate::source::file::STEM;

pub fn judge(
    submission: &Submission,
    build: &Build,
    settings: Settings,
    on_progress: OnProgress,
) -> Result<Judgement, Error> {
    let mut judgement = judge_build(&build.outcome, settings, on_progress)?;
    if let (Verdict::Stopped(_, fault), Some(language)) = (&judgement.verdict, submission.language)
        && let Some(reason) = (language.blames_checks)(fault)
    {
        let unchecked = settings.build(submission, Checks::Off);
        let notes = [judgement.notes, vec![reason]].concat();
        judgement = judge_build(&unchecked.outcome, settings, on_progress)?;
        judgement.notes.retain(|note| !notes.contains(note));
        judgement.notes.splice(0..0, notes);
    }
    check_tools(submission, &judgement, settings)?;
    let is_accepted = matches!(judgement.verdict, Verdict::Accepted(_));
    let is_garbled = |note: &&Note| matches!(note, Note::NotUtf8 { is_in_code: true, .. });
    if !is_accepted && let Some(note) = build.notes.iter().find(is_garbled) {
        let name = &submission.source.name;
        return Err(Error(format!(
            "{name} gets no verdict, since it may fail only because {note}"
        )));
    }
    let is_beside_the_point =
        if is_accepted { Note::may_explain_failure } else { Note::is_about_pasting };
    judgement.notes.splice(0..0, build.notes.clone());
    judgement.notes.retain(|note| !is_beside_the_point(note));
    Ok(judgement)
}

fn judge_build(
    built: &Result<Program, BuildError>,
    settings: Settings,
    on_progress: OnProgress,
) -> Result<Judgement, Error> {
    match built {
        Ok(program) => {
            let mut judgement = session::run(program, settings, on_progress)?;
            explain(&mut judgement, program, settings)?;
            judgement.stats.forget_answers();
            Ok(judgement)
        }
        Err(BuildError::CompileError(errors)) => Ok(Judgement {
            verdict: Verdict::CompileError(errors.to_string()),
            stats: Stats::default(),
            notes: Vec::new(),
            warnings: errors.warnings.clone(),
            hint: None,
            recurrence: Recurrence::ALONE,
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
    let task = Task::new(&submission.source, settings.problem, settings.site);
    let control = submission::build_control(language, task, Checks::On)?;
    let mut run = session::start(&control, &[result.case], settings)?;
    match run.next(settings.limits.time_per_case)?.outcome {
        Err(Fault::Crash(words)) => {
            Err(tool::trouble("even a right solution crashes here", &words, language.remedy))
        }
        _ => Ok(()),
    }
}

/// Gives a failure its hint, and finds out how to make it fail again.
fn explain(judgement: &mut Judgement, program: &Program, settings: Settings) -> Result<(), Error> {
    let Judgement { verdict, stats, hint, recurrence, .. } = judgement;
    let Some(result) = verdict.failed_case() else { return Ok(()) };
    let (mut is_worth_a_replay, mut may_pass_by_chance) = (!stats.before_failure.is_empty(), false);
    if let Verdict::Stopped(_, fault) = &*verdict {
        let endless = hint::endless(result, fault, stats);
        is_worth_a_replay &= match fault {
            // Alone it would only take as long again, or lack only the time that others have used.
            Fault::OutOfTime => false,
            // Earlier calls may have filled the memory.
            Fault::OutOfMemory => endless.is_none() || result.case.distance.is_some(),
            Fault::Crash(_) => endless.is_none(),
        };
        *hint = endless.or_else(|| hint::empty_queue(result, fault, stats));
    } else {
        let answers = Answers::of(settings.problem, stats);
        may_pass_by_chance = answers.are_longer_paths() && !stats.has_failed_second_order;
        *hint = hint::wrong_answers(answers, result.case);
    }
    if is_worth_a_replay {
        let replayer = Replayer { program, settings, case: result.case };
        *recurrence = replayer.recurrence(&stats.before_failure)?;
    }
    // What is kept between calls can give any pattern, so these come before the others.
    match recurrence {
        Recurrence::After(earlier) if !earlier.is_empty() => {
            *hint = Some(hint::fails_after(earlier, result, settings.problem));
        }
        Recurrence::Unknown if !may_pass_by_chance => *hint = Some(hint::PASSES_ALONE.to_owned()),
        _ if stats.has_failed_second_order => *hint = Some(hint::PASSED_BEFORE.to_owned()),
        _ => {}
    }
    Ok(())
}
