//! One thing that the answers show, and its sentences.

use super::answers::{Answers, Call};
use crate::problem::cases::Case;

/// What the function was seen to do.
pub struct Finding {
    fact: String,
    /// The usual cause, if one explains this fact.
    pub cause: Option<String>,
    /// Which of the wrong answers are examples of the fact.
    is_shown_by: fn(&Call) -> bool,
}

impl Finding {
    pub fn new(fact: &str, cause: &str) -> Self {
        Self::caused_if(true, fact, cause)
    }

    pub fn without_cause(fact: &str) -> Self {
        Self::caused_if(false, fact, "")
    }

    pub fn caused_if(is_explained: bool, fact: &str, cause: &str) -> Self {
        let cause = is_explained.then(|| cause.to_owned());
        Self { fact: fact.to_owned(), cause, is_shown_by: |_| true }
    }

    pub fn shown_by(self, is_shown_by: fn(&Call) -> bool) -> Self {
        Self { is_shown_by, ..self }
    }

    /// A sentence with the simplest example of the fact, unless the report's case is one.
    pub fn example(&self, answers: &Answers, shown: Case) -> Option<String> {
        let examples = || answers.wrong().filter(|call| (self.is_shown_by)(call));
        let simplest = examples().min_by_key(|call| call.case.difficulty())?;
        examples().all(|call| *call.case != shown).then(|| {
            format!(
                " For example, it returns {} for {}, and the right answer is {}.",
                answers.got(simplest),
                answers.problem.boards_in_words(simplest.case.query),
                answers.problem.answer(simplest.case.distance)
            )
        })
    }

    pub fn in_words(&self, subject: &str, example: Option<String>) -> String {
        let cause = self.cause.as_ref().map(|cause| format!(" The usual cause is {cause}."));
        let (example, cause) = (example.unwrap_or_default(), cause.unwrap_or_default());
        format!("{subject} {}.{example}{cause}", self.fact)
    }
}
