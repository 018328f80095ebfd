//! Makes a Java file compile by itself, as a site does.

use crate::source::tokens::{Tokens, tokenize};
use crate::source::{declarations, lexicon};
use crate::text::blank;

/// LeetCode's, as reported.
const IMPORTS: &str = "import java.util.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.util.concurrent.locks.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*;";

pub struct Standalone {
    /// What the site implies takes one line before the file's first.
    pub text: String,
    /// As in `a.b.`, if the file names its own package again. Otherwise it is empty.
    pub package: String,
}

impl Standalone {
    /// Blanks what ties the file to a project: its package, the `public` that dictates its name,
    /// and the imports from elsewhere that it does not mention again.
    pub fn of(source: &str) -> Self {
        let tokens = tokenize(source, &lexicon::JAVA);
        let (mut text, mut package) = (source.to_owned(), String::new());
        for declaration in declarations::parse(source, &tokens.list) {
            match declaration.words()[..] {
                ["package", ref name @ .., ";"] => {
                    package = own_package(name, &tokens);
                    blank(&mut text, declaration.bytes());
                }
                ["import", ref path @ .., ";"] if is_spare(path, &package, &tokens) => {
                    blank(&mut text, declaration.bytes());
                }
                _ => {
                    for public in declaration.header.iter().filter(|token| token.text == "public") {
                        blank(&mut text, public.offset..public.end());
                    }
                }
            }
        }
        let opening =
            package.strip_suffix('.').map(|name| format!("package {name}; ")).unwrap_or_default();
        Self { text: format!("{opening}{IMPORTS}\n{text}"), package }
    }
}

/// The package with a last dot, if the file has a path like `a.b.Solution` to one of its classes.
fn own_package(name: &[&str], tokens: &Tokens) -> String {
    let classes = tokens
        .list
        .windows(2)
        .filter(|pair| matches!(pair[0].text, "class" | "enum" | "interface" | "record"));
    let is_named =
        classes.into_iter().any(|pair| tokens.has(&[name, &[".", pair[1].text]].concat()));
    if is_named { name.concat() + "." } else { String::new() }
}

fn is_spare(path: &[&str], package: &str, tokens: &Tokens) -> bool {
    let path = path.strip_prefix(&["static"]).unwrap_or(path);
    let [first, .., name] = path else { return false };
    let is_own = !package.is_empty() && path.concat().starts_with(package);
    let mentions = tokens.list.iter().filter(|token| token.text == *name).count();
    !first.starts_with("java") && !is_own && (*name == "*" || mentions == 1)
}

/// The source with a class `Solution` around all but its imports, on the lines that it has.
pub fn in_a_class(source: &str) -> String {
    let tokens = tokenize(source, &lexicon::JAVA).list;
    let declarations = declarations::parse(source, &tokens);
    let imports = declarations
        .iter()
        .take_while(|first| matches!(first.tokens[0].text, "package" | "import"));
    let (opening, members) = source.split_at(imports.last().map_or(0, |import| import.bytes().end));
    format!("{opening}class Solution {{ {members}\n}}")
}
