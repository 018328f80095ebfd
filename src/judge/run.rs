//! Runs a program on a plan, and holds it to its limits.

use std::process::Command;
use std::slice;
use std::time::{Duration, Instant};

use super::protocol::{BatchResult, MEMORY_VARIABLE, Message, plan};
use super::settings::{Coverage, Settings};
use crate::error::Error;
use crate::input::MIB;
use crate::note::Note;
use crate::problem::cases::Case;
use crate::process::child::Process;
use crate::process::printed::Printed;
use crate::process::record::Record;
use crate::process::temp_dir::ROOM_REMEDY;
use crate::process::usage::{self, Meter, Snapshot};
use crate::process::{guard, tool};
use crate::program::{Fault, MemoryLimit, Program};
use crate::text::{excerpt, joined};

/// How many bytes of one case's prints are kept, and how many if the user chose that case.
const PRINTS_KEPT: usize = 64 << 10;
const CHOSEN_PRINTS_KEPT: usize = 4 << 20;
/// A runtime says within these why it aborts.
const LAST_LINES: usize = 8;
const POLL: Duration = Duration::from_millis(50);
/// Starting is not the solution's time: a virus scanner may hold a new program for long.
const LAUNCH_LIMIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Judging,
    /// Memory is not counted, as that would slow the solution.
    Timing,
}

pub struct Step {
    pub outcome: Result<BatchResult, Fault>,
    /// What counts against the limits: the time, and a share of any sleep.
    pub charge: Duration,
    /// The rest of the wait for this answer. Before the first one, Python runs the file's top level.
    pub loading: Duration,
    pub printed: String,
    /// All that was printed, of which some may not be kept.
    pub printed_bytes: usize,
}

pub struct Run<'a> {
    program: &'a Program,
    process: Process,
    id: Option<u32>,
    is_ready: bool,
    prints_kept: usize,
    started: Instant,
    last_snapshot: Instant,
    last_memory_check: Instant,
    /// By how much the process may grow, if its driver does not see to that.
    memory_limit_kib: Option<u64>,
    first_memory_kib: Option<u64>,
    /// The processor time of the whole process, when it was last looked at.
    seen_cpu_time: Duration,
    pub notes: Vec<Note>,
}

impl<'a> Run<'a> {
    /// Starts a process that answers these cases one at a time.
    pub fn on_cases(
        program: &'a Program,
        cases: &[Case],
        settings: Settings,
    ) -> Result<Self, Error> {
        Self::start(program, settings, cases.iter().map(slice::from_ref), Purpose::Judging)
    }

