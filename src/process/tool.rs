//! Runs a compiler or another of the user's own tools.

use std::ffi::OsStr;
use std::process::Command;
use std::time::{Duration, Instant};

use super::child::Process;
use super::printed::Printed;
use super::record::Record;
use super::temp_dir::{ROOM_REMEDY, TempDir};
use super::usage::{self, Meter};
use crate::error::Error;
use crate::text::{excerpt, joined, without_colour};

/// The processor time for a tool that has no limit of its own.
pub const TOOL_TIMEOUT: Duration = Duration::from_secs(60);
/// However little of the processor a tool gets, it is not awaited for more than this many limits.
const LONGEST_WAIT: u32 = 20;
const POLL: Duration = Duration::from_millis(250);
/// A user's code can take memory quickly.
const LEASHED_POLL: Duration = Duration::from_millis(25);
const BYTES_KEPT: usize = 2 << 20;

#[derive(Default)]
pub struct Finished {
    pub is_success: bool,
    /// It used up its processor time.
    pub is_out_of_time: bool,
    pub output: String,
}

/// For a tool that writes a record when its work is done, and then goes on to try a user's code.
/// That may take this long by the clock and this much more memory, and may end in any way.
#[derive(Clone, Copy)]
pub struct Leash {
    pub time: Duration,
    pub memory_mib: u64,
}

impl Leash {
    fn hold(self, mut process: Process, id: Option<u32>, mut printed: Printed) -> Finished {
        let (started, mut first_kib) = (Instant::now(), None);
        loop {
            if let Some(event) = process.next(LEASHED_POLL) {
                printed.extend(event.printed);
                break;
            }
            let memory_kib = id.and_then(usage::of_process).map_or(0, |now| now.memory_kib);
            let limit_kib = *first_kib.get_or_insert(memory_kib) + (self.memory_mib << 10);
            if started.elapsed() > self.time || memory_kib > limit_kib {
                printed.extend(process.stop());
                break;
            }
        }
        Finished { is_success: true, ..Finished::after(None, &printed) }
    }
}

/// A command that runs in the user's folder, by which a version manager such as pyenv or rustup
/// chooses a version.
pub fn as_the_user_would(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(".");
    command
}

/// Runs a tool within this much processor time. One that only waits as long is an `Err`.
pub fn run(command: &Command, temp_dir: &TempDir, time_limit: Duration) -> Result<Finished, Error> {
    run_with(command, temp_dir, time_limit, None)
}

pub fn run_with(
    command: &Command,
    temp_dir: &TempDir,
    time_limit: Duration,
    leash: Option<Leash>,
) -> Result<Finished, Error> {
    let process = Process::start(command, temp_dir, BYTES_KEPT)?;
    let (started, mut used, mut printed) =
        (Instant::now(), Meter::default(), Printed::keeping(BYTES_KEPT));
    let mut id = None;
    while used.running <= time_limit {
        if used.asleep > time_limit || started.elapsed() > time_limit * LONGEST_WAIT {
            return Err(Error(format!(
                "`{}` was kept waiting for {} s; try again when the machine is less busy, or see whether it hangs by itself",
                command.get_program().display(),
                started.elapsed().as_secs()
            )));
        }
        let Some(event) = process.next(POLL) else {
            used.add(POLL, id.and_then(usage::of_group));
            continue;
        };
        printed.extend(event.printed);
        match event.record {
            Some(Record::Started(started_id)) => id = Some(started_id),
            Some(Record::Message(_)) => {
                if let Some(leash) = leash {
                    printed.add(b"\n");
                    return Ok(leash.hold(process, id, printed));
                }
            }
            last => return Ok(Finished::after(last, &printed)),
        }
    }
    let output = format!("error: compiling took more than {} s", time_limit.as_secs());
    Ok(Finished { is_success: false, is_out_of_time: true, output })
}

impl Finished {
    fn after(last: Option<Record>, printed: &Printed) -> Self {
        let output = without_colour(&printed.text()).replace("\r\n", "\n");
        let (is_success, output) = match last {
            Some(Record::NotStarted(reason)) => (false, format!("it did not start: {reason}")),
            Some(Record::Failed(status)) if output.is_empty() => (false, status),
            last => (matches!(last, Some(Record::Succeeded(_))), output),
        };
        Self { is_success, is_out_of_time: false, output }
    }

    pub fn mentions(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.output.contains(phrase))
    }

    /// Says that the tool failed on a file that is known to be good.
    pub fn trouble(&self, tool: &str, remedy: &str) -> Error {
        trouble(&format!("`{tool}` does not work here"), &self.output, remedy)
    }
}

/// The judge's trouble with a tool: what happened, the tool's own words, and a remedy.
pub fn trouble(what: &str, output: &str, usual_remedy: &str) -> Error {
    let mentions = |signs: &[&str]| signs.iter().any(|sign| output.contains(sign));
    let remedy =
        if mentions(&["No space left", "quota", "not enough space", "signal 7", "Bus error"]) {
            ROOM_REMEDY
        } else if mentions(&["error: linker", "linking with"]) {
            "install a C linker: gcc or clang, Xcode's command line tools, or the MSVC build tools"
        } else {
            usual_remedy
        };
    Error(format!("{what} ({}); {remedy}", headline(output)))
}

/// The first error in a tool's output, with the line after it, which often has the cause.
fn headline(output: &str) -> String {
    let lines: Vec<_> = output.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let first = lines.iter().position(|line| line.to_lowercase().contains("error")).unwrap_or(0);
    match lines.is_empty() {
        true => "it said nothing".to_owned(),
        false => excerpt(&joined(lines[first..].iter().take(2), " "), 250),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_has_the_limits_on_a_tool() {
        let limit = format!("| {0} s | {0} s | {0} s | |", TOOL_TIMEOUT.as_secs());
        let row = include_str!("../../problems/manual/judging.md")
            .lines()
            .find(|row| row.starts_with("| Compiling"));
        assert!(row.unwrap().ends_with(&limit), "{limit}");
        assert!(
            include_str!("../../problems/manual/machines.md")
                .contains(&format!("after {LONGEST_WAIT} times"))
        );
    }
}
