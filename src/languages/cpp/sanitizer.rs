//! Turns AddressSanitizer's report and the library's last words into a sentence about the user's file.

use std::fs;

use super::compiler::SOURCE_FILE;
use crate::process::temp_dir::TempDir;
use crate::program::Fault;

const LIBRARY_CHECK: &str = "failed a check of the standard library";

/// Parts of the lines that the libraries and the sanitizer print as a program dies.
pub const RUNTIME_WORDS: [&str; 8] = [
    "AddressSanitizer:DEADLYSIGNAL",
    "=================================================================",
    "terminate called",
    "  what():  ",
    "libc++abi: ",
    ": Assertion '",
    ": Assertion `",
    "Assertion failed: ",
];

/// The fault in the report that the sanitizer left, or else in the library's words.
pub fn fault(temp_dir: &TempDir, printed: &str) -> Option<Fault> {
    let mut fault = None;
    for file in temp_dir.path().read_dir().ok()?.flatten() {
        if file.file_name().to_string_lossy().starts_with("sanitizer.") {
            fault = fault
                .or(read_report(&String::from_utf8_lossy(&fs::read(file.path()).ok()?), printed));
            // The next run must not find it.
            let _ = fs::remove_file(file.path());
        }
    }
    fault.or_else(|| Some(Fault::Crash(format!("The solution {}.", abort_in(printed)?))))
}

/// Why the library aborted the program, if it said so.
fn abort_in(printed: &str) -> Option<String> {
    let after = |sign: &str| printed.rsplit_once(sign)?.1.lines().next();
    if let Some(name) = after("after throwing an instance of ") {
        let what = after("  what():  ").map(|what| format!(": {what}")).unwrap_or_default();
        return Some(format!("threw an exception ({}{what})", name.trim_matches('\'')));
    }
    if let Some(exception) = after("uncaught exception of type ") {
        return Some(format!("threw an exception ({exception})"));
    }
    if after(": Assertion `").or(after("Assertion failed: ")).is_some() {
        return Some("failed an `assert`".to_owned());
    }
    // As in `Assertion '__n < this->size()' failed.`
    Some(match after(": Assertion '")? {
        rule if rule.contains("empty()") => "took from an empty container".to_owned(),
        rule if rule.contains("size()") => "used an index out of bounds".to_owned(),
        _ => LIBRARY_CHECK.to_owned(),
    })
}

fn read_report(report: &str, printed: &str) -> Option<Fault> {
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
        "ABRT" => abort_in(printed).unwrap_or("was aborted".to_owned()),
        "ILL" | "TRAP" => LIBRARY_CHECK.to_owned(),
        "SEGV" => "used an invalid address".to_owned(),
        "FPE" => "made a division that has no result".to_owned(),
        kind => format!("used memory that is not its own ({kind})"),
    };
    let place = report
        .find(&format!("{SOURCE_FILE}:"))
        .and_then(|start| report[start..].split_whitespace().next());
    let place = place.map(|place| format!(" at {place}")).unwrap_or_default();
    Some(Fault::Crash(format!("The solution {cause}{place}.")))
}
