//! The user's JDK: `javac`, and the `java` that runs what it made.

use std::path::Path;
use std::process::Command;

use super::starter::PAIR;
use crate::error::Error;
use crate::paste::additions::is_caret;
use crate::process::lookup;
use crate::process::temp_dir::TempDir;
use crate::process::tool::{self, TOOL_TIMEOUT};
use crate::program::{BuildError, CompileErrors, Diagnostic};
use crate::source::file::STEM;
use crate::source::target::SOLUTION;

pub const REMEDY: &str =
    "install a JDK of version 11 or later, with `javac` and `java` on the PATH";
const OLDEST_VERSION: u32 = 11;
/// `javac` takes a `public class Solution` from a file of this name alone.
const SOURCE_FILE: &str = "Solution.java";

/// These would change the heap's size or the collector, or clash with our choice of them.
const OPTION_VARIABLES: [&str; 4] =
    ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS"];
/// For both tools. The parallel collectors would spend time on every core at once.
const MACHINE_FLAGS: [&str; 8] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-PrintWarnings",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
/// With the first, the compiler starts by saying which JDK it belongs to.
const COMPILER_FLAGS: [&str; 6] = [
    "-J-XshowSettings:properties",
    "-J-XX:TieredStopAtLevel=1",
    "-encoding",
    "UTF-8",
    "-nowarn",
    "-proc:none",
];

/// With `-verbose`, the compiler tells these steps.
const STEPS: [&str; 6] =
    ["[loading ", "[parsing ", "[search path ", "[checking ", "[wrote ", "[total "];

pub struct Compiled {
    /// It runs the class that its next argument names.
    pub command: Command,
    /// The full name of each class of Java's own library that the compiler needed, if it was asked.
    pub loaded: Vec<String>,
}

/// Compiles the text and its call with the driver. `explain` gets the errors, if any are on a line.
pub fn compile(
    text: &str,
    call: &str,
    folder: &TempDir,
    asks_for_classes: bool,
    explain: impl Fn(Vec<Diagnostic>) -> CompileErrors,
) -> Result<Compiled, BuildError> {
    let mut javac = same_everywhere(tool::as_the_user_would("javac"), "-J");
    javac.args(COMPILER_FLAGS).arg("-cp").arg(folder.path()).arg("-d").arg(folder.path());
    javac.args(asks_for_classes.then_some("-verbose"));
    for (file, text) in [
        (SOURCE_FILE, text),
        ("__Call__.java", call),
        ("library/Driver.java", include_str!("Driver.java")),
        ("library/Pair.java", PAIR),
    ] {
        folder.write(file, text)?;
        javac.arg(folder.path().join(file));
    }
    let finished = tool::run(&javac, folder, TOOL_TIMEOUT)?;
    let (settings, output) = match finished.output.split_once("Property settings:") {
        Some((_, rest)) => rest.split_once("\n\n").unwrap_or((rest, "")),
        None => ("", &*finished.output),
    };
    let (steps, output): (Vec<_>, Vec<_>) =
        output.lines().partition(|line| STEPS.iter().any(|step| line.starts_with(step)));
    if !finished.is_success {
        let output = &output.join("\n");
        let errors = CompileErrors::of_tool(&finished, |_| match errors(output) {
            list if list.is_empty() => CompileErrors::of_whole_file(output.trim().to_owned()),
            list => explain(list),
        });
        return Err(too_old(settings, &errors).map_or(errors.into(), BuildError::Trouble));
    }
    // The `java` on the PATH may be older than the compiler.
    let beside =
        setting(settings, "java.home").map(|home| Path::new(home).join("bin").join("java"));
    let program = beside.and_then(|path| lookup::find(path.as_ref())).unwrap_or("java".into());
    let mut java = same_everywhere(Command::new(program), "");
    java.args(["-XX:-OmitStackTraceInFastThrow", "-DONLINE_JUDGE=true", "-cp", "."]);
    Ok(Compiled { command: java, loaded: steps.into_iter().filter_map(loaded_class).collect() })
}

/// The class in a line like `[loading /modules/java.base/java/util/Map.class]`.
fn loaded_class(step: &str) -> Option<String> {
    let (_, path) = step.strip_suffix(".class]")?.split_once("java.base/")?;
    Some(path.replace('/', "."))
}

/// The command, freed from the user's options and locale. `prefix` hands a flag to its machine.
fn same_everywhere(mut command: Command, prefix: &str) -> Command {
    for variable in OPTION_VARIABLES {
        command.env_remove(variable);
    }
    // A class's name is also a file's, which the plain C locale limits to ASCII.
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
    command.args(MACHINE_FLAGS.map(|flag| format!("{prefix}{flag}")));
    command
}

fn setting<'a>(settings: &'a str, name: &str) -> Option<&'a str> {
    settings.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
}

/// The trouble, if the compiler is so old that its errors prove nothing about the file.
fn too_old(settings: &str, errors: &CompileErrors) -> Option<Error> {
    let version: u32 =
        setting(settings, "java.specification.version")?.trim_start_matches("1.").parse().ok()?;
    let what = format!("`javac` is version {version}, and did not compile the file");
    let words = errors.to_string().replace(&format!("{STEM}.java:"), "line ");
    (version < OLDEST_VERSION).then(|| tool::trouble(&what, &words, REMEDY))
}

/// The errors in the text and in its call. Only the former have a line.
fn errors(output: &str) -> Vec<Diagnostic> {
    let lines: Vec<_> = output.lines().collect();
    let mut messages: Vec<Vec<&str>> = Vec::new();
    for (index, &line) in lines.iter().enumerate() {
        // A quoted line of the source may hold anything, such as `print("a: error: b")`.
        let is_quote = lines.get(index + 1).is_some_and(|next| is_caret(next));
        let is_count = line.starts_with(char::is_numeric) && line.contains(" error");
        let is_heading = line.contains(": error: ") || line.starts_with("Note:") || is_count;
        match messages.last_mut() {
            Some(message) if is_quote || !is_heading => message.push(line),
            _ => messages.push(vec![line]),
        }
    }
    messages.iter().filter_map(|message| read_error(message)).collect()
}

/// The message with the file's own line number, which is one less than the compiler's.
fn read_error(message: &[&str]) -> Option<Diagnostic> {
    let (place, words) = message[0].split_once(": error: ")?;
    let (file, number) = place.rsplit_once(".java:")?;
    let line = number.parse::<usize>().ok()?.checked_sub(1).filter(|&line| line > 0)?;
    let first = format!("{STEM}.java:{line}: error: {words}");
    let text = [&[&*first], &message[1..]].concat().join("\n");
    Some(Diagnostic { line: file.ends_with(SOLUTION).then_some(line), text })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quoted_line_stays_in_its_message_whatever_it_holds() {
        for quote in ["log(\"Solution.java:9: error: x\" + y);", "1 + error;", "Note: y++;"] {
            let message = format!("error: cannot find symbol\n{quote}\n    ^\n  symbol: y");
            let found = errors(&format!("Solution.java:4: {message}\nNote: unchecked\n1 error"));
            let found: Vec<_> = found.into_iter().map(|error| (error.line, error.text)).collect();
            assert_eq!(found, [(Some(3), format!("{STEM}.java:3: {message}"))]);
        }
    }
}
