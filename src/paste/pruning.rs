//! Decides what of a file's top level belongs in the paste.
//!
//! Some pieces never do, such as `main`. Others are spare: they stay only if something that stays
//! mentions their name. That is how a crate which only `main` uses leaves with it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::edits::Edits;
use super::items::{Import, Item, Kind, imports};
use super::outline::{self, Candidate, Owner};

/// Names alone cannot show that a cut is safe, so the judge has a second way to try.
#[derive(Clone, Copy, PartialEq)]
pub enum Pruning {
    Tidy,
    /// Keeps the file's own struct, and whatever else it might need.
    Cautious,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Kept,
    Spare,
    Cut,
}

/// An item, or one import of a `use`.
struct Piece<'a> {
    item: &'a Item<'a>,
    import: Option<Import<'a>>,
    /// A mention of any of these needs the piece.
    names: Vec<&'a str>,
    fate: Fate,
}

pub struct Pieces<'a> {
    pieces: Vec<Piece<'a>>,
}

pub struct Context<'a> {
    pub function: Option<&'a Candidate<'a>>,
    /// The bytes between an editor's markers, if the function is among them.
    pub marked: Option<Range<usize>>,
    pub care: Pruning,
    pub site_declares_solution: bool,
}

impl Context<'_> {
    /// Whether the file has an editor's markers, and the item is outside them.
    pub fn is_unmarked(&self, item: &Item) -> bool {
        self.marked.as_ref().is_some_and(|marked| !marked.contains(&item.tokens[0].offset))
    }
}

impl<'a> Pieces<'a> {
    pub fn of(items: &'a [Item<'a>], context: &Context) -> Self {
        let mut pruning =
            Self { pieces: items.iter().flat_map(|item| pieces(item, context)).collect() };
        let own_names: HashSet<_> = pruning
            .pieces
            .iter()
            .filter(|piece| {
                piece.import.as_ref().is_none_or(Import::is_from_std)
                    && !is_from_another_file(piece.item)
            })
            .flat_map(|piece| piece.names.clone())
            .collect();
        let is_scaffolding = |piece: &Piece| piece.item.name == "main" || piece.item.is_test();
        let has_scaffolding = pruning.pieces.iter().any(is_scaffolding);
        let serves_scaffolding = pruning.reached_from(is_scaffolding);

        for (piece, serves_scaffolding) in pruning.pieces.iter_mut().zip(serves_scaffolding) {
            let is_unmarked = context.is_unmarked(piece.item);
            let is_tidy = context.care == Pruning::Tidy;
            let holds_function = context
                .function
                .is_some_and(|function| piece.item.bytes.contains(&function.offset()));
            let is_spare = match piece.import.as_ref().map(|import| &import.path[..]) {
                _ if holds_function => false,
                _ if is_from_another_file(piece.item) => {
                    piece.item.kind == Kind::Module || has_scaffolding || is_unmarked
                }
                Some(["super", ..]) => true,
                Some(["crate", first, ..]) if !own_names.contains(first) => true,
                // A trait's name is seldom mentioned, so std's imports go only on a sign of their use.
                Some(["std", "io", ..]) if piece.names != ["*"] => is_tidy && has_scaffolding,
                Some(["std" | "core" | "alloc", ..]) => is_tidy && serves_scaffolding,
                Some([first, ..]) if is_another_crate(first, &own_names) => {
                    has_scaffolding || is_unmarked
                }
                Some([.., "*"]) => false,
                _ => is_tidy && (serves_scaffolding || is_unmarked),
            };
            if is_spare && piece.fate == Fate::Kept {
                piece.fate = Fate::Spare;
            }
        }
        let is_needed = pruning.reached_from(|piece| piece.fate == Fate::Kept);
        for (piece, is_needed) in pruning.pieces.iter_mut().zip(is_needed) {
            piece.fate = if is_needed { Fate::Kept } else { Fate::Cut };
        }
        pruning
    }

    /// By piece: whether a chain of mentions leads to it from a root. None leads to a cut piece.
    fn reached_from(&self, is_root: impl Fn(&Piece) -> bool) -> Vec<bool> {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for (index, piece) in
            self.pieces.iter().enumerate().filter(|(_, piece)| piece.fate != Fate::Cut)
        {
            for &name in piece.names.iter().filter(|&&name| name != "*" && name != "_") {
                by_name.entry(name).or_default().push(index);
            }
        }
        let mut is_reached = vec![false; self.pieces.len()];
        let mut waiting: Vec<_> =
            (0..self.pieces.len()).filter(|&index| is_root(&self.pieces[index])).collect();
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[index], true) {
                let Piece { item, import, .. } = &self.pieces[index];
                let words = import
                    .as_ref()
                    .map_or_else(|| item.words().collect(), |import| import.path.clone());
                waiting.extend(words.into_iter().filter_map(|word| by_name.remove(word)).flatten());
            }
        }
        is_reached
    }

    /// Each piece that stays: its item, and the names that it gives the top level.
    pub fn kept(&self) -> impl Iterator<Item = (&'a Item<'a>, &'a str)> {
        let kept = self.pieces.iter().filter(|piece| piece.fate == Fate::Kept);
        kept.map(|piece| {
            (piece.item, piece.import.as_ref().map_or(piece.item.name, |import| import.name))
        })
    }

    pub fn cut_from(&self, source: &str, edits: &mut Edits) {
        for pieces in self.pieces.chunk_by(|one, other| one.item.bytes == other.item.bytes) {
            let item = pieces[0].item;
            let kept: Vec<_> = pieces.iter().filter(|piece| piece.fate == Fate::Kept).collect();
            if kept.len() < pieces.len() {
                let keyword = item.header.iter().find(|token| token.text == "use");
                let opening = &source
                    [item.bytes.start..keyword.map_or(item.bytes.start, |token| token.end())];
                let imports = kept.iter().filter_map(|piece| piece.import.as_ref());
                let lines: Vec<_> =
                    imports.map(|import| format!("{opening} {};", import.text())).collect();
                edits.replace(item.bytes.clone(), &lines.join("\n"));
            }
        }
    }
}

