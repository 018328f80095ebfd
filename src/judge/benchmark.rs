//! Judges several submissions, then times those that are right, on equal terms.

use super::session::Settings;
use super::timing::{MAX_ROUNDS, Stopwatch, Times};
use super::verdict::{Usage, Verdict};
use crate::parallel;
use crate::problem::cases::Groups;
use crate::program::{Built, Program, Task, build};

pub struct Score {
    pub times: Times,
    pub usage: Usage,
}

/// An `Err` is the verdict of an entrant that failed.
pub type Outcome = Result<Score, &'static str>;

struct Entry<'a> {
    judged: &'a dyn Program,
    timed: Option<Box<dyn Program + 'a>>,
    settings: Settings<'a>,
    usage: Usage,
    stopwatch: Stopwatch,
}

/// The outcomes, in the order of the entrants. The groups' cases are among each settings's required ones.
pub fn run(
    entrants: &[(Task, Settings)],
    groups: &Groups,
    on_status: &(dyn Fn(String) + Sync),
) -> Result<Vec<Outcome>, String> {
    let count = entrants.len();
    let built = parallel::map(entrants.iter().enumerate(), |(index, &(task, _))| {
        on_status(format!("Compiling {} of {count}", index + 1));
        build(task)
    });
    let built = built.into_iter().collect::<Result<Vec<_>, _>>()?;

    let mut entries = Vec::new();
    for (built, &(task, settings)) in built.iter().zip(entrants) {
        on_status(format!("Judging {} of {count}", entries.len() + 1));
        entries.push(qualify(built, task, settings, groups)?);
    }

    // Taking turns spreads the machine's slow spells over all entrants.
    for round in 1..=MAX_ROUNDS {
        on_status(format!("Timing, round {round} of {MAX_ROUNDS}"));
        for entry in entries.iter_mut().flatten() {
            let program = entry.timed.as_deref().unwrap_or(entry.judged);
            entry.stopwatch.run_round(program, entry.settings)?;
        }
    }
    let score = |Entry { stopwatch, usage, .. }| {
        Ok(Score { times: stopwatch.times().map_err(|fault| fault.verdict_name())?, usage })
    };
    Ok(entries.into_iter().map(|entry| entry.and_then(score)).collect())
}

fn qualify<'a>(
    built: &'a Built,
    task: Task,
    settings: Settings<'a>,
    groups: &Groups,
) -> Result<Result<Entry<'a>, &'static str>, String> {
    let judgement = settings.judge(built, &|_, _| ())?;
    let (Built::Program(judged), &Verdict::Accepted(usage)) = (built, &judgement.verdict) else {
        return Ok(Err(judgement.verdict.name()));
    };
    let warm_up = task.submission.language.map(|language| language.warm_up).unwrap_or_default();
    let stopwatch = Stopwatch::new(groups, &judgement.stats.times, warm_up);
    Ok(Ok(Entry { judged: &**judged, timed: judged.for_timing()?, settings, usage, stopwatch }))
}
