//! A status line on standard error, for a person who is watching.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::terminal;

const WIDTH: usize = 60;

/// The line is rewritten in place, and erased when this is dropped.
pub struct Progress {
    /// `None` if nobody is watching.
    painter: Option<(Sender<String>, JoinHandle<()>)>,
}

impl Progress {
    /// Shows nothing until the delay is over. A thread does the waiting, since the work may not
    /// report again for long.
    pub fn after(delay: Duration) -> Self {
        let start = || {
            let (sender, statuses) = mpsc::channel();
            let due = Instant::now() + delay;
            let painter = thread::spawn(move || {
                let mut latest = String::new();
                loop {
                    match statuses.recv_timeout(due.saturating_duration_since(Instant::now())) {
                        Ok(status) => latest = status,
                        Err(RecvTimeoutError::Timeout) => break,
                        Err(RecvTimeoutError::Disconnected) => return,
                    }
                }
                for status in [latest].into_iter().chain(statuses).chain([String::new()]) {
                    terminal::tell(&format!("\r{status:WIDTH$}\r"));
                }
            });
            (sender, painter)
        };
        Self { painter: terminal::is_watched(io::stderr()).then(start) }
    }

    pub fn show(&self, status: impl Into<String>) {
        if let Some((sender, _)) = &self.painter {
            let _ = sender.send(status.into());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, painter)) = self.painter.take() {
            drop(sender);
            let _ = painter.join();
        }
    }
}
