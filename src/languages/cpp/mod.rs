//! C++: the paste is included between the driver and a `main` that calls `Solution`.

mod compiler;
mod diagnostics;
mod paste;
mod preprocessor;
mod sanitizer;
mod starter;

use std::cell::Cell;
use std::time::Duration;

use super::builder::{self, Builder};
use super::misfit;
use crate::note::Note;
use crate::paste::draft::Draft;
use crate::problem::Problem;
use crate::process::temp_dir::TempDir;
use crate::process::tool::{self, TOOL_TIMEOUT};
use crate::program::{
    BuildError, Built, Checks, CompileErrors, Fault, Language, MemoryLimit, Program, Task,
};
use crate::source::tokens::tokenize;
use crate::source::{classes, lexicon};
use compiler::{Compiler, ROOT_FILE, SOURCE_FILE};
use starter::{ALL_HEADERS, USUAL_HEADERS};

pub static LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    lexicon: &lexicon::CPP,
    time_factor: 1,
    warm_up: Duration::ZERO,
    has_strict_checks: true,
    is_written_in: |text| tokenize(text, &lexicon::CPP).has(&["vector", "<"]),
    attempts: |text, problem| classes::attempts(text, &lexicon::CPP, problem),
    build,
    paste: |task| Ok(build(task, Checks::Off).with_notes_alone()),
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

fn build(task: Task, checks: Checks) -> Built<Program> {
    let headers = Cell::new(Headers::Usual);
    let compile = &|task: Task, draft: &mut Draft| {
        let outcome = compile(task, draft, checks, headers.get());
        if builder::errors_in(&outcome).is_some() && headers.replace(Headers::All) == Headers::Usual
        {
            return compile(task, draft, checks, Headers::All);
        }
        outcome
    };
    Builder { language: &LANGUAGE, draft: paste::draft, compile }.build(task)
}

fn compile(
    task: Task,
    draft: &Draft,
    checks: Checks,
    headers: Headers,
) -> Result<Program, BuildError> {
    let (compiler, folder) = (Compiler::find()?, TempDir::new()?);
    folder.write(ROOT_FILE, &root(task.problem, &draft.ending))?;
    folder.write(SOURCE_FILE, &draft.numbered())?;
    folder.write("__driver__.hpp", include_str!("driver.hpp"))?;
    folder.write("first/__assertion_handler", include_str!("assertion_handler.h"))?;
    match headers {
        Headers::Usual => folder.write("first/bits/stdc++.h", USUAL_HEADERS)?,
        Headers::All => folder.write("last/bits/stdc++.h", ALL_HEADERS)?,
    }
    let mut notes = paste::header_notes(draft, task.source);
    let mut finished =
        tool::run(&compiler.command(checks, task.source.folder.as_deref()), &folder, TOOL_TIMEOUT)?;
    finished.output = draft.additions().hidden_in(&finished.output);
    if !finished.is_success {
        let errors = CompileErrors::of_tool(&finished, |output| {
            diagnostics::errors(output, |error| misfit::failed_call(task, &LANGUAGE, draft, error))
        });
        notes.retain(|note| !note.is_about_pasting());
        return Err(notes
            .iter()
            .rfold(errors, |errors, note| errors.headed(format!("Note: {note}")))
            .into());
    }
    let warnings = diagnostics::warnings(&finished.output);
    notes.extend(warnings.iter().filter_map(diagnostics::missing_return));
    if checks == Checks::On && !compiler.sanitizes(checks) {
        notes.push(Note::NoSanitizer);
    }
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
        with_advice: |words| words,
        runtime_words: &sanitizer::RUNTIME_WORDS,
        notes,
        warnings: warnings.into_iter().map(|warning| warning.text).collect(),
    })
}

/// The file that is compiled. It has the paste's ending, so that no error there is the user's.
fn root(problem: &Problem, ending: &str) -> String {
    let function = problem.function_in_camel_case();
    let arguments = ["__call[0]", "__call[1]"][..problem.parameters.len()].join(", ");
    let answer = problem.returns().pick("__driver__::Moves", "__driver__::Word");
    format!(
        "#include \"__driver__.hpp\"
        #include <bits/stdc++.h>
        using namespace std;
        // Otherwise `cout` has a buffer of its own, which a time-out would lose.
        #define sync_with_stdio(...) sync_with_stdio(true)
        #include \"{SOURCE_FILE}\"{ending}
        signed main() {{
            __driver__::follow<{answer}>([](__driver__::Call& __call) -> {answer} {{
                __driver__::Fresh<decltype(Solution())> __object;
                return __object->{function}({arguments});
            }});
        }}\n"
    )
}
