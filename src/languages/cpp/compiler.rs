//! The user's C++ compiler, with as much of LeetCode's reported settings as it has.
//!
//! It runs in the temporary folder, since MinGW cannot take a path with letters beyond ASCII.

use std::env;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use crate::error::Error;
use crate::process::lookup;
use crate::process::temp_dir::TempDir;
use crate::process::tool::{self, Finished, TOOL_TIMEOUT};
use crate::program::Checks;
use crate::text::words;

pub const SOURCE_FILE: &str = "__submission__.cpp";
pub const ROOT_FILE: &str = "__judge__.cpp";
const PROGRAM: &str = "solution";

/// An empty program that uses this much time is taken to hang.
const PROBE_TIME: Duration = Duration::from_secs(3);
const NAMES: [&str; 3] = ["c++", "g++", "clang++"];
/// LLVM's own `clang++` for Windows takes other flags than MinGW's compilers.
pub const REMEDY: &str = if cfg!(windows) {
    "install MinGW's g++, or set CXX to that compiler"
} else {
    "install g++ or clang++, or set CXX to such a compiler"
};

/// A report goes to a file, so that it is not mixed with the solution's prints.
const SANITIZER_OPTIONS: &str = "log_path=sanitizer:detect_leaks=0:handle_abort=1:handle_sigill=1:\
    handle_sigtrap=1:quarantine_size_mb=16:malloc_context_size=0";
const SANITIZER_FLAGS: [&str; 3] = ["-DJUDGE_HAS_SANITIZER", "-g1", "-fno-omit-frame-pointer"];
const OVERFLOW_CHECK: &str = "-fsanitize=signed-integer-overflow";
const CHECKS: &str = "-fsanitize=address,return,integer-divide-by-zero,bounds";
/// The checks that end a solution, the best first. A class's last array is checked only with a
/// further flag, which is GCC's in the first and clang's in the second.
const SANITIZERS: [&[&str]; 3] =
    [&[CHECKS, "-fsanitize=bounds-strict"], &[CHECKS, "-fstrict-flex-arrays=1"], &[CHECKS]];
/// With this a check needs no library, and crashes the program where it fails.
const TRAP: &str = "-fsanitize-undefined-trap-on-error";

/// The best first. Without the second flag, a compiler may delete an endless loop.
const STANDARDS: [&[&str]; 2] = [&["-std=c++2b", "-fno-finite-loops"], &["-std=c++17"]];
/// The sanitizer misses an index that lands in another block. The two libraries' own checks do not.
const BOUNDS_CHECKS: [&str; 2] =
    ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"];

pub struct Compiler {
    /// The program, and any flags that `CXX` gives it.
    words: Vec<String>,
    standard: &'static [&'static str],
    sanitizer: Option<&'static [&'static str]>,
}

