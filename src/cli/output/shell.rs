//! Writes commands that a user can copy into their shell.

use std::env;
use std::path::{Path, PathBuf};

use crate::input::STANDARD_INPUT;
use crate::process::lookup;

const NAME: &str = "sliding-puzzle";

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

/// A path as one word, which no command takes for a flag.
pub fn path(path: &Path) -> String {
    let text = path.to_string_lossy();
    let guard = if text.starts_with('-') && text != STANDARD_INPUT { "./" } else { "" };
    quoted(&format!("{guard}{text}"), cfg!(windows))
}

/// The text as one word of a POSIX shell or, on Windows, of PowerShell and where possible cmd.exe.
pub fn quoted(text: &str, is_windows: bool) -> String {
    let plain = if is_windows { "/._-:+\\" } else { "/._-:+" };
    let special = if is_windows { "$`\"%" } else { "$`\"!\\" };
    if text.chars().all(|c| c.is_alphanumeric() || plain.contains(c)) && !text.is_empty() {
        text.to_owned()
    } else if text.contains(char::is_control) {
        let spell = |byte: u8| {
            if byte.is_ascii_alphanumeric() {
                char::from(byte).into()
            } else {
                format!("\\x{byte:02x}")
            }
        };
        format!("$'{}'", text.bytes().map(spell).collect::<String>())
    } else if text.contains(|c| special.contains(c)) {
        format!("'{}'", text.replace('\'', if is_windows { "''" } else { "'\\''" }))
    } else {
        format!("\"{text}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_quoted_as_its_system_needs() {
        for (text, unix, windows) in [
            ("src/mine.rs", "src/mine.rs", "src/mine.rs"),
            ("it's mine.py", "\"it's mine.py\"", "\"it's mine.py\""),
            (r"C:\mine.py", r"'C:\mine.py'", r"C:\mine.py"),
            ("$a'b", r"'$a'\''b'", "'$a''b'"),
        ] {
            assert_eq!([quoted(text, false), quoted(text, true)], [unix, windows]);
        }
    }
}
