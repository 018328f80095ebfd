//! How each language writes its comments and its strings.

pub struct Lexicon {
    pub line_comment: &'static str,
    pub block_comments: BlockComments,
    /// Whether `'` starts a string, which then ends with its line.
    pub has_apostrophe_strings: bool,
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
    has_apostrophe_strings: false,
    raw_string: |text| {
        let hashes = ["r", "br", "cr"].into_iter().find_map(|prefix| text.strip_prefix(prefix))?;
        let body = hashes.trim_start_matches('#').strip_prefix('"')?;
        Some((text.len() - body.len(), format!("\"{}", &hashes[..hashes.len() - body.len() - 1])))
    },
};

pub const CPP: Lexicon = Lexicon {
    line_comment: "//",
    block_comments: BlockComments::Flat,
    has_apostrophe_strings: false,
    raw_string: |text| {
        let (delimiter, body) = text.strip_prefix("R\"")?.split_once('(')?;
        Some((text.len() - body.len(), format!("){delimiter}\"")))
    },
};

pub const JAVA: Lexicon = Lexicon {
    line_comment: "//",
    block_comments: BlockComments::Flat,
    has_apostrophe_strings: false,
    raw_string: |text| text.starts_with("\"\"\"").then(|| (3, "\"\"\"".to_owned())),
};

pub const PYTHON: Lexicon = Lexicon {
    line_comment: "#",
    block_comments: BlockComments::None,
    has_apostrophe_strings: true,
    raw_string: |text| {
        let quotes = ["\"\"\"", "'''"].into_iter().find(|quotes| text.starts_with(quotes))?;
        Some((3, quotes.to_owned()))
    },
};
