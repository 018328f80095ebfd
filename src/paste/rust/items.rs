//! Cuts Rust source into its items, without parsing any function's body.

use std::ops::Range;

use crate::source::tokens::{Token, Tokens};

/// Modules deeper than this are not looked into.
const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Fn,
    /// A struct, an enum, a trait or an alias.
    Type,
    /// A constant, a static or a macro.
    Value,
    Module,
    Impl,
    Use,
    ExternCrate,
    InnerAttribute,
    Other,
}

pub struct Item<'a> {
    pub kind: Kind,
    /// Its name, which is empty if its kind has none.
    pub name: &'a str,
    /// Where it is, with its attributes and doc comments.
    pub bytes: Range<usize>,
    /// All of them, the attributes' too.
    pub tokens: &'a [Token<'a>],
    /// Those before the body, with each pair of brackets reduced to the opening one.
    pub header: Vec<&'a Token<'a>>,
    attributes: Vec<&'a [Token<'a>]>,
    /// Of a module or an `impl`.
    pub children: Vec<Item<'a>>,
}

impl<'a> Item<'a> {
    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.tokens.iter().map(|token| token.text)
    }

    pub fn header_words(&self) -> Vec<&'a str> {
        self.header.iter().map(|token| token.text).collect()
    }

    fn attributes(&self) -> impl Iterator<Item = Vec<&'a str>> {
        self.attributes.iter().map(|tokens| tokens.iter().map(|token| token.text).collect())
    }

    pub fn has_attribute(&self, name: &str) -> bool {
        self.attributes().any(|words| words.first() == Some(&name))
    }

    /// Under a `#[cfg(..)]` that is most likely off.
    pub fn is_conditional(&self) -> bool {
        self.attributes().any(|words| words.first() == Some(&"cfg") && !words.contains(&"not"))
    }

    /// A test, a benchmark, or a module that has no other function.
    pub fn is_test(&self) -> bool {
        let marks_test = |words: Vec<&str>| match words[..] {
            ["cfg", ..] => {
                words.contains(&"test") && !words.contains(&"not") && !words.contains(&"any")
            }
            [.., "test" | "bench" | "rstest"] | ["test_case", ..] => true,
            _ => false,
        };
        let is_test_module = self.children.iter().any(Item::is_test)
            && self.children.iter().all(|child| child.kind == Kind::Use || child.is_test());
        self.attributes().any(marks_test) || (self.kind == Kind::Module && is_test_module)
    }
}

pub fn parse<'a>(source: &str, tokens: &'a Tokens<'a>) -> Vec<Item<'a>> {
    Parser { source, tokens }.items(0..tokens.list.len(), 0)
}

struct Parser<'a, 'b> {
    source: &'b str,
    tokens: &'a Tokens<'a>,
}

impl<'a> Parser<'a, '_> {
    fn items(&self, mut range: Range<usize>, depth: usize) -> Vec<Item<'a>> {
        let mut items = Vec::new();
        while let Some(item) = self.item(range.clone(), depth) {
            range.start += item.tokens.len();
            items.push(item);
        }
        items
    }

    /// The first item in the range, if it has its end.
    fn item(&self, range: Range<usize>, depth: usize) -> Option<Item<'a>> {
        let list = &self.tokens.list[..range.end];
        let (mut header, mut attributes) = (Vec::<&Token>::new(), Vec::new());
        let mut at = range.start;
        let (kind, name, inside) = loop {
            let token = list.get(at)?;
            let inside = at + 1..(token.next_sibling - 1).max(at + 1);
            at = token.next_sibling;
            match (&header[..], token.text) {
                ([hash], "[") if hash.text == "#" => {
                    attributes.push(&list[inside]);
                    header.clear();
                }
                ([hash, _], "[") if hash.text == "#" => break (Kind::InnerAttribute, "", inside),
                (_, "{" | ";") => {
                    let (kind, name) = classify(&header);
                    // A value's or an import's braces are not its end.
                    let is_open = kind == Kind::Use
                        || header.iter().any(|token| token.text == "=") && kind == Kind::Value;
                    if token.text == ";" || !is_open {
                        break (kind, name, inside);
                    }
                }
                _ => header.push(token),
            }
        };
        let has_items = matches!(kind, Kind::Module | Kind::Impl) && depth < MAX_DEPTH;
        let children = if has_items { self.items(inside, depth + 1) } else { Vec::new() };
        let tokens = list.get(range.start..at)?;
        let bytes = self.start_with_docs(range.start)..tokens.last()?.end();
        Some(Item { kind, name, bytes, tokens, header, attributes, children })
    }

    fn start_with_docs(&self, first_token: usize) -> usize {
        let (list, comments) = (&self.tokens.list, &self.tokens.comments);
        let gap = first_token.checked_sub(1).map_or(0, |previous| list[previous].end())
            ..list[first_token].offset;
        let later = &comments[comments.partition_point(|comment| comment.start < gap.start)..];
        let mut starts =
            later.iter().map(|comment| comment.start).take_while(|&start| start < gap.end);
        let is_doc = |text: &str| {
            (text.starts_with("///") && !text.starts_with("////"))
                || (text.starts_with("/**") && !text[3..].starts_with(['*', '/']))
        };
        starts.find(|&start| is_doc(&self.source[start..])).unwrap_or(gap.end)
    }
}

