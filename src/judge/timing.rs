//! Times an accepted program over repeated rounds, each in a fresh process.

use std::time::{Duration, Instant};

use super::compile::Program;
use super::run::{self, Fault, Limits};
use crate::problem::Problem;
use crate::problem::cases::Groups;

pub const MAX_ROUNDS: usize = 11;
const MIN_ROUNDS: usize = 3;
/// A program that has used this much sits out the rounds after the minimum.
const BUDGET: Duration = Duration::from_secs(2);

/// In nanoseconds a call.
pub struct Times {
    pub first_call: f64,
    pub all: f64,
    pub easy: f64,
    pub hardest: f64,
    pub unsolvable: f64,
}

pub struct Stopwatch<'a> {
    program: &'a Program,
    rounds: Vec<Vec<f64>>,
    spent: Duration,
    fault: Option<Fault>,
}

impl<'a> Stopwatch<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self { program, rounds: Vec::new(), spent: Duration::ZERO, fault: None }
    }

    pub fn run_round(&mut self, problem: &Problem, groups: &Groups) -> Result<(), String> {
        if self.fault.is_some() || (self.rounds.len() >= MIN_ROUNDS && self.spent > BUDGET) {
            return Ok(());
        }
        let first_call = &groups.hardest[groups.hardest.len() - 1..];
        let plan = [first_call, &groups.all, &groups.easy, &groups.hardest, &groups.unsolvable];
        // No line of the plan, nor the warm-up, is more work than being judged.
        let limits = Limits::default_for(problem);
        let limits = limits.with_time(limits.time * plan.len() as u32);

        let started = Instant::now();
        let round = run::time(self.program, problem, &plan, limits)?;
        self.spent += started.elapsed();
        self.rounds.push(round.results);
        self.fault = round.fault;
        Ok(())
    }

    /// Noise only adds time, so a warm figure is the best of its rounds. A first call is a single
    /// reading of a coarse clock, so it gets the median.
    pub fn times(self) -> Result<Times, Fault> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let sorted = |line: usize| {
            let mut times: Vec<_> = self.rounds.iter().map(|round| round[line]).collect();
            times.sort_by(f64::total_cmp);
            times
        };
        let [all, easy, hardest, unsolvable] = [1, 2, 3, 4].map(|line| sorted(line)[0]);
        Ok(Times { first_call: sorted(0)[self.rounds.len() / 2], all, easy, hardest, unsolvable })
    }
}
