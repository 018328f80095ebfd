//! Turns the compiler's output into errors and warnings about the user's file alone.

use super::compiler::{ROOT_FILE, SOURCE_FILE};
use crate::note::Note;
use crate::paste::additions::Additions;
use crate::paste::rust::{Found, Paste, stub};
use crate::process::temp_dir::TempDir;
use crate::program::{CompileErrors, Diagnostic, Fault, Task};

/// The compiler's codes for a path that leads nowhere, which may start with a crate.
const UNRESOLVED: [&str; 3] = ["[E0432]", "[E0433]", "[E0463]"];
/// The compiler's codes for types that differ, and for another number of arguments.
const OTHER_SIGNATURE: [&str; 2] = ["[E0308]", "[E0061]"];

/// What the compiler says of `mod util;` and of `include!("util.rs")`.
const LACKS_A_FILE: [&str; 2] = ["error[E0583]", "error: couldn't read"];
/// Advice that cannot be followed on a site.
const FOR_A_PACKAGE: [&str; 3] = ["`cargo add", "to create the module", "elsewhere in the crate"];

/// Each message's lines, for the messages of this level.
fn messages<'a>(output: &'a str, level: &str) -> Vec<Vec<&'a str>> {
    let lines: Vec<_> = output.lines().collect();
    let starts_message = |line: &str| line.starts_with("error") || line.starts_with("warning");
    let messages = lines.chunk_by(|_, next| !starts_message(next));
    messages.filter(|message| message[0].starts_with(level)).map(<[_]>::to_vec).collect()
}

fn places<'a>(message: &[&'a str]) -> Vec<Location<'a>> {
    message.iter().filter_map(|line| Location::on(line)).collect()
}

pub fn warnings(output: &str, task: Task) -> Vec<String> {
    let last_line = task.source.text.lines().count();
    let mut warnings = messages(output, "warning");
    warnings
        .retain(|warning| places(warning).first().is_some_and(|place| place.is_users(last_line)));
    let brief = |mut warning: Vec<&str>| {
        warning.retain(|line| !line.trim_start().starts_with("= note") && line.trim() != "|");
        without_glue_snippets(&warning, last_line).join("\n")
    };
    warnings.into_iter().map(brief).collect()
}

pub fn errors(output: &str, task: Task, paste: &Paste) -> CompileErrors {
    if let Some(line) = paste.allocator {
        let text = format!(
            "{}:{line}: the file has its own `#[global_allocator]`. A program can have only one,\n\
             and the judge needs that place to count the heap. Remove it.",
            task.source.name
        );
        return CompileErrors::on_lines(vec![Diagnostic { line: Some(line), text }]);
    }
    let last_line = task.source.text.lines().count();
    let additions = paste.additions();
    let (mut list, mut has_call_failed, mut start_in_file) = (Vec::new(), false, None);
    for error in messages(output, "error") {
        let places = places(&error);
        let is_added = places.first().is_some_and(|place| place.is_added(last_line, &additions));
        let line = places.iter().find(|place| place.is_users(last_line)).map(|place| place.line);
        start_in_file.get_or_insert(line.is_some() && !is_added);
        has_call_failed |= is_added;
        if line.is_some() && !is_added {
            list.push(Diagnostic {
                line,
                text: without_glue_snippets(&error, last_line).join("\n"),
            });
        }
    }
    if list.is_empty() {
        return if has_call_failed {
            failed_call(task, paste, output)
        } else {
            CompileErrors::of_whole_file(output.trim().to_owned())
        };
    }
    let lacks_crate = |error: &Vec<&str>| {
        UNRESOLVED.iter().any(|code| error[0].contains(code))
            && error.iter().any(|line| line.contains("crate ") && !line.contains("crate root"))
    };
    if messages(output, "error").iter().any(lacks_crate) {
        let text = "Only std is available here; LeetCode reportedly has rand, regex and itertools.";
        list.push(Diagnostic { line: None, text: text.to_owned() });
    }
    if LACKS_A_FILE.iter().any(|sign| output.contains(sign)) {
        let text = "A site takes one file, so only one is judged. Copy the other file's code into \
            this one. For a module, write `mod name { ... }` around that code.";
        list.push(Diagnostic { line: None, text: text.to_owned() });
    }
    CompileErrors {
        list,
        start_in_file: start_in_file == Some(true),
        warnings: warnings(output, task),
        ..CompileErrors::default()
    }
}

