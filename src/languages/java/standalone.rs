//! Makes a Java file compile by itself, as a site does.

use crate::source::lexicon;
use crate::source::tokens::tokenize;
use crate::text::blank;

/// LeetCode's, as reported.
const IMPORTS: &str = "import java.util.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.util.concurrent.locks.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*;";

/// The text to compile. What the site implies takes one line before the file's first.
pub fn text(source: &str) -> String {
    format!("{IMPORTS}\n{}", without_project(source))
}

/// Blanks what ties the file to a project: its package, the `public` that dictates its name, and
/// the imports from elsewhere that it does not mention again.
fn without_project(source: &str) -> String {
    let tokens = tokenize(source, &lexicon::JAVA).list;
    let mut text = source.to_owned();
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let statement =
            || tokens[at..].split_inclusive(|token| token.text == ";").next().unwrap_or_default();
        let is_spare_import = || {
            let words: Vec<_> = statement()
                .iter()
                .map(|token| token.text)
                .filter(|&word| word != "static")
                .collect();
            let [_, first, .., name, _] = words[..] else { return false };
            let mentions = tokens.iter().filter(|token| token.text == name).count();
            !first.starts_with("java") && (name == "*" || mentions == 1)
        };
        let last = match token.text {
            "public" => Some(token),
            "package" => statement().last(),
            "import" if is_spare_import() => statement().last(),
            _ => None,
        };
        if let Some(last) = last {
            blank(&mut text, token.offset..last.end());
        }
        at = token.next_sibling;
    }
    text
}
