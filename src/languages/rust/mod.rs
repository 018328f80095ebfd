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
use crate::paste::rust::pieces::Declarer;
use crate::paste::rust::{Found, Paste, items, outline};
use crate::problem::Problem;
use crate::program::{BuildError, Checks, Language, MemoryLimit, Pasted, Program, Task};
use crate::source::lexicon;
use crate::source::tokens::{Token, tokenize};
use attempt::Attempt;
use compiler::Product;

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

fn attempts(text: &str, problem: &Problem) -> bool {
    let tokens = tokenize(text, &lexicon::RUST);
    let items = items::parse(text, &tokens);
    // A bracket that is not closed hides the items after it.
    let is_broken_attempt = !tokens.is_complete && tokens.has(&["fn", problem.function]);
    is_broken_attempt || !outline::functions(&items, problem.function).is_empty()
}

fn build(task: Task, checks: Checks) -> Result<Program, BuildError> {
    let attempt = attempt::best(task, Product::Program(checks))?;
    attempt.outcome(task)?;
    let Attempt { paste, folder, finished } = attempt;
    let mut command = Command::new(folder.program(compiler::PROGRAM));
    command.env("RUST_BACKTRACE", "0");
    let site_notes =
        if checks == Checks::On { site_model::notes(&paste, task) } else { Vec::new() };
    Ok(Program {
        folder,
        command,
        remedy: LANGUAGE.remedy,
        memory_limit: MemoryLimit::CountedByDriver,
        cause_of_death: diagnostics::stack_overflow,
        runtime_words: &["has overflowed its stack", "fatal runtime error: "],
        notes: paste.choice.into_iter().chain(site_notes).collect(),
        warnings: diagnostics::warnings(&finished.output, task),
    })
}

/// The file as it goes into a site, and why the site may not take it.
fn paste(task: Task) -> Result<Pasted, Error> {
    let (name, function) = (&task.source.name, task.problem.function);
    let (paste, outcome) = match attempt::best(task, Product::CheckOnly) {
        Ok(attempt) => (attempt.paste.clone(), attempt.outcome(task)),
        Err(trouble) => {
            (Paste::of(task.source, task.problem, task.site, Declarer::Site), Err(trouble.into()))
        }
    };
    if paste.found == Found::Nowhere && !task.source.text.contains(function) {
        return Err(Error(format!(
            "{name} has no function named `{function}`; name its problem with --problem"
        )));
    }
    let notes = outcome
        .map(|()| paste.choice.iter().cloned().chain(site_model::notes(&paste, task)).collect());
    Ok((paste.shown(), notes))
}
