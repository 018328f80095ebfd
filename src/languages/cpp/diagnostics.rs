//! Turns what the compiler and the sanitizer say into messages about the user's file alone.

use std::fs;

use super::compiler::{ROOT_FILE, SOURCE_FILE};
use super::stub;
use crate::process::temp_dir::TempDir;
use crate::process::tool::Finished;
use crate::program::{Fault, Task};

/// Each message of this level with the lines that quote its source, if it has a place in the file.
/// An error inside a template of std gets the user's line that led there.
fn messages(output: &str, level: &str) -> Vec<String> {
    let lines: Vec<_> = output.lines().map(|line| line.trim_start_matches("./")).collect();
    let is_quote = |line: &str| line.starts_with(' ') || !line.contains(':');
    let blocks: Vec<_> = lines.chunk_by(|_, next| is_quote(next)).collect();
    let is_users =
        |block: &&&[&str]| block[0].starts_with(SOURCE_FILE) && !block[0].contains(": In ");
    let mut messages = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let Some((place, message)) = block[0].split_once(level) else { continue };
        if place.starts_with(SOURCE_FILE) {
            let quotes = block[1..]
                .iter()
                .filter(|line| !line.contains(" generated.") && !line.contains(" from "));
            messages.push([block[0]].iter().chain(quotes).copied().collect::<Vec<_>>().join("\n"));
        } else if level.contains("error") && !place.starts_with(ROOT_FILE) {
            // GCC names the user's line before the error, and clang after it.
            let (before, after) = blocks.split_at(index);
            let origin = before.iter().rfind(is_users).or(after.iter().find(is_users));
            let place = origin
                .and_then(|origin| origin[0].split_once(": "))
                .map_or(place, |(place, _)| place);
            messages.push(format!("{place}{level}{message}"));
        }
    }
    messages.retain(|message| !message.contains("__own_main__") || level.contains("error"));
    messages.iter().map(|message| message.replace("__own_main__", "main")).collect()
}

pub fn warnings(output: &str) -> Vec<String> {
    messages(output, ": warning: ")
}

pub fn errors(finished: &Finished, task: Task, has_function: bool) -> String {
    let output = finished.output.replace(": fatal error: ", ": error: ");
    let mut errors = messages(&output, ": error: ");
    errors.retain(|error| !error.contains("__driver__"));
    let undefined =
        output.lines().find_map(|line| line.find("undefined reference").map(|at| &line[at..]));
    if let Some(undefined) = undefined {
        return format!("{SOURCE_FILE}: error: {undefined}");
    }
    if !errors.is_empty() {
        return errors.join("\n\n");
    }
    if !output.contains(ROOT_FILE) {
        return finished.headline();
    }
    if output.contains("expected '}'") {
        return format!(
            "{SOURCE_FILE}:{}: error: a `{{` is never closed",
            task.source.text.lines().count()
        );
    }
    task.mismatch(&task.problem.function_in_camel_case(), has_function, &stub::of(task.problem))
}

/// Reads the report that AddressSanitizer left, if it left one.
pub fn sanitizer_fault(temp_dir: &TempDir, _: &str) -> Option<Fault> {
    let mut files = temp_dir.path().read_dir().ok()?.flatten();
    let file =
        files.find(|file| file.file_name().to_string_lossy().starts_with("sanitizer."))?.path();
    let report = String::from_utf8_lossy(&fs::read(&file).ok()?).into_owned();
    // The next run must not find it.
    let _ = fs::remove_file(file);
    read_report(&report)
}

fn read_report(report: &str) -> Option<Fault> {
    let (_, report) = report.split_once("ERROR: AddressSanitizer")?;
    let headline = report.lines().next()?;
    if ["allocation size", "out of memory", "failed to allocate"]
        .iter()
        .any(|sign| headline.contains(sign))
    {
        return Some(Fault::OutOfMemory);
    }
    let cause = match headline.trim_start_matches([':', ' ']).split(" on ").next()? {
        "stack-overflow" => "had a stack overflow".to_owned(),
        "ABRT" | "ILL" | "TRAP" => {
            "was aborted by an exception, an assertion or an index out of bounds".to_owned()
        }
        "SEGV" => "used an invalid address".to_owned(),
        "FPE" => "divided by zero".to_owned(),
        kind => format!("was stopped by AddressSanitizer ({kind})"),
    };
    let place = report
        .find(&format!("{SOURCE_FILE}:"))
        .and_then(|start| report[start..].split_whitespace().next());
    let place = place.map(|place| format!(" at {place}")).unwrap_or_default();
    Some(Fault::Crash(format!("The solution {cause}{place}.")))
}
