//! Compiles a submission, and tells its faults from the toolchain's.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{self, PathBuf};
use std::time::Duration;

use super::scratch::{ROOM_REMEDY, Scratch};
use super::submission::Submission;
use super::{diagnostics, glue, guard, process};
use crate::input::excerpt;
use crate::problem::Problem;

const TIME_LIMIT: Duration = Duration::from_secs(20);

const FLAGS: &[&str] = &[
    // As LeetCode is reported to compile.
    "--edition=2024",
    "-Copt-level=2",
    "-Coverflow-checks=off",
    // Not `--cap-lints allow`: a lint is what stops an endless `const`.
    "-Awarnings",
    // The wrapping causes these two, so a `#![deny]` in the file must not make them errors.
    "--force-warn=dead_code",
    "--force-warn=unused_imports",
    "-Cstrip=symbols",
    "--color=never",
    "--crate-name=solution",
];

/// A compiled submission.
pub struct Program {
    pub scratch: Scratch,
}

impl Program {
    pub fn path(&self) -> PathBuf {
        self.scratch.path().join(format!("solution{EXE_SUFFIX}"))
    }
}

pub enum Compiled {
    Program(Program),
    /// What to tell the user about their file.
    Rejected(String),
}

/// An `Err` is the judge's own trouble, with its remedy.
pub fn compile(problem: &Problem, submission: &Submission) -> Result<Compiled, String> {
    if submission.outline.is_another_language {
        let (name, signature) = (&submission.name, problem.signature());
        let message = format!("{name} does not look like Rust, and only Rust is judged.");
        return Ok(Compiled::Rejected(format!("{message}\nExpected `{signature}`.")));
    }
    let output = match build(problem, submission)? {
        Built::Program(program) => return Ok(Compiled::Program(program)),
        Built::Failed(output) => output,
    };
    if let Some(errors) = diagnostics::explain(&output, problem, submission) {
        return Ok(Compiled::Rejected(errors));
    }
    // No error points at the file. It is to blame only if a known good one compiles.
    let control = Submission::new("", problem.variants[0].source);
    match build(problem, &control)? {
        Built::Program(_) => Ok(Compiled::Rejected(headline(&output))),
        Built::Failed(output) => Err(toolchain_trouble(&output)),
    }
}

enum Built {
    Program(Program),
    Failed(String),
}

fn build(problem: &Problem, submission: &Submission) -> Result<Built, String> {
    let program = Program { scratch: Scratch::new()? };
    for (file, text) in glue::program(problem, submission) {
        program.scratch.write(file, &text)?;
    }
    let cannot_run = |error: std::io::Error| toolchain_trouble(&error.to_string());
    let mut command = guard::guarded(compiler().as_os_str()).map_err(cannot_run)?;
    command.args(FLAGS).arg(glue::ROOT_FILE).current_dir(program.scratch.path());
    // Whatever the linker leaves behind goes with the folder.
    command.env("TMPDIR", program.scratch.path());
    let finished = process::run(command, TIME_LIMIT, 1).map_err(cannot_run)?;
    let output = String::from_utf8_lossy(&finished.output.by_case[0].start);
    Ok(match finished.status {
        Some(status) if status.success() && program.path().exists() => Built::Program(program),
        Some(_) => Built::Failed(output.into_owned()),
        None => {
            Built::Failed(format!("error: compiling took more than {} s", TIME_LIMIT.as_secs()))
        }
    })
}

fn compiler() -> PathBuf {
    let named = env::var_os("RUSTC").filter(|name| !name.is_empty());
    let compiler = PathBuf::from(named.unwrap_or("rustc".into()));
    // It runs in the scratch folder, where a relative path would mean something else.
    match compiler.components().count() {
        1 => compiler,
        _ => path::absolute(&compiler).unwrap_or(compiler),
    }
}

fn headline(output: &str) -> String {
    let first_error = output.lines().find(|line| line.starts_with("error"));
    let first_line = output.lines().next().filter(|line| !line.starts_with("warning"));
    excerpt(first_error.or(first_line).unwrap_or("it made no program"), 200)
}

fn toolchain_trouble(output: &str) -> String {
    let mentions = |words: &[&str]| words.iter().any(|word| output.contains(word));
    let remedy =
        if mentions(&["No space left", "quota", "not enough space", "signal 7", "Bus error"]) {
            ROOM_REMEDY
        } else if mentions(&["linker", "linking with"]) {
            "install a C linker: gcc or clang, Xcode's command line tools, or the MSVC build tools"
        } else {
            "install Rust 1.88 or later, or set RUSTC to such a compiler"
        };
    format!(
        "the compiler `{}` does not work here ({}); {remedy}",
        compiler().display(),
        headline(output)
    )
}
