//! A source file to be judged, as people save them.

use std::ops::Range;
use std::path::PathBuf;

use crate::note::Note;
use crate::text::{blank, names_in};

/// Every language's tools see the file under this name, with the language's usual extension.
pub const STEM: &str = "__submission__";

#[derive(Clone, Default)]
pub struct Source {
    /// For display only: it never becomes a path, an argument or code.
    pub name: String,
    /// Where the file is, if it is one.
    pub folder: Option<PathBuf>,
    /// The code, with the line numbers of the file.
    pub text: String,
    /// The parts between an editor's markers that hold the solution, if any do.
    pub marked: Vec<Range<usize>>,
}

impl Source {
    /// Whether the solution is in a marked part, and this byte is outside that.
    pub fn is_unmarked(&self, offset: usize) -> bool {
        !self.marked.is_empty() && !self.marked.iter().any(|part| part.contains(&offset))
    }

    /// The file or folder of this name beside the source, if there is one.
    pub fn beside(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name)).filter(|path| path.exists())
    }

    /// A note, if a word of the text names a file or a package beside the source.
    pub fn note_on_neighbour(&self, text: &str, extension: &str) -> Option<Note> {
        let mut names =
            names_in(text).flat_map(|word| [format!("{word}.{extension}"), format!("{word}/")]);
        names
            .find(|name| self.beside(name).is_some() && !self.name.ends_with(name))
            .map(Note::OnlyOneFile)
    }

    /// Such as `slidingPuzzle_bfs` or `slidingpuzzle`, for `slidingPuzzle`.
    pub fn functions_named_like(&self, function: &str) -> Vec<&str> {
        let letters = |name: &str| name.replace('_', "").to_lowercase();
        let mut names = Vec::new();
        for text in self.text.split_inclusive('(').filter(|text| text.ends_with('(')) {
            let name = names_in(text).last().unwrap_or_default();
            let is_alike = name != function && letters(name).contains(&letters(function));
            if is_alike && !letters(name).contains("test") && !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// The file as if the marked part were all of it.
    pub fn marked_alone(&self) -> Option<Self> {
        let alone = || Self { text: self.only(&self.marked), marked: Vec::new(), ..self.clone() };
        (!self.marked.is_empty()).then(alone)
    }

    /// The text of these parts alone, which are in order, and keep their offsets and their lines.
    pub fn only(&self, parts: &[Range<usize>]) -> String {
        let (mut text, mut end) = (self.text.clone(), 0);
        for part in parts {
            blank(&mut text, end..part.start.max(end));
            end = part.end;
        }
        text.truncate(end);
        text
    }
}
