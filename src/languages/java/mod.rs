//! Java: the file is compiled with the site's imports, and the driver calls it by reflection.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::as_pasted;
use crate::error::Error;
use crate::problem::signature::Returns;
use crate::process::temp_dir::TempDir;
use crate::process::tool::{self, Finished, TOOL_TIMEOUT};
use crate::program::{BuildError, Fault, Language, MemoryLimit, Program, Task};
use crate::source::classes::{self, Definition};
use crate::source::lexicon;
use crate::source::tokens::tokenize;

pub static LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    time_factor: 2,
    // Until the virtual machine has compiled the solution.
    warm_up: Duration::from_millis(600),
    has_strict_checks: false,
    is_written_in,
    attempts: |text, problem| !classes::functions(text, &lexicon::JAVA, problem).is_empty(),
    build: |task, _| as_pasted::build(task, |source| build(task, source)),
    blames_checks: |_| None,
};

pub const SOURCE_FILE: &str = "__submission__.java";
const DRIVER: &str = "__Driver__";
/// LeetCode's, as reported. They take one line before the file's first.
const IMPORTS: &str = "import java.util.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.util.concurrent.locks.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*;";
/// The virtual machine does not start with less.
const LEAST_HEAP_MIB: u64 = 8;
/// The parallel collectors would spend the solution's time on every core at once.
const RUNTIME_FLAGS: [&str; 4] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-OmitStackTraceInFastThrow",
    "-Dfile.encoding=UTF-8",
];
const REMEDY: &str = "install a JDK of version 11 or later, with `javac` and `java` on the PATH";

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
    let finished = compile(source, &folder)?;
    if !finished.is_success {
        return Err(BuildError::CompileError(errors(&finished)?));
    }
    let functions = classes::functions(source, &lexicon::JAVA, task.problem);
    let Some(Definition { scopes, name, .. }) = functions.first() else {
        return Err(BuildError::CompileError(mismatch(task, false)));
    };
    let runtime = tool::run(Command::new("java").arg("-version"), &folder, TOOL_TIMEOUT)?;
    if !runtime.is_success {
        return Err(runtime.trouble(Path::new("java"), REMEDY).into());
    }
    let mut command = Command::new("java");
    command.args(RUNTIME_FLAGS).args([
        "-cp",
        ".",
        DRIVER,
        &scopes.join("$"),
        name,
        &mismatch(task, true),
    ]);
    Ok(Program {
        folder,
        command,
        memory_limit: MemoryLimit::Argument(|mib| format!("-Xmx{}m", mib.max(LEAST_HEAP_MIB))),
        cause_of_death: |_, words| words.contains("OutOfMemoryError").then_some(Fault::OutOfMemory),
        notes: classes::choice(&functions, ".").into_iter().collect(),
        warnings: Vec::new(),
    })
}

fn compile(source: &str, temp_dir: &TempDir) -> Result<Finished, Error> {
    let driver = format!("{DRIVER}.java");
    temp_dir.write(SOURCE_FILE, &format!("{IMPORTS}\n{}", standing_alone(source)))?;
    temp_dir.write(
        &driver,
        &include_str!("Driver.java").replace("class Driver", &format!("class {DRIVER}")),
    )?;
    temp_dir.write("library/Pair.java", include_str!("Pair.java"))?;
    let mut command = Command::new("javac");
    command.args([
        "-J-Duser.language=en",
        "-J-XX:TieredStopAtLevel=1",
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
    ]);
    command.args(["-cp", ".", "-d", ".", SOURCE_FILE, &driver, "library/Pair.java"]);
    tool::run(&command, temp_dir, TOOL_TIMEOUT)
}

/// Blanks what ties the file to a project: its package, the `public` that dictates its name, and
/// the imports from elsewhere that it does not mention again.
fn standing_alone(source: &str) -> String {
    let tokens = tokenize(source, &lexicon::JAVA).list;
    let mut text = source.to_owned();
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let statement =
            || tokens[at..].split_inclusive(|token| token.text == ";").next().unwrap_or_default();
        let is_spare_import = || {
            let words: Vec<_> = statement()
                .iter()
                .map(|token| token.text)
                .filter(|&word| word != "static")
                .collect();
            let [_, first, .., name, _] = words[..] else { return false };
            let mentions = tokens.iter().filter(|token| token.text == name).count();
            !first.starts_with("java") && (name == "*" || mentions == 1)
        };
        let last = match token.text {
            "public" => Some(token),
            "package" => statement().last(),
            "import" if is_spare_import() => statement().last(),
            _ => None,
        };
        if let Some(last) = last {
            let old = source[token.offset..last.end()].bytes();
            let blank: String = old.map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
            text.replace_range(token.offset..last.end(), &blank);
        }
        at = token.next_sibling;
    }
    text
}

/// An `Err` if the compiler failed for a reason other than the file.
fn errors(finished: &Finished) -> Result<String, Error> {
    if !finished.mentions(&[SOURCE_FILE]) {
        return Err(finished.trouble(Path::new("javac"), REMEDY));
    }
    let renumbered = |line: &str| {
        let (number, rest) = line.strip_prefix(SOURCE_FILE)?.strip_prefix(':')?.split_once(':')?;
        Some(format!("{SOURCE_FILE}:{}:{rest}", number.parse::<usize>().ok()?.saturating_sub(1)))
    };
    let lines = finished
        .output
        .lines()
        .filter(|line| !line.starts_with("Note:") && !line.starts_with("Picked up"));
    Ok(lines.map(|line| renumbered(line).unwrap_or(line.to_owned())).collect::<Vec<_>>().join("\n"))
}

fn mismatch(task: Task, is_present: bool) -> String {
    let (function, parameters) =
        (task.problem.function_in_camel_case(), task.problem.parameter_list("int[][] $"));
    let answer = match task.problem.returns() {
        Returns::Moves => "int",
        Returns::YesOrNo => "String",
    };
    let stub = format!("class Solution {{\n    public {answer} {function}({parameters})\n}}");
    task.mismatch(&function, is_present, &stub)
}
