//! Just enough of Rust's lexical rules to see past comments and literals.

use std::ops::Range;

use crate::puzzle::notation::characters::is_invisible;

pub struct Token<'a> {
    /// A word, a literal, or one character of punctuation.
    pub text: &'a str,
    pub offset: usize,
    /// The index of the token after this one or, for an opening bracket, after its partner.
    pub next_sibling: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

pub struct Tokens<'a> {
    pub list: Vec<Token<'a>>,
    /// Spaces between tokens that a web page uses and the compiler rejects.
    pub odd_spaces: Vec<Range<usize>>,
    /// Whether every bracket and comment is closed, and the text ends as an item does.
    pub is_complete: bool,
}

pub fn tokenize(source: &str) -> Tokens<'_> {
    let mut tokens = Tokens { list: Vec::new(), odd_spaces: Vec::new(), is_complete: true };
    let mut open = Vec::new();
    let mut offset = 0;
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let length = if first.is_whitespace() || is_invisible(first) {
            if !first.is_ascii() {
                tokens.odd_spaces.push(offset..offset + first.len_utf8());
            }
            first.len_utf8()
        } else if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if rest.starts_with("/*") {
            let length = block_comment_length(rest);
            tokens.is_complete &= length.is_some();
            length.unwrap_or(rest.len())
        } else {
            let text = &rest[..token_length(rest, first)];
            let index = tokens.list.len();
            tokens.list.push(Token { text, offset, next_sibling: index + 1 });
            match text {
                "(" | "[" | "{" => open.push(index),
                ")" | "]" | "}" => match open.pop() {
                    Some(partner) => tokens.list[partner].next_sibling = index + 1,
                    None => tokens.is_complete = false,
                },
                _ => {}
            }
            text.len()
        };
        offset += length;
    }
    let ends_an_item = tokens.list.last().is_none_or(|last| matches!(last.text, "}" | ";"));
    tokens.is_complete &= open.is_empty() && ends_an_item;
    tokens
}

fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (0, 0);
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}

/// A literal that is never closed takes the rest of the text.
fn token_length(text: &str, first: char) -> usize {
    let word = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    if matches!(&text[..word], "r" | "br" | "cr") {
        let after_hashes = text[word..].trim_start_matches('#');
        if let Some(body) = after_hashes.strip_prefix('"') {
            let end = format!("\"{}", &text[word..text.len() - after_hashes.len()]);
            return text.len() - body.split_once(&end).map_or(0, |(_, rest)| rest.len());
        }
    }
    let is_character = || text[1..].starts_with('\\') || text.chars().nth(2) == Some('\'');
    match first {
        '"' => quoted_length(text, '"'),
        // Otherwise it starts a lifetime.
        '\'' if is_character() => quoted_length(text, '\''),
        _ => word.max(first.len_utf8()),
    }
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut characters = text[1..].chars();
    while let Some(character) = characters.next() {
        if character == quote {
            break;
        } else if character == '\\' {
            characters.next();
        }
    }
    text.len() - characters.as_str().len()
}
