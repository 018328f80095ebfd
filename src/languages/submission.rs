//! A user's file or one of our variants, with its language.

use std::path::{Path, PathBuf};

use super::heading::Heading;
use super::marking::Marking;
use super::template::CASES_HEADING;
use super::{Container, LANGUAGES, advice, page, rust, starter_comments};
use crate::catalogue::PROBLEMS;
use crate::error::Error;
use crate::input::{self, Decoded};
use crate::languages;
use crate::note::Note;
use crate::problem::Problem;
use crate::problem::site::Site;
use crate::process::tool;
use crate::program::{BuildError, Built, Checks, CompileErrors, Language, Program, Task};
use crate::source::fences::Fence;
use crate::source::file::{STEM, Source};
use crate::source::heads::{self, Head};
use crate::source::lost_bytes;
use crate::text::{joined, plain_spaces};

pub const LIMIT_MIB: u64 = 1;

pub struct Submission {
    pub source: Source,
    /// The path as it was typed, with nothing spelled out, or else the name.
    pub operand: String,
    /// Its language, or `None` if it is not one that is judged.
    pub language: Option<&'static Language>,
    /// Which fence was taken, if there was a choice.
    fence_note: Option<Note>,
    has_lost_bytes: bool,
}

/// A submission's program, or why it has none.
pub struct Build {
    pub outcome: Result<Program, BuildError>,
    /// Those on how the file was read, which hold whatever the outcome.
    pub notes: Vec<Note>,
}

/// What the user has said of a file. Whatever is `None`, the file itself tells.
#[derive(Clone, Copy, Default)]
pub struct Stated {
    pub language: Option<&'static Language>,
    pub problem: Option<&'static Problem>,
}

impl Stated {
    pub fn language(language: &'static Language) -> Self {
        Self { language: Some(language), problem: None }
    }
}

