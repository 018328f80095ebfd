//! Runs a child process under a deadline, keeping a bounded amount of what it prints.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::driver::protocol::END_OF_CASE;

const POLL: Duration = Duration::from_millis(2);
/// How long a child may take to end once it is asked, and its output to arrive once it has.
const GRACE: Duration = Duration::from_millis(500);
const TAIL_BYTES: usize = 512;

/// The start of what was printed during one case.
#[derive(Clone, Default)]
pub struct Printed {
    pub start: Vec<u8>,
    pub is_cut: bool,
}

/// Standard output and standard error, merged.
#[derive(Default)]
pub struct Capture {
    pub by_case: Vec<Printed>,
    /// The last words, where the runtime says why it aborted.
    pub tail: Vec<u8>,
    case: usize,
}

impl Capture {
    fn add(&mut self, bytes: &[u8], bytes_per_case: usize) {
        for (index, part) in bytes.split(|&byte| byte == END_OF_CASE).enumerate() {
            self.case += usize::from(index > 0);
            if let Some(printed) = self.by_case.get_mut(self.case) {
                let room = bytes_per_case - printed.start.len();
                printed.start.extend(&part[..room.min(part.len())]);
                printed.is_cut |= part.len() > room;
            }
        }
        self.tail.extend(bytes);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));
    }
}

pub struct Finished {
    /// `None` if it was stopped at the deadline.
    pub status: Option<ExitStatus>,
    pub output: Capture,
}

pub fn run(mut command: Command, time_limit: Duration, cases: usize) -> io::Result<Finished> {
    let (mut reader, writer) = io::pipe()?;
    let mut child = command.stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // It holds the pipe's writing end, which would keep the reader waiting.
    drop(command);

    let by_case = vec![Printed::default(); cases];
    let capture = Arc::new(Mutex::new(Capture { by_case, ..Capture::default() }));
    let bytes_per_case = ((4 << 20) / cases).min(64 << 10);
    let shared = Arc::clone(&capture);
    let reading = thread::spawn(move || {
        let mut buffer = [0; 1 << 14];
        while let Ok(length @ 1..) = reader.read(&mut buffer) {
            shared.lock().unwrap().add(&buffer[..length], bytes_per_case);
        }
    });

    let status = wait_for(time_limit, || child.try_wait().transpose()).transpose()?;
    if status.is_none() {
        stop(&mut child)?;
    }
    // Not a join: a process that the child started may hold the pipe open.
    wait_for(GRACE, || reading.is_finished().then_some(()));
    let output = mem::take(&mut *capture.lock().unwrap());
    Ok(Finished { status, output })
}

/// Closing its input asks a guard to stop the compiler first.
fn stop(child: &mut Child) -> io::Result<()> {
    if child.stdin.take().is_some() {
        wait_for(GRACE, || child.try_wait().transpose());
    }
    child.kill()?;
    child.wait().map(drop)
}

pub fn wait_for<T>(patience: Duration, mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    loop {
        let outcome = poll();
        if outcome.is_some() || started.elapsed() >= patience {
            return outcome;
        }
        thread::sleep(POLL);
    }
}
