//! Python: the driver loads the file itself, and reports what a compiler would.

mod stub;

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use crate::error::Error;
use crate::problem::Problem;
use crate::process::lookup;
use crate::process::temp_dir::TempDir;
use crate::process::tool::{self, TOOL_TIMEOUT};
use crate::program::{BuildError, Checks, Language, MemoryLimit, Program, Task};
use crate::source::lexicon;
use crate::source::tokens::tokenize;
use crate::text::plain_spaces;

pub static LANGUAGE: Language = Language {
    name: "Python",
    extensions: &["py", "py3"],
    lexicon: &lexicon::PYTHON,
    time_factor: 5,
    warm_up: Duration::ZERO,
    has_strict_checks: false,
    is_written_in: |text| {
        definitions(text)
            .any(|rest| rest.trim_end().ends_with([':', '(', ',']) || rest.contains("(self"))
    },
    attempts,
    build,
    control: stub::of,
    remedy: REMEDY,
    blames_checks: |_| None,
};

const NAMES: [&str; 3] = ["python3", "python", "py"];
const REMEDY: &str = "install Python 3.9 or later, as `python3`, `python` or `py`";
const DRIVER_FILE: &str = "__driver__.py";
/// Prints where the interpreter is, if it is new enough. A launcher such as pyenv's is then
/// passed by on each run.
const PROBE: &str =
    "import sys; assert sys.version_info >= (3, 9), 'error: it is too old'; print(sys.executable)";

/// What follows each `def`, without any comment.
fn definitions(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| {
        line.trim_start().strip_prefix("def")?.strip_prefix(char::is_whitespace)?.split('#').next()
    })
}

fn attempts(text: &str, problem: &Problem) -> bool {
    let tokens = tokenize(text, &lexicon::PYTHON);
    tokens.has(&["def", problem.function])
        || tokens.has(&["def", &problem.function_in_camel_case()])
}

fn build(task: Task, _: Checks) -> Result<Program, BuildError> {
    let temp_dir = TempDir::new()?;
    let interpreter = lookup::first_working(&NAMES, |name| find_interpreter(name, &temp_dir))?;
    temp_dir.write(DRIVER_FILE, include_str!("driver.py"))?;
    temp_dir.write("__submission__.py", &plain_spaces(&task.source.text))?;

    let (problem, function) = (task.problem, task.problem.function_in_camel_case());
    let absence = task.mismatch(&function, false, &stub::of(problem)).to_string();
    let mut command = Command::new(interpreter);
    command.args(["-X", "utf8", "-B", DRIVER_FILE, &function, problem.function, &absence]);
    // So that a set has the same order on every run.
    command.env("PYTHONHASHSEED", "0").env("PYTHONIOENCODING", "utf-8");
    Ok(Program {
        folder: temp_dir,
        command,
        remedy: LANGUAGE.remedy,
        memory_limit: MemoryLimit::Watched,
        cause_of_death: |_, _| None,
        notes: Vec::new(),
        warnings: Vec::new(),
    })
}

fn find_interpreter(name: &str, temp_dir: &TempDir) -> Result<PathBuf, Error> {
    let mut command = tool::as_the_user_would(name);
    command.args(["-X", "utf8", "-c", PROBE]).env("PYTHONIOENCODING", "utf-8");
    let finished = tool::run(&command, temp_dir, TOOL_TIMEOUT)?;
    match finished.output.lines().last() {
        Some(path) if finished.is_success => Ok(path.into()),
        _ => Err(finished.trouble(name, REMEDY)),
    }
}
