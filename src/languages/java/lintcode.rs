//! Makes a paste compile with `java.util.*` alone, which is all that LintCode seems to import.

use super::imports::{self, Imports};
use super::paste::declares;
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
    let own = Imports::among(&tokens);
    let is_needed = |class: &&String| {
        let Some((package, name)) = class.rsplit_once('.') else { return false };
        package != GIVEN
            && imports::JUDGES.give(package, name)
            && !own.give(package, name)
            && first_use(name, &tokens, &own).is_some()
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
    if let Some(&offset) = tokens.offsets_of(&["import", "module", "java"]).first() {
        let reason = "an import of a module needs JDK 25, and LintCode's version is unknown".into();
        draft.notes.push(Note::MayBeRefused { line: line_of(&text, offset), reason });
    }
    let imports_pair = tokens.offsets_of(&["javafx", ".", "util"]).first().copied();
    if let Some(offset) = imports_pair.or(first_use(PAIR, &tokens, &own)) {
        let reason =
            "LintCode does not seem to have `Pair`. Write a small class of your own in its place";
        draft
            .notes
            .push(Note::MayBeRefused { line: line_of(&text, offset), reason: reason.into() });
    }
}

/// Where the paste first has this name by itself, unless it declares or imports a class of that name.
fn first_use(name: &str, tokens: &Tokens, imports: &Imports) -> Option<usize> {
    let is_own = declares(name, tokens) || imports.name(name);
    let mut pairs = tokens.list.windows(2).filter(|_| !is_own);
    pairs.find(|pair| pair[1].text == name && pair[0].text != ".").map(|pair| pair[1].offset)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::PROBLEMS;
    use crate::problem::site::Site;
    use crate::program::Task;
    use crate::source::file::Source;

    const IMPORT: &str = "import java.util.stream.IntStream;\n";

    fn paste_below(head: &str, code: &str) -> String {
        let class = format!(
            "public class Solution {{ int slidingPuzzle(int[][] b) {{ IntStream.of(); {code} }} }}"
        );
        let source = Source { text: format!("{head}\n{class}"), ..Source::default() };
        let mut draft =
            super::super::paste::draft(Task::new(&source, &PROBLEMS[0], Site::LintCode));
        add_imports(&mut draft, &["java.util.stream.IntStream".to_owned()]);
        draft.shown(&lexicon::JAVA)
    }

    #[test]
    fn only_code_is_an_import() {
        for (head, code, is_added) in [
            ("// import java.util.stream.*;", "", true),
            ("/* import java.util.stream.IntStream; */", "", true),
            ("", "String s = \"; import java.util.stream.*;\";", true),
            ("import  java.util . stream.* ;", "", false),
            ("import java.util.stream./* a */IntStream;", "", false),
        ] {
            assert_eq!(paste_below(head, code).starts_with(IMPORT), is_added, "{head} {code}");
        }
    }

    #[test]
    fn an_added_import_comes_after_a_package_line_that_stays() {
        let paste = paste_below("package mine;", "new mine.Solution();");
        assert!(paste.starts_with(&format!("package mine;\n{IMPORT}")), "{paste}");
    }
}
