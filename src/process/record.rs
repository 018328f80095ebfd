//! The lines by which a child process speaks to the judge, among its ordinary prints.
//!
//! A record is a line that starts with a mark, in the child's merged output. Sharing one stream
//! keeps each print with its case. A line end is written before the mark, and is not a print.

use std::io::{self, Write};

const MARK: &str = "\u{1e}__judge__ ";
/// Stands for a line end inside a record.
const LINE_BREAK: char = '\u{1f}';

pub enum Record {
    /// The child runs, with this process id.
    Started(u32),
    /// The child could not be run, for this reason of the system's.
    NotStarted(String),
    Succeeded(String),
    /// The child ended badly, with this exit code or signal.
    Failed(String),
    /// The child's own. The others are its guard's.
    Message(String),
}

impl Record {
    /// The record on this line, or `None` if the line is a print.
    pub fn read(line: &[u8]) -> Option<Self> {
        let line = line.strip_prefix(MARK.as_bytes())?.trim_ascii_end();
        let line = String::from_utf8_lossy(line).replace(LINE_BREAK, "\n");
        Some(match line.split_once(' ') {
            Some(("started", id)) => Self::Started(id.parse().ok()?),
            Some(("not_started", reason)) => Self::NotStarted(reason.to_owned()),
            Some(("succeeded", status)) => Self::Succeeded(status.to_owned()),
            Some(("failed", status)) => Self::Failed(status.to_owned()),
            _ => Self::Message(line),
        })
    }

    pub fn write(&self) {
        let text = match self {
            Self::Started(id) => format!("started {id}"),
            Self::NotStarted(reason) => format!("not_started {reason}"),
            Self::Succeeded(status) => format!("succeeded {status}"),
            Self::Failed(status) => format!("failed {status}"),
            Self::Message(text) => text.clone(),
        };
        let _ = io::stderr().write_all(format!("\n{MARK}{text}\n").as_bytes());
    }
}