impl Compiler {
    /// The compiler that `CXX` names, or else the first of the usual ones that works.
    pub fn find() -> Result<&'static Self, Error> {
        static FOUND: OnceLock<Result<Compiler, Error>> = OnceLock::new();
        let found = FOUND.get_or_init(|| match &*env::var("CXX").unwrap_or_default() {
            blank if blank.trim().is_empty() => {
                lookup::first_working(&NAMES, |name| Self::probe(&[name]))
            }
            path if Path::new(path).is_file() => Self::probe(&[path]),
            // As with `make`, the variable may hold flags too.
            line => Self::probe(&line.split_whitespace().collect::<Vec<_>>()),
        });
        found.as_ref().map_err(Error::clone)
    }

    /// Tries each set of flags on an empty program.
    fn probe(command: &[&str]) -> Result<Self, Error> {
        let temp_dir = TempDir::new()?;
        temp_dir.write(ROOT_FILE, "#include <cstddef>\nint main() {}\n")?;
        let mut failure = Finished::default();
        for standard in STANDARDS {
            for sanitizer in SANITIZERS.map(Some).into_iter().chain([None]) {
                let compiler = Self { words: words(command), standard, sanitizer };
                failure = compiler.try_empty_program(&temp_dir)?;
                if failure.is_success {
                    return Ok(compiler);
                }
            }
        }
        Err(failure.trouble(command[0], REMEDY))
    }

    fn try_empty_program(&self, temp_dir: &TempDir) -> Result<Finished, Error> {
        let compiled = tool::run(&self.command(Checks::On, None), temp_dir, TOOL_TIMEOUT)?;
        if !compiled.is_success {
            return Ok(compiled);
        }
        if self.sanitizer.is_none() {
            return tool::run(&program_in(temp_dir), temp_dir, TOOL_TIMEOUT);
        }
        // On macOS 26 the sanitizer is reported to hang before `main`.
        Ok(tool::run(&program_in(temp_dir), temp_dir, PROBE_TIME).unwrap_or_default())
    }

    pub fn sanitizes(&self, checks: Checks) -> bool {
        self.sanitizer.is_some() && checks == Checks::On
    }

    /// The command that compiles the root file. `folder` is where the file's own headers are.
    pub fn command(&self, checks: Checks, folder: Option<&Path>) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).args([
            ROOT_FILE,
            "-o",
            PROGRAM,
            "-pthread",
            "-DONLINE_JUDGE",
        ]);
        command.args(self.standard).args(["-Wall", "-Wno-sign-compare"]).env("LC_ALL", "C");
        // Our `<bits/stdc++.h>` in the first folder hides the compiler's. Apple's has none.
        command.args(["-I", "first", "-idirafter", "last"]);
        if cfg!(windows) {
            // MinGW's stack is 2 MiB, and its libraries may not be on the PATH.
            command.args(["-Wl,--stack=8388608", "-static"]);
        }
        if let Some(folder) = folder {
            command.arg("-iquote").arg(folder);
        }
        match (checks, self.sanitizer) {
            (Checks::On, Some(sanitizer)) => {
                command.args(sanitizer).arg(OVERFLOW_CHECK).args(SANITIZER_FLAGS)
            }
            (Checks::On, None) => {
                command.args(["-fsanitize=return,integer-divide-by-zero,bounds", TRAP])
            }
            (Checks::Off, _) => command.args(["-fsanitize=return", TRAP]),
        };
        match checks {
            // With the checks, a solution is no slower at this level, and compiles sooner.
            Checks::On => command.arg("-O1").args(BOUNDS_CHECKS),
            Checks::Off => command.arg("-O2"),
        };
        command
    }
}

/// The words that compile a starter as the judge would, but for a debugger.
pub fn for_examples(file: &str) -> Vec<String> {
    let Ok(compiler) = Compiler::find() else {
        return words(&[NAMES[0], STANDARDS[0][0], "-g", file]);
    };
    let mut flags = vec![compiler.standard[0], "-g"];
    if let Some(sanitizer) = compiler.sanitizer {
        flags.extend(sanitizer);
        flags.push("-fno-sanitize-recover=all");
    }
    [compiler.words.clone(), words(&flags), words(&[file])].concat()
}

/// The command that runs what was compiled in this folder.
pub fn program_in(folder: &TempDir) -> Command {
    let mut command = Command::new(folder.program(PROGRAM));
    command.env("ASAN_OPTIONS", SANITIZER_OPTIONS);
    // The driver needs the call for the summary.
    command.env("UBSAN_OPTIONS", "log_path=sanitizer:print_summary=1");
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_has_the_levels_and_the_wait_for_the_sanitizer() {
        let compiler = Compiler {
            words: vec!["c++".to_owned()],
            standard: &[],
            sanitizer: Some(SANITIZERS[0]),
        };
        for (checks, level, has_sanitizer) in
            [(Checks::On, "-O1", true), (Checks::Off, "-O2", false)]
        {
            let command = compiler.command(checks, None);
            let has = |flag| command.get_args().any(|argument| argument == flag);
            assert!(has(level) && has(CHECKS) == has_sanitizer, "{command:?}");
            assert!(
                include_str!("../../../problems/manual/languages.md")
                    .contains(&format!("at `{level}`"))
            );
        }
        let wait = format!("gives it up after {} s", PROBE_TIME.as_secs());
        assert!(include_str!("../../../problems/manual/machines.md").contains(&wait));
    }
}
