//! C++: the file is included between the driver and a `main` that calls its function.

mod compiler;
mod diagnostics;
mod root;
mod sanitizer;
mod starter;

use std::time::Duration;

use super::as_pasted;
use crate::note::Note;
use crate::process::temp_dir::TempDir;
use crate::process::tool::{self, TOOL_TIMEOUT};
use crate::program::{
    BuildError, Checks, CompileErrors, Fault, Language, MemoryLimit, Program, Task,
};
use crate::source::tokens::tokenize;
use crate::source::{classes, lexicon};
use compiler::{Compiler, ROOT_FILE, SOURCE_FILE};
use starter::USUAL_HEADERS;

pub static LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    lexicon: &lexicon::CPP,
    time_factor: 1,
    warm_up: Duration::ZERO,
    has_strict_checks: true,
    is_written_in: |text| tokenize(text, &lexicon::CPP).has(&["vector", "<"]),
    attempts: |text, problem| !classes::outline(text, &lexicon::CPP, problem).functions.is_empty(),
    build,
    paste: |task| Ok(as_pasted::paste(task, &LANGUAGE)),
    control: starter::stub,
    remedy: compiler::REMEDY,
    starter: starter::STARTER,
    // The sanitizer slows a program several times over, and must not cost it its verdict.
    blames_checks: |fault| matches!(fault, Fault::OutOfTime).then_some(Note::JudgedWithoutChecks),
};

/// Which headers `<bits/stdc++.h>` stands for.
#[derive(Clone, Copy, PartialEq)]
enum Headers {
    /// Those that nearly every solution gets by with. They compile in half the time.
    Usual,
    All,
}

fn build(task: Task, checks: Checks) -> Result<Program, BuildError> {
    let compiler = Compiler::find()?;
    let text = as_pasted::text(task, &LANGUAGE);
    match compile(task, compiler, checks, Headers::Usual, &text) {
        Err(BuildError::CompileError(errors)) if !errors.is_out_of_time => {
            as_pasted::build(task, &LANGUAGE, &|text| {
                compile(task, compiler, checks, Headers::All, text)
            })
        }
        built => built,
    }
}

fn compile(
    task: Task,
    compiler: &Compiler,
    checks: Checks,
    headers: Headers,
    source: &str,
) -> Result<Program, BuildError> {
    let target = classes::outline(source, &lexicon::CPP, task.problem).target("::");
    let folder = TempDir::new()?;
    folder.write(
        ROOT_FILE,
        &root::text(task.problem, target.as_ref().map(|target| &target.function)),
    )?;
    folder.write("__driver__.hpp", include_str!("driver.hpp"))?;
    match headers {
        Headers::Usual => folder.write("first/bits/stdc++.h", USUAL_HEADERS)?,
        Headers::All => folder.write(
            "last/bits/stdc++.h",
            &[USUAL_HEADERS, include_str!("all_headers.hpp")].concat(),
        )?,
    }

    // A repository's own header seldom gives a solution more than the headers of std.
    let (kept, mut notes) = without_missing_headers(source, task);
    folder.write(SOURCE_FILE, &kept)?;
    let finished =
        tool::run(&compiler.command(checks, task.source.folder.as_deref()), &folder, TOOL_TIMEOUT)?;
    if !finished.is_success {
        let errors = CompileErrors::of_tool(&finished, |output| {
            diagnostics::errors(output, task, target.is_some())
        });
        return Err(notes
            .iter()
            .rfold(errors, |errors, note| errors.headed(format!("Note: {note}")))
            .into());
    }
    let warnings = diagnostics::warnings(&finished.output, source);
    notes.extend(warnings.iter().filter_map(diagnostics::missing_return));
    if checks == Checks::On && !compiler.sanitizes(checks) {
        notes.push(Note::NoSanitizer);
    }
    notes.extend(target.and_then(|target| target.choice));
    Ok(Program {
        command: compiler::program_in(&folder),
        folder,
        remedy: LANGUAGE.remedy,
        // The driver counts the heap through the sanitizer.
        memory_limit: if compiler.sanitizes(checks) {
            MemoryLimit::CountedByDriver
        } else {
            MemoryLimit::Watched
        },
        cause_of_death: sanitizer::fault,
        notes,
        warnings: warnings.into_iter().map(|warning| warning.text).collect(),
    })
}

/// The source, and a note on each local header that it lost.
fn without_missing_headers(source: &str, task: Task) -> (String, Vec<Note>) {
    let (mut kept, mut missing) = (String::new(), Vec::new());
    for (number, line) in (1..).zip(source.lines()) {
        let included = line
            .trim_start()
            .strip_prefix('#')
            .and_then(|rest| rest.trim_start().strip_prefix("include"));
        let header =
            included.and_then(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
        let is_beside = |header| {
            task.source.folder.as_ref().is_some_and(|folder| folder.join(header).is_file())
        };
        // The headers of std have no extension, or are included already.
        match header.filter(|&header| {
            header.contains('.') && header != "bits/stdc++.h" && !is_beside(header)
        }) {
            Some(header) => {
                missing.push(Note::MissingHeader { line: number, header: header.to_owned() })
            }
            None => kept += line,
        }
        kept.push('\n');
    }
    (kept, missing)
}
