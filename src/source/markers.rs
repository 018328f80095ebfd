//! The markers that an editor's plug-in puts around the text that it sends to the site.

use std::ops::Range;

use super::lexicon::Lexicon;
use super::tokens::{Token, tokenize};

/// Which of several pairs a plug-in sends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sends {
    First,
    Last,
    All,
}

/// Those of vscode-leetcode, leetgo, leetcode.nvim and JetBrains' plug-in.
const OPENINGS: [(&str, Sends); 4] = [
    ("@lc code=start", Sends::First),
    ("@lc code=begin", Sends::First),
    ("@leet start", Sends::Last),
    ("leetcode submit region begin", Sends::All),
];
const CLOSINGS: [&str; 3] = ["@lc code=end", "@leet end", "leetcode submit region end"];
/// At the start of a line of Python, these go on with the statement above.
const CONTINUATIONS: [&str; 4] = ["else", "elif", "except", "finally"];

#[derive(Clone)]
pub struct Pair {
    /// The lines between the markers.
    pub between: Range<usize>,
    /// The same, with each marker's own line if that has code too.
    pub bytes: Range<usize>,
    pub sends: Sends,
}

pub fn pairs(text: &str, lexicon: &Lexicon) -> Vec<Pair> {
    let (mut pairs, mut open, mut end) = (Vec::new(), None, 0);
    for line in text.split_inclusive('\n') {
        let start = end;
        end += line.len();
        if let Some(&(marker, sends)) = OPENINGS.iter().find(|(marker, _)| line.contains(marker)) {
            let Some(has_code) = has_code_beside(marker, line, lexicon) else { continue };
            open = Some((end, if has_code { start } else { end }, sends));
        } else if let Some(marker) = CLOSINGS.iter().find(|&marker| line.contains(marker))
            && let Some(has_code) = has_code_beside(marker, line, lexicon)
            && let Some((after_marker, first, sends)) = open.take()
        {
            let bytes = first..if has_code { end } else { start };
            pairs.push(Pair { between: after_marker..start, bytes, sends });
        }
    }
    pairs
}

/// Whether the line has code beside its marker, or `None` if the marker is only a string's text.
fn has_code_beside(marker: &str, line: &str, lexicon: &Lexicon) -> Option<bool> {
    let tokens = tokenize(line, lexicon);
    let is_in_comment =
        tokens.comments.iter().any(|comment| line[comment.clone()].contains(marker));
    let is_in_string = tokens.list.iter().any(|token| token.text.contains(marker));
    (!is_in_string).then_some(is_in_comment && !tokens.list.is_empty())
}

/// The pairs that the plug-in would send.
pub fn sent(pairs: &[Pair]) -> &[Pair] {
    match pairs.first().map(|pair| pair.sends) {
        Some(Sends::First) => &pairs[..1],
        Some(Sends::Last) => &pairs[pairs.len() - 1..],
        _ => pairs,
    }
}

/// The bytes, grown to whole statements at the top level. It is for a language of indented blocks,
/// where half of a class is still a class, and so no compiler objects to a marker inside one.
pub fn with_whole_blocks(bytes: Range<usize>, text: &str, lexicon: &Lexicon) -> Range<usize> {
    let tokens = tokenize(text, lexicon).list;
    let starts = statement_starts(&tokens, text);
    let index_at = |offset| tokens.partition_point(|token| token.offset < offset);
    let (first, after) = (index_at(bytes.start), index_at(bytes.end));
    let start = match starts.iter().rfind(|&&index| index <= first) {
        Some(&index) if index < first => tokens[index].offset,
        _ => bytes.start,
    };
    let end = match starts.iter().find(|&&index| index >= after).unwrap_or(&tokens.len()) {
        &index if index > after => {
            let last = tokens[index - 1].end();
            text[last..].find('\n').map_or(text.len(), |rest| last + rest + 1)
        }
        _ => bytes.end,
    };
    start..end
}

/// The index of each token that starts a statement at the top level, with its decorators.
fn statement_starts(tokens: &[Token], text: &str) -> Vec<usize> {
    let (mut starts, mut index, mut is_decorated) = (Vec::new(), 0, false);
    while let Some(token) = tokens.get(index) {
        let before = &text[..token.offset];
        if before.is_empty() || (before.ends_with('\n') && !before.ends_with("\\\n")) {
            if !is_decorated && !CONTINUATIONS.contains(&token.text) {
                starts.push(index);
            }
            is_decorated = token.text == "@";
        }
        index = token.next_sibling;
    }
    starts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::lexicon::{CPP, PYTHON};

    #[test]
    fn code_on_a_markers_line_belongs_to_the_pair_and_a_string_is_no_marker() {
        for (text, marked) in [
            ("a\n// @lc code=start\nb\n/* @lc code=end */\nc", "b\n"),
            ("a { // @leet start\nb\n} // @leet end\nc", "a { // @leet start\nb\n} // @leet end\n"),
            ("@lc code=begin\nf(\"@lc code=end\");\n * @lc code=end", "f(\"@lc code=end\");\n"),
        ] {
            assert_eq!(&text[pairs(text, &CPP)[0].bytes.clone()], marked);
        }
    }

    #[test]
    fn each_plug_in_sends_its_own_choice_of_pairs() {
        for (opening, closing, text_sent) in [
            ("@lc code=start", "@lc code=end", "a\n"),
            ("@lc code=begin", "@lc code=end", "a\n"),
            ("@leet start", "@leet end", "b\n"),
            ("leetcode submit region begin", "leetcode submit region end", "a\nb\n"),
        ] {
            let text = format!("// {opening}\na\n// {closing}\n// {opening}\nb\n// {closing}");
            let pairs = pairs(&text, &CPP);
            let parts = sent(&pairs).iter().map(|pair| &text[pair.between.clone()]);
            assert_eq!(parts.collect::<String>(), text_sent);
        }
    }

    #[test]
    fn a_marker_does_not_cut_through_a_block() {
        // `<` and `>` stand for the markers, and the part must grow to the two bars.
        for text in [
            "a\n|<b\n>|c\n",
            "a\n|@b\n<class C:\n d\n> e\n|# f\ng\n",
            "|class A:\n< b = [\n>1]\n|c",
            "|<if a:\n b\n>else:\n c|",
        ] {
            let text = text.replace('<', "# @lc code=start\n").replace('>', "# @lc code=end\n");
            let (expected, text) = (text.split('|').nth(1).unwrap(), text.replace('|', ""));
            let grown = with_whole_blocks(pairs(&text, &PYTHON)[0].bytes.clone(), &text, &PYTHON);
            let code =
                |text: &str| text.lines().filter(|line| !line.contains("@lc")).collect::<String>();
            assert_eq!(code(&text[grown]), code(expected));
        }
    }
}
