//! Rust: from a saved file to the paste, and from the paste to a program.

mod attempt;
mod check;
mod compiler;
mod diagnostics;
mod site_model;
mod starter;

use std::process::Command;
use std::time::Duration;

use crate::error::Error;
use crate::note::Note;
use crate::paste::rust::outline::{self, Candidate};
use crate::paste::rust::pieces::Declarer;
use crate::paste::rust::{Found, Paste, items};
use crate::problem::Problem;
use crate::program::{Built, Checks, Language, MemoryLimit, Program, Task};
use crate::source::lexicon;
use crate::source::tokens::{Token, tokenize};
use attempt::Attempt;
use compiler::Product;
pub use starter::{ROOTS, is_from_new};

pub static LANGUAGE: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    lexicon: &lexicon::RUST,
    time_factor: 1,
    warm_up: Duration::ZERO,
    has_strict_checks: false,
    is_written_in,
    attempts,
    build,
    paste,
    control: |problem| problem.variants[0].source.to_owned(),
    remedy: "install Rust 1.88 or later, or set RUSTC to such a compiler",
    starter: starter::STARTER,
    blames_checks: diagnostics::overflow,
};

fn is_written_in(text: &str) -> bool {
    let tokens = tokenize(text, &lexicon::RUST);
    let is_function = |three: &[Token]| three[0].text == "fn" && matches!(three[2].text, "(" | "<");
    tokens.list.is_empty()
        || tokens.list.windows(3).any(is_function)
        || tokens.has(&["impl", "Solution"])
}

fn attempts(text: &str, problem: &Problem) -> Vec<usize> {
    let tokens = tokenize(text, &lexicon::RUST);
    // A bracket that is not closed hides the items after it.
    if !tokens.is_complete {
        return tokens.offsets_of(&["fn", problem.function]);
    }
    let items = items::parse(text, &tokens);
    outline::functions(&items, problem.function).iter().map(Candidate::offset).collect()
}

/// The best attempt at the task, and what `finish` makes of it if it compiled.
fn built<Made>(
    task: Task,
    product: Product,
    finish: impl FnOnce(Attempt) -> Made,
) -> (Found, Built<Made>) {
    let (paste, outcome) = match attempt::best(task, product) {
        Ok(attempt) => (attempt.paste.clone(), attempt.outcome(task).map(|()| finish(attempt))),
        Err(trouble) => {
            (Paste::of(task.source, task.problem, task.site, Declarer::Site), Err(trouble.into()))
        }
    };
    let built = Built { shown: paste.shown(), numbered: paste.numbered(), outcome };
    (paste.found, built)
}

fn build(task: Task, checks: Checks) -> Built<Program> {
    built(task, Product::Program(checks), |attempt| program(attempt, task, checks)).1
}

fn program(Attempt { paste, folder, finished }: Attempt, task: Task, checks: Checks) -> Program {
    let mut command = Command::new(folder.program(compiler::PROGRAM));
    command.env("RUST_BACKTRACE", "0");
    let site_notes =
        if checks == Checks::On { site_model::notes(&paste, task) } else { Vec::new() };
    Program {
        folder,
        command,
        remedy: LANGUAGE.remedy,
        memory_limit: MemoryLimit::CountedByDriver,
        cause_of_death: diagnostics::stack_overflow,
        with_advice: |words| words,
        runtime_words: &["has overflowed its stack", "fatal runtime error: "],
        notes: paste.choice.into_iter().chain(site_notes).collect(),
        warnings: diagnostics::warnings(&finished.output, task),
    }
}

/// The file as it goes into a site, and why the site may not take it.
fn paste(task: Task) -> Result<Built<Vec<Note>>, Error> {
    let (name, function) = (&task.source.name, task.problem.function);
    let (found, built) = built(task, Product::CheckOnly, |Attempt { paste, .. }| {
        paste.choice.iter().cloned().chain(site_model::notes(&paste, task)).collect()
    });
    if found == Found::Nowhere && !task.source.text.contains(function) {
        return Err(Error(format!(
            "{name} has no function named `{function}`; name its problem with --problem"
        )));
    }
    Ok(built)
}
