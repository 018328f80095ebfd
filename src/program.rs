//! What a language gives the judge: a way to know it, and a program built from a file.

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::error::Error;
use crate::note::Note;
use crate::problem::Problem;
use crate::problem::signature::{Answer, Query};
use crate::problem::site::Site;
use crate::process::temp_dir::TempDir;
use crate::process::tool::Finished;
use crate::source::file::Source;
use crate::source::lexicon::Lexicon;
use crate::text::{joined, listed};

pub const DEFAULT_MEMORY_MIB: u64 = 256;

pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    pub lexicon: &'static Lexicon,
    /// The default time limits are this many times Rust's.
    pub time_factor: u32,
    /// How long a process runs before its speed settles.
    pub warm_up: Duration,
    /// Whether its checks can change a verdict, or only add notes.
    pub has_strict_checks: bool,
    /// Whether the text has marks that the other languages lack.
    pub is_written_in: fn(&str) -> bool,
    /// The offset of each definition of the problem's function in the text.
    pub attempts: fn(&str, &Problem) -> Vec<usize>,
    pub build: fn(Task, Checks) -> Built<Program>,
    /// As `build`, where only the notes are wanted.
    pub paste: fn(Task) -> Result<Built<Vec<Note>>, Error>,
    /// A source that compiles and answers wherever the tools work.
    pub control: fn(&Problem) -> String,
    /// What to do about tools that do not work.
    pub remedy: &'static str,
    pub starter: Starter,
    /// The note for judging again without checks, if they may have caused this fault.
    pub blames_checks: fn(&Fault) -> Option<Note>,
}

impl Language {
    pub fn has_attempt(&self, text: &str, problem: &Problem) -> bool {
        !(self.attempts)(text, problem).is_empty()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// What `new` writes at a path: the site's stub, and the examples as its tests.
pub struct Starter {
    /// The first is the one for the solution.
    pub files: fn(&Path, &Problem, Site) -> Result<Vec<StarterFile>, Error>,
    pub case_lines: CaseLines,
    /// The words of each command that runs the examples.
    pub commands: fn(&Path) -> Vec<Vec<String>>,
    /// The command that runs a test of several cases alone, where the others would run beside it.
    /// It gets the path that was judged.
    pub command_for_several: fn(&Path) -> Option<Vec<String>>,
}

pub struct StarterFile {
    pub path: PathBuf,
    pub text: String,
    /// Whether a file that is there already serves as well.
    pub is_shared: bool,
}

/// A case, and its right answer.
pub type Check = (Query, Answer);
/// Writes the lines that test these cases, in this order and in one process.
pub type CaseLines = fn(&Problem, &[Check]) -> String;

/// A source, with what it is for.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub source: &'a Source,
    pub problem: &'static Problem,
    pub site: Site,
    /// For any of the source that building it runs.
    pub memory_mib: u64,
}

/// A file's paste, and what came of compiling it.
pub struct Built<Product> {
    /// The text for a site's editor.
    pub shown: String,
    /// The same with the file's line numbers.
    pub numbered: String,
    pub outcome: Result<Product, BuildError>,
}

impl Built<Program> {
    pub fn with_notes_alone(self) -> Built<Vec<Note>> {
        let Self { shown, numbered, outcome } = self;
        Built { shown, numbered, outcome: outcome.map(|program| program.notes) }
    }
}

/// Whether a build is for judging, with checks that cost time, or for timing.
#[derive(Clone, Copy, PartialEq)]
pub enum Checks {
    On,
    Off,
}

/// A source joined to its language's driver. `judge/protocol.rs` says what a driver does.
pub struct Program {
    pub folder: TempDir,
    pub command: Command,
    /// What to do if the command dies before its driver is ready.
    pub remedy: &'static str,
    pub memory_limit: MemoryLimit,
    /// Why the process died, if the files in its folder or its last words tell.
    pub cause_of_death: fn(&TempDir, &str) -> Option<Fault>,
    /// Adds what the language knows to its driver's words on a crash.
    pub with_advice: fn(String) -> String,
    /// A printed line with one of these is the runtime's, once the process has crashed.
    pub runtime_words: &'static [&'static str],
    pub notes: Vec<Note>,
    /// The compiler's, about the user's lines.
    pub warnings: Vec<String>,
}

