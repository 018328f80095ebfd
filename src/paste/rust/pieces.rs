//! Sorts a Rust file's pieces into those that must go, those that may, and those that stay.

use super::items::{self, Import, Item, Kind};
use super::outline::{self, Candidate, Owner};
use crate::problem::site::Site;
use crate::source::file::Source;
use crate::source::pruning::{self, Fate, Piece};
use crate::text::LineIndex;

/// Who declares `Solution`, where the file's own struct is more than a bare `struct Solution;`.
#[derive(Clone, Copy, PartialEq)]
pub enum Declarer {
    Site,
    File,
}

#[derive(Clone, Default)]
pub struct Role {
    /// For an import: a `use` that brings in only this name.
    pub statement: Option<String>,
    /// Whether that statement is no longer the file's own.
    pub is_rewritten: bool,
    /// Whether it is from another crate, and may be needed although nothing names it.
    pub is_unnamed_import: bool,
    /// Whether its name is at the top level, beside those of the site's driver.
    pub is_global: bool,
}

pub type RustPiece = Piece<Role>;

pub struct Context<'a> {
    pub source: &'a str,
    pub lines: LineIndex,
    pub function: Option<&'a Candidate<'a>>,
    pub file: &'a Source,
    pub declarer: Declarer,
    pub site: Site,
}

impl Context<'_> {
    pub fn pieces(&self, items: &[Item]) -> Vec<RustPiece> {
        let mut pieces = Vec::new();
        self.collect(items, None, &mut pieces);
        pruning::spare_what_serves_scaffolding(&mut pieces);
        let has_scaffolding = pieces.iter().any(|piece| piece.is_scaffolding);
        let named = pruning::reached_from(&pieces, |piece| piece.detail.statement.is_none());
        for (index, piece) in pieces.iter_mut().enumerate() {
            piece.detail.is_unnamed_import &= !named.contains(&index);
            // Nothing need name a trait or a glob, so it may serve `main` unseen.
            if has_scaffolding && !named.contains(&index) && piece.fate == Fate::Needed {
                piece.fate = Fate::Spare;
            }
        }
        pieces
    }

    /// Adds a piece for each item. It looks inside `impl Solution` and the function's modules.
    fn collect(&self, items: &[Item], parent: Option<Kind>, pieces: &mut Vec<RustPiece>) {
        for item in items {
            let is_entered = match item.kind {
                Kind::Impl => matches!(outline::owner(item, 0), Owner::Solution(_)),
                Kind::Module => self.holds_function(item),
                _ => false,
            };
            if is_entered && !item.is_test() {
                self.collect(&item.children, Some(item.kind), pieces);
            } else if item.kind == Kind::Use {
                let whole = self.piece(item, parent);
                pieces.extend(
                    items::imports(item).iter().map(|import| self.import(import, item, &whole)),
                );
            } else {
                pieces.push(self.piece(item, parent));
            }
        }
    }

    fn piece(&self, item: &Item, parent: Option<Kind>) -> RustPiece {
        let offset = item.header.first().unwrap_or(&&item.tokens[0]).offset;
        let is_main = item.kind == Kind::Fn && item.name == "main" && parent != Some(Kind::Impl);
        let is_scaffolding = is_main || item.is_test();
        let is_unmarked = self.file.is_unmarked(offset);
        let is_other_file = item.kind == Kind::Module && item.words().last() == Some(";");
        let is_fixed = self.holds_function(item) || item.name == "Solution";
        let fate = if is_scaffolding || self.must_go(item, parent, is_unmarked) {
            Fate::Cut
        } else if !is_fixed && (is_unmarked || is_other_file) {
            Fate::Spare
        } else {
            Fate::Needed
        };
        let is_crate = item.kind == Kind::ExternCrate;
        Piece {
            bytes: item.bytes.clone(),
            line: self.lines.line_at(offset),
            names: if is_fixed { Vec::new() } else { names(item) },
            words: pruning::words(item.tokens),
            is_scaffolding,
            is_unmarked,
            fate,
            detail: Role {
                statement: is_crate.then(|| self.source[item.bytes.clone()].to_owned()),
                is_rewritten: false,
                is_unnamed_import: is_crate,
                is_global: parent.is_none() && !item.is_conditional(),
            },
        }
    }

    /// The piece for one import of a `use`, from that for the whole of it.
    fn import(&self, import: &Import, item: &Item, whole: &RustPiece) -> RustPiece {
        let is_local = matches!(import.path[0], "super" | "crate" | "self");
        let is_outer = matches!(import.path[..], ["super", ..] | ["crate", _]);
        let is_nested = self.function.is_some_and(|function| !function.modules.is_empty());
        let must_go = whole.detail.is_global
            && match import.name {
                "Solution" => is_outer || is_nested || self.declarer == Declarer::Site,
                name => is_outer && name == "*",
            };
        let keyword = item.header.iter().find(|token| token.text == "use");
        let opening =
            &self.source[item.bytes.start..keyword.map_or(item.bytes.start, |word| word.end())];
        let is_template = whole.is_unmarked && import.name == "*";
        Piece {
            names: vec![import.name.to_owned()],
            words: import.path.iter().map(|&word| word.to_owned()).collect(),
            fate: match whole.fate {
                _ if must_go => Fate::Cut,
                Fate::Needed if is_local => Fate::Spare,
                fate => fate,
            },
            detail: Role {
                statement: Some(format!("{opening} {};", import.text())),
                is_unnamed_import: !is_local && !import.is_from_std() && !is_template,
                ..whole.detail
            },
            bytes: whole.bytes.clone(),
            ..*whole
        }
    }

    fn holds_function(&self, item: &Item) -> bool {
        self.function.is_some_and(|function| item.bytes.contains(&function.offset()))
    }

    fn must_go(&self, item: &Item, parent: Option<Kind>, is_unmarked: bool) -> bool {
        match (parent, item.kind) {
            (None, Kind::InnerAttribute) => true,
            (None, Kind::Type) if item.name == "Solution" => {
                item.is_conditional() || self.is_sites_struct(item)
            }
            (None, Kind::Impl) => {
                outline::owner(item, 0) == Owner::ParentTrait && !self.holds_function(item)
            }
            // An old attempt beside the marked one.
            (Some(Kind::Impl), Kind::Fn) => {
                is_unmarked && self.function.is_some_and(|judged| judged.item.name == item.name)
            }
            _ => false,
        }
    }

    /// Whether the site's empty struct takes this one's place.
    fn is_sites_struct(&self, item: &Item) -> bool {
        let body: Vec<_> = item.words().skip_while(|&word| word != "Solution").skip(1).collect();
        let is_same = matches!(body[..], [";"]) && !item.has_attribute("derive");
        let is_empty = matches!(body[..], [";"] | ["{", "}"] | ["(", ")", ";"]);
        self.site.declares_solution() && (is_same || (is_empty && self.declarer == Declarer::Site))
    }
}

/// The names by which other code may need an item. For an `impl` they are its type, its trait and
/// what it holds. A macro may declare any of its words.
fn names(item: &Item) -> Vec<String> {
    let mut names = match item.kind {
        Kind::Impl => item.header_words(),
        Kind::Other => item.words().collect(),
        _ => return vec![item.name.to_owned()],
    };
    names.retain(|&name| name.starts_with(char::is_uppercase) && name != "Solution");
    names
        .into_iter()
        .chain(item.children.iter().map(|child| child.name))
        .map(String::from)
        .collect()
}
