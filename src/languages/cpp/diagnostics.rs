//! Turns what the compiler says into messages about the user's file alone.

use std::iter;

use super::compiler::{ROOT_FILE, SOURCE_FILE};
use crate::note::Note;
use crate::program::{CompileErrors, Diagnostic};
use crate::text::joined;

const NO_RETURN: &str = "[-Wreturn-type]";

/// One message, with the lines under it that quote its source.
struct Message<'a> {
    /// As in `file:7:12`.
    place: &'a str,
    text: &'a str,
    quotes: Vec<&'a str>,
}

impl Message<'_> {
    fn is(&self, level: &str) -> bool {
        self.text.trim_start_matches("fatal ").starts_with(level)
    }

    /// Its line, if it is in the user's file.
    fn line(&self) -> Option<usize> {
        self.place.strip_prefix(SOURCE_FILE)?.split(':').nth(1)?.parse().ok()
    }

    fn in_full(&self) -> String {
        let first = format!("{}: {}", self.place, self.text);
        joined(iter::once(&*first).chain(self.quotes.iter().copied()), "\n")
    }
}

fn messages(output: &str) -> Vec<Message<'_>> {
    let mut messages: Vec<Message> = Vec::new();
    for line in output.lines().map(|line| line.trim_start_matches("./").trim_start_matches(".\\")) {
        let is_filler = line.ends_with(" generated.") || line.trim_start().starts_with("from ");
        match (line.split_once(": "), messages.last_mut()) {
            _ if is_filler || line.starts_with("In file included") => {}
            (Some((place, text)), _) if !line.starts_with(' ') => {
                messages.push(Message { place, text, quotes: Vec::new() });
            }
            // GCC 16 indents its notes under a bullet, where others give each a place of its own.
            _ if line.trim_start().starts_with(['•', '*']) => {
                messages.push(Message { place: "", text: line, quotes: Vec::new() });
            }
            (_, Some(last)) => last.quotes.push(line),
            (_, None) => {}
        }
    }
    messages
}

/// The warnings on the file's lines.
pub fn warnings(output: &str) -> Vec<Diagnostic> {
    let mut messages = messages(output);
    messages.retain(|message| message.is("warning") && message.line().is_some());
    messages.iter().map(|one| Diagnostic { line: one.line(), text: one.in_full() }).collect()
}

/// A note, if the warning is that a function can end without a `return`.
pub fn missing_return(warning: &Diagnostic) -> Option<Note> {
    warning.text.contains(NO_RETURN).then_some(Note::MayNotReturn { line: warning.line? })
}

/// `failed_call` gets the first error, if none is the user's.
pub fn errors(output: &str, failed_call: impl Fn(&str) -> CompileErrors) -> CompileErrors {
    let messages = messages(output);
    let Some(first) = messages.iter().find(|message| message.is("error")) else {
        return CompileErrors::of_whole_file(output.trim().to_owned());
    };
    let list: Vec<_> =
        (0..messages.len()).filter_map(|index| users_error(&messages, index)).collect();
    if !list.is_empty() {
        let warnings = warnings(output).into_iter().map(|warning| warning.text).collect();
        return CompileErrors {
            list,
            start_in_file: first.line().is_some(),
            is_out_of_time: false,
            warnings,
        };
    }
    // The linker names no line.
    match first.place.contains(':') {
        true => failed_call(first.text),
        false => CompileErrors::of_whole_file(unplaced(output)),
    }
}

/// The message at this index, if it is an error that a line of the user's led to.
fn users_error(messages: &[Message], index: usize) -> Option<Diagnostic> {
    let error = &messages[index];
    if !error.is("error") || error.place.starts_with(ROOT_FILE) || error.text.contains("__driver__")
    {
        return None;
    }
    if error.line().is_some() {
        return Some(Diagnostic { line: error.line(), text: error.in_full() });
    }
    // Inside a template of std, GCC names the user's line before the error, and clang after it.
    let is_origin = |message: &&Message| {
        message.line().is_some()
            && (message.text.contains("required from") || message.text.contains("requested here"))
    };
    let (before, after) = messages.split_at(index);
    let origin = before.iter().rfind(is_origin).or(after.iter().find(is_origin))?;
    Some(Diagnostic { line: origin.line(), text: format!("{}: {}", origin.place, error.text) })
}

/// Output that is about no line. GNU's linker says all that matters in one phrase.
fn unplaced(output: &str) -> String {
    match output.lines().find_map(|line| Some(&line[line.find("undefined reference")?..])) {
        Some(phrase) => format!("{SOURCE_FILE}: error: {phrase}"),
        None => output.trim().to_owned(),
    }
}
