//! Java: the paste is compiled with the site's imports, and with a class that calls `Solution`.

mod jdk;
mod paste;
mod starter;

use std::time::Duration;

use super::pasting::{self, Builder, Built};
use crate::paste::draft::Draft;
use crate::problem::Problem;
use crate::problem::site::Site;
use crate::process::temp_dir::TempDir;
use crate::program::{
    BuildError, CompileErrors, Diagnostic, Fault, Language, MemoryLimit, Program, Task,
};
use crate::source::tokens::tokenize;
use crate::source::{classes, lexicon};
use crate::text::{blank, joined};
use starter::IMPLIED;

pub static LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    lexicon: &lexicon::JAVA,
    time_factor: 2,
    // Until the virtual machine has compiled the solution.
    warm_up: Duration::from_millis(600),
    has_strict_checks: false,
    is_written_in,
    attempts: |text, problem| !classes::outline(text, &lexicon::JAVA, problem).functions.is_empty(),
    build: |task, _| build(task).1,
    paste: |task| Ok(pasting::with_notes(build(task))),
    control: |problem| starter::stub(problem, Site::LeetCode),
    remedy: jdk::REMEDY,
    starter: starter::STARTER,
    blames_checks: |_| None,
};

/// The virtual machine does not start with less.
const LEAST_HEAP_MIB: u64 = 8;

/// C# looks the same, but starts its methods with capitals.
fn is_written_in(text: &str) -> bool {
    let tokens = tokenize(text, &lexicon::JAVA).list;
    tokens.windows(5).any(|five| {
        let name = five[0].text;
        name.starts_with(char::is_lowercase)
            && five[1..].iter().map(|token| token.text).eq(["(", "int", "[", "]"])
    }) && !text.contains("using System")
}

fn build(task: Task) -> Built {
    Builder { language: &LANGUAGE, draft: paste::draft, compile: &compile }.build(task)
}

fn compile(task: Task, draft: &Draft) -> Result<Program, BuildError> {
    let (folder, mut text) = (TempDir::new()?, draft.numbered());
    let last_line = text.lines().count();
    // Whatever must come first shares one line, before the file's first.
    let package = take_package(&mut text);
    let imports = IMPLIED.replace('\n', " ");
    let text = format!("{package} {imports} {}\n{text}{}", draft.opening.trim(), draft.ending);
    let call = format!("{package}{}", call(task.problem, last_line));

    let mut command = jdk::compile(&text, &call, &folder, |mut errors| {
        let first = errors[0].text.lines().next().and_then(|line| line.split_once(": "));
        let first = first.unwrap_or_default().1.to_owned();
        errors.retain(|error| {
            let is_forwarding = draft.forwarded_call.iter().any(|call| error.text.contains(call));
            error.line.is_some_and(|line| line <= last_line) && !is_forwarding
        });
        if errors.is_empty() {
            return pasting::failed_call(task, &LANGUAGE, draft, &first);
        }
        let lines = errors.iter().flat_map(|error| error.text.lines());
        let missing =
            lines.filter(|line| line.contains("symbol:") || line.ends_with("does not exist"));
        let note = task.source.note_on_neighbour(&joined(missing, " "), "java");
        errors.extend(note.map(|note| Diagnostic { line: None, text: format!("Note: {note}") }));
        CompileErrors::on_lines(errors)
    })?;
    let name = package.strip_prefix("package").map(|name| name.replace(';', ".").replace(' ', ""));
    command.arg(name.unwrap_or_default() + "__Call__");
    Ok(Program {
        folder,
        command,
        remedy: LANGUAGE.remedy,
        memory_limit: MemoryLimit::Argument(|mib| format!("-Xmx{}m", mib.max(LEAST_HEAP_MIB))),
        cause_of_death: |_, words| words.contains("OutOfMemoryError").then_some(Fault::OutOfMemory),
        runtime_words: &[],
        notes: Vec::new(),
        warnings: Vec::new(),
    })
}

/// Takes the `package` line out of the text, in the rare paste that keeps it.
fn take_package(text: &mut String) -> String {
    let tokens = tokenize(text, &lexicon::JAVA).list;
    let end = tokens.iter().find(|token| token.text == ";");
    let bytes = match (tokens.first(), end) {
        (Some(first), Some(end)) if first.text == "package" => first.offset..end.end(),
        _ => 0..0,
    };
    let package = text[bytes.clone()].replace('\n', " ");
    blank(text, bytes);
    package
}

/// The class that hands `Solution` to the driver, which cannot name it from its own package.
fn call(problem: &Problem, last_line: usize) -> String {
    let function = problem.function_in_camel_case();
    let arguments = ["boards[0]", "boards[1]"][..problem.parameters.len()].join(", ");
    format!(
        "class __Call__ {{ public static void main(java.lang.String[] words) throws java.lang.Exception {{
            __judge__.Driver.run({last_line}, boards -> new Solution().{function}({arguments}));
        }} }}"
    )
}
