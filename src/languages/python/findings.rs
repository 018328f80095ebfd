//! Runs `check.py` on a file, and reads what it finds.

use std::path::PathBuf;
use std::process::Command;

use crate::error::Error;
use crate::process::lookup;
use crate::process::temp_dir::TempDir;
use crate::process::tool::{self, TOOL_TIMEOUT};
use crate::program::Diagnostic;
use crate::source::target::{Class, Definition, Outline};

#[derive(Default)]
pub struct Findings {
    pub interpreter: PathBuf,
    pub error: Option<Diagnostic>,
    pub warnings: Vec<String>,
    /// Every class and function of the file, whatever its name.
    pub outline: Outline,
    /// The first line outside an editor's markers that the marked part needs.
    pub unmarked: Option<usize>,
}

pub const REMEDY: &str = "install Python 3.9 or later, as `python3`, `python` or `py`";
pub const NAMES: [&str; 3] = ["python3", "python", "py"];

impl Findings {
    /// Checks the source in the folder with the first Python that works.
    pub fn of(folder: &TempDir, arguments: &[String]) -> Result<Self, Error> {
        folder.write("check.py", include_str!("check.py"))?;
        lookup::first_working(&NAMES, |name| {
            let mut command = in_utf8(tool::as_the_user_would(name));
            let finished = tool::run(
                command.arg(folder.path().join("check.py")).args(arguments),
                folder,
                TOOL_TIMEOUT,
            )?;
            let mut findings = Self::default();
            for line in finished.output.lines() {
                findings.add(&line.replace('\u{1f}', "\n"));
            }
            let has_worked = finished.is_success && !findings.interpreter.as_os_str().is_empty();
            if has_worked { Ok(findings) } else { Err(finished.trouble(name, REMEDY)) }
        })
    }

    /// Takes in one line. It is `None` for one that is no finding, such as a launcher's warning.
    fn add(&mut self, line: &str) -> Option<()> {
        let (kind, rest) = line.split_once(' ')?;
        let mut words = rest.split_whitespace().map(String::from);
        match kind {
            "interpreter" => self.interpreter = rest.into(),
            "warning" => self.warnings.push(rest.to_owned()),
            "unmarked" => self.unmarked = rest.parse().ok(),
            "error" => {
                let (line, text) = rest.split_once(' ')?;
                self.error =
                    Some(Diagnostic { line: Some(line.parse().ok()?), text: text.to_owned() });
            }
            "class" => self
                .outline
                .classes
                .push(Class { scopes: vec![words.next()?], bases: words.collect() }),
            "function" => {
                let (line, name) = (words.next()?.parse().ok()?, words.next()?);
                let scopes: Vec<_> = words.collect();
                // Of two with one name, Python keeps the later.
                self.outline
                    .functions
                    .insert(0, Definition { is_method: !scopes.is_empty(), scopes, name, line });
            }
            _ => return None,
        }
        Some(())
    }
}

/// The interpreter's command, made to write UTF-8 in any locale and to leave no files.
pub fn in_utf8(mut python: Command) -> Command {
    python.args(["-X", "utf8", "-B"]).env("PYTHONIOENCODING", "utf-8");
    python
}
