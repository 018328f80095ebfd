//! Turns the compiler's output into errors about the user's file alone.

use super::glue::{self, ENTRY_FILE, ROOT_FILE, SUBMISSION_FILE};
use super::submission::Submission;
use crate::problem::Problem;

/// `None` if no error lies in the submission or in its function's signature.
pub fn explain(output: &str, problem: &Problem, submission: &Submission) -> Option<String> {
    let lines: Vec<_> = output.lines().collect();
    let starts_message = |line: &str| line.starts_with("error") || line.starts_with("warning");
    let messages = lines.chunk_by(|_, next| !starts_message(next));
    let errors = messages.filter(|message| message[0].starts_with("error"));
    let last_line = submission.source.lines().count();

    let mut text = String::new();
    let mut entry_failed = false;
    for error in errors {
        let places: Vec<_> = error.iter().filter_map(|line| Place::on(line)).collect();
        if places.first().is_some_and(|place| [ENTRY_FILE, ROOT_FILE].contains(&place.file)) {
            entry_failed = true;
        } else if places.iter().any(|place| place.file == SUBMISSION_FILE) {
            text += &(without_glue_snippets(error, last_line).join("\n") + "\n\n");
        }
    }
    if text.is_empty() {
        return entry_failed.then(|| missing_function(problem, submission));
    }
    if ["unlinked crate", "undeclared crate", "can't find crate"].iter().any(|s| text.contains(s)) {
        text += "Only std is available here; LeetCode reportedly has rand, regex and itertools.";
    }
    Some(glue::without_glue(text.trim_end(), submission))
}

fn missing_function(problem: &Problem, submission: &Submission) -> String {
    let fault = match submission.outline.function(problem.function) {
        Some(_) => "has another signature, or no `Solution`, for",
        None => "has no function named",
    };
    let (name, function, signature) = (&submission.name, problem.function, problem.signature());
    format!(
        "{name} {fault} `{function}`. Expected:\n\nimpl Solution {{\n    pub {signature}\n}}\n\n\
         If the file is for another problem, name that with --problem."
    )
}

/// The `--> file:line:column` above a snippet.
struct Place<'a> {
    file: &'a str,
    line: usize,
}

impl<'a> Place<'a> {
    fn on(line: &'a str) -> Option<Self> {
        let line = line.trim_start();
        let place = line.strip_prefix("--> ").or(line.strip_prefix("::: "))?;
        let mut parts = place.rsplitn(3, ':').skip(1);
        Some(Self { line: parts.next()?.parse().ok()?, file: parts.next()? })
    }
}

/// Drops the snippets of any file but the user's, and advice that needs Cargo.
fn without_glue_snippets(error: &[&str], last_line: usize) -> Vec<String> {
    let starts_note = |line: &str| line.starts_with(|first: char| first.is_alphabetic());
    let mut kept: Vec<String> = Vec::new();
    let mut is_foreign = false;
    for &line in error {
        let mut line = line.to_owned();
        let number = line.split_whitespace().next().and_then(|word| word.parse::<usize>().ok());
        if let Some(place) = Place::on(&line) {
            is_foreign = place.file != SUBMISSION_FILE || place.line > last_line;
            if is_foreign && kept.len() > 1 {
                kept.pop_if(|heading| starts_note(heading));
            }
        } else if starts_note(&line) || line.trim_start().starts_with('=') {
            is_foreign = false;
        } else if number.is_some_and(|number| number > last_line) {
            // An import is suggested beside the glue's own, but belongs at the top.
            match line.find(" + use ") {
                Some(margin) => line.replace_range(..margin, &format!("{:margin$}", 1)),
                None => is_foreign = true,
            }
        }
        if !is_foreign && !line.is_empty() && !line.contains("`cargo add") {
            kept.push(line);
        }
    }
    kept
}
