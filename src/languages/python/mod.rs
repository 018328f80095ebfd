//! Python: `check.py` reports what a compiler would, and the driver loads the file itself.

mod findings;
mod starter;

use std::ops::Range;
use std::process::Command;
use std::time::Duration;

use super::as_pasted;
use crate::note::Note;
use crate::problem::Problem;
use crate::process::temp_dir::TempDir;
use crate::program::{BuildError, Checks, CompileErrors, Language, MemoryLimit, Program, Task};
use crate::source::lexicon;
use crate::source::target::Target;
use crate::source::tokens::tokenize;
use crate::text::{line_of, plain_spaces};
use findings::Findings;

pub static LANGUAGE: Language = Language {
    name: "Python",
    extensions: &["py", "py3"],
    lexicon: &lexicon::PYTHON,
    time_factor: 5,
    warm_up: Duration::ZERO,
    has_strict_checks: false,
    is_written_in: |text| {
        definitions(text)
            .any(|rest| rest.trim_end().ends_with([':', '(', ',']) || rest.contains("(self"))
    },
    attempts,
    build,
    paste: |task| Ok(as_pasted::paste(task, &LANGUAGE)),
    control: starter::stub,
    remedy: findings::REMEDY,
    starter: starter::STARTER,
    blames_checks: |_| None,
};

/// What follows each `def`, without any comment.
fn definitions(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| {
        line.trim_start().strip_prefix("def")?.strip_prefix(char::is_whitespace)?.split('#').next()
    })
}

fn attempts(text: &str, problem: &Problem) -> bool {
    let tokens = tokenize(text, &lexicon::PYTHON);
    tokens.has(&["def", problem.function])
        || tokens.has(&["def", &problem.function_in_camel_case()])
}

fn build(task: Task, _: Checks) -> Result<Program, BuildError> {
    let folder = TempDir::new()?;
    folder.write("driver.py", include_str!("driver.py"))?;
    folder.write("__submission__.py", &plain_spaces(&task.source.text))?;
    let marked = marked_lines(task);
    let bounds = [marked.start, marked.end].map(|line| line.to_string());
    let Findings { interpreter, error, warnings, mut outline, unmarked } =
        Findings::of(&folder, &bounds)?;
    if let Some(error) = error {
        return Err(CompileErrors::on_lines(vec![error]).into());
    }
    let name = task.problem.function_in_camel_case();
    outline
        .functions
        .retain(|function| function.name == name || function.name == task.problem.function);
    outline.functions.retain(|function| marked.contains(&function.line));
    let Some(Target { function, choice }) = outline.target(".") else {
        return Err(task.mismatch(&name, false, &starter::stub(task.problem)).into());
    };
    let mut command = findings::in_utf8(Command::new(interpreter));
    command.args(["driver.py", &function.scopes.concat(), &function.name]).args(bounds);
    // So that a set has the same order on every run.
    command.env("PYTHONHASHSEED", "0");
    Ok(Program {
        folder,
        command,
        remedy: LANGUAGE.remedy,
        memory_limit: MemoryLimit::Watched,
        cause_of_death: |_, _| None,
        notes: choice
            .into_iter()
            .chain(unmarked.map(|line| Note::MarkedPartNeeds { line }))
            .collect(),
        warnings,
    })
}

/// The lines that an editor's plug-in would submit.
fn marked_lines(task: Task) -> Range<usize> {
    let text = &task.source.text;
    let marked = task.source.marked.clone().unwrap_or(0..text.len());
    line_of(text, marked.start)..line_of(text, marked.end) + 1
}
