//! Finds the solutions in a folder, and says what it passed over.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::output::terminal;
use crate::error::Error;
use crate::languages::submission::{self, Stated, Submission};
use crate::problem::Problem;
use crate::program::Language;
use crate::text::{joined, listed};
use crate::{input, languages};

const MOST_SOLUTIONS: usize = 100;
const MOST_ENTRIES: usize = 20_000;
/// A repository of other problems may have thousands of files that are passed over.
const MOST_NAMED: usize = 10;

/// A file of one of these languages, with the function of one of these problems.
pub struct Wanted {
    pub problems: Vec<&'static Problem>,
    pub languages: Vec<&'static Language>,
}

/// What a folder holds, each sorted by path.
#[derive(Default)]
struct Contents {
    solutions: Vec<PathBuf>,
    /// The other source files, each with how much it looks like a solution.
    others: Vec<(PathBuf, usize)>,
    unreadable: Vec<Error>,
}

impl Wanted {
    /// The solutions under a folder, sorted by path. Any other path stands for itself.
    pub fn under(&self, path: &Path) -> Result<Vec<PathBuf>, Error> {
        if !path.is_dir() {
            return Ok(vec![path.to_owned()]);
        }
        path.read_dir().map_err(|error| cannot_read(path, &error))?;
        let Contents { solutions, others, unreadable } = self.contents_of(path)?;
        tell_unreadable(&unreadable);
        if !solutions.is_empty() {
            self.tell_passed_over(others);
            Ok(solutions)
        } else if submission::in_package(path).is_some() {
            // Its own report says what it lacks.
            Ok(vec![path.to_owned()])
        } else {
            let name = input::name_of(path);
            Err(Error(format!("{name} has no solution: no file under it is {}", self.in_words())))
        }
    }

    fn contents_of(&self, folder: &Path) -> Result<Contents, Error> {
        let mut contents = Contents::default();
        let (mut waiting, mut seen) = (vec![folder.to_owned()], HashSet::new());
        while let Some(entry) = waiting.pop() {
            // A link may lead back to where the search has been.
            if !seen.insert(entry.canonicalize().unwrap_or(entry.clone())) {
                continue;
            }
            let file = submission::in_package(&entry).unwrap_or(entry.clone());
            match read_source(&file) {
                Ok(Some(submission)) if self.is_solution(&submission) => {
                    contents.solutions.push(entry);
                }
                // A folder that may be listed but not entered has entries of no known kind.
                _ if entry.is_dir() || is_denied(&entry) => match entries_of(&entry) {
                    Ok(entries) => waiting.extend(entries.into_iter().rev()),
                    Err(error) => contents.unreadable.push(cannot_read(&entry, &error)),
                },
                Ok(Some(submission)) => contents.others.push((entry, self.likeness(&submission))),
                Ok(None) => {}
                Err(error) => contents.unreadable.push(error),
            }
            let excess = if contents.solutions.len() > MOST_SOLUTIONS {
                format!("{MOST_SOLUTIONS} solutions")
            } else if seen.len() + waiting.len() > MOST_ENTRIES {
                format!("{MOST_ENTRIES} files")
            } else {
                continue;
            };
            let name = input::name_of(folder);
            return Err(Error(format!("{name} has more than {excess}; give a smaller folder")));
        }
        Ok(contents)
    }

    fn is_solution(&self, submission: &Submission) -> bool {
        submission.language.is_some_and(|language| self.languages.contains(&language))
            && self.problems.iter().any(|problem| submission.attempts(problem))
    }

    /// How many words of a wanted function's name are in the file's name or in its text.
    fn likeness(&self, submission: &Submission) -> usize {
        let text = format!("{} {}", submission.source.name, submission.source.text).to_lowercase();
        let words_found = |problem: &&Problem| {
            problem.function.split('_').filter(|word| text.contains(word)).count()
        };
        self.problems.iter().map(words_found).max().unwrap_or(0)
    }

    fn tell_passed_over(&self, mut others: Vec<(PathBuf, usize)>) {
        others.sort_by_key(|&(_, likeness)| Reverse(likeness));
        let mut names: Vec<_> =
            others.iter().take(MOST_NAMED).map(|(path, _)| input::name_of(path)).collect();
        if others.len() > MOST_NAMED {
            names.push(format!("{} more", others.len() - MOST_NAMED));
        }
        let subject = match others.len() {
            0 => return,
            1 => "1 source file was".to_owned(),
            count => format!("{count} source files were"),
        };
        terminal::tell_paragraph(&format!(
            "note: {subject} passed over: {}. A solution is {}.",
            listed(names),
            self.in_words()
        ));
    }

    fn in_words(&self) -> String {
        let extensions = self.languages.iter().map(|language| language.extensions[0]);
        let functions = self
            .problems
            .iter()
            .flat_map(|problem| [problem.function.to_owned(), problem.function_in_camel_case()]);
        format!(
            "a .{} file with a function named {}",
            joined(extensions, " or ."),
            joined(functions, " or ")
        )
    }
}

/// The file, if it is source code in any language. A pipe of such a name might never end.
fn read_source(file: &Path) -> Result<Option<Submission>, Error> {
    let is_source = submission::language_of(file).is_some() || languages::is_other_source(file);
    if !is_source || (file.exists() && !file.is_file()) {
        return Ok(None);
    }
    let mut submission = Submission::read(file, Stated::default())?;
    // In a folder, the extension alone tells the language.
    submission.language = submission::language_of(file);
    Ok(Some(submission))
}

fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = Vec::new();
    for entry in folder.read_dir()? {
        entries.push(entry?.path());
    }
    entries.retain(|entry| !is_nobodys_work(entry));
    entries.sort_unstable();
    Ok(entries)
}

/// What is hidden, what Cargo has built, and what pip or npm has installed.
fn is_nobodys_work(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || matches!(&*name, "target" | "node_modules")
        || path.join("pyvenv.cfg").is_file()
}

fn is_denied(path: &Path) -> bool {
    path.metadata().is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied)
}

fn cannot_read(path: &Path, error: &io::Error) -> Error {
    Error(format!("{} is unreadable: {error}", input::name_of(path)))
}

fn tell_unreadable(errors: &[Error]) {
    for error in errors.iter().take(MOST_NAMED) {
        terminal::tell_paragraph(&format!("note: {error}. It was passed over."));
    }
    if let Some(more @ 1..) = errors.len().checked_sub(MOST_NAMED) {
        terminal::tell_paragraph(&format!("note: {more} more could not be read."));
    }
}
