//! The user's C++ compiler, with as much of LeetCode's reported settings as it has.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::error::Error;
use crate::process::temp_dir::TempDir;
use crate::process::tool::{self, Finished, TOOL_TIMEOUT};
use crate::program::Checks;

pub const SOURCE_FILE: &str = "__submission__.cpp";
pub const ROOT_FILE: &str = "__judge__.cpp";
const PROGRAM: &str = "solution";

/// A report goes to a file, so that it is not mixed with the solution's prints.
const SANITIZER_OPTIONS: &str = "log_path=sanitizer:detect_leaks=0:handle_abort=1:handle_sigill=1:\
    handle_sigtrap=1:quarantine_size_mb=16:malloc_context_size=0";

/// The best first. Without the second flag, a compiler may delete an endless loop.
const STANDARDS: [&[&str]; 2] = [&["-std=c++2b", "-fno-finite-loops"], &["-std=c++17"]];
/// The sanitizer misses an index that lands in another block. The two libraries' own checks do not.
const BOUNDS_CHECKS: [&str; 2] =
    ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"];

#[derive(Clone, Copy)]
pub struct Compiler {
    standard: &'static [&'static str],
    pub has_sanitizer: bool,
    checks: Checks,
}

impl Compiler {
    /// Tries each set of flags on an empty program.
    pub fn find() -> Result<Self, Error> {
        let temp_dir = TempDir::new()?;
        temp_dir.write(ROOT_FILE, "#include <cstddef>\nint main() {}\n")?;
        let mut trouble = Error::from("");
        for standard in STANDARDS {
            for has_sanitizer in [true, false] {
                let compiler = Self { standard, has_sanitizer, checks: Checks::On };
                let mut finished = compiler.compile(&temp_dir, None)?;
                if finished.is_success {
                    finished = tool::run(&program_in(&temp_dir), &temp_dir, TOOL_TIMEOUT)?;
                }
                if finished.is_success {
                    return Ok(compiler);
                }
                trouble = finished.trouble(
                    &command_line()[0],
                    "install g++ or clang++, or set CXX to such a compiler",
                );
            }
        }
        Err(Error(format!("the C++ compiler {trouble}")))
    }

    pub fn with(self, checks: Checks) -> Self {
        Self { has_sanitizer: self.has_sanitizer && checks == Checks::On, checks, ..self }
    }

    /// `folder` is where the file's own headers are.
    pub fn compile(self, temp_dir: &TempDir, folder: Option<&Path>) -> Result<Finished, Error> {
        let words = command_line();
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .args([ROOT_FILE, "-o", PROGRAM, "-O2", "-pthread"])
            .args(self.standard);
        // Apple's compiler has no `<bits/stdc++.h>`, and then takes ours.
        command.args(["-Wall", "-Wno-sign-compare", "-idirafter", "fallback"]).env("LC_ALL", "C");
        if let Some(folder) = folder {
            command.arg("-iquote").arg(folder);
        }
        if self.has_sanitizer {
            command.args([
                "-fsanitize=address",
                "-DJUDGE_HAS_SANITIZER",
                "-g1",
                "-fno-omit-frame-pointer",
            ]);
        }
        if self.checks == Checks::On {
            command.args(BOUNDS_CHECKS);
        }
        tool::run(&command, temp_dir, TOOL_TIMEOUT)
    }
}

/// The command that runs what was compiled in this folder.
pub fn program_in(folder: &TempDir) -> Command {
    let mut command = Command::new(folder.program(PROGRAM));
    command.env("ASAN_OPTIONS", SANITIZER_OPTIONS);
    command
}

/// As with `make`, the variable may hold flags too.
fn command_line() -> Vec<PathBuf> {
    let named = std::env::var("CXX").unwrap_or_default();
    let mut words = named.split_whitespace();
    match words.next() {
        None => vec!["c++".into()],
        Some(_) if Path::new(&named).is_file() => vec![tool::located(named.as_ref())],
        Some(program) => {
            [tool::located(program.as_ref())].into_iter().chain(words.map(PathBuf::from)).collect()
        }
    }
}
