//! The files of a folder that were not judged, and what to do about each.

use std::collections::HashMap;
use std::path::PathBuf;

use super::output::terminal;
use crate::error::Error;
use crate::input;
use crate::languages::Container;
use crate::text::{counted, listed};

/// A repository may have thousands of files. Of each kind, so many are named that suggest the
/// problem, and so many that do not. `Wanted::is_alike` says what suggests it.
const MOST_ALIKE_NAMED: usize = 50;
const MOST_UNLIKE_NAMED: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A solution in a package from `new`, beside the package's own.
    OtherAttempt,
    Unreadable,
    Container(Container),
    /// It has the function's name, but not the extension of a source file.
    Text,
    /// It only declares the function, or has a test of that name.
    HeaderOrTest,
    /// A source file that is not a solution.
    Source,
    /// Such as a PDF.
    Other,
}

const KINDS: [Kind; 8] = [
    Kind::OtherAttempt,
    Kind::Unreadable,
    Kind::Container(Container::Archive),
    Kind::Container(Container::Notebook),
    Kind::Text,
    Kind::HeaderOrTest,
    Kind::Source,
    Kind::Other,
];

pub struct File {
    pub path: PathBuf,
    pub kind: Kind,
    /// Whether its kind, its name or its text suggests an attempt at the problem.
    pub is_alike: bool,
    /// What to do about it. For a file that cannot be read, this is the cause.
    pub advice: String,
}

impl File {
    pub fn error(&self) -> Error {
        match self.kind {
            Kind::Unreadable => Error(format!("{}. It was not judged.", self.advice)),
            _ => Error(format!("{} was not judged. {}", input::name_of(&self.path), self.advice)),
        }
    }
}

impl Kind {
    fn noun(self) -> &'static str {
        match self {
            Self::OtherAttempt => "other attempt",
            Self::Unreadable => "more unreadable file",
            Self::Container(Container::Archive) => "archive",
            Self::Container(Container::Notebook) => "notebook",
            Self::Text => "text file",
            Self::HeaderOrTest => "file",
            Self::Source => "source file",
            Self::Other => "other file",
        }
    }

    /// As in `3 archives were`.
    fn counted(self, count: usize) -> String {
        format!("{} {}", counted(count, self.noun()), if count == 1 { "was" } else { "were" })
    }
}

/// Names the files on standard error, with what to do.
pub fn tell(files: &[File]) {
    for kind in KINDS {
        let files = Vec::from_iter(files.iter().filter(|file| file.kind == kind));
        let Some(first) = files.first() else { continue };
        if kind == Kind::Unreadable {
            tell_unreadable(&files);
            continue;
        }
        let mut names =
            Vec::from_iter(worth_naming(&files).iter().map(|file| input::name_of(&file.path)));
        let unnamed = files.len() - names.len();
        names.extend((unnamed > 0).then(|| format!("{unnamed} more")));
        let (subject, names) = (kind.counted(files.len()), listed(names));
        terminal::tell_paragraph(&format!("note: {subject} not judged: {names}. {}", first.advice));
    }
}

/// Each has a cause of its own.
fn tell_unreadable(files: &[&File]) {
    for file in files.iter().take(MOST_UNLIKE_NAMED) {
        terminal::tell_paragraph(&format!("note: {}", file.error()));
    }
    if files.len() > MOST_UNLIKE_NAMED {
        let subject = Kind::Unreadable.counted(files.len() - MOST_UNLIKE_NAMED);
        terminal::tell_paragraph(&format!("note: {subject} not judged."));
    }
}

/// Of the unlike ones, those with a rare extension come first: one PDF among many pictures.
fn worth_naming<'a>(files: &[&'a File]) -> Vec<&'a File> {
    let (mut alike, mut unlike): (Vec<&File>, Vec<&File>) =
        files.iter().partition(|file| file.is_alike);
    let mut counts = HashMap::<_, usize>::new();
    for file in &unlike {
        *counts.entry(file.path.extension()).or_default() += 1;
    }
    unlike.sort_by_key(|file| counts[&file.path.extension()]);
    alike.truncate(MOST_ALIKE_NAMED);
    alike.extend(unlike.into_iter().take(MOST_UNLIKE_NAMED));
    alike
}

/// As in `3 files not judged`, if there are any.
pub fn in_words(count: usize) -> Option<String> {
    (count > 0).then(|| format!("{} not judged", counted(count, "file")))
}
