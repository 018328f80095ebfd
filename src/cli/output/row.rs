//! One solution's result in `compare`, of which the table, the JSON and the chart are views.

use super::summary::Summary;
use crate::judge::benchmark::{Outcome, Score};
use crate::judge::settings::Settings;
use crate::languages::submission::Submission;
use crate::program::Fault;
use crate::text::{excerpt, joined};

pub struct Row {
    pub summary: Summary,
    /// Its figures, or `None` if it failed.
    pub score: Option<Score>,
}

impl Row {
    pub fn of(submission: &Submission, settings: Settings, outcome: Outcome) -> Self {
        let mut summary = Summary::of(submission, settings, &outcome.judgement);
        if let Some(Err(fault)) = &outcome.score {
            summary.verdict = fault.verdict_kind().name();
            let how = match fault {
                Fault::OutOfTime => "It ran out of time.".to_owned(),
                Fault::OutOfMemory => "It ran out of memory.".to_owned(),
                Fault::Crash(words) => submission.named_in(words),
            };
            summary.error =
                Some(format!("It passed every case, and then failed while it was timed. {how}"));
        }
        Self { summary, score: outcome.score.and_then(Result::ok) }
    }

    /// The line under the table, for a solution that failed. `spell` writes text as the table needs.
    pub fn in_a_line(&self, spell: fn(&str) -> String) -> String {
        match &self.summary.error {
            Some(error) if self.summary.passed == self.summary.cases => {
                let words =
                    joined(error.lines().map(str::trim).filter(|line| !line.contains("^^")), " ");
                format!("{}. {}", self.summary.verdict, spell(&excerpt(&words, 600)))
            }
            _ => self.summary.in_a_line(),
        }
    }

    /// In nanoseconds. It is infinite for a solution that failed, which so sorts last.
    pub fn mean(&self) -> f64 {
        self.score.as_ref().map_or(f64::INFINITY, |score| score.times.all)
    }
}
