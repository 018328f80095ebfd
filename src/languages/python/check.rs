//! Runs `check.py` on a file, with the first Python that works.

use std::ops::Range;
use std::process::Command;
use std::time::Duration;

use super::findings::Findings;
use crate::error::Error;
use crate::process::lookup;
use crate::process::temp_dir::TempDir;
use crate::process::tool::{self, Leash, TOOL_TIMEOUT};
use crate::program::Task;
use crate::source::file::Source;
use crate::source::{lexicon, markers};
use crate::text::{excerpt, joined};

pub const SOURCE_FILE: &str = "__submission__.py";
/// Our scripts are apart from the file, so that no path that it may import from leads to them.
pub const SCRIPTS_FOLDER: &str = "__judge__";
/// What LeetCode is reported to import.
pub const IMPLIED: &str = include_str!("scripts/implied.py");
pub const RECURSION_LIMIT: &str = "50_000";
macro_rules! scripts {
    ($($name:literal),* $(,)?) => {
        &[$((concat!($name, ".py"), include_str!(concat!("scripts/", $name, ".py")))),*]
    };
}
/// Each by its name, with its text.
const SCRIPTS: &[(&str, &str)] = scripts![
    "changes",
    "check",
    "cut",
    "doubts",
    "driver",
    "failures",
    "findings",
    "groups",
    "guard",
    "implied",
    "imports",
    "lacking",
    "leetcode",
    "lintcode",
    "loose",
    "marked",
    "needs",
    "openings",
    "places",
    "plan",
    "reading",
    "rules",
    "scopes",
    "statement",
    "suspects",
    "syntax",
    "trial",
    "watcher",
];
const TRIAL_TIME: Duration = Duration::from_secs(5);

pub const REMEDY: &str = "install Python 3.9 or later, as `python3`, `python` or `py`";
pub const NAMES: [&str; 3] = ["python3", "python", "py"];

pub fn run(task: Task, folder: &TempDir) -> Result<Findings, Error> {
    let Task { source, problem, site, memory_mib } = task;
    for (name, text) in SCRIPTS {
        folder.write(&format!("{SCRIPTS_FOLDER}/{name}"), text)?;
    }
    let readings = readings(source);
    folder.write(SOURCE_FILE, &source.text)?;
    folder.write("readings", &readings.join("\0"))?;
    let arguments = &[
        limits_of(&source.marked),
        limits_of(&between_markers(source)),
        RECURSION_LIMIT.to_owned(),
        site.to_string(),
        problem.function.to_owned(),
        problem.function_in_camel_case(),
    ];
    let leash = Leash { time: TRIAL_TIME, memory_mib };
    let (findings, finished) = lookup::first_working(&NAMES, |name| {
        let mut command = in_utf8(tool::as_the_user_would(name));
        command.arg(folder.path().join(SCRIPTS_FOLDER).join("check.py")).args(arguments);
        let finished = tool::run_with(&command, folder, TOOL_TIMEOUT, Some(leash))?;
        let findings = Findings::read(&finished.output, source, &readings);
        let has_started = finished.is_out_of_time || !findings.interpreter.as_os_str().is_empty();
        if has_started { Ok((findings, finished)) } else { Err(finished.trouble(name, REMEDY)) }
    })?;
    if findings.is_complete || findings.error.is_some() {
        return Ok(findings);
    }
    let last_words = if finished.is_out_of_time {
        &finished.output
    } else {
        findings.failure.as_deref().unwrap_or("it ended early")
    };
    Err(Error(format!(
        "the judge's own check of {} failed ({}); this is a fault of the judge, or of a module that the file imports",
        source.name,
        excerpt(last_words, 250)
    )))
}

fn limits_of(parts: &[Range<usize>]) -> String {
    joined(parts.iter().map(|part| format!("{} {}", part.start, part.end)), " ")
}

/// The marked parts, before they were grown to whole statements.
fn between_markers(source: &Source) -> Vec<Range<usize>> {
    let pairs = markers::pairs(&source.text, &lexicon::PYTHON).into_iter().map(|pair| pair.bytes);
    pairs.filter(|bytes| source.marked.iter().any(|part| part.contains(&bytes.start))).collect()
}

/// The texts to try in turn, so that a syntax error outside the markers does no harm.
fn readings(source: &Source) -> Vec<String> {
    let mut readings = vec![source.text.clone()];
    if let Some(last) = source.marked.last() {
        readings.extend([source.text[..last.end].to_owned(), source.only(&source.marked)]);
    }
    readings
}

/// The interpreter's command, made to write UTF-8 in any locale and to leave no files.
pub fn in_utf8(mut python: Command) -> Command {
    python.args(["-X", "utf8", "-B"]).env("PYTHONIOENCODING", "utf-8");
    python
}
