//! Python: `check.py` reports what a compiler would, and the driver loads the paste.

mod advice;
mod check;
mod findings;
mod lintcode;
mod paste;
mod python_2;
mod starter;

use std::time::Duration;

use super::builder;
use crate::paste::draft::Draft;
use crate::problem::Problem;
use crate::problem::site::Site;
use crate::process::temp_dir::TempDir;
use crate::process::tool;
use crate::program::{BuildError, Built, CompileErrors, Language, MemoryLimit, Program, Task};
use crate::source::lexicon;
use crate::source::tokens::tokenize;
use check::{SCRIPTS_FOLDER, SOURCE_FILE};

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
    build: |task, _| build(task),
    paste: |task| Ok(build(task).with_notes_alone()),
    control: |problem| starter::stub(problem, Site::LeetCode),
    remedy: check::REMEDY,
    starter: starter::STARTER,
    blames_checks: |_| None,
};

/// What follows each `def`, without any comment.
fn definitions(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| {
        line.trim_start().strip_prefix("def")?.strip_prefix(char::is_whitespace)?.split('#').next()
    })
}

fn attempts(text: &str, problem: &Problem) -> Vec<usize> {
    let tokens = tokenize(text, &lexicon::PYTHON);
    let spellings = [problem.function, &problem.function_in_camel_case()];
    spellings.map(|name| tokens.offsets_of(&["def", name])).concat()
}

/// A file that cannot be read as Python is given as it is.
fn build(task: Task) -> Built<Program> {
    try_build(task).unwrap_or_else(|error| {
        let source = task.source.marked_alone().unwrap_or(task.source.clone());
        builder::built(&Draft::new(&source.text, Vec::new()), &lexicon::PYTHON, Err(error))
    })
}

fn try_build(task: Task) -> Result<Built<Program>, BuildError> {
    let folder = TempDir::new()?;
    let mut findings = check::run(task, &folder)?;
    if let Some(mut error) = findings.error {
        error.text = advice::added_to(error.text);
        return Err(CompileErrors::on_lines(vec![error]).into());
    }
    let function = starter::function(task.problem, task.site);
    let Some(mut draft) = paste::draft(task, &mut findings) else {
        return Err(task
            .mismatch(&function, false, &starter::stub(task.problem, task.site))
            .into());
    };
    let numbered = draft.numbered();
    draft.notes.extend(python_2::note(&task.source.text, &numbered));
    folder.write(SOURCE_FILE, &numbered)?;
    folder.write(&format!("{SCRIPTS_FOLDER}/ending.py"), &draft.ending)?;
    // It starts in the user's folder, which a relative `PYTHONPATH` means. The driver then leaves.
    let mut command = check::in_utf8(tool::as_the_user_would(&findings.interpreter));
    let mut kept = draft.pieces.iter().filter(|piece| piece.is_kept());
    let has_way_out = kept.any(|piece| findings.ways_out.contains(&piece.bytes.start));
    let mode = if has_way_out { "guarded" } else { "free" };
    command.arg(folder.path().join(SCRIPTS_FOLDER).join("driver.py"));
    command.args([&function, check::RECURSION_LIMIT, mode]);
    // So that a set has the same order on every run.
    command.env("PYTHONHASHSEED", "0");
    let warnings = findings.warnings.iter();
    let mut program = Program {
        folder,
        command,
        remedy: LANGUAGE.remedy,
        memory_limit: MemoryLimit::Watched,
        cause_of_death: |_, _| None,
        with_advice: advice::added_to,
        runtime_words: &[],
        notes: draft.notes(),
        warnings: warnings.map(|(line, text)| format!("{SOURCE_FILE}:{line}: {text}")).collect(),
    };
    // These changes only spell out what the driver does, so they must not move the judged lines.
    if task.site == Site::LintCode {
        program.notes.extend(lintcode::make_plain(&mut draft, &findings));
    }
    Ok(Built { shown: draft.shown(&lexicon::PYTHON), numbered, outcome: Ok(program) })
}
