//! Rust: from a saved file to the paste, and from the paste to a program.

mod compiler;
mod diagnostics;
pub mod package;
pub mod site_model;

use std::process::Command;
use std::time::Duration;

use crate::judge::verdict::Fault;
use crate::paste::{Found, Paste, Pruning, items, outline};
use crate::problem::Problem;
use crate::process::temp_dir::TempDir;
use crate::program::{Built, Language, Program, Task};
use crate::source::file::Submission;
use crate::source::tokens::{Lexicon, Token, tokenize};
use compiler::Product;

pub static LANGUAGE: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    time_factor: 1,
    warm_up: Duration::ZERO,
    is_written_in,
    attempts,
    build,
};

pub const LEXICON: Lexicon = Lexicon {
    nests_comments: true,
    raw_string: |text| {
        let hashes = ["r", "br", "cr"].into_iter().find_map(|prefix| text.strip_prefix(prefix))?;
        let body = hashes.trim_start_matches('#').strip_prefix('"')?;
        Some((text.len() - body.len(), format!("\"{}", &hashes[..hashes.len() - body.len() - 1])))
    },
};

/// Oldest first. A file that needs a newer one than its site has is still judged.
const EDITIONS: [&str; 3] = ["2018", "2021", "2024"];

fn is_written_in(text: &str) -> bool {
    let tokens = tokenize(text, &LEXICON);
    let is_function = |three: &[Token]| three[0].text == "fn" && matches!(three[2].text, "(" | "<");
    tokens.list.is_empty()
        || tokens.list.windows(3).any(is_function)
        || tokens.has(&["impl", "Solution"])
}

fn attempts(text: &str, problem: &Problem) -> bool {
    let tokens = tokenize(text, &LEXICON);
    let items = items::parse(text, &tokens);
    // A bracket that is not closed hides the items after it.
    let is_broken_attempt = !tokens.is_complete && tokens.has(&["fn", problem.function]);
    is_broken_attempt || !outline::functions(&items, problem.function, None).is_empty()
}

struct Compiled<'a> {
    task: Task<'a>,
    paste: Paste,
    product: Product,
    temp_dir: TempDir,
    warnings: Vec<String>,
    remarks: Vec<String>,
}

fn build(task: Task<'_>) -> Result<Built<'_>, String> {
    let product = if task.is_only_timed { Product::Program } else { Product::OverflowChecks };
    Ok(Built::from(compile(task, product)?))
}

/// Tries the tidy paste in the site's edition first. The inner `Err` is for the user.
fn compile(task: Task<'_>, product: Product) -> Result<Result<Compiled<'_>, String>, String> {
    let mut failures = Vec::new();
    'tries: for care in [Pruning::Tidy, Pruning::Cautious] {
        for edition in
            EDITIONS.into_iter().skip_while(|&edition| edition != task.site.rust().edition)
        {
            let paste = Paste::of(task, care);
            let (temp_dir, finished) = compiler::compile(&paste, task.problem, edition, product)?;
            if finished.is_success {
                let warnings = diagnostics::warnings(&finished.output, task);
                let remarks = paste.remark.iter().cloned().collect();
                return Ok(Ok(Compiled { task, paste, product, temp_dir, warnings, remarks }));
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
    if let Some(errors) = diagnostics::errors(&finished.output, task, paste) {
        return Ok(Err(errors));
    }
    // No error points at the file. It is to blame only if a known good one compiles.
    let submission = &Submission::new("", task.problem.variants[0].source, Some(&LANGUAGE));
    let control = Paste::of(Task { submission, ..task }, Pruning::Tidy);
    match compiler::compile(&control, task.problem, EDITIONS[2], product)? {
        (_, control) if control.is_success => Ok(Err(finished.headline())),
        (_, control) => Err(compiler::trouble(&control)),
    }
}

/// A file as it goes into a site.
pub struct Shown {
    pub text: String,
    /// Why the site may not take it, and the like.
    pub notes: Vec<String>,
}

pub fn show(task: Task) -> Result<Shown, String> {
    let (name, function) = (&task.submission.name, task.problem.function);
    let compiled = compile(task, Product::CheckOnly).unwrap_or_else(Err);
    let (paste, notes) = match compiled {
        Ok(Compiled { paste, remarks, .. }) => {
            let notes = [remarks, site_model::notes(&paste, task)].concat();
            (paste, notes)
        }
        Err(_) => {
            let note = format!(
                "{name} did not compile here, so the site may refuse it too; `judge` tells why."
            );
            (Paste::of(task, Pruning::Tidy), vec![note])
        }
    };
    if paste.found == Found::Nowhere && !task.submission.source.contains(function) {
        return Err(format!(
            "{name} has no function named `{function}`; name its problem with --problem"
        ));
    }
    Ok(Shown { text: paste.shown, notes })
}

impl Program for Compiled<'_> {
    fn temp_dir(&self) -> &TempDir {
        &self.temp_dir
    }

    fn command(&self, _: u64) -> Command {
        let mut command = Command::new(self.temp_dir.program(compiler::PROGRAM));
        command.env("RUST_BACKTRACE", "0");
        command
    }

    fn keeps_memory_limit(&self) -> bool {
        true
    }

    fn cause_of_death(&self, last_words: &str) -> Option<Fault> {
        let has_overflowed = last_words.contains("has overflowed its stack");
        has_overflowed.then(|| Fault::Crash("The solution had a stack overflow.".to_owned()))
    }

    /// Until an overflow, the two builds do the same. So most files are compiled only once.
    fn without_check(&self, fault: &Fault) -> Result<Option<Built<'_>>, String> {
        let note = match fault {
            Fault::Crash(panic) if self.product == Product::OverflowChecks => {
                diagnostics::overflow(panic)
            }
            _ => None,
        };
        let Some(note) = note else { return Ok(None) };
        let mut wrapping = compile(self.task, Product::Program)?;
        if let Ok(compiled) = &mut wrapping {
            compiled.remarks.push(note);
        }
        Ok(Some(wrapping.into()))
    }

    fn remarks(&self) -> &[String] {
        &self.remarks
    }

    fn warnings(&self) -> &[String] {
        &self.warnings
    }

    fn review(&self) -> Vec<String> {
        site_model::notes(&self.paste, self.task)
    }
}
