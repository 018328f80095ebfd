//! A source file to be judged, as people save them.

use std::ops::Range;
use std::path::PathBuf;

use crate::note::Note;
use crate::text::{blank, names_in};

/// Every language's tools see the file under this name, with the language's usual extension.
pub const STEM: &str = "__submission__";

/// What editor plug-ins put before the text that they submit, and what after it.
const OPENINGS: [&str; 4] =
    ["@lc code=start", "@lc code=begin", "@leet start", "leetcode submit region begin"];
const CLOSINGS: [&str; 3] = ["@lc code=end", "@leet end", "leetcode submit region end"];

#[derive(Clone, Default)]
pub struct Source {
    /// For display only: it never becomes a path, an argument or code.
    pub name: String,
    /// Where the file is, if it is one.
    pub folder: Option<PathBuf>,
    /// The code, with the line numbers of the file.
    pub text: String,
    /// The bytes of the marked part that holds the solution, if one does.
    pub marked: Option<Range<usize>>,
}

impl Source {
    /// The lines between each pair of an editor's markers, as bytes.
    pub fn marked_parts(&self) -> Vec<Range<usize>> {
        let (mut parts, mut start, mut offset) = (Vec::new(), None, 0);
        for line in self.text.split_inclusive('\n') {
            if OPENINGS.iter().any(|marker| line.contains(marker)) {
                start = Some(offset + line.len());
            } else if CLOSINGS.iter().any(|marker| line.contains(marker)) {
                parts.extend(start.take().map(|start| start..offset));
            }
            offset += line.len();
        }
        parts
    }

    /// Whether the solution is in a marked part, and this byte is outside that.
    pub fn is_unmarked(&self, offset: usize) -> bool {
        self.marked.as_ref().is_some_and(|marked| !marked.contains(&offset))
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
        Some(Self { text: self.only(self.marked.as_ref()?), marked: None, ..self.clone() })
    }

    /// The text of these bytes alone, which keep their offsets and their lines.
    pub fn only(&self, bytes: &Range<usize>) -> String {
        let mut text = self.text[..bytes.end].to_owned();
        blank(&mut text, 0..bytes.start);
        text
    }
}
