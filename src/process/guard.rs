//! A second copy of this program that stands between the judge and every process that it starts.
//!
//! std has no way to tie a child's life to its parent's. The guard watches its own standard input,
//! which closes when the judge is done or dead. It then ends its child, and all that that started.

use std::ffi::{OsStr, OsString};
use std::process::{Command, ExitCode, Stdio};
use std::sync::Once;
use std::{env, fs, io, thread};

use super::record::Record;
use super::{lookup, status};

/// The first argument, which makes this program a guard. It is not a command for users.
pub const ARGUMENT: &str = "__guard";

/// Keeps the guard from exiting while its other thread is ending the child. On Windows that can
/// leave a half-started `taskkill` behind, which holds the user's pipe open for ever.
static ENDING: Once = Once::new();

/// The same command, behind a guard.
pub fn guarded(command: &Command) -> io::Result<Command> {
    let mut guard = Command::new(env::current_exe()?);
    let program = command.get_program();
    guard.arg(ARGUMENT).arg(lookup::find(program).unwrap_or(program.into())).stdin(Stdio::piped());
    copy_arguments_and_environment(command, &mut guard);
    // So that Ctrl-C ends the judge alone, and leaves the guard to do its job.
    start_own_group(&mut guard);
    Ok(guard)
}

pub fn copy_arguments_and_environment(from: &Command, to: &mut Command) {
    to.args(from.get_args());
    for (name, value) in from.get_envs() {
        match value {
            Some(value) => to.env(name, value),
            None => to.env_remove(name),
        };
    }
}

pub fn main(program: &OsStr, arguments: &[OsString]) -> ExitCode {
    if cfg!(target_os = "linux") {
        // So that killing the judge by its name spares the guard.
        let _ = fs::write("/proc/self/comm", "guard");
    }
    let mut command = Command::new(program);
    start_own_group(command.args(arguments).stdin(Stdio::null()));
    let outcome = command.spawn().and_then(|mut child| {
        let id = child.id();
        thread::spawn(move || {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            ENDING.call_once(|| end_with_descendants(id));
        });
        Record::Started(id).write();
        let status = child.wait();
        ENDING.call_once(|| {
            // Windows finds descendants only through a living parent.
            if cfg!(unix) {
                end_with_descendants(id);
            }
        });
        status
    });
    match outcome {
        Ok(status) if status.success() => Record::Succeeded(status::describe(status)).write(),
        Ok(status) => Record::Failed(status::describe(status)).write(),
        Err(error) => Record::NotStarted(error.to_string()).write(),
    }
    ExitCode::SUCCESS
}

#[cfg(unix)]
fn start_own_group(command: &mut Command) {
    std::os::unix::process::CommandExt::process_group(command, 0);
}

#[cfg(not(unix))]
fn start_own_group(_: &mut Command) {}

/// std can kill only one process, so the system's own command does it.
fn end_with_descendants(id: u32) {
    let id = id.to_string();
    if cfg!(unix) {
        succeeds("/bin/sh", &["-c", &format!("kill -s KILL -- -{id}")]);
    } else if !succeeds("taskkill", &["/T", "/F", "/PID", &id]) {
        // Wine's command has no `/T`, and the child itself must end all the same.
        succeeds("taskkill", &["/F", "/PID", &id]);
    }
}

fn succeeds(program: &str, arguments: &[&str]) -> bool {
    Command::new(program).args(arguments).output().is_ok_and(|output| output.status.success())
}
