//! A guarded child process, heard as a series of records with what it printed before each.

use std::io::{self, BufRead, BufReader, PipeReader, Read};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;
use std::{mem, thread};

use super::guard;
use super::printed::Printed;
use super::record::Record;
use super::temp_dir::TempDir;
use crate::error::Error;

/// How long a child that is told to end may take over it.
const GRACE: Duration = Duration::from_secs(2);
/// A longer line is read in pieces, so that a flood takes no memory.
const PIECE_BYTES: u64 = 1 << 16;
const WAITING_RECORDS: usize = 256;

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
    let (mut piece, mut printed) = (Vec::new(), Printed::keeping(bytes_kept));
    while let Ok(1..) = reader.by_ref().take(PIECE_BYTES).read_until(b'\n', &mut piece) {
        if let Some(record) = Record::read(&piece) {
            printed.drop_line_end();
            let printed = mem::replace(&mut printed, Printed::keeping(bytes_kept));
            if sender.send(Event { record: Some(record), printed }).is_err() {
                return;
            }
        } else {
            printed.add(&piece);
        }
        piece.clear();
    }
    let _ = sender.send(Event { record: None, printed });
}
