//! Runs a compiled submission, and reads back what its driver recorded.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::compile::Program;
use super::driver::protocol::*;
use super::process::{self, Finished, Printed};
use super::scratch::ROOM_REMEDY;
use crate::input::MIB;
use crate::problem::Problem;
use crate::problem::cases::Case;

/// The driver keeps the time limit itself. This much later, it is killed.
const BACKSTOP: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Limits {
    /// For all cases together.
    pub time: Duration,
    /// Ends an endless loop soon, where all cases together are allowed much longer.
    pub time_per_case: Duration,
    pub memory_mib: u64,
}

impl Limits {
    pub fn default_for(problem: &Problem) -> Self {
        let time = problem.time_limit;
        Self { time, time_per_case: time.min(Duration::from_secs(3)), memory_mib: 256 }
    }

    /// With no separate limit on one case.
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, time_per_case: time, ..self }
    }
}

pub struct Call {
    pub answer: String,
    pub time: Duration,
    pub allocations: u64,
    pub peak_bytes: u64,
}

/// Why a run ended before its last case.
pub enum Fault {
    OutOfTime,
    OutOfMemory,
    /// A panic, an abort or an exit, in words.
    Crash(String),
}

pub struct Run<T> {
    /// One for each line of the plan, up to any fault.
    pub results: Vec<T>,
    pub fault: Option<Fault>,
    pub printed: Vec<Printed>,
}

/// Calls the function once on each case.
pub fn answer(
    program: &Program,
    problem: &Problem,
    cases: &[Case],
    limits: Limits,
) -> Result<Run<Call>, String> {
    let line = |case| format!("{} {}", digits(problem, case), problem.answer(case.distance));
    let plan: Vec<_> = cases.iter().map(line).collect();
    execute(program, JUDGE_MODE, &plan, limits, |record| {
        let mut fields = record.strip_prefix(ANSWER)?.trim_start().splitn(4, ' ');
        let mut number = || fields.next()?.parse().ok();
        let (time, allocations, peak_bytes) =
            (Duration::from_nanos(number()?), number()?, number()?);
        Some(Call { answer: fields.next()?.to_owned(), time, allocations, peak_bytes })
    })
}

/// The nanoseconds of a mean call in each group: the first cold, the others warm.
pub fn time(
    program: &Program,
    problem: &Problem,
    groups: &[&[Case]],
    limits: Limits,
) -> Result<Run<f64>, String> {
    let line = |cases: &&[Case]| {
        cases.iter().map(|case| digits(problem, case)).collect::<Vec<_>>().join(" ")
    };
    let plan: Vec<_> = groups.iter().map(line).collect();
    execute(program, TIME_MODE, &plan, limits, |record| {
        record.strip_prefix(TIMING)?.trim().parse().ok()
    })
}

fn digits(problem: &Problem, case: &Case) -> String {
    let boards = problem.arguments(case.query);
    boards.iter().flat_map(|board| board.cells()).map(|tile| char::from(b'0' + tile)).collect()
}

fn execute<T>(
    program: &Program,
    mode: &str,
    plan: &[String],
    limits: Limits,
    read_result: impl Fn(&str) -> Option<T>,
) -> Result<Run<T>, String> {
    let scratch = &program.scratch;
    scratch.write(PLAN_FILE, &plan.join("\n"))?;
    scratch.write(RECORDS_FILE, "")?;
    let memory_bytes = (limits.memory_mib * MIB).min(isize::MAX as u64);
    let mut command = Command::new(program.path());
    let numbers = [limits.time.as_nanos(), limits.time_per_case.as_nanos(), memory_bytes.into()];
    command.arg(mode).args(numbers.map(|number| number.to_string()));
    command.current_dir(scratch.path()).stdin(Stdio::null()).env("RUST_BACKTRACE", "0");
    let finished = process::run(command, limits.time + BACKSTOP, plan.len())
        .map_err(|error| format!("cannot run the compiled solution: {error}; {ROOM_REMEDY}"))?;

    let records = fs::read_to_string(scratch.path().join(RECORDS_FILE)).unwrap_or_default();
    // A line without its end was cut short.
    let records = records.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
    let mut records = records.peekable();
    let mut results = Vec::new();
    while let Some(result) = records.peek().and_then(|record| read_result(record)) {
        results.push(result);
        records.next();
    }
    results.truncate(plan.len());
    let mut fault = None;
    if results.len() < plan.len() {
        scratch.check_room()?;
        fault = Some(read_fault(records.next(), &finished));
    }
    Ok(Run { results, fault, printed: finished.output.by_case })
}

fn read_fault(record: Option<&str>, finished: &Finished) -> Fault {
    if let Some(panic) = record.and_then(|record| record.strip_prefix(PANIC)) {
        return Fault::Crash(format!("The solution{}", panic.replace(LINE_BREAK, "\n")));
    }
    let last_words = String::from_utf8_lossy(&finished.output.tail);
    match (record, finished.status) {
        (Some(OUT_OF_MEMORY), _) => Fault::OutOfMemory,
        (Some(OUT_OF_TIME), _) | (_, None) => Fault::OutOfTime,
        _ if last_words.contains("has overflowed its stack") => {
            Fault::Crash("The solution had a stack overflow.".to_owned())
        }
        (_, Some(status)) => {
            Fault::Crash(format!("The solution ended without answering ({status})."))
        }
    }
}
