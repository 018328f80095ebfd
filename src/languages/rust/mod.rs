//! Rust: from a saved file to the paste, and from the paste to a program.

mod compiler;
mod diagnostics;
pub mod package;
pub mod site_model;

use std::process::Command;
use std::time::Duration;

use crate::error::Error;
use crate::paste::pruning::Pruning;
use crate::paste::{Found, Paste, items, outline};
use crate::problem::Problem;
use crate::process::temp_dir::TempDir;
use crate::process::tool::Finished;
use crate::program::{BuildError, Checks, Language, MemoryLimit, Pasted, Program, Task};
use crate::source::lexicon;
use crate::source::tokens::{Token, tokenize};
use compiler::Product;

pub static LANGUAGE: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    time_factor: 1,
    warm_up: Duration::ZERO,
    has_strict_checks: false,
    is_written_in,
    attempts,
    build,
    control: |problem| problem.variants[0].source.to_owned(),
    remedy: "install Rust 1.88 or later, or set RUSTC to such a compiler",
    blames_checks: diagnostics::overflow,
};

/// Oldest first. A file that needs a newer one than its site has is still judged.
const EDITIONS: [&str; 3] = ["2018", "2021", "2024"];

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
    is_broken_attempt || !outline::functions(&items, problem.function, None).is_empty()
}

fn build(task: Task, checks: Checks) -> Result<Program, BuildError> {
    let (paste, folder, finished) = compile(task, Product::Program(checks))?;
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
        notes: paste.choice.into_iter().chain(site_notes).collect(),
        warnings: diagnostics::warnings(&finished.output, task),
    })
}

/// The first paste that compiles. The tidy one in the site's edition is tried first.
fn compile(task: Task, product: Product) -> Result<(Paste, TempDir, Finished), BuildError> {
    let mut failures = Vec::new();
    'tries: for care in [Pruning::Tidy, Pruning::Cautious] {
        for edition in
            EDITIONS.into_iter().skip_while(|&edition| edition != task.site.rust().edition)
        {
            let paste = Paste::of(task.source, task.problem, task.site, care);
            let (folder, finished) = compiler::compile(&paste, task.problem, edition, product)?;
            if finished.is_success {
                return Ok((paste, folder, finished));
            }
            // No other cut or edition mends a slow compiler.
            let is_hopeless = finished.is_out_of_time || finished.mentions(&["taking a long time"]);
            failures.push((paste, finished));
            if is_hopeless {
                break 'tries;
            }
        }
    }
    // In the wrong edition, a file has false errors beside its true ones.
    let tidy = failures.iter().filter(|(paste, _)| paste.care == Pruning::Tidy);
    let (paste, finished) = tidy
        .min_by_key(|(_, finished)| finished.output.matches("\nerror").count())
        .unwrap_or(&failures[0]);
    Err(diagnostics::errors(&finished.output, task, paste).into())
}

/// The file as it goes into a site, and why the site may not take it.
pub fn paste(task: Task) -> Result<Pasted, Error> {
    let (name, function) = (&task.source.name, task.problem.function);
    let (paste, notes) = match compile(task, Product::CheckOnly) {
        Ok((paste, ..)) => {
            let notes =
                paste.choice.iter().cloned().chain(site_model::notes(&paste, task)).collect();
            (paste, Ok(notes))
        }
        Err(error) => (Paste::of(task.source, task.problem, task.site, Pruning::Tidy), Err(error)),
    };
    if paste.found == Found::Nowhere && !task.source.text.contains(function) {
        return Err(Error(format!(
            "{name} has no function named `{function}`; name its problem with --problem"
        )));
    }
    Ok((paste.shown, notes))
}