impl Submission {
    pub fn new(name: &str, text: &str, stated: Stated) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut fences = page::solutions(&text, stated.language, stated.problem).into_iter();
        let (line, text) = match fences.next() {
            Some(Fence { line, code, .. }) => (line, "\n".repeat(line - 1) + &code),
            None => (1, text),
        };
        let others: Vec<_> = fences.map(|fence| fence.line).collect();
        let language = stated.language.or_else(|| languages::of_text(&text));
        // Rust's paste mends these itself, and spares its strings.
        let text = if language == Some(&rust::LANGUAGE) { text } else { plain_spaces(&text) };
        Self {
            operand: name.to_owned(),
            language,
            source: Source { name: name.to_owned(), folder: None, text, marked: Vec::new() },
            fence_note: (!others.is_empty()).then_some(Note::FenceTaken { line, others }),
            has_lost_bytes: false,
        }
    }

    /// Reads a file. A folder stands for the file that `new` wrote in it.
    pub fn read(path: &Path, stated: Stated) -> Result<Self, Error> {
        let operand = path.to_string_lossy().into_owned();
        let path = in_package(path).unwrap_or(path.to_owned());
        if let Some(container) = Container::of(&path).filter(|_| path.is_file()) {
            let (name, advice) = (input::name_of(&path), container.advice());
            return Err(Error(format!("{name} is not a source file. {advice}")));
        }
        let stated = Stated { language: stated.language.or(language_of(&path)), ..stated };
        let Decoded { text, has_lost_bytes } = input::read_text(&path, LIMIT_MIB)?;
        let mut submission = Self::new(&input::name_of(&path), &text, stated);
        submission.source.folder =
            std::path::absolute(&path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        Ok(Self { operand, has_lost_bytes, ..submission })
    }

    /// Whether it has the problem's function in any form.
    pub fn attempts(&self, problem: &Problem) -> bool {
        let is_method_of_a_header = |head: &Head| head.is_outside_its_class && head.can_solve;
        self.language.is_some_and(|language| language.has_attempt(&self.source.text, problem))
            || self.heads(problem).iter().any(is_method_of_a_header)
    }

    /// It does not if it only declares the function, as a header does, or has a test of that name.
    pub fn can_solve(&self, problem: &Problem) -> bool {
        self.heads(problem).iter().any(|head| head.can_solve) && self.attempts(problem)
    }

    fn heads(&self, problem: &Problem) -> Vec<Head> {
        let Some(language) = self.language else { return Vec::new() };
        let names = [problem.function, &problem.function_in_camel_case()];
        heads::named(&names, &self.source.text, language.lexicon)
    }

    /// The problems that it may be for: those whose function it has, or else its heading's. Of
    /// several, its heading's comes first.
    pub fn problems(&self) -> Vec<&'static Problem> {
        let named = self.heading().map(|heading| heading.problem);
        let mut attempted =
            Vec::from_iter(PROBLEMS.iter().filter(|problem| self.attempts(problem)));
        attempted.sort_by_key(|&problem| Some(problem) != named);
        if attempted.is_empty() { Vec::from_iter(named) } else { attempted }
    }

    /// The site that its heading names, if it is a starter for this problem.
    pub fn site_for(&self, problem: &Problem) -> Option<Site> {
        self.heading().filter(|heading| heading.problem == problem).map(|heading| heading.site)
    }

    /// Whether it has a starter's list of examples, and those are not for another problem.
    pub fn has_examples_of(&self, problem: &Problem) -> bool {
        self.source.text.contains(CASES_HEADING)
            && self.heading().is_none_or(|heading| heading.problem == problem)
    }

    fn heading(&self) -> Option<Heading> {
        Heading::of_file(&self.source.text, self.language?.lexicon)
    }

    pub fn build(
        &self,
        problem: &'static Problem,
        site: Site,
        memory_mib: u64,
        checks: Checks,
    ) -> Build {
        let refusal = |text| Build {
            outcome: Err(CompileErrors::of_whole_file(text).into()),
            notes: Vec::new(),
        };
        let Some(language) = self.language else {
            return refusal(
                self.no_language() + "\nIf it is in one of them, name that with --language.",
            );
        };
        if self.source.text.trim().is_empty() {
            let (name, function) = (&self.source.name, function_name(problem, language));
            return refusal(format!(
                "{name} is empty, so it has no function named `{function}`. Is it saved?"
            ));
        }
        let marking = Marking::of(&self.source, language, problem);
        let source = &marking.marked_source();
        let task = Task { source, problem, site, memory_mib };
        let Built { numbered, outcome, .. } = (language.build)(task, checks);
        Build {
            outcome: outcome.map_err(|error| self.blame(error, language, task)),
            notes: self.notes_on_reading(&marking, language, &numbered),
        }
    }

    /// The text for a site's editor, and why the site may not take it.
    pub fn paste(
        &self,
        problem: &'static Problem,
        site: Site,
    ) -> Result<(String, Vec<Note>), Error> {
        let language = self.language.ok_or_else(|| self.no_language())?;
        if self.source.text.trim().is_empty() {
            return Err(Error(format!("{} is empty", self.source.name)));
        }
        let marking = Marking::of(&self.source, language, problem);
        let source = &marking.marked_source();
        let task = Task::new(source, problem, site);
        let Built { shown, numbered, outcome } = (language.paste)(task)?;
        let notes = match outcome.map_err(|error| self.blame(error, language, task)) {
            // Without a verdict, nothing shows that the division does harm.
            Ok(notes) => {
                notes.into_iter().filter(|note| !matches!(note, Note::Python2(_))).collect()
            }
            Err(BuildError::CompileError(_)) => {
                vec![Note::DidNotCompile { name: self.source.name.clone() }]
            }
            Err(BuildError::Trouble(error)) => vec![Note::NotChecked(error.to_string())],
        };
        let shown = starter_comments::cut_from(shown, &source.text, language.lexicon);
        Ok((shown, [self.notes_on_reading(&marking, language, &numbered), notes].concat()))
    }

    /// `paste` has the file's line numbers.
    fn notes_on_reading(&self, marking: &Marking, language: &Language, paste: &str) -> Vec<Note> {
        let mut notes = Vec::from_iter(self.fence_note.clone());
        notes.extend(
            self.has_lost_bytes.then(|| lost_bytes::note(paste, language.lexicon)).flatten(),
        );
        notes.extend(marking.notes(paste));
        notes
    }

    fn no_language(&self) -> String {
        let names = joined(LANGUAGES.map(|language| language.name), ", ");
        format!("{} is in none of the languages that are judged: {names}.", self.source.name)
    }

    /// Decides whose fault a failed build is. The file is blamed only on evidence.
    fn blame(&self, error: BuildError, language: &'static Language, task: Task) -> BuildError {
        let BuildError::CompileError(errors) = error else { return error };
        if !errors.start_in_file
            && let Err(trouble) = build_control(language, task, Checks::On)
        {
            return trouble.into();
        }
        advice::added_to(errors, &self.source, language, &function_name(task.problem, language))
            .into()
    }

    /// The text that a tool or a program wrote, with the file's own name in it.
    pub fn named_in(&self, text: &str) -> String {
        let extension = self.language.map_or("", |language| language.extensions[0]);
        let file = format!("{STEM}.{extension}");
        text.replace(&format!("./{file}"), &file).replace(&file, &self.source.name)
    }
}

