//! From a submission's build to its verdict, with the second looks that a failure may need.

use super::budget::TimeLimit;
use super::hint::{self, Answers};
use super::replay::Replayer;
use super::run::Run;
use super::session::{self, OnProgress};
use super::settings::{Coverage, Settings};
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
    let mut unchecked = None;
    if let (Verdict::Stopped(_, fault), Some(language)) = (&judgement.verdict, submission.language)
        && let Some(reason) = (language.blames_checks)(fault)
    {
        let second = unchecked.insert(settings.build(submission, Checks::Off));
        let notes = [judgement.notes, vec![reason]].concat();
        judgement = judge_build(&second.outcome, settings, on_progress)?;
        judgement.notes.retain(|note| !notes.contains(note));
        judgement.notes.splice(0..0, notes);
    }
    if let Ok(program) = &unchecked.as_ref().unwrap_or(build).outcome {
        explain(&mut judgement, program, settings)?;
        judgement.stats.forget_answers();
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
        Ok(program) => session::run(program, settings, on_progress),
        Err(BuildError::CompileError(errors)) => Ok(Judgement {
            verdict: Verdict::CompileError(errors.to_string()),
            stats: Stats::default(),
            notes: Vec::new(),
            warnings: errors.warnings.clone(),
            hint: None,
            recurrence: None,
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
    let mut run = Run::on_cases(&control, &[result.case], settings)?;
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
    let Some(case) = verdict.failed_case().map(|result| result.case) else { return Ok(()) };
    let mut may_pass_by_chance = false;
    if let Verdict::Stopped(result, fault) = &*verdict {
        *hint =
            hint::endless(result, fault, stats).or_else(|| hint::empty_queue(result, fault, stats));
    } else {
        let answers = Answers::of(settings.problem, stats);
        may_pass_by_chance = answers.are_longer_paths() && !stats.has_failed_second_order;
        *hint = hint::wrong_answers(answers, case);
    }
    if recurrence.is_none() {
        *recurrence = replayed(verdict, stats, program, settings)?;
    }
    // What is kept between calls can give any pattern, so these come before the others.
    let has_passed_before = stats.has_failed_second_order;
    let on_kept_state = recurrence.as_ref().and_then(|recurrence| match recurrence {
        Recurrence::PassesAlone if may_pass_by_chance => None,
        _ => hint::on_kept_state(recurrence, verdict, has_passed_before, settings.problem),
    });
    *hint = on_kept_state.or(hint.take());
    Ok(())
}

/// Runs the failed case again, unless that could show nothing. The verdict takes the new result.
fn replayed(
    verdict: &mut Verdict,
    stats: &Stats,
    program: &Program,
    settings: Settings,
) -> Result<Option<Recurrence>, Error> {
    let Some(result) = verdict.failed_case() else { return Ok(None) };
    if stats.before_failure.is_empty() {
        return Ok(Some(Recurrence::ALONE));
    }
    if let Verdict::Stopped(_, fault) = &*verdict {
        let is_endless = hint::endless(result, fault, stats).is_some();
        let is_shared_limit = matches!(stats.time_limit, Some(TimeLimit::AllCases(_)));
        match fault {
            // It has lacked only the time that the others had used.
            Fault::OutOfTime if is_shared_limit && !stats.is_mostly_last_case => return Ok(None),
            // On a solvable board, earlier calls may have filled the memory.
            Fault::OutOfMemory if is_endless && result.case.distance.is_none() => {
                return Ok(Some(Recurrence::ALONE));
            }
            Fault::Crash(_) if is_endless => return Ok(Some(Recurrence::ALONE)),
            _ => {}
        }
    }
    let (recurrence, result) = Replayer::new(program, settings).recurrence(
        result.case,
        verdict.kind(),
        &stats.before_failure,
        stats.pace,
    )?;
    // For cases that the user chose, the command is the one that has just run.
    if let Some(result) = result.filter(|_| settings.coverage != Coverage::Chosen) {
        verdict.take_result(result);
    }
    Ok(Some(recurrence))
}
