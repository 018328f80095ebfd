//! A source file to be judged, as people save them.

use std::ops::Range;
use std::path::{self, Path, PathBuf};

use crate::catalogue::PROBLEMS;
use crate::input;
use crate::problem::Problem;
use crate::program::{LANGUAGES, Language};
use crate::text::{line_of, plain_spaces};

const LIMIT_MIB: u64 = 1;

/// Every language's tools see the file under this name, with the language's usual extension.
pub const STEM: &str = "__submission__";

/// What editor plug-ins put before and after the text that they submit.
const MARKERS: [(&str, &str); 4] = [
    ("@lc code=start", "@lc code=end"),
    ("@lc code=begin", "@lc code=end"),
    ("@leet start", "@leet end"),
    ("leetcode submit region begin", "leetcode submit region end"),
];

pub struct Submission {
    /// For display only: it never becomes a path, an argument or code.
    pub name: String,
    /// Where the file is, if it is one.
    pub folder: Option<PathBuf>,
    /// With the line numbers of the file.
    pub source: String,
    /// `None` if it is not one that is judged.
    pub language: Option<&'static Language>,
    /// Which part of the file was taken, if there was a choice.
    pub remark: Option<String>,
}

impl Submission {
    pub fn new(name: &str, text: &str, language: Option<&'static Language>) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut fences = fenced_solutions(&text, language).into_iter();
        let (first_line, source) = fences.next().unwrap_or((1, text));
        let others: Vec<_> = fences.map(|(line, _)| format!("line {line}")).collect();
        let remark = (!others.is_empty()).then(|| {
            format!(
                "the code from line {first_line} was taken, and not that from {}.",
                others.join(", ")
            )
        });
        let language = language.or_else(|| Language::of_text(&source));
        Self { name: name.to_owned(), folder: None, source, language, remark }
    }

    /// A folder stands for the file that `new` wrote in it.
    pub fn read(path: &Path, language: Option<&'static Language>) -> Result<Self, String> {
        let mut in_package =
            ["lib.rs", "main.rs"].map(|file| path.join("src").join(file)).into_iter();
        let path = in_package.find(|file| file.is_file()).unwrap_or(path.to_owned());
        let extension = path.extension().and_then(|extension| extension.to_str());
        let language = language.or(extension.and_then(Language::of_extension));
        let text = input::read_text(&path, LIMIT_MIB)?;
        let folder = path::absolute(&path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        Ok(Self { folder, ..Self::new(&input::name_of(&path), &text, language) })
    }

    pub fn attempts(&self, problem: &Problem) -> bool {
        self.language.is_some_and(|language| (language.attempts)(&self.source, problem))
    }

    /// The bytes between an editor's markers.
    pub fn marked(&self) -> Option<Range<usize>> {
        MARKERS.into_iter().find_map(|(opening, closing)| {
            let start = self.source.find(opening)?;
            let start = start + self.source[start..].find('\n')?;
            let end = start + self.source[start..].rfind(closing)?;
            Some(start..self.source[..end].rfind('\n')?)
        })
    }

    /// The source, and then only its marked part: what an editor puts around that may not compile.
    pub fn whole_then_marked(&self) -> Vec<String> {
        let marked = self.marked().map(|marked| {
            "\n".repeat(line_of(&self.source, marked.start) - 1) + &self.source[marked]
        });
        [self.source.clone()].into_iter().chain(marked).map(|text| plain_spaces(&text)).collect()
    }

    /// Gives the file its own name in what a tool or a program wrote.
    pub fn named_in(&self, text: &str) -> String {
        let extension = self.language.map_or("", |language| language.extensions[0]);
        let file = format!("{STEM}.{extension}");
        text.replace(&format!("./{file}"), &file).replace(&file, &self.name)
    }
}

/// The solutions in Markdown fences, each with its first line. There are none if the text has a
/// solution outside its fences, for then they are in its comments.
fn fenced_solutions(text: &str, language: Option<&'static Language>) -> Vec<(usize, String)> {
    let (mut outside, mut fences) = (String::new(), Vec::new());
    let mut lines = (1..).zip(text.lines());
    let is_fence =
        |line: &str| ["```", "~~~"].iter().any(|mark| line.trim_start().starts_with(mark));
    while let Some((number, line)) = lines.next() {
        if !is_fence(line) {
            outside += &format!("{line}\n");
            continue;
        }
        let indent = &line[..line.len() - line.trim_start().len()];
        let mut code = String::new();
        for (_, line) in lines.by_ref().take_while(|(_, line)| !is_fence(line)) {
            code += &format!("{}\n", line.strip_prefix(indent).unwrap_or(line));
        }
        fences.push((number + 1, code));
    }
    let candidates = language.map_or(LANGUAGES.to_vec(), |language| vec![language]);
    let is_solution = |code: &str| {
        let attempts = |language: &&Language| {
            PROBLEMS.iter().any(|problem| (language.attempts)(code, problem))
        };
        candidates.iter().any(attempts)
    };
    if fences.is_empty() || is_solution(&outside) {
        return Vec::new();
    }
    fences.retain(|(_, code)| is_solution(code));
    if let Some((first_line, code)) = fences.first_mut() {
        code.insert_str(0, &"\n".repeat(*first_line - 1));
    }
    fences
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_text_tells_the_language() {
        for (text, language) in [
            ("/* def f(self): */ fn sliding_puzzle(b: Grid) -> i32 { 0 }", Some("Rust")),
            ("", Some("Rust")),
            (
                "# an impl\nclass Solution:\n  def slidingPuzzle(self, b):\n    return 0",
                Some("Python"),
            ),
            ("int slidingPuzzle(vector<vector<int>>& b) { return 0; }", Some("C++")),
            ("class Solution { public int slidingPuzzle(int[][] b) { return 0; } }", Some("Java")),
            ("class Solution { public int SlidingPuzzle(int[][] b) { return 0; } }", None),
            ("func slidingPuzzle(board [][]int) int { return 0 }", None),
            ("var slidingPuzzle = function(board) { return 0; };", None),
            ("def sliding_puzzle(board)\n  0\nend", None),
            ("#include <stdlib.h>\nint slidingPuzzle(int** board, int size) { return 0; }", None),
        ] {
            let found = Submission::new("", text, None).language;
            assert_eq!(found.map(|language| language.name), language, "{text}");
        }
    }

    #[test]
    fn a_fenced_solution_keeps_its_line_numbers() {
        let solution = "def slidingPuzzle(board):\n  return 0\n";
        let notes =
            format!("Notes\n```\nInput: 1\n```\n```python\n{solution}```\n~~~\n{solution}~~~");
        let submission = Submission::new("", &notes, None);
        assert_eq!(submission.source, format!("\n\n\n\n\n{solution}"));
        assert_eq!(
            submission.remark.unwrap(),
            "the code from line 6 was taken, and not that from line 10."
        );
    }

    #[test]
    fn a_fence_in_a_comment_is_left_alone() {
        let text = "/*\n```\nfn sliding_puzzle() { old }\n```\n*/\nfn sliding_puzzle() { new }";
        assert_eq!(Submission::new("", text, None).source, text);
    }
}
