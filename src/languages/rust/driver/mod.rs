//! The program around a Rust solution; see `judge/protocol.rs`. The judge writes this folder out
//! beside the solution, so it is no part of this crate, and must compile in every edition.

pub mod allocator;

use std::backtrace::Backtrace;
use std::ffi::c_long;
use std::fmt::Debug;
use std::hint::black_box;
use std::io::{self, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, fs, panic, process, thread};

type Grid = Vec<Vec<i32>>;

/// The usual size of a main thread's stack on Linux.
const STACK_BYTES: usize = 8 << 20;
const SOURCE_FILE: &str = "__submission__.rs";

static FIRST_PANIC: Mutex<Option<String>> = Mutex::new(None);

// std has no clock for the processor. C's counts microseconds, except on Windows, where the judge
// does not use it.
unsafe extern "C" {
    safe fn clock() -> c_long;
}

pub fn main<const BOARDS: usize, Answer: Debug + 'static>(function: fn([Grid; BOARDS]) -> Answer) {
    let plan = fs::read_to_string("plan").unwrap();
    panic::set_hook(Box::new(remember_panic));
    record("ready");
    let solver = thread::Builder::new().name("solution".into()).stack_size(STACK_BYTES);
    let solver = solver.spawn(move || follow(&plan, black_box(function))).unwrap();
    // What was printed before the judge ends the process must not stay behind in a buffer.
    while !solver.is_finished() {
        thread::sleep(Duration::from_millis(20));
        let _ = io::stdout().flush();
    }
    if solver.join().is_err() {
        crash(&FIRST_PANIC.lock().unwrap().take().unwrap_or_default());
    }
    process::exit(0);
}

fn follow<const BOARDS: usize, Answer: Debug>(plan: &str, function: fn([Grid; BOARDS]) -> Answer) {
    let memory_limit = env::var("JUDGE_MEMORY_LIMIT").map_or(0, |bytes| bytes.parse().unwrap());
    // Its buffer is made on first use, and is not the solution's memory.
    let mut output = io::stdout();
    let mut inputs = Vec::new();
    // The clock's own first use is slow.
    black_box(Instant::now().elapsed());
    for batch in plan.lines() {
        for call in batch.split(' ') {
            let mut boards = call.split(',');
            inputs.push([(); BOARDS].map(|()| grid(boards.next().unwrap())));
        }
        // Only after the first input is made, so that no input counts toward the peak.
        allocator::start_counting(memory_limit);
        FIRST_PANIC.lock().unwrap().take();
        allocator::take_usage();

        let mut answer = None;
        let (cpu_start, start) = (clock(), Instant::now());
        for input in inputs.drain(..) {
            answer = Some(black_box(function(input)));
        }
        let (time, cpu_micros) = (start.elapsed(), clock().wrapping_sub(cpu_start));

        let (allocations, peak_bytes) = allocator::take_usage();
        let _ = output.flush();
        let answer = format!("{:?}", answer.unwrap());
        let time = time.as_nanos();
        record(&format!("done {time} {cpu_micros}000 {allocations} {peak_bytes} {answer:.80}"));
    }
}

fn grid(board: &str) -> Grid {
    let row = |digits: &str| digits.bytes().map(|digit| i32::from(digit - b'0')).collect();
    // With no spare room, so that every input takes the same memory as a site's would.
    let mut rows = Vec::with_capacity(board.split('/').count());
    rows.extend(board.split('/').map(row));
    rows
}

/// A panic is reported only once it has ended the run: the solution may catch it.
fn remember_panic(panic: &panic::PanicHookInfo) {
    let mut text: String = panic.to_string().chars().take(1000).collect();
    // For a panic inside std, the user's line is further up the stack.
    if panic.location().is_some_and(|place| place.file() != SOURCE_FILE) {
        allocator::start_counting(0);
        let stack = Backtrace::force_capture().to_string();
        if let Some(start) = stack.find(SOURCE_FILE) {
            let place = stack[start..].lines().next().unwrap_or_default();
            text = format!("panicked at {place}:\n{}", text.split_once('\n').unwrap_or_default().1);
        }
    }
    // On a site there would be no panic to catch.
    if text.ends_with("with overflow") {
        crash(&text);
    }
    FIRST_PANIC.lock().unwrap().get_or_insert(text);
}

fn crash(panic: &str) -> ! {
    record(&format!("crash The solution {}", panic.replace('\n', "\u{1f}")));
    process::exit(0);
}

fn record(text: &str) {
    // One write, so that no other thread's print lands inside.
    if io::stderr().write_all(format!("\n\u{1e}__judge__ {text}\n").as_bytes()).is_err() {
        process::exit(1);
    }
}
