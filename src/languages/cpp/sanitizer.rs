//! Turns AddressSanitizer's report into a sentence about the user's file.

use std::fs;

use super::compiler::SOURCE_FILE;
use crate::process::temp_dir::TempDir;
use crate::program::Fault;

/// The fault in the report that the sanitizer left, if it left one.
pub fn fault(temp_dir: &TempDir, _: &str) -> Option<Fault> {
    let mut fault = None;
    for file in temp_dir.path().read_dir().ok()?.flatten() {
        if file.file_name().to_string_lossy().starts_with("sanitizer.") {
            fault = fault.or(read_report(&String::from_utf8_lossy(&fs::read(file.path()).ok()?)));
            // The next run must not find it.
            let _ = fs::remove_file(file.path());
        }
    }
    fault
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
