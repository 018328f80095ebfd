//! The paste of a Rust file.

mod clashes;
pub mod items;
mod mending;
pub mod outline;
pub mod pieces;
pub mod stub;

use super::additions::Additions;
use super::edits::Edits;
use crate::note::Note;
use crate::problem::Problem;
use crate::problem::site::Site;
use crate::source::file::Source;
use crate::source::lexicon;
use crate::source::pruning::{self, Fate};
use crate::source::tokens::tokenize;
use crate::text::{LineIndex, line_of};
use items::{Item, Kind};
use outline::{Candidate, Owner};
use pieces::{Context, Declarer, RustPiece};

/// In the text for the compiler's evidence, this and a piece's index come on the line before it.
const LABEL: &str = "//@piece ";

#[derive(Clone)]
pub struct Paste {
    source: String,
    mends: Edits,
    /// What goes after the file's last line.
    ending: String,
    pieces: Vec<RustPiece>,
    site: Site,
    /// Whether the function's `impl` opens outside the markers.
    pub is_block_unmarked: bool,
    /// The line of the file's own `Solution`, if that stays.
    pub own_struct: Option<usize>,
    /// The file's `#![allow(..)]`s, which may be what lets it compile.
    pub allowances: String,
    pub found: Found,
    /// Which function is judged, if there are several.
    pub choice: Option<Note>,
    /// The line of the file's own global allocator.
    pub allocator: Option<usize>,
}

/// Where the problem's function is.
#[derive(Clone, Debug, PartialEq)]
pub enum Found {
    TopLevel,
    InModule,
    OnOtherType(String),
    /// It may still exist: a macro can write one.
    Nowhere,
}

impl Paste {
    /// The file without what certainly must go. Whatever is in doubt is still there.
    pub fn of(file: &Source, problem: &Problem, site: Site, declarer: Declarer) -> Self {
        // Only a file's first line may name its interpreter, so it becomes a comment.
        let source = match file.text.strip_prefix("#!/") {
            Some(rest) => format!("// {rest}"),
            None => file.text.clone(),
        };
        let tokens = tokenize(&source, &lexicon::RUST);
        // A broken file is left whole, so that the compiler blames what the user wrote.
        let items = if tokens.is_complete { items::parse(&source, &tokens) } else { Vec::new() };
        let mut functions = outline::functions(&items, problem.function);
        functions.retain(|function| !file.is_unmarked(function.offset()));
        let function =
            functions.first().filter(|first| !matches!(first.owner, Owner::OtherType(_)));
        let pieces = Context {
            source: &source,
            lines: LineIndex::of(&source),
            function,
            file,
            declarer,
            site,
        }
        .pieces(&items);

        let mut mends = Edits::default();
        mending::cut_tests(&items, &mut mends);
        mending::characters(&source, &tokens, &items, &mut mends);
        mending::paths(&tokens.list, &mut mends);
        let ending = function.map(|function| mending::connect(function, problem, &mut mends));
        let block = function.map(|function| function.block.header[0].offset);
        Self {
            is_block_unmarked: block.is_some_and(|start| file.is_unmarked(start)),
            mends,
            ending: ending.unwrap_or_default(),
            own_struct: own_struct(&items, &pieces),
            pieces,
            site,
            allowances: allowances(&source, &items),
            found: Found::of(functions.first()),
            choice: function.and_then(|_| outline::choice(&source, &functions)),
            allocator: allocator(&items).map(|item| line_of(&source, item.header[0].offset)),
            source,
        }
    }

    /// The text as it goes into the site.
    pub fn shown(&self) -> String {
        let lacks_struct = self.own_struct.is_none() && !self.site.declares_solution();
        let opening = if lacks_struct { "pub struct Solution;\n\n" } else { "" };
        let text = self.edits(false).closing_gaps(&self.source, &lexicon::RUST);
        format!("{opening}{text}{}", self.ending)
    }

    /// The same text with the file's line numbers, and without a struct that the file lacks.
    pub fn numbered(&self) -> String {
        self.edits(false).keeping_lines(&self.source) + &self.ending
    }

    pub fn additions(&self) -> Additions {
        self.edits(false).additions_to(&self.source)
    }

    /// The same text with each piece on lines of its own, so that a line tells its piece.
    pub fn labelled(&self) -> String {
        self.edits(true).made_in(&self.source) + &self.ending
    }

    pub fn has_spare(&self) -> bool {
        self.pieces.iter().any(|piece| piece.fate == Fate::Spare)
    }

