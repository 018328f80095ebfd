//! A source file to be judged.

use std::path::Path;

use super::outline::{Outline, Owner};
use crate::input;
use crate::problem::{Problem, Site};

const LIMIT_MIB: u64 = 1;

pub struct Submission {
    /// For display only: it never becomes a path, an argument or code.
    pub name: String,
    pub source: String,
    pub outline: Outline,
}

impl Submission {
    pub fn new(name: &str, source: &str) -> Self {
        let source = source.replace("\r\n", "\n").replace('\r', "\n");
        Self { name: name.to_owned(), outline: Outline::of(&source), source }
    }

    pub fn read(path: &Path) -> Result<Self, String> {
        Ok(Self::new(&input::name_of(path), &input::read_text(path, LIMIT_MIB)?))
    }

    /// One line on what to change before the file is pasted into a site.
    pub fn paste_note(&self, problem: &Problem, site: Site) -> Option<String> {
        let outline = &self.outline;
        let function = outline.function(problem.function);
        let has_main = outline.function("main").is_some_and(|main| main.module.is_none());
        let unnest = function.and_then(|function| function.module.as_ref());
        let unnest = unnest.map(|module| format!("move the code out of `mod {}`", module.name));
        let changes = [
            (outline.declares_solution && site.declares_solution(), "remove `struct Solution`"),
            (!outline.declares_solution && !site.declares_solution(), "add `pub struct Solution;`"),
            (has_main, "remove `fn main`"),
            (
                function.is_some_and(|function| !matches!(function.owner, Owner::Solution(_))),
                "put the function in a plain `impl Solution`",
            ),
            (unnest.is_some(), unnest.as_deref().unwrap_or_default()),
            (outline.has_parent_trait, "remove the `impl` of the parent's trait"),
            (outline.has_outer_import, "remove the `use` of `crate` or `super`"),
            (
                outline.has_inner_attribute
                    || self.source.lines().any(|line| line.starts_with("//!")),
                "remove the `#![..]` and `//!` lines",
            ),
            (!outline.odd_spaces.is_empty(), "replace the no-break spaces with plain ones"),
        ];
        let needed: Vec<_> =
            changes.iter().filter(|(is_needed, _)| *is_needed).map(|c| c.1).collect();
        (!needed.is_empty()).then(|| format!("To paste into {site}: {}.", needed.join("; ")))
    }
}
