//! A status line on standard error, for a person who is watching.

use std::fmt::Display;
use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::terminal;

const WIDTH: usize = 60;
const BETWEEN_UPDATES: Duration = Duration::from_millis(100);

/// The line is rewritten in place, and erased when this is dropped.
pub struct Progress {
    status: Arc<Mutex<String>>,
    /// The thread that shows the status, and ends with the sender. `None` if nobody is watching.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// Shows nothing until the delay is over. A thread does the showing, since the work may
    /// report very often, or not again for long.
    pub fn after(delay: Duration) -> Self {
        let status = Arc::new(Mutex::new(String::new()));
        let painter = terminal::is_watched(io::stderr()).then(|| {
            let ((sender, end), status) = (mpsc::channel(), Arc::clone(&status));
            (sender, thread::spawn(move || paint(&status, delay, &end)))
        });
        Self { status, painter }
    }

    pub fn show(&self, status: impl Display) {
        if self.painter.is_some() {
            *self.status.lock().unwrap() = status.to_string();
        }
    }
}

fn paint(status: &Mutex<String>, mut wait: Duration, end: &Receiver<()>) {
    let mut shown = String::new();
    while end.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        let latest = status.lock().unwrap().clone();
        if latest != shown {
            terminal::tell(&format!("\r{latest:WIDTH$}\r"));
        }
        (shown, wait) = (latest, BETWEEN_UPDATES);
    }
    if !shown.is_empty() {
        terminal::tell(&format!("\r{:WIDTH$}\r", ""));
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
