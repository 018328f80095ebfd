//! A guarded child process, heard as a series of records with what it printed before each.

use std::io::{self, BufRead, BufReader, PipeReader, Read};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;
use std::{mem, thread};

use super::guard;
use super::record::Record;
use super::temp_dir::TempDir;
use crate::error::Error;

/// How long a child that is told to end may take over it.
const GRACE: Duration = Duration::from_secs(2);
const TAIL_BYTES: usize = 512;
/// A longer line is read in pieces, so that a flood takes no memory.
const PIECE_BYTES: u64 = 1 << 16;
const WAITING_RECORDS: usize = 256;

/// A bounded part of what was printed.
#[derive(Clone, Default)]
pub struct Printed {
    pub start: Vec<u8>,
    /// The last words, where a runtime says why it aborted.
    pub tail: Vec<u8>,
    pub bytes: usize,
}

impl Printed {
    pub fn is_cut(&self) -> bool {
        self.bytes > self.start.len()
    }

    fn add(&mut self, bytes: &[u8], bytes_kept: usize) {
        self.start.extend(&bytes[..bytes.len().min(bytes_kept - self.start.len())]);
        self.tail.extend(bytes);
        if self.tail.len() > 2 * TAIL_BYTES {
            self.tail.drain(..self.tail.len() - TAIL_BYTES);
        }
        self.bytes += bytes.len();
    }

    /// Joins what was printed next.
    pub fn extend(&mut self, next: Self) {
        if !self.is_cut() {
            self.start.extend(next.start);
        }
        self.tail.extend(next.tail);
        self.bytes += next.bytes;
    }

    fn without_last_line_end(mut self) -> Self {
        for end in [b'\n', b'\r'] {
            if !self.is_cut() && self.start.pop_if(|last| *last == end).is_some() {
                self.bytes -= 1;
            }
        }
        self
    }
}

/// A record, and what was printed before it.
#[derive(Default)]
pub struct Event {
    /// The record, or `None` at the end of the output.
    pub record: Option<Record>,
    pub printed: Printed,
}

/// Dropping it ends the child.
pub struct Process {
    guard: Child,
    events: Receiver<Event>,
}

impl Process {
    /// Runs the command, in the temporary folder unless it names another. Each event keeps
    /// `bytes_kept` of its prints.
    pub fn start(command: &Command, temp_dir: &TempDir, bytes_kept: usize) -> Result<Self, Error> {
        let process = Self::spawn(command, temp_dir, bytes_kept);
        process.map_err(|error| Error(format!("cannot start a process: {error}")))
    }

    fn spawn(command: &Command, temp_dir: &TempDir, bytes_kept: usize) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        let folder = command.get_current_dir().unwrap_or(temp_dir.path());
        let mut command = guard::guarded(command)?;
        // Whatever a tool leaves behind goes with the temporary folder.
        command.current_dir(folder).env("TMPDIR", temp_dir.path());
        let guard = command.stdout(writer.try_clone()?).stderr(writer).spawn()?;
        let (sender, events) = mpsc::sync_channel(WAITING_RECORDS);
        thread::Builder::new().spawn(move || listen(reader, &sender, bytes_kept))?;
        Ok(Self { guard, events })
    }

    /// The next event, or `None` if none comes in this time.
    pub fn next(&self, timeout: Duration) -> Option<Event> {
        match self.events.recv_timeout(timeout) {
            Err(RecvTimeoutError::Timeout) => None,
            received => Some(received.unwrap_or_default()),
        }
    }

    /// Ends the child, and returns what it has printed since its last record.
    pub fn stop(&mut self) -> Printed {
        drop(self.guard.stdin.take());
        self.next(GRACE).unwrap_or_default().printed
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.guard.stdin.take());
        // The records end when the guard and all below it have gone, and freed the temporary folder.
        while self.next(GRACE).is_some_and(|event| event.record.is_some()) {}
        let _ = self.guard.kill();
        let _ = self.guard.wait();
    }
}

fn listen(reader: PipeReader, sender: &SyncSender<Event>, bytes_kept: usize) {
    let mut reader = BufReader::with_capacity(PIECE_BYTES as usize, reader);
    let (mut piece, mut printed) = (Vec::new(), Printed::default());
    while let Ok(1..) = reader.by_ref().take(PIECE_BYTES).read_until(b'\n', &mut piece) {
        if let Some(record) = Record::read(&piece) {
            let printed = mem::take(&mut printed).without_last_line_end();
            if sender.send(Event { record: Some(record), printed }).is_err() {
                return;
            }
        } else {
            printed.add(&piece, bytes_kept);
        }
        piece.clear();
    }
    let _ = sender.send(Event { record: None, printed });
}
