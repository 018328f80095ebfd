//! What the judge finds.

use std::collections::HashMap;
use std::time::Duration;

use super::budget::{Pace, TimeLimit};
use crate::note::Note;
use crate::problem::cases::Case;
use crate::problem::signature::Answer;
use crate::program::Fault;

pub enum Verdict {
    Accepted(Usage),
    /// On the simplest such case that was met.
    WrongAnswer(CaseResult),
    Stopped(CaseResult, Fault),
    CompileError(String),
}

impl Verdict {
    /// The case that the verdict is about, if one failed.
    pub fn failed_case(&self) -> Option<&CaseResult> {
        match self {
            Self::Accepted(_) | Self::CompileError(_) => None,
            Self::WrongAnswer(result) | Self::Stopped(result, _) => Some(result),
        }
    }

    /// A replay of the failed case has given this, and so will the command that runs it.
    pub fn take_result(&mut self, result: CaseResult) {
        if let Self::WrongAnswer(own) | Self::Stopped(own, _) = self {
            *own = result;
        }
    }

    pub fn kind(&self) -> VerdictKind {
        match self {
            Self::Accepted(_) => VerdictKind::Accepted,
            Self::WrongAnswer(_) => VerdictKind::WrongAnswer,
            Self::Stopped(_, fault) => fault.verdict_kind(),
            Self::CompileError(_) => VerdictKind::CompileError,
        }
    }
}

impl Fault {
    pub fn verdict_kind(&self) -> VerdictKind {
        match self {
            Self::OutOfTime => VerdictKind::TimeLimitExceeded,
            Self::OutOfMemory => VerdictKind::MemoryLimitExceeded,
            Self::Crash(_) => VerdictKind::RuntimeError,
        }
    }
}

/// A verdict without its details.
#[derive(Clone, Copy, PartialEq)]
pub enum VerdictKind {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    CompileError,
}

impl VerdictKind {
    /// In the site's words.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "Accepted",
            Self::WrongAnswer => "Wrong Answer",
            Self::RuntimeError => "Runtime Error",
            Self::TimeLimitExceeded => "Time Limit Exceeded",
            Self::MemoryLimitExceeded => "Memory Limit Exceeded",
            Self::CompileError => "Compile Error",
        }
    }
}

/// One call of the function.
#[derive(Clone)]
pub struct CaseResult {
    pub case: Case,
    /// What it returned, or `None` if a fault ended it.
    pub answer: Option<Answer>,
    pub printed: String,
}

/// Over the required cases. A figure is `None` where the language cannot count it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    /// Inside the function.
    pub time: Duration,
    pub calls: usize,
    pub allocations: Option<u64>,
    pub peak_bytes: Option<u64>,
}

impl Usage {
    pub fn allocations_per_call(&self) -> Option<f64> {
        self.allocations.map(|count| count as f64 / self.calls as f64)
    }
}

pub struct Judgement {
    pub verdict: Verdict,
    pub stats: Stats,
    pub notes: Vec<Note>,
    pub warnings: Vec<String>,
    /// What the failures have in common, and its usual cause.
    pub hint: Option<String>,
    /// It is `None` if no way is known to make a case fail again.
    pub recurrence: Option<Recurrence>,
}

/// What came of running the failed case again.
#[derive(Debug, PartialEq)]
pub enum Recurrence {
    /// It fails after these cases. There are none unless it was seen to pass alone.
    After(Vec<Case>),
    /// It has passed alone, and no short list of earlier cases was found.
    PassesAlone,
    /// Alone it fails too, but with another verdict.
    FailsOtherwise,
}

impl Recurrence {
    pub const ALONE: Self = Self::After(Vec::new());
}

impl Judgement {
    /// The cases that must come before the failed one, if any are known.
    pub fn earlier(&self) -> &[Case] {
        if let Some(Recurrence::After(cases)) = &self.recurrence { cases } else { &[] }
    }
}

/// Why a run left out cases that it was meant to have.
#[derive(Clone, Copy)]
pub enum EarlyEnd {
    /// At the fault that is the verdict.
    Fault,
    /// At a fault after a wrong answer.
    LaterFault(Case, VerdictKind),
    /// The time after a wrong answer was over.
    Time,
}

/// What the cases came to, whatever the verdict.
#[derive(Default)]
pub struct Stats {
    /// The cases that were started. One that is run a second time counts once.
    pub tried: usize,
    pub passed: usize,
    pub right: Vec<Case>,
    pub wrong: Vec<(Case, Answer)>,
    /// Whether every case was right the first time, and one failed in the second order.
    pub has_failed_second_order: bool,
    pub untried: usize,
    pub early_end: Option<EarlyEnd>,
    /// The cases that the failed case followed in its process.
    pub before_failure: Vec<Case>,
    pub printed_bytes: usize,
    /// The time of each required case.
    pub times: HashMap<Case, Duration>,
    pub pace: Pace,
    /// Every result, if the user chose the cases.
    pub results: Vec<CaseResult>,
    /// The limit that was nearest when the last case began.
    pub time_limit: Option<TimeLimit>,
    /// Whether the last case took more time than all before it.
    pub is_mostly_last_case: bool,
}

impl Stats {
    /// Frees the lists that only the hint needs, which may be long.
    pub fn forget_answers(&mut self) {
        (self.right, self.wrong, self.before_failure) = Default::default();
    }

    pub fn answered(&self) -> impl Iterator<Item = &Case> {
        self.right.iter().chain(self.wrong.iter().map(|(case, _)| case))
    }

    pub fn has_answered_unsolvable(&self) -> bool {
        self.answered().any(|case| case.distance.is_none())
    }
}
