//! Standard output and standard error, with colour and progress only where a person is watching.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, StdoutLock, Write};
use std::{env, fmt::Display, path::Path};

use crate::input::STANDARD_INPUT;

/// Standard output. After a failed write it drops the rest, and `finish` says why.
pub struct Output {
    writer: BufWriter<StdoutLock<'static>>,
    state: io::Result<()>,
}

impl Output {
    pub fn new() -> Self {
        Self { writer: BufWriter::new(io::stdout().lock()), state: Ok(()) }
    }

    pub fn line(&mut self, text: impl Display) {
        if self.is_open() {
            self.state = writeln!(self.writer, "{text}");
        }
    }

    pub fn is_open(&self) -> bool {
        self.state.is_ok()
    }

    /// A closed pipe is no error: its reader has seen enough.
    pub fn finish(mut self) -> Result<(), String> {
        match self.state.and_then(|()| self.writer.flush()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(format!("cannot write the output: {error}"))
            }
            _ => Ok(()),
        }
    }
}

/// Writes to standard error, without `eprint!`'s panic when that is closed.
pub fn tell(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Says what a command is waiting for, if reading the path means waiting for a person.
pub fn prompt_for(what: &str, path: &Path) {
    if path == Path::new(STANDARD_INPUT) && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(&format!("Type or paste {what}, then press {end} on a new line.\n"));
    }
}

fn is_capable(stream: impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Green for success, red for failure.
pub fn coloured(text: &str, is_success: bool) -> String {
    if !is_capable(io::stdout()) || env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        return text.to_owned();
    }
    format!("\x1b[1;{}m{text}\x1b[0m", if is_success { 32 } else { 31 })
}

/// A line on standard error that is rewritten in place, and erased when dropped.
pub struct Progress;

impl Progress {
    pub fn show(&self, status: &str) {
        if is_capable(io::stderr()) {
            tell(&format!("\r{status:40}\r"));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}
