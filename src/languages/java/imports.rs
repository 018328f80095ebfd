//! What a Java text imports. An import in a comment or in a string is none.

use std::sync::LazyLock;

use super::starter::IMPLIED;
use crate::source::lexicon;
use crate::source::tokens::{Tokens, tokenize};

const EVERY_CLASS: &str = "*";

/// Those that the judge gives every solution.
pub static JUDGES: LazyLock<Imports> =
    LazyLock::new(|| Imports::among(&tokenize(IMPLIED, &lexicon::JAVA)));

/// Each package with a class of it, or with `*`.
pub struct Imports(Vec<(String, String)>);

impl Imports {
    pub fn among(tokens: &Tokens) -> Self {
        let words = Vec::from_iter(tokens.list.iter().map(|token| token.text));
        let import_in = |statement: &[&str]| match *statement {
            ["import", "static", ref path @ .., ".", name]
            | ["import", ref path @ .., ".", name] => Some((path.concat(), name.to_owned())),
            _ => None,
        };
        Self(words.split(|&word| word == ";").filter_map(import_in).collect())
    }

    /// Whether one of them gives this class, by its name or by a `*`.
    pub fn give(&self, package: &str, class: &str) -> bool {
        self.0.iter().any(|(from, name)| from == package && (name == class || name == EVERY_CLASS))
    }

    /// Whether one of them has this class's name, from any package.
    pub fn name(&self, class: &str) -> bool {
        self.0.iter().any(|(_, name)| name == class)
    }
}
