//! The user's JDK: `javac`, and the `java` that runs what it made.

use std::process::Command;

use crate::process::temp_dir::TempDir;
use crate::process::tool::{self, TOOL_TIMEOUT};
use crate::program::{BuildError, CompileErrors, Diagnostic};

pub const REMEDY: &str =
    "install a JDK of version 11 or later, with `javac` and `java` on the PATH";
const SOURCE_FILE: &str = "__submission__.java";
const DRIVER: &str = "__Driver__";
const COMPILER_FLAGS: [&str; 6] = [
    "-J-Duser.language=en",
    "-J-XX:TieredStopAtLevel=1",
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-proc:none",
];
/// The parallel collectors would spend the solution's time on every core at once.
const RUNTIME_FLAGS: [&str; 4] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-OmitStackTraceInFastThrow",
    "-Dfile.encoding=UTF-8",
];

/// Compiles the text with the driver, and returns the command that runs that.
pub fn compile(text: &str, folder: &TempDir) -> Result<Command, BuildError> {
    let driver = include_str!("Driver.java").replace("class Driver", &format!("class {DRIVER}"));
    let mut javac = Command::new("javac");
    javac.args(COMPILER_FLAGS).args(["-cp", ".", "-d", "."]);
    for (file, text) in [
        (SOURCE_FILE, text),
        ("__Driver__.java", &driver),
        ("Pair.java", include_str!("Pair.java")),
    ] {
        folder.write(file, text)?;
        javac.arg(file);
    }
    let finished = tool::run(&javac, folder, TOOL_TIMEOUT)?;
    if !finished.is_success {
        return Err(errors(&finished.output).into());
    }
    let mut java = Command::new("java");
    java.args(RUNTIME_FLAGS).args(["-cp", ".", DRIVER]);
    Ok(java)
}

/// The errors on the file's own lines or, if there are none, all that the compiler said.
fn errors(output: &str) -> CompileErrors {
    let lines: Vec<_> = output.lines().filter(|line| !line.starts_with("Note:")).collect();
    let is_count = |line: &str| line.starts_with(char::is_numeric) && line.contains(" error");
    let messages = lines.chunk_by(|_, next| !next.contains(": error: ") && !is_count(next));
    let list: Vec<_> = messages.filter_map(on_own_line).collect();
    match list.is_empty() {
        true => CompileErrors::of_whole_file(output.trim().to_owned()),
        false => CompileErrors::on_lines(list),
    }
}

/// The message with the file's own line number, which is one less than the compiler's.
fn on_own_line(message: &[&str]) -> Option<Diagnostic> {
    let (number, rest) =
        message[0].split_once(SOURCE_FILE)?.1.strip_prefix(':')?.split_once(':')?;
    let line = number.parse::<usize>().ok()?.checked_sub(1).filter(|&line| line > 0)?;
    let first = format!("{SOURCE_FILE}:{line}:{rest}");
    Some(Diagnostic { line: Some(line), text: [&[&*first], &message[1..]].concat().join("\n") })
}
