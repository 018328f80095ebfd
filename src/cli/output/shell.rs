//! Writes commands that a user can copy into their shell.

use std::env;
use std::path::{Path, PathBuf};

use crate::input::STANDARD_INPUT;
use crate::process::lookup;
use crate::text::joined;

const NAME: &str = "sliding-puzzle";

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Posix,
    /// A POSIX shell on Windows. It drops a bare backslash.
    GitBash,
    /// Most of its commands work in cmd.exe too.
    PowerShell,
}

/// This program as the user can call it: by its name if it is installed, or else as it was called.
pub fn program() -> String {
    let real = |path: PathBuf| path.canonicalize().ok();
    let installed = lookup::find(NAME.as_ref()).and_then(real);
    match env::args_os().next() {
        Some(called) if installed != env::current_exe().ok().and_then(real) => {
            path(called.as_ref())
        }
        _ => NAME.to_owned(),
    }
}

/// A path as a word that no command takes for a flag. One that a terminal would act on is not shown.
pub fn path(path: &Path) -> String {
    match path.to_string_lossy() {
        text if text.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t')) => {
            "FILE".into()
        }
        text if text.starts_with('-') && text != STANDARD_INPUT => format!("./{text}"),
        text => text.into_owned(),
    }
}

/// A program and its arguments, as a line for the user's shell.
pub fn command(words: &[String]) -> String {
    let shell = match cfg!(windows) {
        false => Syntax::Posix,
        true if env::var_os("MSYSTEM").is_some() => Syntax::GitBash,
        true => Syntax::PowerShell,
    };
    shell.command(words)
}

impl Syntax {
    fn command(self, words: &[String]) -> String {
        let line = joined(words.iter().map(|word| self.quoted(word)), " ");
        // PowerShell would only print a line that starts with a string.
        if self == Self::PowerShell && line.starts_with(['"', '\'']) {
            format!("& {line}")
        } else {
            line
        }
    }

    fn quoted(self, text: &str) -> String {
        let text = if self == Self::GitBash { text.replace('\\', "/") } else { text.to_owned() };
        let (plain, special, apostrophe) = match self {
            Self::PowerShell => ("/._-:+=\\", "$`\"%", "''"),
            _ => ("/._-:+=,", "$`\"!\\", "'\\''"),
        };
        if text.chars().all(|c| c.is_alphanumeric() || plain.contains(c)) && !text.is_empty() {
            text
        } else if text.contains(|c| special.contains(c)) {
            format!("'{}'", text.replace('\'', apostrophe))
        } else {
            format!("\"{text}\"")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_quoted_as_its_shell_needs() {
        for (word, lines) in [
            (r"C:\sp.exe", [r"'C:\sp.exe'", "C:/sp.exe", r"C:\sp.exe"]),
            (r"it's\a b", [r"'it'\''s\a b'", r#""it's/a b""#, r#"& "it's\a b""#]),
            ("$a'b", [r"'$a'\''b'", r"'$a'\''b'", "& '$a''b'"]),
        ] {
            let shells = [Syntax::Posix, Syntax::GitBash, Syntax::PowerShell];
            assert_eq!(shells.map(|shell| shell.command(&[word.to_owned()])), lines);
        }
    }
}
