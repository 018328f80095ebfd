//! C++: the file is included between the driver and a `main` that calls its function.

mod compiler;
mod diagnostics;
mod stub;

use std::process::Command;
use std::time::Duration;

use crate::judge::verdict::Fault;
use crate::problem::signature::Returns;
use crate::process::temp_dir::TempDir;
use crate::program::{Built, Language, Program, Task};
use crate::source::classes::{self, Definition};
use crate::source::tokens::{Lexicon, tokenize};
use compiler::{Compiler, PROGRAM};

pub static LANGUAGE: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    time_factor: 1,
    warm_up: Duration::ZERO,
    is_written_in: |text| tokenize(text, &LEXICON).has(&["vector", "<"]),
    attempts: |text, problem| !classes::functions(text, &LEXICON, problem).is_empty(),
    build,
};

pub const LEXICON: Lexicon = Lexicon {
    nests_comments: false,
    raw_string: |text| {
        let (delimiter, body) = text.strip_prefix("R\"")?.split_once('(')?;
        Some((text.len() - body.len(), format!("){delimiter}\"")))
    },
};

pub const SOURCE_FILE: &str = "__submission__.cpp";
pub const ROOT_FILE: &str = "__judge__.cpp";

struct Compiled<'a> {
    task: Task<'a>,
    compiler: Compiler,
    source: String,
    temp_dir: TempDir,
    warnings: Vec<String>,
    remarks: Vec<String>,
}

fn build(task: Task<'_>) -> Result<Built<'_>, String> {
    let compiler = Compiler::find()?;
    let mut first_errors = None;
    for source in task.submission.whole_then_marked() {
        match compile(task, compiler, source)? {
            Ok(compiled) => return Ok(Built::Program(Box::new(compiled))),
            Err(errors) => drop(first_errors.get_or_insert(errors)),
        }
    }
    Ok(Built::Rejected(first_errors.unwrap_or_default()))
}

/// The inner `Err` is for the user.
fn compile(
    task: Task<'_>,
    compiler: Compiler,
    source: String,
) -> Result<Result<Compiled<'_>, String>, String> {
    let functions = classes::functions(&source, &LEXICON, task.problem);
    let temp_dir = TempDir::new()?;
    temp_dir.write(ROOT_FILE, &root(task, functions.first()))?;
    temp_dir.write("__driver__.hpp", include_str!("driver.hpp"))?;
    temp_dir.write("fallback/bits/stdc++.h", include_str!("headers.hpp"))?;

    // A repository's own header seldom gives a solution more than the headers of std.
    let (kept, missing) = without_missing_headers(&source, task);
    temp_dir.write(SOURCE_FILE, &kept)?;
    let finished = compiler.compile(&temp_dir, task.submission.folder.as_deref())?;
    if !finished.is_success {
        let missing: String = missing
            .iter()
            .map(|missing| format!("{}: {missing}.\n\n", task.submission.name))
            .collect();
        return Ok(Err(missing + &diagnostics::errors(&finished, task, !functions.is_empty())));
    }
    let mut remarks: Vec<_> =
        missing.iter().map(|missing| format!("{missing}, so it was left out.")).collect();
    remarks.extend(classes::remark(&functions, "::"));
    let warnings = diagnostics::warnings(&finished.output);
    Ok(Ok(Compiled { task, compiler, source, temp_dir, warnings, remarks }))
}

/// The source, and a sentence on each local header that it lost.
fn without_missing_headers(source: &str, task: Task) -> (String, Vec<String>) {
    let (mut kept, mut missing) = (String::new(), Vec::new());
    for (number, line) in (1..).zip(source.lines()) {
        let included = line
            .trim_start()
            .strip_prefix('#')
            .and_then(|rest| rest.trim_start().strip_prefix("include"));
        let header =
            included.and_then(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
        let is_beside = |header| {
            task.submission.folder.as_ref().is_some_and(|folder| folder.join(header).is_file())
        };
        // The headers of std have no extension, or are included already.
        match header.filter(|&header| {
            header.contains('.') && header != "bits/stdc++.h" && !is_beside(header)
        }) {
            Some(header) => missing.push(format!(
                "line {number} includes the local header \"{header}\", which is missing"
            )),
            None => kept += line,
        }
        kept.push('\n');
    }
    (kept, missing)
}

fn root(task: Task, function: Option<&Definition>) -> String {
    let callee = match function {
        Some(Definition { scopes, is_method: true, name, .. }) => {
            format!("__driver__::Fresh<{}>()->{name}", scopes.join("::"))
        }
        Some(Definition { scopes, name, .. }) => format!("{}::{name}", scopes.join("::")),
        None => format!("__driver__::Fresh<Solution>()->{}", task.problem.function_in_camel_case()),
    };
    let arguments = ["__call[0]", "__call[1]"][..task.problem.parameters.len()].join(", ");
    let answer = match task.problem.returns() {
        Returns::Moves => "__driver__::Moves",
        Returns::YesOrNo => "__driver__::Word",
    };
    format!(
        "#include \"__driver__.hpp\"
        using namespace std;
        #define main __own_main__
        #include \"{SOURCE_FILE}\"
        #undef main
        signed main() {{
            __driver__::follow<{answer}>([](__driver__::Call& __call) -> {answer} {{ return {callee}({arguments}); }});
        }}\n"
    )
}

impl Compiled<'_> {
    fn without_checks(&self) -> Result<Self, String> {
        let plain = compile(self.task, self.compiler.without_checks(), self.source.clone())?;
        plain.map_err(|_| {
            format!("{} compiled once, but not a second time", self.task.submission.name)
        })
    }
}

impl Program for Compiled<'_> {
    fn temp_dir(&self) -> &TempDir {
        &self.temp_dir
    }

    fn command(&self, _: u64) -> Command {
        let mut command = Command::new(self.temp_dir.program(PROGRAM));
        command.env("ASAN_OPTIONS", compiler::SANITIZER_OPTIONS);
        command
    }

    /// The driver counts the heap through the sanitizer.
    fn keeps_memory_limit(&self) -> bool {
        self.compiler.has_sanitizer
    }

    fn cause_of_death(&self, _: &str) -> Option<Fault> {
        diagnostics::sanitizer_fault(&self.temp_dir)
    }

    /// The sanitizer slows a program several times over, and must not cost it its verdict.
    fn without_check(&self, fault: &Fault) -> Result<Option<Built<'_>>, String> {
        if !matches!(fault, Fault::OutOfTime) || !self.compiler.has_sanitizer {
            return Ok(None);
        }
        let mut plain = self.without_checks()?;
        plain.remarks.push(
            "it ran out of time under AddressSanitizer, so this run is without that.".to_owned(),
        );
        Ok(Some(Built::Program(Box::new(plain))))
    }

    fn for_timing(&self) -> Result<Option<Box<dyn Program + '_>>, String> {
        Ok(Some(Box::new(self.without_checks()?)))
    }

    fn remarks(&self) -> &[String] {
        &self.remarks
    }

    fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
