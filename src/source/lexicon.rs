//! How each language writes its comments, its strings and its functions.

use std::ops::Range;

use crate::text::names_in;

pub struct Lexicon {
    pub line_comment: &'static str,
    pub block_comments: BlockComments,
    /// The parts of the text that the compiler is told to pass over, in order.
    pub disabled: fn(&str) -> Vec<Range<usize>>,
    /// Whether `'` starts a string, which then ends with its line.
    pub has_apostrophe_strings: bool,
    pub has_indented_blocks: bool,
    /// The word before a function's name, where that is not its type.
    pub function_keyword: Option<&'static str>,
    /// Where the body starts and what ends it, if the text starts with a string without escapes.
    pub raw_string: fn(&str) -> Option<(usize, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BlockComments {
    None,
    Flat,
    Nested,
}

pub const RUST: Lexicon = Lexicon {
    line_comment: "//",
    block_comments: BlockComments::Nested,
    disabled: |_| Vec::new(),
    has_apostrophe_strings: false,
    has_indented_blocks: false,
    function_keyword: Some("fn"),
    raw_string: |text| {
        let hashes = ["r", "br", "cr"].into_iter().find_map(|prefix| text.strip_prefix(prefix))?;
        let body = hashes.trim_start_matches('#').strip_prefix('"')?;
        Some((text.len() - body.len(), format!("\"{}", &hashes[..hashes.len() - body.len() - 1])))
    },
};

pub const CPP: Lexicon = Lexicon {
    line_comment: "//",
    block_comments: BlockComments::Flat,
    disabled: under_if_zero,
    has_apostrophe_strings: false,
    has_indented_blocks: false,
    function_keyword: None,
    raw_string: |text| {
        let (delimiter, body) = text.strip_prefix("R\"")?.split_once('(')?;
        Some((text.len() - body.len(), format!("){delimiter}\"")))
    },
};

pub const JAVA: Lexicon = Lexicon {
    line_comment: "//",
    block_comments: BlockComments::Flat,
    disabled: |_| Vec::new(),
    has_apostrophe_strings: false,
    has_indented_blocks: false,
    function_keyword: None,
    raw_string: |text| text.starts_with("\"\"\"").then(|| (3, "\"\"\"".to_owned())),
};

pub const PYTHON: Lexicon = Lexicon {
    line_comment: "#",
    block_comments: BlockComments::None,
    disabled: |_| Vec::new(),
    has_apostrophe_strings: true,
    has_indented_blocks: true,
    function_keyword: Some("def"),
    raw_string: |text| {
        let quotes = ["\"\"\"", "'''"].into_iter().find(|quotes| text.starts_with(quotes))?;
        Some((3, quotes.to_owned()))
    },
};

/// The code under `#if 0`, or under the `#else` of `#if 1`, from the end of that line.
fn under_if_zero(text: &str) -> Vec<Range<usize>> {
    // For each open `#if`: where its disabled branch began, and whether a branch is surely taken.
    let mut open: Vec<(Option<usize>, bool)> = Vec::new();
    let (mut parts, mut end) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        let start = end;
        end += line.len();
        let Some(directive) = line.trim_start().strip_prefix('#') else { continue };
        let directive = directive.split('/').next().unwrap_or_default();
        let words: Vec<_> = names_in(directive).collect();
        let is_taken = match words[..] {
            ["if" | "ifdef" | "ifndef", ..] => false,
            ["elif" | "else" | "endif", ..] => {
                let (from, is_taken) = open.pop().unwrap_or_default();
                parts.extend(from.map(|from| from..start));
                is_taken
            }
            _ => continue,
        };
        let value = if directive.contains('!') { &[] } else { &words[1..] };
        if words[0] != "endif" {
            let is_disabled = is_taken || matches!(value, ["0" | "false"]);
            open.push((
                is_disabled.then_some(end - 1),
                is_taken || matches!(value, ["1" | "true"]),
            ));
        }
    }
    parts.sort_by_key(|part| part.start);
    parts
}
