//! Judges several submissions, then times those that are right, on equal terms.

use super::session::Exam;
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

struct Finalist<'a> {
    judged: &'a dyn Program,
    timed: Option<Box<dyn Program + 'a>>,
    exam: Exam<'a>,
    usage: Usage,
    stopwatch: Stopwatch,
}

/// The outcomes, in the order of the entrants. The groups' cases are among each exam's required ones.
pub fn hold(
    entrants: &[(Task, Exam)],
    groups: &Groups,
    on_status: &(dyn Fn(String) + Sync),
) -> Result<Vec<Outcome>, String> {
    let count = entrants.len();
    let built = parallel::map(entrants.iter().enumerate(), |(index, &(task, _))| {
        on_status(format!("Compiling {} of {count}", index + 1));
        build(task)
    });
    let built = built.into_iter().collect::<Result<Vec<_>, _>>()?;

    let mut finalists = Vec::new();
    for (built, &(task, exam)) in built.iter().zip(entrants) {
        on_status(format!("Judging {} of {count}", finalists.len() + 1));
        finalists.push(qualify(built, task, exam, groups)?);
    }

    // Taking turns spreads the machine's slow spells over all entrants.
    for round in 1..=MAX_ROUNDS {
        on_status(format!("Timing, round {round} of {MAX_ROUNDS}"));
        for finalist in finalists.iter_mut().flatten() {
            let program = finalist.timed.as_deref().unwrap_or(finalist.judged);
            finalist.stopwatch.run_round(program, finalist.exam)?;
        }
    }
    let score = |Finalist { stopwatch, usage, .. }| {
        Ok(Score { times: stopwatch.times().map_err(|fault| fault.verdict_name())?, usage })
    };
    Ok(finalists.into_iter().map(|finalist| finalist.and_then(score)).collect())
}

fn qualify<'a>(
    built: &'a Built,
    task: Task,
    exam: Exam<'a>,
    groups: &Groups,
) -> Result<Result<Finalist<'a>, &'static str>, String> {
    let judgement = exam.judge(built, &|_, _| ())?;
    let (Built::Program(judged), &Verdict::Accepted(usage)) = (built, &judgement.verdict) else {
        return Ok(Err(judgement.verdict.name()));
    };
    let warm_up = task.submission.language.map(|language| language.warm_up).unwrap_or_default();
    let stopwatch = Stopwatch::new(groups, &judgement.tally.times, warm_up);
    Ok(Ok(Finalist { judged: &**judged, timed: judged.for_timing()?, exam, usage, stopwatch }))
}
