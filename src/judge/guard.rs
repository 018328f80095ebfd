//! A second copy of this program that stands between the judge and the compiler.
//!
//! A compiler can be made to run for ever, and std has no way to tie a child's life to its
//! parent's. The guard watches its own standard input, which closes when the judge dies.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::process::{Command, ExitCode, Stdio};
use std::{env, thread, time::Duration};

use super::process::wait_for;

/// The first argument, which makes this program a guard. It is not a command for users.
pub const ARGUMENT: &str = "__guard";

/// A command that runs `program` behind a guard.
pub fn guarded(program: &OsStr) -> io::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.arg(ARGUMENT).arg(program).stdin(Stdio::piped());
    Ok(command)
}

pub fn main(program: &OsStr, arguments: &[OsString]) -> ExitCode {
    let mut child = match Command::new(program).args(arguments).stdin(Stdio::null()).spawn() {
        Ok(child) => child,
        Err(error) => {
            let _ = writeln!(io::stderr(), "it did not start: {error}");
            return ExitCode::FAILURE;
        }
    };
    let watching = thread::spawn(|| io::copy(&mut io::stdin(), &mut io::sink()));
    let succeeded = wait_for(Duration::MAX, || {
        if watching.is_finished() {
            let _ = child.kill();
        }
        child.try_wait().transpose().map(|status| status.is_ok_and(|status| status.success()))
    });
    if succeeded == Some(true) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
