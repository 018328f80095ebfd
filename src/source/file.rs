//! A source file to be judged, as people save them.

use std::ops::Range;
use std::path::PathBuf;

use crate::text::{line_of, plain_spaces};

/// Every language's tools see the file under this name, with the language's usual extension.
pub const STEM: &str = "__submission__";

/// What editor plug-ins put before and after the text that they submit.
const MARKERS: [(&str, &str); 4] = [
    ("@lc code=start", "@lc code=end"),
    ("@lc code=begin", "@lc code=end"),
    ("@leet start", "@leet end"),
    ("leetcode submit region begin", "leetcode submit region end"),
];

pub struct Source {
    /// For display only: it never becomes a path, an argument or code.
    pub name: String,
    /// Where the file is, if it is one.
    pub folder: Option<PathBuf>,
    /// With the line numbers of the file.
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

    /// The source, and then only its marked part: what an editor puts around that may not compile.
    pub fn whole_then_marked(&self) -> Vec<String> {
        let marked = self
            .marked()
            .map(|marked| "\n".repeat(line_of(&self.text, marked.start) - 1) + &self.text[marked]);
        [self.text.clone()].into_iter().chain(marked).map(|text| plain_spaces(&text)).collect()
    }
}
