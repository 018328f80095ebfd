//! How each language writes its comments and its strings.

pub struct Lexicon {
    pub nests_comments: bool,
    /// If the text starts with a string that has no escapes: where its body starts, and what ends it.
    pub raw_string: fn(&str) -> Option<(usize, String)>,
}

pub const RUST: Lexicon = Lexicon {
    nests_comments: true,
    raw_string: |text| {
        let hashes = ["r", "br", "cr"].into_iter().find_map(|prefix| text.strip_prefix(prefix))?;
        let body = hashes.trim_start_matches('#').strip_prefix('"')?;
        Some((text.len() - body.len(), format!("\"{}", &hashes[..hashes.len() - body.len() - 1])))
    },
};

pub const CPP: Lexicon = Lexicon {
    nests_comments: false,
    raw_string: |text| {
        let (delimiter, body) = text.strip_prefix("R\"")?.split_once('(')?;
        Some((text.len() - body.len(), format!("){delimiter}\"")))
    },
};

pub const JAVA: Lexicon = Lexicon {
    nests_comments: false,
    raw_string: |text| text.starts_with("\"\"\"").then(|| (3, "\"\"\"".to_owned())),
};
