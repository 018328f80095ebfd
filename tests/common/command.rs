//! Runs the real binary, and gives a test a folder of its own.

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs, thread};

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    #[track_caller]
    pub fn answer(&self) -> &str {
        assert_eq!((self.code, &*self.stderr), (0, ""), "{self:#?}");
        &self.stdout
    }

    #[track_caller]
    pub fn lacks(&self, text: &str) -> &Self {
        assert!(!self.stdout.contains(text), "{text:?} in:\n{}", self.stdout);
        self
    }

    /// Exit 2, no results, and one short line that names the cause.
    #[track_caller]
    pub fn refuses(&self, cause: &str) {
        assert_eq!((self.code, &*self.stdout), (2, ""), "{self:#?}");
        assert!(self.stderr.contains(cause), "no {cause:?} in {self:#?}");
        assert!(self.stderr.lines().count() == 1 && self.stderr.len() < 500, "{self:#?}");
    }

    /// The verdict on the first line, its exit code, each detail, and none of the judge's glue.
    #[track_caller]
    pub fn has_verdict(&self, verdict: &str, details: &[&str]) -> &Self {
        assert_eq!(self.stdout.lines().next(), Some(verdict), "{self:#?}");
        assert_eq!((self.code, &*self.stderr), (i32::from(verdict != "Accepted"), ""));
        for detail in details {
            assert!(self.stdout.contains(detail), "no {detail:?} in:\n{}", self.stdout);
        }
        for glue in ["__", "include!", "use crate::*", "\x1b"] {
            assert!(!self.stdout.contains(glue), "{glue:?} in:\n{}", self.stdout);
        }
        self
    }
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sliding-puzzle"));
    command.args(arguments).current_dir(env!("CARGO_MANIFEST_DIR"));
    piped(command)
}

pub fn piped(mut command: Command) -> Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may stop reading early, so a failed write is no fault.
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    Outcome {
        code: output.status.code().expect("no signal ends the command"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run(arguments: &[&str]) -> Outcome {
    run_on(arguments, "")
}

pub fn run_on(arguments: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    finish(&mut command(arguments), input)
}

pub fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// `PATH`, with Python's own folder first. A launcher such as pyenv's is slow, and looks for its
/// settings in `HOME`.
pub fn path_to_python() -> &'static OsStr {
    static PATH: LazyLock<OsString> = LazyLock::new(|| {
        let code = "import os, sys; print(os.path.dirname(sys.executable))";
        let outcome = finish(piped(Command::new("python3")).args(["-c", code]), "");
        let mut folders = vec![PathBuf::from(outcome.answer().trim())];
        folders.extend(env::split_paths(&env::var_os("PATH").unwrap()));
        env::join_paths(folders).unwrap()
    });
    &PATH
}

/// The command, made to pass by Python's launcher if it is for a file of Python.
pub fn quick_for(extension: &str, mut command: Command) -> Command {
    if extension == "py" {
        command.env("PATH", path_to_python());
    }
    command
}

/// Writes a shell script that stands in for a tool.
#[cfg(unix)]
pub fn script(folder: &Path, name: &str, body: &str) -> PathBuf {
    let path = folder.join(name);
    // Written by another process: a file that any thread here has open cannot be run.
    let write = "printf '#!/bin/sh\\n%s\\n' \"$1\" > \"$0\" && chmod +x \"$0\"";
    assert!(
        Command::new("sh").args(["-c", write]).arg(&path).arg(body).status().unwrap().success()
    );
    path
}

/// Splits at spaces outside quotes.
pub fn shell_words(line: &str) -> Vec<&str> {
    let parts = line.split('"').zip([false, true].into_iter().cycle());
    let words = |(part, is_quoted)| {
        if is_quoted { vec![part] } else { str::split_whitespace(part).collect() }
    };
    parts.flat_map(words).collect()
}
