//! The files of a folder that may be someone's attempt, and were not judged.

use std::path::PathBuf;

use super::output::terminal;
use crate::error::Error;
use crate::input;
use crate::languages::Container;
use crate::text::listed;

/// A repository of other problems may have thousands of source files that are nothing like this one.
const MOST_UNLIKE_NAMED: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    Container(Container),
    /// It has the function's name, but not the extension of a source file.
    OtherText,
    /// A source file that is no solution. It is alike if its name or its text suggests the problem.
    Source {
        is_alike: bool,
    },
}

#[derive(Default)]
pub struct Unjudged {
    pub files: Vec<(PathBuf, Reason)>,
    pub unreadable: Vec<Error>,
}

impl Unjudged {
    pub fn count(&self) -> usize {
        self.files.len() + self.unreadable.len()
    }

    /// Names the files on standard error, with what to do. `solution` says what a solution is.
    pub fn tell(&self, solution: &str) {
        for error in &self.unreadable {
            terminal::tell_paragraph(&format!("note: {error}. It was not judged."));
        }
        for (kind, container) in
            [("archive", Container::Archive), ("notebook", Container::Notebook)]
        {
            tell(kind, self.names(Reason::Container(container)), 0, container.advice());
        }
        let advice = "Such a file has the function's name, but not the extension of a source file. \
            To judge one, give it by its own name.";
        tell("text file", self.names(Reason::OtherText), 0, advice);

        let [mut alike, mut unlike] =
            [true, false].map(|is_alike| self.names(Reason::Source { is_alike }));
        let unnamed = unlike.len().saturating_sub(MOST_UNLIKE_NAMED);
        unlike.truncate(MOST_UNLIKE_NAMED);
        alike.append(&mut unlike);
        let advice =
            format!("A solution is {solution}. Check the language and the function's name.");
        tell("source file", alike, unnamed, &advice);
    }

    fn names(&self, reason: Reason) -> Vec<String> {
        let files = self.files.iter().filter(|(_, other)| *other == reason);
        files.map(|(path, _)| input::name_of(path)).collect()
    }
}

fn tell(kind: &str, mut names: Vec<String>, unnamed: usize, advice: &str) {
    let subject = match names.len() + unnamed {
        0 => return,
        1 => format!("1 {kind} was"),
        count => format!("{count} {kind}s were"),
    };
    names.extend((unnamed > 0).then(|| format!("{unnamed} more")));
    terminal::tell_paragraph(&format!("note: {subject} not judged: {}. {advice}", listed(names)));
}

/// As in `3 files not judged`, if there are any.
pub fn in_words(count: usize) -> Option<String> {
    (count > 0).then(|| format!("{count} file{} not judged", if count == 1 { "" } else { "s" }))
}
