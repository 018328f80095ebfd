//! What the judge needs of a language: how to know it, how to build it and how to run it.

use std::process::Command;
use std::time::Duration;

use crate::judge::verdict::Fault;
use crate::languages::{cpp, java, python, rust};
use crate::problem::Problem;
use crate::problem::site::Site;
use crate::process::temp_dir::TempDir;
use crate::source::file::Submission;

/// In the order in which a text is tried against them.
pub static LANGUAGES: [&Language; 4] =
    [&rust::LANGUAGE, &cpp::LANGUAGE, &python::LANGUAGE, &java::LANGUAGE];

pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    /// The default time limits are this many times Rust's.
    pub time_factor: u32,
    /// How long a process runs before its speed settles.
    pub warm_up: Duration,
    /// Whether the text has marks that the other languages lack.
    pub is_written_in: fn(&str) -> bool,
    /// Whether the text has the problem's function, with a body.
    pub attempts: fn(&str, &Problem) -> bool,
    pub build: for<'a> fn(Task<'a>) -> Result<Built<'a>, String>,
}

/// A submission, with what it is for.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub submission: &'a Submission,
    pub problem: &'static Problem,
    pub site: Site,
    /// No report will show notes, so a check that only gives one can be left out.
    pub is_only_timed: bool,
}

pub enum Built<'a> {
    Program(Box<dyn Program + 'a>),
    /// What to tell the user about their file.
    Rejected(String),
}

/// An `Err` is what to tell the user.
impl<'a, Compiled: Program + 'a> From<Result<Compiled, String>> for Built<'a> {
    fn from(outcome: Result<Compiled, String>) -> Self {
        outcome.map_or_else(Self::Rejected, |program| Self::Program(Box::new(program)))
    }
}

/// A submission joined to its language's driver. `protocol.rs` says what a driver does.
pub trait Program: Send {
    fn temp_dir(&self) -> &TempDir;

    fn command(&self, memory_mib: u64) -> Command;

    /// If not, the judge watches the size of the process.
    fn keeps_memory_limit(&self) -> bool;

    /// Why the process died, if its last words or its files tell.
    fn cause_of_death(&self, _last_words: &str) -> Option<Fault> {
        None
    }

    /// Another build to judge in this one's place, if the fault may be due to a check that it has.
    fn without_check(&self, _fault: &Fault) -> Result<Option<Built<'_>>, String> {
        Ok(None)
    }

    /// Another build, if this one has checks that would distort its time.
    fn for_timing(&self) -> Result<Option<Box<dyn Program + '_>>, String> {
        Ok(None)
    }

    /// What the user should know whatever the verdict, such as which of their solutions this is.
    fn remarks(&self) -> &[String] {
        &[]
    }

    /// The compiler's, about the user's lines.
    fn warnings(&self) -> &[String] {
        &[]
    }

    /// What the user should know before they paste an accepted solution.
    fn review(&self) -> Vec<String> {
        Vec::new()
    }
}

pub fn build(task: Task<'_>) -> Result<Built<'_>, String> {
    let Submission { name, source, .. } = task.submission;
    let Some(language) = task.submission.language else {
        let names = LANGUAGES.map(|language| language.name).join(", ");
        return Ok(Built::Rejected(format!(
            "{name} is in none of the languages that are judged: {names}.\n\
             If it is in one of them, name that with --language."
        )));
    };
    Ok(match ((language.build)(task)?, Language::of_text(source)) {
        (Built::Rejected(errors), Some(other)) if other.name != language.name => {
            let (taken, seen) = (language.name, other.name);
            Built::Rejected(format!(
                "{name} was taken for {taken}, but looks like {seen}; --language settles it.\n\n{errors}"
            ))
        }
        (built, _) => built,
    })
}

impl Language {
    pub fn of_text(text: &str) -> Option<&'static Self> {
        LANGUAGES.into_iter().find(|language| (language.is_written_in)(text))
    }

    pub fn of_extension(extension: &str) -> Option<&'static Self> {
        let extension = extension.to_lowercase();
        LANGUAGES.into_iter().find(|language| language.extensions.contains(&&*extension))
    }
}

/// A function as a report names it, and its line.
pub type Place = (String, usize);

/// `None` if the file has no other solution.
pub fn which_was_judged(judged: Place, others: impl Iterator<Item = Place>) -> Option<String> {
    let describe = |(name, line): Place| format!("`{name}` on line {line}");
    let others = others.map(describe).collect::<Vec<_>>().join(", ");
    (!others.is_empty()).then(|| format!("{} was judged, and not {others}.", describe(judged)))
}

impl Task<'_> {
    /// Says that the function is missing, or is not as the site's `stub` has it.
    pub fn mismatch(&self, function: &str, is_present: bool, stub: &str) -> String {
        let fault = if is_present { "has another signature for" } else { "has no function named" };
        format!(
            "{} {fault} `{function}`. Expected:\n\n{stub}\n\n\
             If the file is for another problem, name that with --problem.",
            self.submission.name
        )
    }
}
