//! Standard output and standard error, with colour only where a person is watching.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, StdoutLock, Write};
use std::path::Path;

use crate::error::Error;
use crate::input::STANDARD_INPUT;
use crate::text::wrapped;

/// The width of all that we lay out for a terminal.
pub const COLUMNS: usize = 80;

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

    /// Writes our own words, which for a terminal are broken into lines with this much indent.
    pub fn paragraph(&mut self, text: &str, indent: usize) {
        self.line(fitted(text, indent, io::stdout()));
    }

    pub fn flush(&mut self) {
        if self.is_open() {
            self.state = self.writer.flush();
        }
    }

    pub fn is_open(&self) -> bool {
        self.state.is_ok()
    }

    /// A closed pipe is no error: its reader has seen enough.
    pub fn finish(mut self) -> Result<(), Error> {
        self.flush();
        match self.state {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Error(format!("cannot write the output: {error}")))
            }
            _ => Ok(()),
        }
    }
}

/// Writes to standard error, without `eprint!`'s panic when that is closed.
pub fn tell(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

pub fn tell_error(error: &Error) {
    tell_paragraph(&format!("error: {error}"));
}

pub fn tell_paragraph(text: &str) {
    tell(&(fitted(text, 2, io::stderr()) + "\n"));
}

fn fitted(text: &str, indent: usize, stream: impl IsTerminal) -> String {
    if stream.is_terminal() { wrapped(text, COLUMNS, indent) } else { text.to_owned() }
}

/// Says what a command is waiting for, if reading the path means waiting for a person.
pub fn prompt_for(what: &str, path: &Path) {
    if path == Path::new(STANDARD_INPUT) && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell_paragraph(&format!("Type or paste {what}, then press {end} on a new line."));
    }
}

/// Whether a person is watching the stream.
pub fn is_watched(stream: impl IsTerminal) -> bool {
    stream.is_terminal() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Green for success, red for failure, where standard output is known to show colour.
pub fn coloured(text: &str, is_success: bool) -> String {
    let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    if is_watched(io::stdout()) && takes_colour(cfg!(windows), is_set) {
        return paint(text, is_success);
    }
    text.to_owned()
}

/// The old Windows console prints the codes as text. Its successors each set a variable.
fn takes_colour(is_windows: bool, is_set: impl Fn(&str) -> bool) -> bool {
    let is_successor =
        || ["WT_SESSION", "TERM_PROGRAM", "TERM", "ANSICON"].into_iter().any(&is_set);
    !is_set("NO_COLOR") && (!is_windows || is_successor())
}

fn paint(text: &str, is_success: bool) -> String {
    format!("\x1b[1;{}m{text}\x1b[0m", if is_success { 32 } else { 31 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn success_is_green_and_failure_is_red() {
        assert_eq!(paint("yes", true), "\x1b[1;32myes\x1b[0m");
        assert_eq!(paint("no", false), "\x1b[1;31mno\x1b[0m");
    }

    #[test]
    fn windows_gets_colour_only_in_a_terminal_that_names_itself() {
        assert!(takes_colour(false, |_| false));
        assert!(!takes_colour(false, |name| name == "NO_COLOR"));
        assert!(!takes_colour(true, |_| false));
        assert!(takes_colour(true, |name| name == "WT_SESSION"));
    }
}
