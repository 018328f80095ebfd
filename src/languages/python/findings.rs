//! Runs `check.py` on a file, and reads what it finds.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::PathBuf;
use std::process::Command;

use crate::error::Error;
use crate::paste::draft::Role;
use crate::process::lookup;
use crate::process::temp_dir::TempDir;
use crate::process::tool::{self, TOOL_TIMEOUT};
use crate::program::{Diagnostic, Task};
use crate::source::file::Source;
use crate::source::pruning::{Fate, Piece};
use crate::source::target::{Class, Definition, Outline};
use crate::text::LineIndex;

pub const SOURCE_FILE: &str = "__submission__.py";
/// What LeetCode is reported to import.
pub const IMPLIED: &str = include_str!("implied.py");
pub const RECURSION_LIMIT: &str = "50_000";
const SCRIPTS: [(&str, &str); 8] = [
    ("check.py", include_str!("check.py")),
    ("driver.py", include_str!("driver.py")),
    ("effects.py", include_str!("effects.py")),
    ("implied.py", IMPLIED),
    ("imports.py", include_str!("imports.py")),
    ("loading.py", include_str!("loading.py")),
    ("needs.py", include_str!("needs.py")),
    ("statement.py", include_str!("statement.py")),
];

#[derive(Default)]
pub struct Findings {
    pub interpreter: PathBuf,
    pub error: Option<Diagnostic>,
    /// Each with its line.
    pub warnings: Vec<(usize, String)>,
    /// The bytes that were read. The others are outside the markers, and have a syntax error.
    pub readable: Range<usize>,
    pub outline: Outline,
    /// The statements at the top level. The tests, and those that fail here, are cut already.
    pub pieces: Vec<Piece<Role>>,
    /// The offsets of the pieces that nobody would miss, such as an import or the `__main__` block.
    pub unremarkable: HashSet<usize>,
    /// By the offset of a piece: why it fails here.
    pub failures: HashMap<usize, String>,
    /// By the offset of an import of which a part fails: the rest of it.
    pub mended: HashMap<usize, String>,
    /// Each line that a site may refuse, with the reason.
    pub doubts: Vec<(usize, String)>,
}

pub const REMEDY: &str = "install Python 3.9 or later, as `python3`, `python` or `py`";
pub const NAMES: [&str; 3] = ["python3", "python", "py"];

impl Findings {
    /// Checks the source with the first Python that works.
    pub fn of(Task { source, problem, .. }: Task, folder: &TempDir) -> Result<Self, Error> {
        for (name, text) in SCRIPTS {
            folder.write(name, text)?;
        }
        folder.write(SOURCE_FILE, &source.text)?;
        let marked = match &source.marked[..] {
            [] => 0..source.text.len(),
            parts => parts[0].start..parts[parts.len() - 1].end,
        };
        let arguments = &[
            marked.start.to_string(),
            marked.end.to_string(),
            RECURSION_LIMIT.to_owned(),
            problem.function.to_owned(),
            problem.function_in_camel_case(),
        ];
        let lines = LineIndex::of(&source.text);
        lookup::first_working(&NAMES, |name| {
            let mut command = in_utf8(tool::as_the_user_would(name));
            let finished = tool::run(
                command.arg(folder.path().join("check.py")).args(arguments),
                folder,
                TOOL_TIMEOUT,
            )?;
            let mut findings = Self::default();
            for line in finished.output.lines() {
                findings.add(&line.replace('\u{1f}', "\n"), source, &lines);
            }
            let has_worked = finished.is_success && !findings.interpreter.as_os_str().is_empty();
            if has_worked { Ok(findings) } else { Err(finished.trouble(name, REMEDY)) }
        })
    }

    /// Takes in one line. It is `None` for one that is no finding, such as a launcher's warning.
    fn add(&mut self, line: &str, source: &Source, lines: &LineIndex) -> Option<()> {
        let (kind, rest) = line.split_once(' ')?;
        let (head, tail) = rest.split_once('|').unwrap_or((rest, ""));
        let [head, tail] =
            [head, tail].map(|text| Vec::from_iter(text.split_whitespace().map(String::from)));
        let number = |index: usize| head.get(index)?.parse::<usize>().ok();
        let remark = || Some((number(0)?, rest.split_once(' ')?.1.to_owned()));
        match kind {
            "interpreter" => self.interpreter = rest.into(),
            "error" => self.error = Some(Diagnostic { line: number(0), text: remark()?.1 }),
            "warning" => self.warnings.push(remark()?),
            "doubt" => self.doubts.push(remark()?),
            "failure" => self.failures.extend(remark()),
            "mended" => self.mended.extend(remark()),
            "readable" => self.readable = number(0)?..number(1)?,
            "class" => {
                let (bytes, scopes) = (number(0)?..number(1)?, head[2..].to_vec());
                self.outline.classes.push(Class { scopes, bases: tail, bytes, is_static: true });
            }
            "function" => {
                let (offset, name, scopes) = (number(0)?, head.get(1)?.clone(), head[2..].to_vec());
                let is_method = !scopes.is_empty();
                // Of two with one name, Python keeps the later.
                let function = Definition { scopes, is_method, name, offset, words: tail };
                self.outline.functions.insert(0, function);
            }
            "piece" => {
                let (bytes, kind) = (number(0)?..number(1)?, head.get(2)?.as_str());
                let (is_cut, is_unmarked) =
                    (head.get(3)? != "kept", source.is_unmarked(bytes.start));
                if matches!((kind, is_unmarked), ("import" | "main", _) | ("definition", true)) {
                    self.unremarkable.insert(bytes.start);
                }
                self.pieces.push(Piece {
                    line: lines.line_at(bytes.start),
                    is_unmarked,
                    bytes,
                    names: head[4..].to_vec(),
                    words: tail,
                    is_scaffolding: is_cut,
                    fate: if is_cut { Fate::Cut } else { Fate::Needed },
                    detail: if kind == "effect" { Role::Effect } else { Role::Definition },
                });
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
