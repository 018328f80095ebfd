//! Small jobs on text that several layers share.

use std::fmt::Display;
use std::mem;
use std::ops::Range;

/// The text with its control characters spelled out.
pub fn printable(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.to_string() };
    text.chars().map(spell).collect()
}

/// The start of the text, printable and on one line.
pub fn excerpt(text: &str, max_characters: usize) -> String {
    match text.char_indices().nth(max_characters) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// The number of the line that holds this byte, from 1.
pub fn line_of(text: &str, offset: usize) -> usize {
    1 + text[..offset].matches('\n').count()
}

/// Answers `line_of` for many offsets in one text, without counting from its start each time.
pub struct LineIndex(Vec<usize>);

impl LineIndex {
    pub fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.0.partition_point(|&line_end| line_end < offset)
    }
}

/// Whether it is a byte order mark, a zero-width character or a soft hyphen, as copied text has.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}')
}

/// The text without the no-break and invisible spaces that come with a copy from a web page.
pub fn plain_spaces(text: &str) -> String {
    let plain = |c: char| if c.is_whitespace() && !c.is_ascii() { ' ' } else { c };
    text.chars().filter(|&c| !is_invisible(c)).map(plain).collect()
}

/// The columns that the text takes. Chinese, Japanese and Korean characters take two columns.
pub fn width(text: &str) -> usize {
    let is_wide = |c| matches!(c, '\u{2e80}'..='\u{d7a3}' | '！'..='｠');
    text.chars().map(|c| 1 + usize::from(is_wide(c))).sum()
}

/// The runs of letters, digits and underscores.
pub fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|name| !name.is_empty())
}

pub fn words(parts: &[&str]) -> Vec<String> {
    parts.iter().map(|&part| part.to_owned()).collect()
}

pub fn joined(parts: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    // With `collect`, this function's many copies would slow the first build.
    let mut texts = Vec::new();
    for part in parts {
        texts.push(part.to_string());
    }
    texts.join(separator)
}

/// As in `1 case` and `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// As in `a, b and c`.
pub fn listed(parts: impl IntoIterator<Item = impl Display>) -> String {
    let parts: Vec<_> = parts.into_iter().collect();
    match &parts[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", joined(others, ", ")),
        _ => joined(parts, ""),
    }
}

/// The text without the codes by which a terminal colours it or links it.
pub fn without_colour(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = match piece.split_at_checked(1) {
            // As in `[01;31m`.
            Some(("[", code)) => {
                code.split_once(|c: char| c.is_ascii_alphabetic()).unwrap_or_default().1
            }
            // A link ends at a bell, or at the next piece, which starts with a backslash.
            Some(("]", link)) => link.split_once('\x07').unwrap_or_default().1,
            Some(("\\", rest)) => rest,
            _ => piece,
        };
        plain += rest;
    }
    plain
}

/// Puts spaces in place of these bytes, so that all else keeps its offset and its line.
pub fn blank(text: &mut String, bytes: Range<usize>) {
    let spaces: String =
        text[bytes.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(bytes, &spaces);
}

/// The text in lines of at most `columns`, broken at spaces. Each line that a break starts has
/// this much indent. A word that is longer than a line stays whole.
pub fn wrapped(text: &str, columns: usize, indent: usize) -> String {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let mut line = String::new();
        for word in paragraph.split_inclusive(' ') {
            if width(&line) + width(word.trim_end()) > columns && !line.trim().is_empty() {
                lines.push(mem::replace(&mut line, " ".repeat(indent)).trim_end().to_owned());
            }
            line += word;
        }
        lines.push(line);
    }
    lines.join("\n")
}

#[cfg(test)]
#[test]
fn only_a_count_of_one_is_singular() {
    assert_eq!([0, 1, 2].map(|count| counted(count, "case")), ["0 cases", "1 case", "2 cases"]);
}