fn classify<'a>(header: &[&Token<'a>]) -> (Kind, &'a str) {
    let is_qualifier =
        |word: &&str| matches!(*word, "pub" | "(" | "unsafe" | "async") || word.starts_with('"');
    let words: Vec<_> =
        header.iter().map(|token| token.text).filter(|word| !is_qualifier(word)).take(4).collect();
    match words[..] {
        ["fn", name, ..] | ["const" | "extern", "fn", name, ..] => (Kind::Fn, name),
        ["struct" | "enum" | "union" | "trait" | "type", name, ..] => (Kind::Type, name),
        ["static", "mut", name, ..]
        | ["const" | "static", name, ..]
        | ["macro_rules", "!", name, ..] => (Kind::Value, name),
        ["mod", name, ..] => (Kind::Module, name),
        ["extern", "crate", name, ..] => (Kind::ExternCrate, name),
        ["impl", ..] => (Kind::Impl, ""),
        ["use", ..] => (Kind::Use, ""),
        _ => (Kind::Other, ""),
    }
}

/// One name that a `use` brings in.
#[derive(Debug, PartialEq)]
pub struct Import<'a> {
    pub path: Vec<&'a str>,
    /// What the file knows it as, or `*`.
    pub name: &'a str,
}

impl Import<'_> {
    pub fn is_from_std(&self) -> bool {
        matches!(self.path[0], "std" | "core" | "alloc")
    }

    /// As it would follow `use` by itself.
    pub fn text(&self) -> String {
        let is_renamed = self.path.last() != Some(&self.name);
        self.path.join("::")
            + &if is_renamed { format!(" as {}", self.name) } else { String::new() }
    }
}

/// The names that a `use` brings in. Any other item has none.
pub fn imports<'a>(item: &Item<'a>) -> Vec<Import<'a>> {
    let mut words =
        item.words().skip_while(|&word| word != "use" || item.kind != Kind::Use).skip(1);
    let (mut imports, mut path, mut prefixes, mut alias) =
        (Vec::new(), Vec::new(), Vec::new(), None);
    while let Some(word) = words.next() {
        match word {
            ":" => {}
            "as" => alias = words.next(),
            "{" => prefixes.push(path.len()),
            "," | "}" | ";" => {
                let prefix = prefixes.last().copied().unwrap_or(0);
                if path.len() > prefix {
                    let mut path = path.clone();
                    if prefix > 0 {
                        path.pop_if(|last| *last == "self");
                    }
                    imports
                        .push(Import { name: alias.take().unwrap_or(path[path.len() - 1]), path });
                }
                if word == "}" {
                    prefixes.pop();
                }
                path.truncate(prefixes.last().copied().unwrap_or(0));
            }
            _ => path.push(word),
        }
    }
    imports
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::lexicon;
    use crate::source::tokens::tokenize;

    #[test]
    fn an_item_runs_from_its_docs_to_its_own_end() {
        let source = "#![allow(x)] // plain\n/// Doc\n#[inline] pub(crate) const fn a() -> [u8; 1] { [0] }
            static mut B: P = P { x: 1 }; use c::{d}; mod e { struct F(u8); } g! { } fn unfinished()";
        let tokens = tokenize(source, &lexicon::RUST);
        let items = parse(source, &tokens);
        let found: Vec<_> =
            items.iter().map(|item| (item.kind, item.name, &source[item.bytes.clone()])).collect();
        assert_eq!(
            found,
            [
                (Kind::InnerAttribute, "", "#![allow(x)]"),
                (Kind::Fn, "a", "/// Doc\n#[inline] pub(crate) const fn a() -> [u8; 1] { [0] }"),
                (Kind::Value, "B", "static mut B: P = P { x: 1 };"),
                (Kind::Use, "", "use c::{d};"),
                (Kind::Module, "e", "mod e { struct F(u8); }"),
                (Kind::Other, "", "g! { }"),
            ]
        );
        assert_eq!(items[4].children[0].name, "F");
    }

    #[test]
    fn a_use_tree_is_one_import_for_each_name() {
        let source = "pub use ::std::{io::{self, Write as _}, fmt::*, mem,};";
        let tokens = tokenize(source, &lexicon::RUST);
        let texts: Vec<_> = imports(&parse(source, &tokens)[0]).iter().map(Import::text).collect();
        assert_eq!(texts, ["std::io", "std::io::Write as _", "std::fmt::*", "std::mem"]);
    }
}
