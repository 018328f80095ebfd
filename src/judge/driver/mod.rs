//! The program that a submission is compiled into. The judge writes this folder out beside the
//! submission, so it may use nothing else in the crate.

pub mod allocator;
mod deadline;
pub mod protocol;

use std::fmt::Debug;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Write};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{env, panic, process, thread};

use deadline::Deadline;
use protocol::*;

type Grid = Vec<Vec<i32>>;

/// The usual size of a main thread's stack on Linux.
const STACK_BYTES: usize = 8 << 20;
/// Reading the clock costs as much as the fastest call, so it is read once for this many.
const BATCH: usize = 256;
const TIME_PER_GROUP: Duration = Duration::from_millis(8);

static RECORDS: OnceLock<File> = OnceLock::new();
static FIRST_PANIC: Mutex<Option<String>> = Mutex::new(None);

pub struct Driver<const BOARDS: usize, Answer> {
    pub columns: usize,
    pub function: fn([Grid; BOARDS]) -> Answer,
}

impl<const BOARDS: usize, Answer: Debug + 'static> Driver<BOARDS, Answer> {
    pub fn main(self) {
        let argument = |index| env::args().nth(index).unwrap();
        let number = move |index| argument(index).parse::<u64>().unwrap();
        let plan = fs::read_to_string(PLAN_FILE).unwrap();
        RECORDS.set(File::create(RECORDS_FILE).unwrap()).unwrap();
        panic::set_hook(Box::new(remember_panic));
        let deadline: &Deadline = Box::leak(Box::new(Deadline::start(number(2), number(3))));

        let work = move || match argument(1).as_str() {
            JUDGE_MODE => self.answer_each(&plan, deadline, number(4) as isize),
            _ => self.time_groups(&plan),
        };
        let solver = thread::Builder::new().name("solution".into()).stack_size(STACK_BYTES);
        solver.spawn(move || finish(panic::catch_unwind(work).is_err())).unwrap();
        deadline.enforce();
    }

    fn input(&self, case: &str) -> [Grid; BOARDS] {
        let mut boards = case.as_bytes().chunks(case.len() / BOARDS);
        let row = |digits: &[u8]| digits.iter().map(|digit| i32::from(digit - b'0')).collect();
        [(); BOARDS].map(|()| boards.next().unwrap().chunks(self.columns).map(row).collect())
    }

    fn answer_each(&self, plan: &str, deadline: &Deadline, memory_limit: isize) {
        // Its buffer is made on first use, and is not the solution's memory.
        let mut output = io::stdout();
        for line in plan.lines() {
            let (case, expected) = line.split_once(' ').unwrap();
            let input = self.input(case);
            // Only after the first input is made, so that no input counts toward the peak.
            allocator::start_counting(memory_limit);
            deadline.begin_case();
            FIRST_PANIC.lock().unwrap().take();
            allocator::take_usage();
            let started = Instant::now();
            let answer = (self.function)(input);
            let nanoseconds = started.elapsed().as_nanos();
            let (allocations, peak_bytes) = allocator::take_usage();
            let _ = output.write_all(&[END_OF_CASE]).and_then(|()| output.flush());
            let answer = format!("{answer:?}");
            record(&format!("{ANSWER} {nanoseconds} {allocations} {peak_bytes} {answer:.80}"));
            if answer != expected {
                deadline.note_wrong_answer();
            }
        }
    }

    /// Times the plan's first line cold, warms up on its second, then times each after the first.
    fn time_groups(&self, plan: &str) {
        let groups: Vec<Vec<_>> = plan.lines().map(|line| line.split(' ').collect()).collect();
        // The clock's own first use is slow too.
        black_box(Instant::now().elapsed());
        record(&format!("{TIMING} {}", self.time_calls(&groups[0], 1).as_nanos()));
        self.time_calls(&groups[1], 1);
        for group in &groups[1..] {
            let (mut passes, mut best) = (1, f64::INFINITY);
            let started = Instant::now();
            while best.is_infinite() || started.elapsed() < TIME_PER_GROUP {
                let time = self.time_calls(group, passes);
                best = best.min(time.as_nanos() as f64 / (passes * group.len()) as f64);
                if time < TIME_PER_GROUP / 40 {
                    passes *= 2;
                }
            }
            record(&format!("{TIMING} {best}"));
        }
    }

    fn time_calls(&self, cases: &[&str], passes: usize) -> Duration {
        let function = black_box(self.function);
        let calls = passes * cases.len();
        let mut inputs = Vec::with_capacity(BATCH);
        let mut total = Duration::ZERO;
        for first in (0..calls).step_by(BATCH) {
            for call in first..calls.min(first + BATCH) {
                inputs.push(self.input(cases[call % cases.len()]));
            }
            let started = Instant::now();
            for input in inputs.drain(..) {
                black_box(function(input));
            }
            total += started.elapsed();
        }
        total
    }
}

/// A panic is reported only once it has ended the run: the solution may catch it.
fn remember_panic(panic: &panic::PanicHookInfo) {
    let text: String = panic.to_string().chars().take(1000).collect();
    FIRST_PANIC.lock().unwrap().get_or_insert(text.replace('\n', LINE_BREAK));
}

fn finish(has_panicked: bool) {
    if has_panicked {
        record(&format!("{PANIC} {}", FIRST_PANIC.lock().unwrap().take().unwrap_or_default()));
    }
    process::exit(0);
}

/// If writing fails, the judge finds out for itself why a record is missing.
fn record(line: &str) {
    let line = format!("{line}\n");
    if RECORDS.get().is_none_or(|mut file| file.write_all(line.as_bytes()).is_err()) {
        process::exit(1);
    }
}

fn end_with(reason: &str) -> ! {
    allocator::stop_counting();
    record(reason);
    process::exit(0);
}
