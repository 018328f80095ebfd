//! Finds the solutions in a folder, and accounts for every other file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{io, mem};

use super::output::shell;
use super::unjudged::{self, Kind};
use crate::catalogue::PROBLEMS;
use crate::error::Error;
use crate::input::{self, MIB};
use crate::languages::submission::{self, LIMIT_MIB, Stated, Submission};
use crate::languages::{self, Container, rust};
use crate::problem::Problem;
use crate::program::Language;
use crate::text::joined;

const MOST_SOLUTIONS: usize = 1000;
const MOST_ENTRIES: usize = 20_000;
const PACKAGES_OWN: [&str; 2] = ["Cargo.toml", "Cargo.lock"];

/// A file of one of these languages, with the function of one of these problems.
pub struct Wanted {
    pub problems: Vec<&'static Problem>,
    pub languages: Vec<&'static Language>,
    /// The paths that the user has given. Each is judged, whatever its folder makes of it.
    pub operands: Vec<PathBuf>,
}

/// What a folder holds, each sorted by path.
#[derive(Default)]
struct Contents {
    solutions: Vec<PathBuf>,
    unjudged: Vec<unjudged::File>,
}

impl Wanted {
    /// The solutions under a folder, sorted by path. A package from `new`, and any path that is not
    /// a folder, stands for itself. It names the files that are not judged, and adds them to the list.
    pub fn under(
        &self,
        path: &Path,
        all_unjudged: &mut Vec<unjudged::File>,
    ) -> Result<Vec<PathBuf>, Error> {
        if !path.is_dir() {
            return Ok(vec![path.to_owned()]);
        }
        path.read_dir().map_err(|error| cannot_read(path, &error))?;
        let own_source = submission::in_package(path);
        let stands_alone = own_source.is_some()
            && self.languages.contains(&&rust::LANGUAGE)
            && rust::is_from_new(path);
        let Contents { mut solutions, mut unjudged } = match stands_alone {
            // It gets its report even if it has too many other files to name.
            true => self.contents_of(path).unwrap_or_default(),
            false => self.contents_of(path)?,
        };
        if let Some(own) = own_source
            && (stands_alone || solutions.is_empty())
        {
            // If it lacks the function, its own report says so.
            let others = mem::replace(&mut solutions, vec![path.to_owned()]);
            unjudged.extend(others.into_iter().filter(|other| other != path).map(other_attempt));
            unjudged.retain(|file| file.path != own);
        }
        unjudged.retain(|file| !self.operands.contains(&file.path));
        unjudged::tell(&unjudged);
        all_unjudged.append(&mut unjudged);
        if solutions.is_empty() {
            let name = input::name_of(path);
            return Err(Error(format!(
                "{name} has no solution: no file under it is {}",
                self.in_words()
            )));
        }
        Ok(solutions)
    }

    /// Whether the folder stands for a solution in its `src`, whatever else it holds.
    pub fn is_package(&self, folder: &Path) -> bool {
        let source =
            submission::in_package(folder).and_then(|file| self.read_source(&file).ok()?);
        source.is_some_and(|submission| self.is_solution(&submission))
    }

    fn contents_of(&self, folder: &Path) -> Result<Contents, Error> {
        let mut contents = Contents::default();
        let (mut waiting, mut entry_count) = (vec![folder.to_owned()], 1);
        let (mut seen_folders, mut packages_own) = (HashSet::new(), HashSet::new());
        while let Some(entry) = waiting.pop() {
            // A folder that may be listed but not entered has entries of no known kind.
            let is_folder = entry.is_dir() || is_denied(&entry);
            // A link may lead back to where the search has been.
            let is_new =
                is_folder && seen_folders.insert(entry.canonicalize().unwrap_or(entry.clone()));
            if !is_folder && !packages_own.contains(&entry) {
                self.add_file(entry, &mut contents);
            } else if is_new {
                packages_own.extend(self.add_package(&entry, &mut contents));
                match entries_of(&entry) {
                    Ok(entries) => {
                        entry_count += entries.len();
                        waiting.extend(entries.into_iter().rev());
                    }
                    Err(error) => {
                        contents.unjudged.push(unreadable(&entry, cannot_read(&entry, &error)))
                    }
                }
            }
            let excess = if contents.solutions.len() > MOST_SOLUTIONS {
                format!("{MOST_SOLUTIONS} solutions")
            } else if entry_count > MOST_ENTRIES {
                format!("{MOST_ENTRIES} files")
            } else {
                continue;
            };
            let name = input::name_of(folder);
            return Err(Error(format!("{name} has more than {excess}; give a smaller folder")));
        }
        Ok(contents)
    }