/// For a file whose only errors are in the code that we added to call it.
fn failed_call(task: Task, paste: &Paste, output: &str) -> CompileErrors {
    let (name, function) = (&task.source.name, task.problem.function);
    let stub = stub::around(task.problem, "...");
    match &paste.found {
        Found::OnOtherType(owner) => CompileErrors::of_whole_file(format!(
            "{name} has `{function}` on `{owner}`, but the site calls it on `Solution`. Expected:\n\n{stub}"
        )),
        _ if OTHER_SIGNATURE.iter().any(|code| output.contains(code)) => {
            task.mismatch(function, true, &stub)
        }
        Found::Nowhere if output.contains("[E0599]") => task.mismatch(function, false, &stub),
        _ => task.failed_call(function, messages(output, "error")[0][0], &stub),
    }
}

/// A note, if the fault is a panic that only a build with overflow checks has.
pub fn overflow(fault: &Fault) -> Option<Note> {
    let Fault::Crash(panic) = fault else { return None };
    let cause = panic.lines().last().filter(|cause| cause.ends_with("with overflow"))?;
    if cause.contains("divide") || cause.contains("remainder") {
        return None;
    }
    let line =
        panic.split(SOURCE_FILE).nth(1).and_then(|place| place.split(':').nth(1)?.parse().ok());
    Some(Note::Wraps { line, cause: cause.to_owned() })
}

pub fn stack_overflow(_: &TempDir, last_words: &str) -> Option<Fault> {
    let has_overflowed = last_words.contains("has overflowed its stack");
    has_overflowed.then(|| Fault::Crash("The solution had a stack overflow.".to_owned()))
}

/// The `--> file:line:column` above a snippet.
struct Location<'a> {
    file: &'a str,
    line: usize,
    column: usize,
}

impl<'a> Location<'a> {
    fn is_users(&self, last_line: usize) -> bool {
        self.file == SOURCE_FILE && self.line <= last_line
    }

    /// Whether it is in the code that we put around, after or into the user's.
    fn is_added(&self, last_line: usize, additions: &Additions) -> bool {
        let is_ours = self.line > last_line || additions.has_method_at(self.line, self.column);
        self.file == ROOT_FILE || (self.file == SOURCE_FILE && is_ours)
    }

    fn on(line: &'a str) -> Option<Self> {
        let line = line.trim_start();
        let place = line.strip_prefix("--> ").or(line.strip_prefix("::: "))?;
        let [column, line, file] = place.rsplitn(3, ':').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self { file, line: line.parse().ok()?, column: column.trim_end().parse().ok()? })
    }
}

/// Drops the snippets of any file but the user's, and advice that needs a package.
fn without_glue_snippets(error: &[&str], last_line: usize) -> Vec<String> {
    let starts_note = |line: &str| line.starts_with(|first: char| first.is_alphabetic());
    let mut kept: Vec<String> = Vec::new();
    let mut is_foreign = false;
    for &line in error {
        let number = line.split_whitespace().next().and_then(|word| word.parse::<usize>().ok());
        if let Some(place) = Location::on(line) {
            is_foreign = !place.is_users(last_line);
            if is_foreign && kept.len() > 1 {
                kept.pop_if(|heading| starts_note(heading));
            }
        } else if starts_note(line) || line.trim_start().starts_with('=') {
            is_foreign = false;
        } else if number.is_some_and(|number| number > last_line) {
            is_foreign = true;
        }
        // An import may be suggested for the glue's file, but belongs in the user's.
        if is_foreign && let Some((_, import)) = line.split_once("use std::") {
            kept.push(format!("help: consider importing it: use std::{import}"));
        }
        let is_for_a_package = FOR_A_PACKAGE.iter().any(|sign| line.contains(sign));
        if !is_foreign && !line.is_empty() && !is_for_a_package {
            kept.push(line.to_owned());
        }
    }
    kept
}