/// The file for the solution, if the path is a Cargo package.
pub fn in_package(path: &Path) -> Option<PathBuf> {
    let files = rust::ROOTS.map(|file| path.join("src").join(file));
    files.into_iter().find(|file| file.is_file())
}

pub fn language_of(file: &Path) -> Option<&'static Language> {
    languages::of_extension(file.extension()?.to_str()?)
}

/// Builds a solution that is known to be good. Any failure is then the judge's trouble.
pub fn build_control(
    language: &'static Language,
    task: Task,
    checks: Checks,
) -> Result<Program, Error> {
    let control =
        Submission::new("solution", &(language.control)(task.problem), Stated::language(language));
    (language.build)(Task { source: &control.source, ..task }, checks).outcome.map_err(|error| {
        match error {
            BuildError::Trouble(error) => error,
            BuildError::CompileError(errors) => {
                let what =
                    format!("the {} tools here cannot build even a right solution", language.name);
                tool::trouble(&what, &control.named_in(&errors.to_string()), language.remedy)
            }
        }
    })
}

fn function_name(problem: &Problem, language: &Language) -> String {
    if language == &rust::LANGUAGE {
        problem.function.to_owned()
    } else {
        problem.function_in_camel_case()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::PROBLEMS;

    #[test]
    fn the_text_tells_the_language() {
        for (text, language) in [
            ("/* def f(self): */ fn sliding_puzzle(b: Grid) -> i32 { 0 }", Some("Rust")),
            ("", Some("Rust")),
            (
                "# an impl\nclass Solution:\n  def slidingPuzzle(self, b):\n    return 0",
                Some("Python"),
            ),
            ("int slidingPuzzle(vector<vector<int>>& b) { return 0; }", Some("C++")),
            ("class Solution { public int slidingPuzzle(int[][] b) { return 0; } }", Some("Java")),
            ("class Solution { public int SlidingPuzzle(int[][] b) { return 0; } }", None),
            ("func slidingPuzzle(board [][]int) int { return 0 }", None),
            ("var slidingPuzzle = function(board) { return 0; };", None),
            ("def sliding_puzzle(board)\n  0\nend", None),
            ("#include <stdlib.h>\nint slidingPuzzle(int** board, int size) { return 0; }", None),
        ] {
            let found = Submission::new("", text, Stated::default()).language;
            assert_eq!(found.map(|language| language.name), language, "{text}");
        }
    }

    #[test]
    fn a_fenced_solution_keeps_its_line_numbers() {
        let solution = "def slidingPuzzle(board):\n  return 0\n";
        let notes =
            format!("Notes\n```\nInput: 1\n```\n```python\n{solution}```\n~~~\n{solution}~~~");
        let submission = Submission::new("", &notes, Stated::default());
        assert_eq!(submission.source.text, format!("\n\n\n\n\n{solution}"));
        assert_eq!(submission.fence_note, Some(Note::FenceTaken { line: 6, others: vec![10] }));
    }

    #[test]
    fn the_stated_problem_chooses_among_the_fences() {
        let page = "```\ndef slidingPuzzle(b):\n```\n```\nfn jigsaw_puzzle() {}\n```";
        for (problem, language) in [(0, "Python"), (1, "Python"), (2, "Rust")] {
            let stated = Stated { language: None, problem: Some(&PROBLEMS[problem]) };
            let submission = Submission::new("", page, stated);
            assert_eq!(submission.language.unwrap().name, language);
            assert_eq!(submission.fence_note.is_some(), problem == 1);
        }
    }
}
