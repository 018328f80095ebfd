//! Runs a compiler or another of the user's own tools.

use std::env;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use super::child::{Printed, Process};
use super::record::Record;
use super::temp_dir::{ROOM_REMEDY, TempDir};
use crate::error::Error;
use crate::text::excerpt;

/// For the tools that cannot be made to run for ever, but may be slow on a busy machine.
pub const TOOL_TIMEOUT: Duration = Duration::from_secs(60);
const BYTES_KEPT: usize = 1 << 20;

pub struct Finished {
    pub is_success: bool,
    pub is_out_of_time: bool,
    pub output: String,
}

pub fn run(command: &Command, temp_dir: &TempDir, time_limit: Duration) -> Result<Finished, Error> {
    let process = Process::start(command, temp_dir, BYTES_KEPT)?;
    let (deadline, mut printed) = (Instant::now() + time_limit, Printed::default());
    while let Some(event) = process.next(deadline.saturating_duration_since(Instant::now())) {
        printed.extend(event.printed);
        let output = match &event.record {
            Some(Record::Started(_) | Record::Message(_)) => continue,
            Some(Record::NotStarted(reason)) => format!("it did not start: {reason}"),
            _ => String::from_utf8_lossy(&printed.start).into_owned(),
        };
        let is_success = matches!(event.record, Some(Record::Succeeded(_)));
        return Ok(Finished { is_success, is_out_of_time: false, output });
    }
    let output = format!("error: compiling took more than {} s", time_limit.as_secs());
    Ok(Finished { is_success: false, is_out_of_time: true, output })
}

/// The program that an environment variable names.
pub fn named_by(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|name| !name.is_empty()).map(|name| located(&name))
}

/// A tool runs in the temporary folder, where a relative path would mean something else.
pub fn located(program: &OsStr) -> PathBuf {
    match Path::new(program).components().count() {
        1 => program.into(),
        _ => path::absolute(program).unwrap_or(program.into()),
    }
}

impl Finished {
    /// The first error, in one short line.
    pub fn headline(&self) -> String {
        let first_error = self.output.lines().find(|line| line.contains("error"));
        let first_line = self.output.lines().next().filter(|line| !line.starts_with("warning"));
        excerpt(first_error.or(first_line).unwrap_or("it made no program"), 200)
    }

    pub fn mentions(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.output.contains(phrase))
    }

    /// Says that the tool failed on a file that is known to be good.
    pub fn trouble(&self, tool: &Path, remedy: &str) -> Error {
        let is_disk_full =
            self.mentions(&["No space left", "quota", "not enough space", "signal 7", "Bus error"]);
        let remedy = if is_disk_full { ROOM_REMEDY } else { remedy };
        Error(format!("`{}` does not work here ({}); {remedy}", tool.display(), self.headline()))
    }
}
