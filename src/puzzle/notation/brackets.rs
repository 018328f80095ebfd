//! Cuts text into lines, each with a tree of the brackets that open on it.

use std::str::Chars;

use super::cells::{is_number, words};
use super::{ReadError, unreadable};

const MAX_NESTING: usize = 16;

/// A pair of brackets, or a whole line. A line runs on until its brackets close.
pub(super) struct Span {
    /// The opening bracket; `None` for a line.
    pub(super) bracket: Option<char>,
    pub(super) line: usize,
    /// What it holds, with a space in place of each inner span.
    pub(super) text: String,
    pub(super) inner: Vec<Span>,
}

impl Span {
    fn new(bracket: Option<char>, line: usize) -> Self {
        Self { bracket, line, text: String::new(), inner: Vec::new() }
    }

    /// The round brackets of calls such as `to_vec()` and `Vec::from([1, 2])` add no level.
    fn adopt(&mut self, mut child: Self) {
        self.text.push(' ');
        let is_empty = child.inner.is_empty() && child.text.trim().is_empty();
        let is_wrapper = child.inner.len() == 1 && !words(&child.text).any(is_number);
        if child.bracket == Some('(') && (is_empty || is_wrapper) {
            self.inner.append(&mut child.inner);
        } else {
            self.inner.push(child);
        }
    }
}

pub(super) struct Lines<'a> {
    characters: Chars<'a>,
    line: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { characters: text.chars(), line: 1 }
    }

    pub(super) fn next(&mut self) -> Result<Option<Span>, ReadError> {
        if self.characters.as_str().is_empty() {
            return Ok(None);
        }
        self.read_span(None, 0).map(Some)
    }

    fn read_span(&mut self, bracket: Option<char>, depth: usize) -> Result<Span, ReadError> {
        let mut span = Span::new(bracket, self.line);
        if depth > MAX_NESTING {
            let reason = format!("brackets are nested deeper than the limit of {MAX_NESTING}");
            return Err(unreadable(reason).on_line(self.line));
        }
        while let Some(character) = self.characters.next() {
            self.line += usize::from(character == '\n');
            match (bracket, character) {
                (None, '\n') | (Some('['), ']') | (Some('{'), '}') | (Some('('), ')') => {
                    return Ok(span);
                }
                (_, '[' | '{' | '(') => span.adopt(self.read_span(Some(character), depth + 1)?),
                (None, ']' | '}') => {
                    let reason = format!("the bracket `{character}` closes nothing");
                    return Err(unreadable(reason).on_line(self.line));
                }
                (Some(open), ']' | '}' | ')') => {
                    let reason = format!("unclosed bracket: `{open}` meets `{character}`");
                    return Err(unreadable(reason).on_line(self.line));
                }
                // That includes a lone `)`, as in the label `a)`.
                _ => span.text.push(character),
            }
        }
        match bracket {
            None => Ok(span),
            Some(open) => Err(unreadable(format!("unclosed bracket `{open}`")).on_line(span.line)),
        }
    }
}
