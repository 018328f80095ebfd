//! Just enough lexical rules to see past comments and literals.

use std::ops::Range;

use super::lexicon::{BlockComments, Lexicon};
use crate::text::is_invisible;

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
    pub comments: Vec<Range<usize>>,
    /// Whether every bracket and comment is closed.
    pub is_complete: bool,
}

impl Tokens<'_> {
    /// Whether these tokens follow each other somewhere.
    pub fn has(&self, texts: &[&str]) -> bool {
        !self.offsets_of(texts).is_empty()
    }

    /// Each place where they do.
    pub fn offsets_of(&self, texts: &[&str]) -> Vec<usize> {
        let is_there = |tokens: &&[Token]| tokens.iter().map(|token| &token.text).eq(texts);
        self.list.windows(texts.len()).filter(is_there).map(|tokens| tokens[0].offset).collect()
    }
}

pub fn tokenize<'a>(source: &'a str, lexicon: &Lexicon) -> Tokens<'a> {
    let mut tokens = Tokens {
        list: Vec::new(),
        odd_spaces: Vec::new(),
        comments: Vec::new(),
        is_complete: true,
    };
    let mut open = Vec::new();
    let disabled = (lexicon.disabled)(source);
    let mut offset = 0;
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let length = if let Ok(index) = disabled.binary_search_by_key(&offset, |part| part.start) {
            disabled[index].len()
        } else if first.is_whitespace() || is_invisible(first) {
            if !first.is_ascii() {
                tokens.odd_spaces.push(offset..offset + first.len_utf8());
            }
            first.len_utf8()
        } else if starts_comment(rest, lexicon) {
            let length = comment_length(rest, lexicon);
            tokens.is_complete &= length.is_some();
            let length = length.unwrap_or(rest.len());
            tokens.comments.push(offset..offset + length);
            length
        } else {
            let text = &rest[..token_length(rest, first, lexicon)];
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
    tokens.is_complete &= open.is_empty();
    tokens
}

fn starts_comment(text: &str, lexicon: &Lexicon) -> bool {
    text.starts_with(lexicon.line_comment)
        || (text.starts_with("/*") && lexicon.block_comments != BlockComments::None)
}

fn comment_length(text: &str, lexicon: &Lexicon) -> Option<usize> {
    if text.starts_with(lexicon.line_comment) {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let (mut depth, mut at) = (0, 0);
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" if depth == 0 || lexicon.block_comments == BlockComments::Nested => {
                (depth, at) = (depth + 1, at + 2)
            }
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}

/// A literal that is never closed takes the rest of the text.
fn token_length(text: &str, first: char, lexicon: &Lexicon) -> usize {
    let word = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    if let Some((body, end)) = (lexicon.raw_string)(text) {
        return text[body..].find(&end).map_or(text.len(), |length| body + length + end.len());
    }
    let is_character = || text[1..].starts_with('\\') || text.chars().nth(2) == Some('\'');
    match first {
        '"' | '\'' if lexicon.has_apostrophe_strings => {
            quoted_length(text.lines().next().unwrap_or(text), first)
        }
        '"' => quoted_length(text, '"'),
        // Otherwise it starts a lifetime, or parts digits.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::lexicon;

    fn texts<'a>(source: &'a str, lexicon: &Lexicon) -> Vec<&'a str> {
        tokenize(source, lexicon).list.iter().map(|token| token.text).collect()
    }

    #[test]
    fn a_literal_is_one_token_whatever_it_holds() {
        let source = r###"f("a\"}", r#"b"{"#, '{', '\'', &'a x)"###;
        let expected = [
            "f",
            "(",
            r#""a\"}""#,
            ",",
            r##"r#"b"{"#"##,
            ",",
            "'{'",
            ",",
            r"'\''",
            ",",
            "&",
            "'",
            "a",
            "x",
            ")",
        ];
        assert_eq!(texts(source, &lexicon::RUST), expected);
        assert_eq!(texts(r#"R"x(})")x";"#, &lexicon::CPP), [r#"R"x(})")x""#, ";"]);
        assert_eq!(texts(r#""""a"}""";"#, &lexicon::JAVA), [r#""""a"}""""#, ";"]);
    }

    #[test]
    fn comments_nest_only_where_the_language_says_so() {
        let source = "/* /* */ a */ b // c";
        assert_eq!(texts(source, &lexicon::RUST), ["b"]);
        assert_eq!(texts(source, &lexicon::CPP), ["a", "*", "/", "b"]);
    }

    #[test]
    fn code_under_if_zero_has_no_tokens() {
        for (source, live) in [
            ("#if 0 // old\nA {\n#ifdef x\nB\n#else\nC\n#endif\n#else\nD\n#endif\nE", "DE"),
            ("# if (1)\nA\n#elif x\nB\n#else\nC\n#endif", "A"),
            ("#if !0\nA\n#elif false\nB\n#else\nC\n#endif", "AC"),
            ("/*\n#if 0\n*/\nA\n/*\n#endif\n*/\n#if 0\nB", "AB"),
        ] {
            let capitals =
                texts(source, &lexicon::CPP).concat().replace(|c: char| !c.is_uppercase(), "");
            assert_eq!(capitals, live, "{source}");
        }
    }

    #[test]
    fn a_bracket_knows_its_partner_and_an_open_one_is_noticed() {
        let tokens = tokenize("a\u{a0}{ (b) } \"\u{a0}\"", &lexicon::RUST);
        assert_eq!((tokens.list[1].next_sibling, tokens.is_complete), (6, true));
        assert_eq!((tokens.odd_spaces.len(), tokens.odd_spaces[0].clone()), (1, 1..3));
        for source in ["{", "}", "/* a"] {
            assert!(!tokenize(source, &lexicon::RUST).is_complete, "{source}");
        }
    }
}
