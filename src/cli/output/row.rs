//! One solution's result in `compare`, of which the table, the JSON and the chart are views.

use super::summary::Summary;
use crate::judge::benchmark::{Outcome, Score};
use crate::judge::settings::Settings;
use crate::languages::submission::Submission;

pub struct Row {
    pub summary: Summary,
    /// Its figures, or `None` if it failed.
    pub score: Option<Score>,
}

impl Row {
    pub fn of(submission: &Submission, settings: Settings, outcome: Outcome) -> Self {
        let mut summary = Summary::of(submission, settings, &outcome.judgement);
        if let Some(Err(fault)) = &outcome.score {
            summary.verdict = fault.verdict_name();
            summary.error =
                Some("It passed every case, and then failed while it was timed.".to_owned());
        }
        Self { summary, score: outcome.score.and_then(Result::ok) }
    }

    /// In nanoseconds. It is infinite for a solution that failed, which so sorts last.
    pub fn mean(&self) -> f64 {
        self.score.as_ref().map_or(f64::INFINITY, |score| score.times.all)
    }

    /// A row for the views' own tests.
    #[cfg(test)]
    pub fn made_up(name: &str, score: Option<Score>) -> Self {
        let verdict = if score.is_some() { "Accepted" } else { "Wrong Answer" };
        let summary = Summary {
            name: name.to_owned(),
            operand: name.to_owned(),
            language: None,
            verdict,
            passed: 1,
            cases: 2,
            notes: Vec::new(),
            failure: None,
            error: None,
            hint: None,
        };
        Self { summary, score }
    }
}