fn pieces<'a>(item: &'a Item<'a>, context: &Context) -> Vec<Piece<'a>> {
    let fate = |is_cut: bool| if is_cut || item.is_test() { Fate::Cut } else { Fate::Kept };
    if item.kind != Kind::Use {
        return vec![Piece {
            item,
            import: None,
            names: names(item, context),
            fate: fate(must_go(item, context)),
        }];
    }
    let is_nested = context.function.is_some_and(|function| !function.modules.is_empty());
    let piece = |import: Import<'a>| {
        let is_outer = matches!(import.path[..], ["super", ..] | ["crate", _]);
        let is_cut =
            import.name == "Solution" && (is_outer || is_nested || context.care == Pruning::Tidy);
        Piece { item, names: vec![import.name], import: Some(import), fate: fate(is_cut) }
    };
    imports(item).into_iter().map(piece).collect()
}

fn must_go(item: &Item, context: &Context) -> bool {
    match (item.kind, item.name) {
        (Kind::InnerAttribute, _) | (Kind::Fn, "main") => true,
        (Kind::Type, "Solution") if context.care == Pruning::Tidy => {
            let body: Vec<_> =
                item.words().skip_while(|&word| word != "Solution").skip(1).collect();
            let is_empty = matches!(body[..], [";"] | ["{", "}"] | ["(", ")", ";"]);
            item.is_conditional() || (is_empty && context.site_declares_solution)
        }
        (Kind::Impl, _) => {
            let is_judged =
                context.function.is_some_and(|function| function.block.bytes == item.bytes);
            outline::owner(item, 0) == Owner::ParentTrait && !is_judged
        }
        _ => false,
    }
}

/// An `impl` is needed for its type or its trait. That of `Solution`, which everything mentions,
/// is needed for what it holds.
fn names<'a>(item: &Item<'a>, context: &Context) -> Vec<&'a str> {
    if item.kind != Kind::Impl {
        return vec![item.name];
    }
    let mut names = item.header_words();
    if names.contains(&"Solution") || names.contains(&"for") {
        names.retain(|name| name.starts_with(char::is_uppercase));
        names.extend(item.children.iter().map(|child| child.name));
    }
    let function = context.function.map_or("", |function| function.item.name);
    names.retain(|name| {
        name.starts_with(char::is_alphabetic) && !["impl", "Solution", function].contains(name)
    });
    names
}

/// `mod helpers;` or `extern crate helpers;`.
fn is_from_another_file(item: &Item) -> bool {
    item.kind == Kind::ExternCrate
        || (item.kind == Kind::Module && item.words().last() == Some(";"))
}

fn is_another_crate(first_word: &str, own_names: &HashSet<&str>) -> bool {
    first_word.starts_with(char::is_lowercase)
        && !["crate", "self"].contains(&first_word)
        && !own_names.contains(first_word)
}
