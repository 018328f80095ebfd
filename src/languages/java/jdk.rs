//! The user's JDK: `javac`, and the `java` that runs what it made.

use std::path::Path;
use std::process::Command;

use crate::error::Error;
use crate::process::lookup;
use crate::process::temp_dir::TempDir;
use crate::process::tool::{self, TOOL_TIMEOUT};
use crate::program::{BuildError, CompileErrors, Diagnostic};

pub const REMEDY: &str =
    "install a JDK of version 11 or later, with `javac` and `java` on the PATH";
const OLDEST_VERSION: u32 = 11;
const SOURCE_FILE: &str = "__submission__.java";
/// The driver has its own package, where no class of the user's can hide one of `java.lang`.
const DRIVER: &str = "__judge__.Driver";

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

/// Compiles the text with the driver, and returns the command that runs that.
pub fn compile(text: &str, folder: &TempDir) -> Result<Command, BuildError> {
    let mut javac = same_everywhere(tool::as_the_user_would("javac"), "-J");
    javac.args(COMPILER_FLAGS).arg("-cp").arg(folder.path()).arg("-d").arg(folder.path());
    for (file, text) in [
        (SOURCE_FILE, text),
        ("library/Driver.java", include_str!("Driver.java")),
        ("library/Pair.java", include_str!("Pair.java")),
    ] {
        folder.write(file, text)?;
        javac.arg(folder.path().join(file));
    }
    let finished = tool::run(&javac, folder, TOOL_TIMEOUT)?;
    let (settings, output) = match finished.output.split_once("Property settings:") {
        Some((_, rest)) => rest.split_once("\n\n").unwrap_or((rest, "")),
        None => ("", &*finished.output),
    };
    if !finished.is_success {
        return Err(too_old(settings, output).map_or_else(
            || CompileErrors::of_tool(&finished, |_| errors(output)).into(),
            BuildError::Trouble,
        ));
    }
    // The `java` on the PATH may be older than the compiler.
    let beside =
        setting(settings, "java.home").map(|home| Path::new(home).join("bin").join("java"));
    let program = beside.and_then(|path| lookup::find(path.as_ref())).unwrap_or("java".into());
    let mut java = same_everywhere(Command::new(program), "");
    java.args(["-XX:-OmitStackTraceInFastThrow", "-DONLINE_JUDGE=true", "-cp", ".", DRIVER]);
    Ok(java)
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
fn too_old(settings: &str, output: &str) -> Option<Error> {
    let version: u32 =
        setting(settings, "java.specification.version")?.trim_start_matches("1.").parse().ok()?;
    let what = format!("`javac` is version {version}, and did not compile the file");
    let words = errors(output).to_string().replace(&format!("{SOURCE_FILE}:"), "line ");
    (version < OLDEST_VERSION).then(|| tool::trouble(&what, &words, REMEDY))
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
