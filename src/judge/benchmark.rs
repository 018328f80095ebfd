//! Judges several submissions, then times those that are right, on equal terms.

use super::judging;
use super::settings::Settings;
use super::timing::{self, MAX_ROUNDS, Stopwatch, Times};
use super::verdict::{Judgement, Usage, Verdict};
use crate::error::Error;
use crate::languages::submission::Submission;
use crate::parallel;
use crate::problem::cases::Groups;
use crate::program::{BuildError, Checks, Fault, Program};
use crate::text::counted;

pub struct Score {
    pub times: Times,
    pub usage: Usage,
}

pub struct Outcome {
    pub judgement: Judgement,
    /// Its figures, or a fault that came only while it was timed. `None` if it was not Accepted.
    pub score: Option<Result<Score, Fault>>,
}

/// An accepted submission that is being timed.
struct Entry<'a> {
    program: Program,
    settings: Settings<'a>,
    usage: Usage,
    stopwatch: Stopwatch,
}

/// The outcome of each submission, in order, or why it has no verdict. The groups' cases are among
/// the required ones.
pub fn run(
    submissions: &[(Submission, Settings)],
    groups: &Groups,
    on_status: &(dyn Fn(String) + Sync),
) -> Result<Vec<Result<Outcome, Error>>, Error> {
    let count = submissions.len();
    let builds =
        parallel::map(submissions.iter().enumerate(), |(index, (submission, settings))| {
            on_status(format!("Compiling {} of {count}", index + 1));
            settings.build(submission, first_checks(submission))
        });
    let (mut judgements, mut entries) = (Vec::new(), Vec::new());
    for (built, &(ref submission, settings)) in builds.into_iter().zip(submissions) {
        let number = entries.len() + 1;
        let on_progress = |_, done, _| {
            on_status(format!("Judging {number} of {count}: {} done", counted(done, "case")))
        };
        let judgement = judging::judge(submission, &built, settings, &on_progress);
        entries.push(match &judgement {
            Ok(judgement) => enter(submission, built.outcome, settings, judgement, groups)?,
            Err(_) => None,
        });
        judgements.push(judgement);
    }
    // Taking turns spreads the machine's slow spells over all entries.
    for round in 1..=MAX_ROUNDS {
        on_status(format!("Timing, round {round} of {MAX_ROUNDS}"));
        for entry in entries.iter_mut().flatten() {
            entry.stopwatch.run_round(&entry.program, entry.settings)?;
        }
    }
    let mut outcomes = Vec::new();
    for (judgement, entry) in judgements.into_iter().zip(entries) {
        outcomes.push(judgement.map(|judgement| Outcome { judgement, score: entry.map(score) }));
    }
    Ok(outcomes)
}

/// Checks that only add notes are not worth a second build.
fn first_checks(submission: &Submission) -> Checks {
    let is_strict = submission.language.is_some_and(|language| language.has_strict_checks);
    if is_strict { Checks::On } else { Checks::Off }
}

/// The entry for a submission, if it was Accepted.
fn enter<'a>(
    submission: &Submission,
    mut built: Result<Program, BuildError>,
    settings: Settings<'a>,
    judgement: &Judgement,
    groups: &Groups,
) -> Result<Option<Entry<'a>>, Error> {
    let Verdict::Accepted(usage) = judgement.verdict else { return Ok(None) };
    if first_checks(submission) == Checks::On {
        built = settings.build(submission, Checks::Off).outcome;
    }
    let program = built.map_err(|error| match error {
        BuildError::Trouble(error) => error,
        BuildError::CompileError(_) => {
            Error(format!("{} compiled once, but not a second time", submission.source.name))
        }
    })?;
    let warm_up = submission.language.map(|language| language.warm_up).unwrap_or_default();
    let mut times = judgement.stats.times.clone();
    timing::settle(&mut times, &program, settings, warm_up)?;
    let stopwatch = Stopwatch::new(groups, &times, warm_up);
    Ok(Some(Entry { program, settings, usage, stopwatch }))
}

fn score(Entry { stopwatch, usage, .. }: Entry) -> Result<Score, Fault> {
    Ok(Score { times: stopwatch.times()?, usage })
}
