//! A guarded child process, heard as a series of records with what it printed before each.
//!
//! A record is a line that starts with a mark, in the child's merged output. Sharing one stream
//! keeps each print with its case. A line end is written before the mark, and is not a print.

use std::io::{self, BufRead, BufReader, PipeReader, Read};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;
use std::{mem, thread};

use super::guard;
use super::temp_dir::TempDir;

pub const RECORD_MARK: &str = "\u{1e}__judge__ ";
/// Stands for a line end inside a record.
const LINE_BREAK: char = '\u{1f}';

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

#[derive(Default)]
pub struct Record {
    /// Empty if the output ended without a record.
    pub kind: String,
    pub text: String,
    pub printed: Printed,
}

/// Dropping it ends the child.
pub struct Process {
    guard: Child,
    records: Receiver<Record>,
}

impl Process {
    /// Runs the command in the temporary folder, and keeps this much of each record's prints.
    pub fn start(command: &Command, temp_dir: &TempDir, bytes_kept: usize) -> Result<Self, String> {
        let start = || {
            let (reader, writer) = io::pipe()?;
            let mut command = guard::guarded(command)?;
            // Whatever a tool leaves behind goes with the folder.
            command.current_dir(temp_dir.path()).env("TMPDIR", temp_dir.path());
            let guard = command.stdout(writer.try_clone()?).stderr(writer).spawn()?;
            let (sender, records) = mpsc::sync_channel(WAITING_RECORDS);
            thread::Builder::new().spawn(move || listen(reader, &sender, bytes_kept))?;
            Ok(Self { guard, records })
        };
        start().map_err(|error: io::Error| format!("cannot start a process: {error}"))
    }

    /// `None` if no record comes in this time.
    pub fn next(&self, patience: Duration) -> Option<Record> {
        match self.records.recv_timeout(patience) {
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
        while self.next(GRACE).is_some_and(|record| !record.kind.is_empty()) {}
        let _ = self.guard.kill();
        let _ = self.guard.wait();
    }
}

fn listen(reader: PipeReader, sender: &SyncSender<Record>, bytes_kept: usize) {
    let mut reader = BufReader::with_capacity(PIECE_BYTES as usize, reader);
    let (mut piece, mut printed) = (Vec::new(), Printed::default());
    while let Ok(1..) = reader.by_ref().take(PIECE_BYTES).read_until(b'\n', &mut piece) {
        if let Some(line) = piece.strip_prefix(RECORD_MARK.as_bytes()) {
            let line = String::from_utf8_lossy(line.trim_ascii_end()).replace(LINE_BREAK, "\n");
            let (kind, text) = line.split_once(' ').unwrap_or((&line, ""));
            let printed = mem::take(&mut printed).without_last_line_end();
            if sender
                .send(Record { kind: kind.to_owned(), text: text.to_owned(), printed })
                .is_err()
            {
                return;
            }
        } else {
            printed.add(&piece, bytes_kept);
        }
        piece.clear();
    }
    let _ = sender.send(Record { printed, ..Record::default() });
}
