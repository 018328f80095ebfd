//! Makes a paste run in plain Python, since LintCode seems to import next to nothing.

use std::collections::HashSet;

use super::findings::Findings;
use crate::paste::draft::{Draft, Role};
use crate::source::pruning::Piece;
use crate::text::{joined, names_in};

/// Adds an import for each name that the judge has given the paste, and quotes each annotation
/// that an older Python cannot evaluate.
pub fn make_plain(draft: &mut Draft, findings: &Findings) {
    let kept: Vec<_> = draft.pieces.iter().filter(|piece| piece.is_kept()).collect();
    let text = |piece: &Piece<Role>| &findings.text[piece.bytes.clone()];
    let future = kept.iter().rfind(|piece| text(piece).starts_with("from __future__"));
    let lacking = lacking_names(&kept, &draft.ending, &findings.text);
    let imports =
        Vec::from_iter(findings.implied.iter().filter(|(_, name)| lacking.contains(&**name)));
    let lines = imports.chunk_by(|one, next| one.0 == next.0 && !one.0.is_empty()).map(|run| {
        let names = joined(run.iter().map(|(_, name)| name), ", ");
        match &*run[0].0 {
            "" => format!("import {names}"),
            module => format!("from {module} import {names}"),
        }
    });
    let lines = joined(lines, "\n");
    match future {
        _ if lines.is_empty() => {}
        Some(future) => draft.mends.insert(future.bytes.end, &format!("\n{lines}")),
        None => draft.opening = lines + "\n\n",
    }
    for (bytes, quoted) in findings.early_annotations.iter().filter(|_| future.is_none()) {
        draft.mends.replace(bytes.clone(), quoted);
    }
}

/// The names that the pieces read before they give them. A function reads its names later.
fn lacking_names<'a>(pieces: &[&'a Piece<Role>], ending: &'a str, text: &str) -> HashSet<&'a str> {
    let (mut given, mut lacking) = (HashSet::new(), HashSet::new());
    let mut read_later = Vec::from_iter(names_in(ending));
    for piece in pieces {
        let words = piece.words.iter().map(String::as_str);
        if ["def ", "class ", "@"].iter().any(|start| text[piece.bytes.clone()].starts_with(start))
        {
            read_later.extend(words);
        } else {
            lacking.extend(words.filter(|word| !given.contains(word)));
        }
        given.extend(piece.names.iter().map(String::as_str));
    }
    lacking.extend(read_later.into_iter().filter(|word| !given.contains(word)));
    lacking
}
