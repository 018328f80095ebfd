//! What the line, the table and the JSON say of one solution's verdict.

use crate::judge::settings::Settings;
use crate::judge::verdict::{Judgement, Verdict};
use crate::languages::submission::Submission;
use crate::note::Note;
use crate::problem::cases::Case;
use crate::problem::signature::Answer;
use crate::program::Fault;
use crate::puzzle::Board;
use crate::text::{counted, joined};

pub struct Summary {
    pub name: String,
    pub operand: String,
    pub language: Option<&'static str>,
    /// The number that `--problem` takes for its problem and its site.
    pub problem: u32,
    pub verdict: &'static str,
    pub passed: usize,
    pub cases: usize,
    pub untried: usize,
    pub notes: Vec<String>,
    /// The simplest case that failed.
    pub failure: Option<Failure>,
    /// The compiler's errors, or how the solution crashed.
    pub error: Option<String>,
    pub hint: Option<String>,
}

pub struct Failure {
    /// The start and, if the function takes one, the goal.
    pub boards: Vec<Board>,
    pub expected: Answer,
    pub got: Option<Answer>,
    /// The boards of each case that must come before it, if it passes alone.
    pub earlier: Vec<Vec<Board>>,
}

impl Summary {
    pub fn of(submission: &Submission, settings: Settings, judgement: &Judgement) -> Self {
        let Judgement { verdict, stats, notes, .. } = judgement;
        let boards = |case: &Case| settings.problem.arguments(case.query);
        let error = match verdict {
            Verdict::CompileError(words) | Verdict::Stopped(_, Fault::Crash(words)) => {
                Some(submission.named_in(words))
            }
            _ => None,
        };
        Self {
            name: submission.source.name.clone(),
            operand: submission.operand.clone(),
            language: submission.language.map(|language| language.name),
            problem: settings.problem.listing(settings.site).number,
            verdict: verdict.kind().name(),
            passed: stats.passed,
            cases: stats.tried.max(settings.required.len()),
            untried: stats.untried,
            notes: notes.iter().map(Note::to_string).collect(),
            failure: verdict.failed_case().map(|result| Failure {
                boards: boards(&result.case),
                expected: settings.problem.answer(result.case.distance),
                got: result.answer.clone(),
                earlier: Vec::from_iter(judgement.earlier().iter().map(boards)),
            }),
            error,
            hint: judgement.hint.clone(),
        }
    }

    /// As in `Wrong Answer, 719 of 720 passed, fails on [[4,5,0],[1,2,3]]`.
    pub fn in_a_line(&self) -> String {
        let failure = self.failure.as_ref().map(|Failure { boards, earlier, .. }| {
            let after = if earlier.is_empty() { "" } else { " after " };
            let earlier = joined(earlier.iter().map(|boards| joined(boards, " to ")), ", then ");
            format!(", fails on {}{after}{earlier}", joined(boards, " to "))
        });
        let notes = match self.notes.len() {
            0 => String::new(),
            count => format!(", {}", counted(count, "note")),
        };
        let untried = match self.untried {
            0 => String::new(),
            count => format!(", {count} not tried"),
        };
        format!(
            "{}, {} of {} passed{untried}{}{notes}",
            self.verdict,
            self.passed,
            self.cases,
            failure.unwrap_or_default()
        )
    }
}
