//! The time limits. Keeping them itself, the program ends even if the judge has been killed.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use super::{end_with, protocol::OUT_OF_TIME};

/// Once the verdict is settled, the count of passed cases is worth only this long a wait.
const AFTER_WRONG_ANSWER: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(20);

/// Its times are in nanoseconds, and its ends count from `started`.
pub struct Deadline {
    started: Instant,
    per_case: u64,
    run_end: AtomicU64,
    case_end: AtomicU64,
}

impl Deadline {
    pub fn start(total: u64, per_case: u64) -> Self {
        Self { started: Instant::now(), per_case, run_end: total.into(), case_end: total.into() }
    }

    fn now(&self) -> u64 {
        self.started.elapsed().as_nanos() as u64
    }

    pub fn begin_case(&self) {
        self.case_end.store(self.now() + self.per_case, Relaxed);
    }

    pub fn note_wrong_answer(&self) {
        self.run_end.fetch_min(self.now() + AFTER_WRONG_ANSWER.as_nanos() as u64, Relaxed);
    }

    pub fn enforce(&self) -> ! {
        loop {
            let end = self.run_end.load(Relaxed).min(self.case_end.load(Relaxed));
            let Some(left) = end.checked_sub(self.now()) else { end_with(OUT_OF_TIME) };
            thread::sleep(POLL.min(Duration::from_nanos(left)));
        }
    }
}