    /// Drops the spare piece at this line of the labelled text, and returns whether there was one.
    /// A warning counts only if it is about the piece itself, and not about one of its fields.
    pub fn drop_at(&mut self, labelled: &str, line: usize, warning: Option<&str>) -> bool {
        let label = labelled.lines().take(line).filter_map(|line| line.strip_prefix(LABEL)).last();
        let piece = label.and_then(|index| self.pieces.get_mut(index.parse::<usize>().ok()?));
        let Some(piece) = piece.filter(|piece| piece.fate == Fate::Spare) else { return false };
        let is_about_it = |text: &str| {
            piece.detail.statement.is_some()
                || matches!(&piece.names[..], [name] if text.contains(&format!("`{name}`")))
        };
        if warning.is_none_or(is_about_it) {
            piece.fate = Fate::Dropped;
        }
        piece.fate == Fate::Dropped
    }

    /// Takes back what a paste that still does not compile may need, and returns whether there was
    /// any: first what it names and then, if the compiler lacks a name, what it may use unnamed.
    pub fn restore(&mut self, lacks_a_name: bool) -> bool {
        let mut has_restored = pruning::restore(&mut self.pieces);
        if !has_restored && lacks_a_name {
            for piece in &mut self.pieces {
                if piece.fate == Fate::Dropped && piece.detail.is_unnamed_import {
                    (piece.fate, has_restored) = (Fate::Needed, true);
                }
            }
        }
        has_restored
    }

    pub fn hide_clashing_traits(&mut self) {
        clashes::hide_traits(&mut self.pieces);
    }

    /// The notes on what the site may refuse, whatever its compiler.
    pub fn notes(&self) -> Vec<Note> {
        let (site, mut notes) = (self.site, clashes::notes(&self.pieces, self.site));
        let own_struct = self.own_struct.filter(|_| site.declares_solution());
        notes.extend(own_struct.map(|line| Note::OwnStruct { site, line }));
        notes
    }

    fn edits(&self, has_labels: bool) -> Edits {
        let mut edits = self.mends.clone();
        let numbered: Vec<_> = self.pieces.iter().enumerate().collect();
        // The imports of one `use` share its bytes.
        for group in numbered.chunk_by(|(_, one), (_, other)| one.bytes == other.bytes) {
            let bytes = group[0].1.bytes.clone();
            let mut statements = Vec::new();
            for &(index, piece) in group.iter().filter(|(_, piece)| piece.is_kept()) {
                let label = if has_labels { format!("\n{LABEL}{index}\n") } else { String::new() };
                if has_labels && group.len() == 1 {
                    edits.insert(bytes.start, &label);
                }
                statements.push(label + piece.detail.statement.as_deref().unwrap_or_default());
            }
            let has_hidden = group.iter().any(|(_, piece)| piece.detail.is_rewritten);
            if has_hidden || statements.len() < group.len() || (has_labels && group.len() > 1) {
                edits.replace(bytes.clone(), &statements.join("\n"));
            }
            if has_labels {
                edits.insert(bytes.end, &format!("\n{LABEL}\n"));
            }
        }
        edits
    }
}

impl Found {
    fn of(function: Option<&Candidate>) -> Self {
        match function {
            None => Self::Nowhere,
            Some(Candidate { owner: Owner::OtherType(name), .. }) => {
                Self::OnOtherType(name.clone())
            }
            Some(function) if function.modules.is_empty() => Self::TopLevel,
            Some(_) => Self::InModule,
        }
    }
}

fn own_struct(items: &[Item], pieces: &[RustPiece]) -> Option<usize> {
    let declared = items.iter().find(|item| outline::declares_solution(item));
    let is_struct = |piece: &&RustPiece| {
        declared.is_some_and(|item| item.bytes == piece.bytes) || piece.names == ["Solution"]
    };
    let mut kept = pieces.iter().filter(|piece| piece.is_kept() && piece.detail.is_global);
    kept.find(is_struct).map(|piece| piece.line)
}

fn allowances(source: &str, items: &[Item]) -> String {
    let attributes = items.iter().filter(|item| item.kind == Kind::InnerAttribute);
    let allowances = attributes.filter(|item| item.words().nth(3) == Some("allow"));
    allowances.map(|item| &source[item.tokens[0].offset..item.bytes.end]).collect()
}

fn allocator<'a>(items: &'a [Item<'a>]) -> Option<&'a Item<'a>> {
    let mut present = items.iter().filter(|item| !item.is_conditional() && !item.header.is_empty());
    present.find_map(|item| {
        if item.has_attribute("global_allocator") { Some(item) } else { allocator(&item.children) }
    })
}
