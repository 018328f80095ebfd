//! Makes a paste compile with `java.util.*` alone, which is all that LintCode seems to import.

use super::paste::declares;
use super::starter::IMPLIED;
use crate::note::Note;
use crate::paste::draft::Draft;
use crate::source::lexicon;
use crate::source::tokens::{Tokens, tokenize};
use crate::text::line_of;

const GIVEN: &str = "java.util";
const PAIR: &str = "Pair";

/// Adds an import for each class that the judge has given the paste. `loaded` has the full name of
/// each class that the compiler looked at.
pub fn add_imports(draft: &mut Draft, loaded: &[String]) {
    let text = draft.numbered();
    let tokens = tokenize(&text, &lexicon::JAVA);
    let is_needed = |class: &&String| {
        let Some((package, name)) = class.rsplit_once('.') else { return false };
        let imports = |text: &str| {
            ["*", name].iter().any(|last| text.contains(&format!("import {package}.{last};")))
        };
        package != GIVEN
            && imports(IMPLIED)
            && !imports(&text)
            && first_use(name, &tokens).is_some()
    };
    let mut lines =
        Vec::from_iter(loaded.iter().filter(is_needed).map(|class| format!("import {class};\n")));
    lines.sort();
    lines.dedup();
    let package = draft
        .pieces
        .iter()
        .find(|piece| piece.is_kept() && piece.words.first().is_some_and(|word| word == "package"));
    match package {
        _ if lines.is_empty() => {}
        Some(package) => draft.mends.insert(package.bytes.end, &format!("\n{}", lines.concat())),
        None => draft.opening.insert_str(0, &(lines.concat() + "\n")),
    }
    let imports_pair = tokens.offsets_of(&["javafx", ".", "util"]).first().copied();
    if let Some(offset) = imports_pair.or(first_use(PAIR, &tokens)) {
        let reason =
            "LintCode does not seem to have `Pair`. Write a small class of your own in its place";
        draft
            .notes
            .push(Note::MayBeRefused { line: line_of(&text, offset), reason: reason.into() });
    }
}

/// Where the paste first has this name by itself, unless it declares or imports a class of that name.
fn first_use(name: &str, tokens: &Tokens) -> Option<usize> {
    let is_own = declares(name, tokens) || tokens.has(&[".", name, ";"]);
    let mut pairs = tokens.list.windows(2).filter(|_| !is_own);
    pairs.find(|pair| pair[1].text == name && pair[0].text != ".").map(|pair| pair[1].offset)
}
