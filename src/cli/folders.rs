//! Finds the solutions in a folder, and the other files that may be attempts.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use super::unjudged::{Reason, Unjudged};
use crate::error::Error;
use crate::input::{self, MIB};
use crate::languages::submission::{self, LIMIT_MIB, Stated, Submission};
use crate::languages::{self, Container};
use crate::problem::Problem;
use crate::program::Language;
use crate::text::joined;

const MOST_SOLUTIONS: usize = 1000;
const MOST_ENTRIES: usize = 20_000;

/// A file of one of these languages, with the function of one of these problems.
pub struct Wanted {
    pub problems: Vec<&'static Problem>,
    pub languages: Vec<&'static Language>,
}

/// What a folder holds, each sorted by path.
#[derive(Default)]
struct Contents {
    solutions: Vec<PathBuf>,
    unjudged: Unjudged,
}

impl Wanted {
    /// The solutions under a folder, sorted by path. Any other path stands for itself. It names
    /// the files that are not judged, and adds them to the count.
    pub fn under(&self, path: &Path, unjudged_count: &mut usize) -> Result<Vec<PathBuf>, Error> {
        if !path.is_dir() {
            return Ok(vec![path.to_owned()]);
        }
        path.read_dir().map_err(|error| cannot_read(path, &error))?;
        let Contents { solutions, unjudged } = self.contents_of(path)?;
        if solutions.is_empty() && submission::in_package(path).is_some() {
            // Its own report says what it lacks.
            return Ok(vec![path.to_owned()]);
        }
        unjudged.tell(&self.in_words());
        *unjudged_count += unjudged.count();
        if solutions.is_empty() {
            let name = input::name_of(path);
            return Err(Error(format!(
                "{name} has no solution: no file under it is {}",
                self.in_words()
            )));
        }
        Ok(solutions)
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
            let unjudged = &mut contents.unjudged;
            match self.read_source(&file) {
                Ok(Some(submission)) if self.is_solution(&submission) => {
                    contents.solutions.push(entry);
                }
                // A folder that may be listed but not entered has entries of no known kind.
                _ if entry.is_dir() || is_denied(&entry) => match entries_of(&entry) {
                    Ok(entries) => waiting.extend(entries.into_iter().rev()),
                    Err(error) => unjudged.unreadable.push(cannot_read(&entry, &error)),
                },
                Ok(Some(submission)) => {
                    let is_alike = self.is_alike(&entry, &submission.source.text);
                    unjudged.files.push((entry, Reason::Source { is_alike }));
                }
                Ok(None) => unjudged.files.extend(self.other_reason(&file).map(|why| (entry, why))),
                Err(error) => unjudged.unreadable.push(error),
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

    /// The file, if it is source code in any language. A pipe of such a name might never end.
    fn read_source(&self, file: &Path) -> Result<Option<Submission>, Error> {
        let is_source = submission::language_of(file).is_some() || languages::is_other_source(file);
        if !is_source || (file.exists() && !file.is_file()) {
            return Ok(None);
        }
        let problem = if let [only] = self.problems[..] { Some(only) } else { None };
        let mut submission = Submission::read(file, Stated { language: None, problem })?;
        // In a folder, the extension alone tells the language.
        submission.language = submission::language_of(file);
        Ok(Some(submission))
    }

    /// Whether the file's own name or its text has `puzzle`, or each word of a wanted function's name.
    fn is_alike(&self, file: &Path, text: &str) -> bool {
        let text =
            format!("{} {text}", file.file_name().unwrap_or_default().display()).to_lowercase();
        let has_words =
            |problem: &&Problem| problem.function.split('_').all(|word| text.contains(word));
        text.contains("puzzle") || self.problems.iter().any(has_words)
    }

    /// Why a file that is no source file may be an attempt all the same.
    fn other_reason(&self, file: &Path) -> Option<Reason> {
        let size = file.metadata().ok().filter(|facts| facts.is_file())?.len();
        if let Some(container) = Container::of(file) {
            return Some(Reason::Container(container));
        }
        let text = (size <= LIMIT_MIB * MIB).then(|| input::read_text(file, LIMIT_MIB))?.ok()?.text;
        let letters = |text: &str| text.replace('_', "").to_lowercase();
        let text = letters(&text);
        let has_name =
            self.problems.iter().any(|problem| text.contains(&letters(problem.function)));
        has_name.then_some(Reason::OtherText)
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

fn entries_of(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = Vec::new();
    for entry in folder.read_dir()? {
        entries.push(entry?.path());
    }
    entries.retain(|entry| !is_nobodys_work(entry));
    entries.sort_unstable();
    Ok(entries)
}

/// What is hidden, what Cargo has built, what pip or npm has installed, and our own `Pair`.
fn is_nobodys_work(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || matches!(&*name, "target" | "node_modules")
        || path.join("pyvenv.cfg").is_file()
        || path.ends_with("javafx/util/Pair.java")
}

fn is_denied(path: &Path) -> bool {
    path.metadata().is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied)
}

fn cannot_read(path: &Path, error: &io::Error) -> Error {
    Error(format!("{} is unreadable: {error}", input::name_of(path)))
}
