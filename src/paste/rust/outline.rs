//! Finds the functions of one name among a file's items, and which of them a site would call.

use std::iter;

use super::items::{Import, Item, Kind, imports};
use crate::note::Note;
use crate::text::line_of;

/// In the order of how nearly a site calls it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// A block `impl Solution`, with the type as it is spelled there.
    Solution(String),
    /// A block `impl Trait for Solution`, as `Solution as Trait`.
    Trait(String),
    /// `impl super::Solution for Solution`, where a repository around the file has that trait.
    ParentTrait,
    Free,
    OtherType(String),
}

pub struct Candidate<'a> {
    pub item: &'a Item<'a>,
    pub owner: Owner,
    /// Its `impl`, or the function itself if it is free.
    pub block: &'a Item<'a>,
    /// Those around it, outermost first.
    pub modules: Vec<&'a Item<'a>>,
}

impl<'a> Candidate<'a> {
    /// As a report names it.
    pub fn path(&self) -> String {
        let owner = match &self.owner {
            Owner::Free => None,
            Owner::OtherType(name) => Some(name.as_str()),
            _ => Some("Solution"),
        };
        let modules = self.modules.iter().map(|module| module.name);
        modules.chain(owner).chain([self.item.name]).collect::<Vec<_>>().join("::")
    }

    pub fn offset(&self) -> usize {
        self.item.header[0].offset
    }

    /// Whether the site's `Solution::function` means this one as the file stands.
    pub fn is_on_sites_struct(&self) -> bool {
        let leads_up = |import: &Import| {
            import.path.iter().all(|word| matches!(*word, "crate" | "super" | "Solution" | "*"))
        };
        let imports_in = |module: &'a Item<'a>| module.children.iter().flat_map(imports);
        let has_own = |&module: &&'a Item<'a>| {
            module.children.iter().any(declares_solution)
                || imports_in(module).any(|import| import.name == "Solution" && !leads_up(&import))
        };
        let looks_up = |&module: &&'a Item<'a>| imports_in(module).any(|import| leads_up(&import));
        match &self.owner {
            Owner::Solution(path) if path.starts_with("crate") => true,
            Owner::Solution(path) => {
                let seen = self.modules.len().saturating_sub(path.matches("super").count());
                let modules = &self.modules[..seen];
                !modules.iter().any(has_own) && modules.last().is_none_or(looks_up)
            }
            Owner::ParentTrait => true,
            _ => false,
        }
    }
}

pub fn declares_solution(item: &Item) -> bool {
    item.kind == Kind::Type && item.name == "Solution" && !item.is_conditional()
}

/// The one to judge comes first, which is the one nearest the top level.
pub fn functions<'a>(items: &'a [Item<'a>], name: &str) -> Vec<Candidate<'a>> {
    let mut functions = Vec::new();
    collect(items, name, &[], &mut functions);
    functions.sort_by_key(|function| {
        let is_elsewhere = matches!(function.owner, Owner::OtherType(_));
        // A parent's trait only passes the call on.
        let is_called = function.is_on_sites_struct() && function.owner != Owner::ParentTrait;
        (is_elsewhere, function.modules.len(), !is_called, function.owner.clone())
    });
    functions
}

fn collect<'a>(
    items: &'a [Item<'a>],
    name: &str,
    modules: &[&'a Item<'a>],
    found: &mut Vec<Candidate<'a>>,
) {
    let is_present = |item: &&Item| !item.is_conditional() && !item.is_test();
    let is_wanted = |item: &&Item| item.kind == Kind::Fn && item.name == name && is_present(item);
    for block in items.iter().filter(is_present) {
        let mut add =
            |item, owner| found.push(Candidate { item, owner, block, modules: modules.to_vec() });
        match block.kind {
            Kind::Module => collect(&block.children, name, &[modules, &[block]].concat(), found),
            Kind::Impl => block
                .children
                .iter()
                .filter(is_wanted)
                .for_each(|item| add(item, owner(block, modules.len()))),
            _ if is_wanted(&block) => add(block, Owner::Free),
            _ => {}
        }
    }
}

/// `depth` is the number of modules around the `impl`.
pub fn owner(block: &Item, depth: usize) -> Owner {
    let words = &block.header_words()[1..];
    let (name, target) = match words.iter().position(|&word| word == "for") {
        Some(at) => (Some(words[..at].concat()), words[at + 1..].concat()),
        None => (None, words.concat()),
    };
    match name.as_deref() {
        _ if words.last() != Some(&"Solution") => Owner::OtherType(target),
        None => Owner::Solution(target),
        Some("super::Solution" | "crate::Solution") if depth == 0 => Owner::ParentTrait,
        Some(name) => Owner::Trait(format!("{target} as {name}")),
    }
}

/// Says that the first of these functions was judged, if there are others.
pub fn choice(source: &str, functions: &[Candidate]) -> Option<Note> {
    let (judged, others) = functions.split_first()?;
    let others = others.iter().filter(|other| other.owner != Owner::ParentTrait);
    Note::on_choice(
        iter::once(judged)
            .chain(others)
            .map(|function| (function.path(), line_of(source, function.offset()))),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paste::rust::items;
    use crate::source::lexicon;
    use crate::source::tokens::tokenize;

    fn found(source: &str) -> Vec<(String, bool)> {
        let tokens = tokenize(source, &lexicon::RUST);
        let items = items::parse(source, &tokens);
        functions(&items, "f")
            .iter()
            .map(|function| (function.path(), function.is_on_sites_struct()))
            .collect()
    }

    #[test]
    fn the_top_level_comes_first_and_another_type_last() {
        let source = "impl Other { fn f() {} } mod a { struct Solution; impl Solution { fn f() {} } }
            fn f() {} impl Solution { fn f() {} } #[cfg(test)] mod tests { fn f() {} } // fn f() {}";
        let paths: Vec<_> = found(source).into_iter().map(|(path, _)| path).collect();
        assert_eq!(paths, ["Solution::f", "f", "a::Solution::f", "Other::f"]);
    }

    #[test]
    fn a_module_may_mean_its_own_struct_or_the_sites() {
        for (opening, is_sites) in [
            ("use super::*; impl Solution", true),
            ("use crate::Solution; impl Solution", true),
            ("struct Solution; impl super::Solution", true),
            ("struct Solution; impl Solution", false),
            ("use crate::b::Solution; impl Solution", false),
            ("use crate::b::*; impl Solution", false),
        ] {
            assert_eq!(
                found(&format!("mod a {{ {opening} {{ fn f() {{}} }} }}"))[0].1,
                is_sites,
                "{opening}"
            );
        }
    }
}
