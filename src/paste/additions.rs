//! Where a paste has text of ours on the user's lines, which no message may pass off as theirs.

use crate::source::file::STEM;

/// In a mask, these stand for each character of a whole method of ours, and of a smaller change.
pub const METHOD: char = '\u{0}';
pub const WORD: char = '\u{1}';

/// The lines of the text that is compiled, with our own characters masked.
pub struct Additions(Vec<String>);

impl Additions {
    pub fn from_mask(mask: &str) -> Self {
        Self(mask.lines().map(String::from).collect())
    }

    /// Whether this place is in a method of ours. Both numbers count from 1.
    pub fn has_method_at(&self, line: usize, column: usize) -> bool {
        self.line(line).chars().nth(column.saturating_sub(1)) == Some(METHOD)
    }

    /// A compiler's output without its quotes of the lines that have text of ours.
    pub fn hidden_in(&self, output: &str) -> String {
        let lines: Vec<_> = output.lines().collect();
        let (mut kept, mut number) = (Vec::new(), 0);
        for (index, &line) in lines.iter().enumerate() {
            number = number_in_place(line).or(number_in_margin(line)).unwrap_or(number);
            let is_quote = number_in_margin(line).is_some()
                || lines.get(index + 1).is_some_and(|next| is_caret(next));
            let is_mark = is_caret(line) || line.trim_start().starts_with('|');
            if !((is_quote || is_mark) && self.line(number).contains([METHOD, WORD])) {
                kept.push(line);
            }
        }
        kept.join("\n")
    }

    fn line(&self, number: usize) -> &str {
        self.0.get(number.wrapping_sub(1)).map_or("", |line| line)
    }
}

/// As in `file.cpp:12:3: error`.
fn number_in_place(line: &str) -> Option<usize> {
    line.split_once(STEM)?.1.split(':').nth(1)?.parse().ok()
}

/// As in `12 | code`, or in `12 + code`, where rustc suggests a change.
fn number_in_margin(line: &str) -> Option<usize> {
    let (number, rest) = line.trim_start().split_once(' ')?;
    number.parse().ok().filter(|_| rest.starts_with(['|', '+', '-', '~']))
}

/// javac's quote has no margin, and is known by this line under it.
pub fn is_caret(line: &str) -> bool {
    line.contains('^') && line.chars().all(|c| matches!(c, '^' | '~' | ' '))
}

#[cfg(test)]
mod tests {
    use crate::paste::edits::Edits;

    #[test]
    fn only_a_line_that_gained_text_loses_its_quote() {
        let (source, mut edits) = ("cut x\ny }", Edits::default());
        edits.cut(0..4);
        edits.insert(8, "\nours\n");
        let additions = edits.additions_to(source);
        assert!(additions.has_method_at(2, 4) && !additions.has_method_at(2, 1));
        for (output, shown) in [
            (
                "__submission__.cpp:2:1: error\n 2 | y  ours }\n   | ^",
                "__submission__.cpp:2:1: error",
            ),
            (
                "__submission__.java:2: error\ny  ours }\n^\n  symbol: y",
                "__submission__.java:2: error\n  symbol: y",
            ),
            ("help\n1 | x\n  | ^\n2 + z  ours }", "help\n1 | x\n  | ^"),
        ] {
            assert_eq!(additions.hidden_in(output), shown);
        }
    }
}
