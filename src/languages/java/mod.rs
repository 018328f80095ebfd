//! Java: the file is compiled with the site's imports, and the driver calls it by reflection.

mod jdk;
mod standalone;
mod starter;

use std::time::Duration;

use super::as_pasted;
use crate::process::temp_dir::TempDir;
use crate::program::{BuildError, Fault, Language, MemoryLimit, Program, Task};
use crate::source::target::{Definition, Target};
use crate::source::tokens::tokenize;
use crate::source::{classes, lexicon};
use standalone::Standalone;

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
    build: |task, _| as_pasted::build(task, &LANGUAGE, &|source| build(task, source)),
    paste: |task| Ok(as_pasted::paste(task, &LANGUAGE)),
    control: starter::stub,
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

fn build(task: Task, source: &str) -> Result<Program, BuildError> {
    let folder = TempDir::new()?;
    let outline = classes::outline(source, &lexicon::JAVA, task.problem);
    let is_free = !outline.functions.is_empty()
        && outline.functions.iter().all(|function| !function.is_method);
    let source = &if is_free { standalone::in_a_class(source) } else { source.to_owned() };
    let Standalone { text, package } = Standalone::of(source);
    let command = jdk::compile(&text, &folder)?;
    let target = classes::outline(source, &lexicon::JAVA, task.problem).target(".");
    let (function, stub) = (task.problem.function_in_camel_case(), starter::stub(task.problem));
    let Some(Target { function: Definition { scopes, name, .. }, choice }) = target else {
        return Err(task.mismatch(&function, false, &stub).into());
    };
    let mismatch = task.mismatch(&function, true, &stub);
    folder.write("function", &format!("{package}{}\n{name}\n{mismatch}", scopes.join("$")))?;
    Ok(Program {
        folder,
        command,
        remedy: LANGUAGE.remedy,
        memory_limit: MemoryLimit::Argument(|mib| format!("-Xmx{}m", mib.max(LEAST_HEAP_MIB))),
        cause_of_death: |_, words| words.contains("OutOfMemoryError").then_some(Fault::OutOfMemory),
        notes: choice.into_iter().collect(),
        warnings: Vec::new(),
    })
}