    /// Adds the folder if it is a package with a solution. Returns a package's own files.
    fn add_package(&self, folder: &Path, contents: &mut Contents) -> Vec<PathBuf> {
        let Some(source) = submission::in_package(folder) else { return Vec::new() };
        let mut own = PACKAGES_OWN.map(|name| folder.join(name)).to_vec();
        if self.is_package(folder) {
            contents.solutions.push(folder.to_owned());
            own.push(source);
        }
        own
    }

    fn add_file(&self, path: PathBuf, contents: &mut Contents) {
        match self.read_source(&path) {
            Ok(Some(submission)) if self.is_solution(&submission) => contents.solutions.push(path),
            Ok(Some(submission)) if self.is_packages_main(&path, &submission) => {}
            Ok(Some(submission)) if self.has_only_the_name(&submission) => {
                let advice = "Such a file only declares the function, or has a test of that name."
                    .to_owned();
                contents.unjudged.push(unjudged::File {
                    path,
                    kind: Kind::HeaderOrTest,
                    is_alike: true,
                    advice,
                });
            }
            Ok(Some(submission)) => {
                let advice = format!(
                    "A solution is {}. Check the language and the function's name.",
                    self.in_words()
                );
                let is_alike = self.is_alike(&path, &submission.source.text);
                contents.unjudged.push(unjudged::File {
                    path,
                    kind: Kind::Source,
                    is_alike,
                    advice,
                });
            }
            Ok(None) => contents.unjudged.push(self.other_file(path)),
            Err(error) => contents.unjudged.push(unreadable(&path, error)),
        }
    }

    fn is_solution(&self, submission: &Submission) -> bool {
        submission.language.is_some_and(|language| self.languages.contains(&language))
            && self.problems.iter().any(|problem| submission.can_solve(problem))
    }

    fn has_only_the_name(&self, submission: &Submission) -> bool {
        let is_named =
            |problem: &&Problem| submission.attempts(problem) && !submission.can_solve(problem);
        self.problems.iter().any(is_named)
    }

    /// Whether it is a `src/main.rs` with no solution. A package's only source may be an attempt
    /// whose function has a wrong name, and that must not vanish.
    fn is_packages_main(&self, file: &Path, submission: &Submission) -> bool {
        let is_only_source =
            || file.parent().and_then(|src| entries_of(src).ok()).is_some_and(|all| all.len() == 1);
        file.ends_with("src/main.rs")
            && !PROBLEMS.iter().any(|problem| submission.can_solve(problem))
            && !(self.is_alike(file, &submission.source.text) && is_only_source())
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

    /// One that is not a source file. It may hold an attempt all the same.
    fn other_file(&self, path: PathBuf) -> unjudged::File {
        let (kind, advice) = match Container::of(&path) {
            Some(container) => (Kind::Container(container), container.advice()),
            None if self.has_function_name(&path) => (
                Kind::Text,
                "Such a file has the function's name, but not the extension of a source file. \
                 To judge one, give it by its own name.",
            ),
            None => (
                Kind::Other,
                "Such a file is not a source file. If one holds a solution, save that code as a source file.",
            ),
        };
        let is_alike = kind != Kind::Other || self.is_alike(&path, "");
        unjudged::File { path, kind, is_alike, advice: advice.to_owned() }
    }

    fn has_function_name(&self, file: &Path) -> bool {
        let is_small =
            file.metadata().is_ok_and(|facts| facts.is_file() && facts.len() <= LIMIT_MIB * MIB);
        let Some(Ok(decoded)) = is_small.then(|| input::read_text(file, LIMIT_MIB)) else {
            return false;
        };
        let letters = |text: &str| text.replace('_', "").to_lowercase();
        let text = letters(&decoded.text);
        self.problems.iter().any(|problem| text.contains(&letters(problem.function)))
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

fn other_attempt(path: PathBuf) -> unjudged::File {
    let command = shell::command(&[shell::program(), "judge".to_owned(), shell::path(&path)]);
    let advice = format!("To judge such a file, give it by its own name, as in `{command}`.");
    unjudged::File { path, kind: Kind::OtherAttempt, is_alike: true, advice }
}

fn unreadable(path: &Path, error: Error) -> unjudged::File {
    unjudged::File {
        path: path.to_owned(),
        kind: Kind::Unreadable,
        is_alike: true,
        advice: error.0,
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

/// What is hidden, what a compiler has built, what pip or npm has installed, and our own `Pair`.
fn is_nobodys_work(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || matches!(&*name, "target" | "node_modules" | "__pycache__")
        || (name.ends_with(".class") && !path.is_dir())
        || path.join("pyvenv.cfg").is_file()
        || path.ends_with("javafx/util/Pair.java")
}

fn is_denied(path: &Path) -> bool {
    path.metadata().is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied)
}

fn cannot_read(path: &Path, error: &io::Error) -> Error {
    Error(format!("{} is unreadable: {error}", input::name_of(path)))
}
