//! Makes a paste run in plain Python, since LintCode seems to import next to nothing.

use std::collections::HashSet;

use super::findings::Findings;
use crate::note::Note;
use crate::paste::draft::Draft;
use crate::source::lexicon;
use crate::source::tokens::tokenize;
use crate::text::{joined, line_of, names_in};

/// A module and a name in it. The module is empty if the name is a module's own.
type Import = (String, String);

/// Adds an import for each name that the judge has given the paste, and quotes each annotation
/// that an older Python cannot evaluate. It returns the notes on those imports.
pub fn make_plain(draft: &mut Draft, findings: &Findings) -> Vec<Note> {
    let lacking = lacking_names(draft, findings);
    let imports =
        Vec::from_iter(findings.implied.iter().filter(|(_, name)| lacking.contains(&**name)));
    let newer = imports.iter().filter(|(_, name)| findings.newer_names.contains(name));
    let notes = newer.filter_map(|(_, name)| note_on_newer(name, &draft.numbered())).collect();

    let (lines, future_end) =
        (import_lines(&imports), end_of_future_imports(draft, &findings.text));
    match future_end {
        _ if lines.is_empty() => {}
        Some(end) => insert_lines_after(end, &lines, &findings.text, draft),
        None => draft.opening = lines + "\n\n",
    }
    for (bytes, quoted) in findings.early_annotations.iter().filter(|_| future_end.is_none()) {
        draft.mends.replace(bytes.clone(), quoted);
    }
    notes
}

/// The names that the paste reads before it gives them. A function reads its names later.
fn lacking_names(draft: &Draft, findings: &Findings) -> HashSet<String> {
    let (mut given, mut lacking) = (HashSet::new(), HashSet::new());
    let mut read_later = Vec::from_iter(names_in(&draft.ending).map(String::from));
    for piece in draft.pieces.iter().filter(|piece| piece.is_kept()) {
        let early = findings.early_names.get(&piece.bytes.start).into_iter().flatten();
        lacking.extend(early.filter(|name| !given.contains(name)).cloned());
        read_later.extend_from_slice(&piece.words);
        given.extend(&piece.names);
    }
    lacking.extend(read_later.into_iter().filter(|name| !given.contains(name)));
    lacking
}

fn import_lines(imports: &[&Import]) -> String {
    let lines = imports.chunk_by(|one, next| one.0 == next.0 && !one.0.is_empty()).map(|run| {
        let names = joined(run.iter().map(|(_, name)| name), ", ");
        match &*run[0].0 {
            "" => format!("import {names}"),
            module => format!("from {module} import {names}"),
        }
    });
    joined(lines, "\n")
}

/// No other import may come before those.
fn end_of_future_imports(draft: &Draft, text: &str) -> Option<usize> {
    let mut kept = draft.pieces.iter().filter(|piece| piece.is_kept());
    let last = kept
        .rfind(|piece| names_in(&text[piece.bytes.clone()]).take(2).eq(["from", "__future__"]))?;
    Some(last.bytes.end)
}

/// The statement's comment stays on its line, and any code after it gets a line of its own.
fn insert_lines_after(end: usize, lines: &str, text: &str, draft: &mut Draft) {
    let rest_of_line = text[end..].lines().next().unwrap_or_default();
    match tokenize(rest_of_line, &lexicon::PYTHON).list.is_empty() {
        true => draft.mends.insert(end + rest_of_line.len(), &format!("\n{lines}")),
        false => draft.mends.insert(end, &format!("\n{lines}\n")),
    }
}

/// `paste` has the file's line numbers.
fn note_on_newer(name: &str, paste: &str) -> Option<Note> {
    let as_word = tokenize(paste, &lexicon::PYTHON).offsets_of(&[name]).first().copied();
    // It may be only inside an f-string.
    let first_use = as_word.or(paste.find(name))?;
    let reason = format!(
        "the paste imports `{name}` for it, which Python 3.9 lacks, and LintCode's version is unknown"
    );
    Some(Note::MayBeRefused { line: line_of(paste, first_use), reason })
}
