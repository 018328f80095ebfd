//! Decides a verdict from a run.

use std::time::Duration;

use super::process::Printed;
use super::run::{Call, Fault, Run};
use crate::problem::Problem;
use crate::problem::cases::Case;

pub enum Verdict {
    Accepted(Usage),
    /// On the first case that failed, which is the simplest.
    WrongAnswer {
        case: usize,
    },
    Stopped {
        case: usize,
        fault: Fault,
    },
    CompileError(String),
}

impl Verdict {
    /// In the site's words.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Accepted(_) => "Accepted",
            Self::WrongAnswer { .. } => "Wrong Answer",
            Self::Stopped { fault, .. } => fault.verdict_name(),
            Self::CompileError(_) => "Compile Error",
        }
    }
}

impl Fault {
    pub fn verdict_name(&self) -> &'static str {
        match self {
            Self::OutOfTime => "Time Limit Exceeded",
            Self::OutOfMemory => "Memory Limit Exceeded",
            Self::Crash(_) => "Runtime Error",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Usage {
    /// Inside the function, over all cases.
    pub time: Duration,
    pub allocations_per_call: f64,
    pub peak_bytes: u64,
}

pub struct Judgement {
    pub verdict: Verdict,
    /// By case, as far as the run got.
    pub answers: Vec<String>,
    pub passed: usize,
    /// By case.
    pub printed: Vec<Printed>,
}

impl Judgement {
    pub fn compile_error(message: String) -> Self {
        Self {
            verdict: Verdict::CompileError(message),
            answers: Vec::new(),
            passed: 0,
            printed: Vec::new(),
        }
    }

    pub fn of_run(run: Run<Call>, problem: &Problem, cases: &[Case]) -> Self {
        let calls = &run.results;
        let is_wrong =
            |&case: &usize| calls[case].answer != problem.answer(cases[case].distance).to_string();
        let wrong: Vec<_> = (0..calls.len()).filter(is_wrong).collect();
        let verdict = match (wrong.first(), run.fault) {
            (Some(&case), _) => Verdict::WrongAnswer { case },
            (None, Some(fault)) => Verdict::Stopped { case: calls.len(), fault },
            (None, None) => Verdict::Accepted(usage(calls)),
        };
        let passed = calls.len() - wrong.len();
        let answers = run.results.into_iter().map(|call| call.answer).collect();
        Self { verdict, answers, passed, printed: run.printed }
    }
}

fn usage(calls: &[Call]) -> Usage {
    let allocations: u64 = calls.iter().map(|call| call.allocations).sum();
    Usage {
        time: calls.iter().map(|call| call.time).sum(),
        allocations_per_call: allocations as f64 / calls.len() as f64,
        peak_bytes: calls.iter().map(|call| call.peak_bytes).max().unwrap_or(0),
    }
}
