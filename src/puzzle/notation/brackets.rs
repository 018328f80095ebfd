//! Cuts text at its line ends and brackets. No tree is kept, so a long line takes no memory.

use std::iter;

use crate::puzzle::error::{ReadError, unreadable};

const MAX_NESTING: usize = 16;

/// What a pair of brackets holds or, with no bracket, a line or a stretch between brackets.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    pub bracket: Option<char>,
    pub line: usize,
    pub text: &'a str,
}

impl Span<'_> {
    /// Takes off the first line, which runs on until its brackets close.
    pub fn next_line(&mut self) -> Result<Self, ReadError> {
        let end = self.find('\n', 0, 0)?;
        Ok(self.take(end.unwrap_or(self.text.len()), 1))
    }

    /// The brackets directly inside, and the stretches around them.
    pub fn parts(mut self) -> impl Iterator<Item = Self> + Clone {
        iter::from_fn(move || {
            let first = self.text.chars().next()?;
            let Some(closer) = self.closer(0) else {
                let bare = (0..self.text.len()).take_while(|&at| self.closer(at).is_none());
                return Some(self.take(bare.count(), 0));
            };
            self.take(0, 1);
            let end = self.find(closer, 0, 0).ok()??;
            Some(Self { bracket: Some(first), ..self.take(end, 1) })
        })
    }

    pub fn brackets(self) -> impl Iterator<Item = Self> + Clone {
        self.parts().filter(|part| part.bracket.is_some())
    }

    /// The text with a space in place of each bracket.
    pub fn own_text(self) -> String {
        self.parts().map(|part| if part.bracket.is_some() { " " } else { part.text }).collect()
    }

    fn take(&mut self, length: usize, then_skip: usize) -> Self {
        let taken = Self { bracket: None, text: &self.text[..length], ..*self };
        let passed = self.text.len().min(length + then_skip);
        (self.line, self.text) = (self.line_at(passed), &self.text[passed..]);
        taken
    }

    fn line_at(self, offset: usize) -> usize {
        self.line + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    /// The offset of the next `end` outside brackets. A lone `)`, as in `a)`, is only text.
    fn find(self, end: char, mut at: usize, depth: usize) -> Result<Option<usize>, ReadError> {
        while let Some(found) = self.text.as_bytes().get(at).map(|&byte| char::from(byte)) {
            let refuse = move |reason: String| unreadable(reason).on_line(self.line_at(at));
            if found == end {
                return Ok(Some(at));
            } else if let Some(closer) = self.closer(at) {
                if depth == MAX_NESTING {
                    return Err(refuse(format!("brackets nest past the limit of {MAX_NESTING}")));
                }
                let close = self.find(closer, at + 1, depth + 1)?;
                at = close.ok_or_else(|| refuse(format!("unclosed bracket `{found}`")))?;
            } else if matches!(found, ']' | '}') && !self.is_smiley(at) {
                let fault = if depth > 0 { "meets an unclosed bracket" } else { "closes nothing" };
                return Err(refuse(format!("the bracket `{found}` {fault}")));
            }
            at += 1;
        }
        Ok(None)
    }

    /// The partner of the bracket that opens at this offset, if one does.
    fn closer(self, at: usize) -> Option<char> {
        let kind = b"[{(".iter().position(|&opener| opener == self.text.as_bytes()[at])?;
        (!self.is_smiley(at)).then(|| [']', '}', ')'][kind])
    }

    /// Eyes and a mouth that end a word. Eyes that touch a word are a key, unless the mouth is round.
    fn is_smiley(self, mouth: usize) -> bool {
        let (before, after) = (self.text[..mouth].strip_suffix(['-', '\'']), &self.text[mouth..]);
        let face = before.unwrap_or(&self.text[..mouth]).strip_suffix([':', ';']);
        face.is_some_and(|face| after.starts_with('(') || face.is_empty() || face.ends_with(' '))
            && after[1..].chars().next().is_none_or(|next| " \n\".,!".contains(next))
    }
}
