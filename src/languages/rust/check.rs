//! Asks a compiler about a paste without building it, and prunes the paste on that evidence.

use std::path::Path;
use std::process::Command;

use super::compiler::{self, SOURCE_FILE, TIME_LIMIT};
use crate::error::Error;
use crate::paste::rust::{Paste, stub};
use crate::problem::Problem;
use crate::process::temp_dir::TempDir;
use crate::process::tool::{self, Finished};

const UNUSED: [&str; 3] =
    ["--force-warn=dead_code", "--force-warn=unused_imports", "--force-warn=unused_macros"];
/// The compiler's codes for a name that an import may have brought. A missing macro has no code.
const LACKS_A_NAME: [&str; 8] =
    ["E0405", "E0412", "E0422", "E0425", "E0432", "E0433", "E0599", "cannot find"];

/// What a compiler says about one line.
pub struct Objection {
    pub line: usize,
    pub column: usize,
    pub message: String,
    pub is_error: bool,
}

/// The paste without the spare pieces that do not compile or are unused.
pub fn pruned(mut paste: Paste, problem: &Problem, edition: &str) -> Result<Paste, Error> {
    if !paste.has_spare() {
        return Ok(paste);
    }
    let (folder, mut last_good) = (TempDir::new()?, None);
    loop {
        let text = format!("{}{}", paste.allowances, paste.labelled());
        folder.write(SOURCE_FILE, &with_main(&text, &paste, problem))?;
        let finished = tool::run(
            command(&compiler::path(), &folder, edition).args(UNUSED),
            &folder,
            TIME_LIMIT,
        )?;
        if finished.is_success {
            last_good = Some(paste.clone());
        }
        if drop_objectionable(&mut paste, &text, &finished) {
            continue;
        }
        if last_good.is_some() || !paste.restore(finished.mentions(&LACKS_A_NAME)) {
            return Ok(last_good.unwrap_or(paste));
        }
    }
}

/// Returns whether anything was dropped. Beside an error, a warning of no use may be false.
fn drop_objectionable(paste: &mut Paste, labelled: &str, finished: &Finished) -> bool {
    let mut has_dropped = false;
    for Objection { line, message, is_error, .. } in objections(&finished.output) {
        if is_error || finished.is_success {
            has_dropped |= paste.drop_at(labelled, line, (!is_error).then_some(&message));
        }
    }
    has_dropped
}

/// A whole program of the text, whose `main` names the function as the site's does.
pub fn with_main(text: &str, paste: &Paste, problem: &Problem) -> String {
    let solution = if paste.own_struct.is_some() { "" } else { "pub struct Solution;" };
    let (function_type, function) = (stub::function_type(problem), problem.function);
    format!("{text}\n{solution}\nfn main() {{ let _: {function_type} = Solution::{function}; }}")
}

/// The command that checks the source file in the folder, and gives each message on one line.
pub fn command(compiler: &Path, folder: &TempDir, edition: &str) -> Command {
    let mut command = compiler::command(compiler, folder, SOURCE_FILE, edition);
    command.args(["--emit=metadata", "--error-format=short", "-Awarnings"]);
    command
}

/// Reads each line like `file:4:30: error[E0658]: message`.
pub fn objections(output: &str) -> impl Iterator<Item = Objection> {
    output.lines().filter_map(|line| {
        let parts: Vec<_> = line.strip_prefix(SOURCE_FILE)?.splitn(5, ':').collect();
        let [_, number, column, level, message] = parts[..] else { return None };
        Some(Objection {
            line: number.parse().ok()?,
            column: column.parse().ok()?,
            message: message.trim().to_owned(),
            is_error: level.contains("error"),
        })
    })
}
