//! A file that is pasted as it is. In C++ and Java it is built whatever its `main` and its tests need.

use crate::note::Note;
use crate::program::{BuildError, Checks, CompileErrors, Language, Pasted, Program, Task};
use crate::source::file::Source;
use crate::source::pruning::{self, Fate, Piece};
use crate::source::{classes, scaffolding};
use crate::text::{blank, plain_spaces};

type Compile<'a> = &'a dyn Fn(&str) -> Result<Program, BuildError>;

/// The text that is pasted: the marked part if that has the function, or else all of it.
pub fn text(task: Task, language: &Language) -> String {
    plain_spaces(&marked_part(task, language).unwrap_or(task.source.text.clone()))
}

/// The same text without empty lines around it, and the notes of its build.
pub fn paste(task: Task, language: &Language) -> Pasted {
    let notes = (language.build)(task, Checks::Off).map(|program| program.notes);
    (text(task, language).trim_start_matches('\n').trim_end().to_owned(), notes)
}

fn marked_part(task: Task, _: &Language) -> Option<String> {
    task.source.marked_alone().map(|source| source.text)
}

/// Compiles the marked part or, if that needs more, as much of the file as compiles.
pub fn build(task: Task, language: &Language, compile: Compile) -> Result<Program, BuildError> {
    let mut note = None;
    if let Some(part) = marked_part(task, language) {
        match compile(&plain_spaces(&part)) {
            Err(BuildError::CompileError(errors)) if !errors.is_out_of_time => {
                note = Some(Note::MarkedPartFails { line: errors.lines().next() });
            }
            outcome => return outcome,
        }
    }
    let mut program = build_pruned(task, language, compile)?;
    program.notes.extend(note);
    Ok(program)
}

/// Compiles the file again and again, each time without the spare pieces that had errors.
fn build_pruned(task: Task, language: &Language, compile: Compile) -> Result<Program, BuildError> {
    let file = Source { text: plain_spaces(&task.source.text), ..task.source.clone() };
    let target = classes::outline(&file.text, language.lexicon, task.problem).target("");
    let mut pieces = target.map_or(Vec::new(), |target| {
        scaffolding::pieces(&file, language.lexicon, &target.function)
    });
    let mut failures = Vec::new();
    loop {
        let mut text = file.text.clone();
        for piece in pieces.iter().filter(|piece| !piece.is_kept()) {
            blank(&mut text, piece.bytes.clone());
        }
        let errors = match compile(&text) {
            Ok(mut program) => {
                let first = pieces.iter().find(|piece| !piece.is_kept() && !piece.is_unmarked);
                program.notes.extend(first.map(|piece| Note::LeftOut { line: piece.line }));
                return Ok(program);
            }
            Err(BuildError::CompileError(errors)) if !errors.is_out_of_time => errors,
            Err(other) => return Err(other),
        };
        if !drop_faulty(&mut pieces, &errors, &file.text) {
            return Err(solutions_errors(errors, failures, &mut pieces, &file.text).into());
        }
        failures.push(errors);
    }
}

fn holds(piece: &Piece<()>, line: usize, text: &str) -> bool {
    (piece.line..=piece.line + text[piece.bytes.clone()].matches('\n').count()).contains(&line)
}

/// Drops each spare piece that has an error, and returns whether there was one. An error on no
/// line, such as the linker's, is taken to be in what only `main` or a test needs.
fn drop_faulty(pieces: &mut [Piece<()>], errors: &CompileErrors, text: &str) -> bool {
    let for_scaffolding = pruning::reached_from(pieces, |piece| piece.is_scaffolding);
    let for_solution = pruning::reached_from(pieces, |piece| piece.fate == Fate::Needed);
    let mut has_dropped = false;
    for (index, piece) in
        pieces.iter_mut().enumerate().filter(|(_, piece)| piece.fate == Fate::Spare)
    {
        let is_faulty = match errors.lines().next() {
            Some(_) => errors.lines().any(|line| holds(piece, line, text)),
            None => for_scaffolding.contains(&index) && !for_solution.contains(&index),
        };
        if is_faulty {
            (piece.fate, has_dropped) = (Fate::Dropped, true);
        }
    }
    has_dropped
}

/// The errors to report. If the solution needs a piece that was dropped, the last ones only say
/// that it is gone, and the real ones are those for which it went.
fn solutions_errors(
    last: CompileErrors,
    earlier: Vec<CompileErrors>,
    pieces: &mut [Piece<()>],
    text: &str,
) -> CompileErrors {
    if !pruning::restore(pieces) {
        return last;
    }
    let is_kept = |line| pieces.iter().any(|piece| piece.is_kept() && holds(piece, line, text));
    for mut errors in earlier {
        errors.list.retain(|error| error.line.is_none_or(is_kept));
        if errors.lines().next().is_some() {
            return errors;
        }
    }
    last
}
