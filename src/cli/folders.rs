//! Finds the solutions in a folder.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::output::terminal;
use crate::error::Error;
use crate::input;
use crate::languages::submission::{self, Submission};
use crate::problem::Problem;
use crate::program::Language;
use crate::text::joined;

const MOST_SOLUTIONS: usize = 100;
const MOST_ENTRIES: usize = 20_000;

/// A file of one of these languages, with the function of one of these problems.
pub struct Wanted {
    pub problems: Vec<&'static Problem>,
    pub languages: Vec<&'static Language>,
}

impl Wanted {
    /// The solutions under a folder, sorted by path. Any other path stands for itself.
    pub fn under(&self, path: &Path) -> Result<Vec<PathBuf>, Error> {
        if !path.is_dir() {
            return Ok(vec![path.to_owned()]);
        }
        let name = input::name_of(path);
        let (mut waiting, mut seen, mut found) =
            (vec![path.to_owned()], HashSet::new(), Vec::new());
        while let Some(entry) = waiting.pop() {
            // A link may lead back to where the search has been.
            if !entry.canonicalize().is_ok_and(|real| seen.insert(real)) {
                continue;
            }
            if self.is_solution(&entry) {
                found.push(entry);
            } else if let Ok(entries) = entry.read_dir() {
                let entries = entries.flatten().map(|entry| entry.path());
                let mut entries: Vec<_> = entries.filter(|entry| !is_passed_over(entry)).collect();
                entries.sort();
                waiting.extend(entries.into_iter().rev());
            }
            if found.len() > MOST_SOLUTIONS || seen.len() + waiting.len() > MOST_ENTRIES {
                return Err(Error(format!(
                    "{name} has more than {MOST_SOLUTIONS} solutions or {MOST_ENTRIES} files; give a smaller folder"
                )));
            }
        }
        match found.is_empty() {
            false => Ok(found),
            // Its own report says what it lacks.
            true if submission::in_package(path).is_some() => Ok(vec![path.to_owned()]),
            true => Err(self.none_in(&name)),
        }
    }

    /// Whether the path is such a file, or a package around one.
    fn is_solution(&self, path: &Path) -> bool {
        let file = submission::in_package(path).unwrap_or(path.to_owned());
        let language = submission::language_of(&file).filter(|one| self.languages.contains(one));
        if language.is_none() || !file.is_file() {
            return false;
        }
        match Submission::read(&file, language) {
            Ok(submission) => self.problems.iter().any(|problem| submission.attempts(problem)),
            Err(error) => {
                terminal::tell_paragraph(&format!("note: a file was passed over: {error}"));
                false
            }
        }
    }

    fn none_in(&self, name: &str) -> Error {
        let extensions = self.languages.iter().map(|language| language.extensions[0]);
        let functions = self
            .problems
            .iter()
            .flat_map(|problem| [problem.function.to_owned(), problem.function_in_camel_case()]);
        Error(format!(
            "{name} has no solution: no .{} file under it has a function named {}",
            joined(extensions, " or ."),
            joined(functions, " or ")
        ))
    }
}

/// What is hidden, and what Cargo has built.
fn is_passed_over(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name == "target"
}