    pub fn start<'b>(
        program: &'a Program,
        settings: Settings,
        batches: impl Iterator<Item = &'b [Case]>,
        purpose: Purpose,
    ) -> Result<Self, Error> {
        let memory_mib = settings.limits.memory_mib;
        program.folder.write("plan", &plan(settings.problem, batches))?;
        let mut command = Command::new(program.command.get_program());
        if let MemoryLimit::Argument(argument) = program.memory_limit {
            command.arg(argument(memory_mib));
        }
        guard::copy_arguments_and_environment(&program.command, &mut command);
        if let Some(folder) = program.command.get_current_dir() {
            command.current_dir(folder);
        }
        let memory_bytes = (memory_mib * MIB).min(isize::MAX as u64);
        if purpose == Purpose::Judging {
            command.env(MEMORY_VARIABLE, memory_bytes.to_string());
        }
        let is_watched =
            purpose == Purpose::Judging && matches!(program.memory_limit, MemoryLimit::Watched);
        let is_chosen = settings.coverage == Coverage::Chosen && purpose == Purpose::Judging;
        let prints_kept = if is_chosen { CHOSEN_PRINTS_KEPT } else { PRINTS_KEPT };
        Ok(Self {
            program,
            prints_kept,
            process: Process::start(&command, &program.folder, prints_kept)?,
            id: None,
            is_ready: false,
            started: Instant::now(),
            last_snapshot: Instant::now(),
            last_memory_check: Instant::now(),
            memory_limit_kib: is_watched.then_some(memory_bytes >> 10),
            first_memory_kib: None,
            seen_cpu_time: Duration::ZERO,
            notes: Vec::new(),
        })
    }

    /// Waits for the next batch. After a fault there are no more.
    pub fn next(&mut self, time_limit: Duration) -> Result<Step, Error> {
        let (mut used, mut printed) = (Meter::default(), Printed::keeping(self.prints_kept));
        let mut outcome = loop {
            if self.has_outgrown_memory() {
                break Err(self.stop(Fault::OutOfMemory, &mut printed));
            }
            if let Some(event) = self.process.next(POLL) {
                printed.extend(event.printed);
                match self.take_record(event.record, &mut printed)? {
                    Some(outcome) => break outcome,
                    None => continue,
                }
            }
            self.note_wait(&mut used)?;
            if used.charge() > time_limit {
                break Err(self.stop(Fault::OutOfTime, &mut printed));
            }
        };
        let mut loading = Duration::ZERO;
        if let Ok(batch) = &outcome {
            loading = used.running.saturating_sub(batch.time);
            used.running = batch.time;
            if used.charge() > time_limit {
                outcome = Err(Fault::OutOfTime);
            }
        }
        let mut text = printed.text();
        if outcome.is_err() {
            let is_runtimes =
                |line: &str| self.program.runtime_words.iter().any(|words| line.contains(words));
            text =
                joined(text.lines().filter(|line| !is_runtimes(line)), "\n").trim_end().to_owned();
        }
        Ok(Step {
            outcome,
            charge: used.charge(),
            loading,
            printed: text,
            printed_bytes: printed.bytes,
        })
    }

    /// How the batch ended, or `None` if this record does not end it.
    fn take_record(
        &mut self,
        record: Option<Record>,
        printed: &mut Printed,
    ) -> Result<Option<Result<BatchResult, Fault>>, Error> {
        let status = match record {
            Some(Record::Started(id)) => {
                self.id = Some(id);
                return Ok(None);
            }
            Some(Record::NotStarted(reason)) => {
                return Err(Error(format!("cannot run the solution: {reason}; {ROOM_REMEDY}")));
            }
            Some(Record::Message(text)) => return self.take_message(&text, printed),
            Some(Record::Succeeded(status) | Record::Failed(status)) => status,
            None => "its output was closed".to_owned(),
        };
        if !self.is_ready {
            let words = format!("{}\n{status}", printed.text());
            return Err(tool::trouble(
                "the program died before the solution started",
                &words,
                self.program.remedy,
            ));
        }
        let silence = Fault::Crash(format!("The solution ended without answering ({status})."));
        Ok(Some(Err(self.cause_of_death(printed).unwrap_or(silence))))
    }

    fn take_message(
        &mut self,
        text: &str,
        printed: &mut Printed,
    ) -> Result<Option<Result<BatchResult, Fault>>, Error> {
        match Message::read(text)
            .ok_or_else(|| format!("the driver wrote `{}`", excerpt(text, 80)))?
        {
            Message::Ready => {
                self.is_ready = true;
                // Anything so far is the runtime's, and not the solution's.
                *printed = Printed::keeping(self.prints_kept);
                self.first_memory_kib = self.snapshot().map(|snapshot| snapshot.memory_kib);
            }
            Message::Note(note) => self.notes.push(note),
            Message::Aside => {}
            Message::Done(batch) => return Ok(Some(Ok(batch))),
            Message::Stopped(Fault::Crash(words)) => {
                return Ok(Some(Err(Fault::Crash((self.program.with_advice)(words)))));
            }
            Message::Stopped(fault) => return Ok(Some(Err(fault))),
        }
        Ok(None)
    }

    /// Ends the process for this fault, unless it has crashed and only lingers, as it may while
    /// the system writes a report on it.
    fn stop(&mut self, fault: Fault, printed: &mut Printed) -> Fault {
        printed.extend(self.process.stop());
        self.cause_of_death(printed).unwrap_or(fault)
    }

    fn cause_of_death(&self, printed: &Printed) -> Option<Fault> {
        let text = printed.text();
        let start = text.rmatch_indices('\n').nth(LAST_LINES).map_or(0, |(start, _)| start);
        (self.program.cause_of_death)(&self.program.folder, &text[start..])
    }

    /// The processor time that the process is known to have used, with its start and its loading.
    pub fn cpu_time(&mut self) -> Duration {
        // Quick answers leave no wait in which the process is looked at.
        if self.last_snapshot.elapsed() >= POLL {
            self.snapshot();
        }
        if usage::IS_KNOWN { self.seen_cpu_time } else { self.started.elapsed() }
    }

    fn snapshot(&mut self) -> Option<Snapshot> {
        self.last_snapshot = Instant::now();
        let snapshot = usage::of_process(self.id?)?;
        self.seen_cpu_time = snapshot.cpu_time;
        Some(snapshot)
    }

    /// Accounts for one poll's wait in which no record came.
    fn note_wait(&mut self, used: &mut Meter) -> Result<(), Error> {
        if self.is_ready {
            used.add(POLL, self.snapshot());
        } else if self.started.elapsed() > LAUNCH_LIMIT {
            return Err("the solution's program did not start in a minute".into());
        }
        Ok(())
    }

    fn has_outgrown_memory(&mut self) -> bool {
        let Some(limit) = self.memory_limit_kib else { return false };
        if !self.is_ready || self.last_memory_check.elapsed() < POLL {
            return false;
        }
        self.last_memory_check = Instant::now();
        self.snapshot().is_some_and(|now| {
            now.memory_kib > *self.first_memory_kib.get_or_insert(now.memory_kib) + limit
        })
    }
}