/// What holds a program to the memory limit.
#[derive(Clone, Copy)]
pub enum MemoryLimit {
    CountedByDriver,
    /// The command takes a first argument, made from the limit in MiB.
    Argument(fn(u64) -> String),
    /// The judge watches the size of the process.
    Watched,
}

#[derive(Clone)]
pub enum BuildError {
    CompileError(CompileErrors),
    Trouble(Error),
}

/// Why a file did not compile, in words for its author.
#[derive(Clone, Default)]
pub struct CompileErrors {
    pub list: Vec<Diagnostic>,
    /// Whether the compiler first failed on a line of the file. If not, the machine may be at fault.
    pub start_in_file: bool,
    pub is_out_of_time: bool,
    pub warnings: Vec<String>,
}

/// One message of a compiler's, or one of ours in its place.
#[derive(Clone)]
pub struct Diagnostic {
    pub line: Option<usize>,
    pub text: String,
}

impl CompileErrors {
    /// One error that is about no line.
    pub fn of_whole_file(text: String) -> Self {
        Self { list: vec![Diagnostic { line: None, text }], ..Self::default() }
    }

    pub fn on_lines(list: Vec<Diagnostic>) -> Self {
        Self {
            start_in_file: list.first().is_some_and(|first| first.line.is_some()),
            list,
            ..Self::default()
        }
    }

    /// The errors of a compiler that failed: what `read` makes of its output, if it ended in time.
    pub fn of_tool(finished: &Finished, read: impl FnOnce(&str) -> Self) -> Self {
        match finished.is_out_of_time {
            true => Self { is_out_of_time: true, ..Self::of_whole_file(finished.output.clone()) },
            false => read(&finished.output),
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = usize> {
        self.list.iter().filter_map(|error| error.line)
    }

    /// The same errors, under a sentence of ours.
    pub fn headed(mut self, text: String) -> Self {
        self.list.insert(0, Diagnostic { line: None, text });
        self
    }

    /// The same errors, above a sentence of ours.
    pub fn ended(mut self, text: String) -> Self {
        self.list.push(Diagnostic { line: None, text });
        self
    }
}

impl From<CompileErrors> for BuildError {
    fn from(errors: CompileErrors) -> Self {
        Self::CompileError(errors)
    }
}

impl From<Error> for BuildError {
    fn from(error: Error) -> Self {
        Self::Trouble(error)
    }
}

/// Why a run ended before its last case.
pub enum Fault {
    OutOfTime,
    OutOfMemory,
    /// A panic, an exception, an abort or an exit, in words.
    Crash(String),
}

impl<'a> Task<'a> {
    pub fn new(source: &'a Source, problem: &'static Problem, site: Site) -> Self {
        Self { source, problem, site, memory_mib: DEFAULT_MEMORY_MIB }
    }

    /// Says that the site's call of the function fails, in the compiler's words.
    pub fn failed_call(&self, function: &str, error: &str, stub: &str) -> CompileErrors {
        CompileErrors::of_whole_file(format!(
            "The site's call of `{function}` in {} does not compile:\n{error}\n\nExpected:\n\n{stub}",
            self.source.name
        ))
    }

    /// Says that the function is missing, or is not as the site's `stub` has it.
    pub fn mismatch(&self, function: &str, is_present: bool, stub: &str) -> CompileErrors {
        let fault = if is_present { "has another signature for" } else { "has no function named" };
        let namesakes = self.source.functions_named_like(function);
        let advice = if is_present || namesakes.is_empty() {
            "If the file is for another problem, name that with --problem.".to_owned()
        } else {
            let names = listed(namesakes.iter().map(|name| format!("`{name}`")));
            format!("The file has {names}. Give the name `{function}` to the one to judge.")
        };
        let name = &self.source.name;
        CompileErrors::of_whole_file(format!(
            "{name} {fault} `{function}`. Expected:\n\n{stub}\n\n{advice}"
        ))
    }
}

impl fmt::Display for CompileErrors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.list.iter().map(|error| &error.text), "\n\n"))
    }
}
