//! A source file to be judged, as people save them.

use std::ops::Range;
use std::path::PathBuf;

use crate::text::line_of;

/// Every language's tools see the file under this name, with the language's usual extension.
pub const STEM: &str = "__submission__";

/// What editor plug-ins put before and after the text that they submit.
const MARKERS: [(&str, &str); 4] = [
    ("@lc code=start", "@lc code=end"),
    ("@lc code=begin", "@lc code=end"),
    ("@leet start", "@leet end"),
    ("leetcode submit region begin", "leetcode submit region end"),
];

#[derive(Clone)]
pub struct Source {
    /// For display only: it never becomes a path, an argument or code.
    pub name: String,
    /// Where the file is, if it is one.
    pub folder: Option<PathBuf>,
    /// The code, with the line numbers of the file.
    pub text: String,
}

impl Source {
    /// The bytes between an editor's markers.
    pub fn marked(&self) -> Option<Range<usize>> {
        MARKERS.into_iter().find_map(|(opening, closing)| {
            let start = self.text.find(opening)?;
            let start = start + self.text[start..].find('\n')?;
            let end = start + self.text[start..].rfind(closing)?;
            Some(start..self.text[..end].rfind('\n')?)
        })
    }

    /// The marked part alone, with the file's line numbers.
    pub fn marked_part(&self) -> Option<String> {
        let marked = self.marked()?;
        Some("\n".repeat(line_of(&self.text, marked.start) - 1) + &self.text[marked])
    }
}
