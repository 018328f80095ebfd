//! Changes to a text, which can be made with or without moving its lines.

use std::cmp::Reverse;
use std::ops::Range;

use super::additions::{Additions, METHOD, WORD};
use crate::source::lexicon::Lexicon;
use crate::source::tokens::tokenize;

/// Marks where something was cut. No text that the judge reads holds this character.
const CUT: char = '\0';

#[derive(Clone, Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    /// An edit inside a wider one has no effect.
    pub fn replace(&mut self, bytes: Range<usize>, text: &str) {
        self.0.push((bytes, text.to_owned()));
    }

    pub fn cut(&mut self, bytes: Range<usize>) {
        self.replace(bytes, "");
    }

    pub fn insert(&mut self, offset: usize, text: &str) {
        self.replace(offset..offset, text);
    }

    pub fn made_in(&self, source: &str) -> String {
        self.apply(source, |_, new| new.to_owned())
    }

    /// Every line of the source keeps its number.
    pub fn keeping_lines(&self, source: &str) -> String {
        self.apply(source, |old, new| {
            new.replace('\n', " ") + &"\n".repeat(old.matches('\n').count())
        })
    }

    /// What the text of `keeping_lines` has gained.
    pub fn additions_to(&self, source: &str) -> Additions {
        Additions::from_mask(&self.apply(source, |old, new| {
            let is_method = old.is_empty() && new.contains('\n');
            let mask = if is_method {
                METHOD
            } else if new == " " {
                ' '
            } else {
                WORD
            };
            mask.to_string().repeat(new.chars().count()) + &"\n".repeat(old.matches('\n').count())
        }))
    }

    /// A line that the cuts leave empty goes, with any comment at its end. So does an empty line
    /// that would double another.
    pub fn closing_gaps(&self, source: &str, lexicon: &Lexicon) -> String {
        let marked =
            self.apply(source, |_, new| if new.is_empty() { CUT.into() } else { new.to_owned() });
        let (mut text, mut is_after_cut) = (String::new(), false);
        for line in marked.lines() {
            let mut kept = line.replace(CUT, "");
            if has_only_a_comment_left(line, lexicon) {
                kept.clear();
            }
            if kept.trim().is_empty() {
                is_after_cut |= line.contains(CUT);
                if line.contains(CUT) || text.is_empty() || (is_after_cut && text.ends_with("\n\n"))
                {
                    continue;
                }
            } else {
                is_after_cut = false;
            }
            text += &kept;
            text.push('\n');
        }
        text.trim_end().to_owned()
    }

    fn apply(&self, source: &str, spell: impl Fn(&str, &str) -> String) -> String {
        let mut edits: Vec<_> = self.0.iter().collect();
        edits.sort_by_key(|(bytes, _)| (bytes.start, !bytes.is_empty(), Reverse(bytes.end)));
        let (mut text, mut copied) = (String::new(), 0);
        for (bytes, new) in edits {
            if bytes.start >= copied {
                text += &source[copied..bytes.start];
                text += &spell(&source[bytes.clone()], new);
                copied = bytes.end;
            }
        }
        text + &source[copied..]
    }
}

fn has_only_a_comment_left(line: &str, lexicon: &Lexicon) -> bool {
    let Some((before, after)) = line.rsplit_once(CUT) else { return false };
    let rest = tokenize(after, lexicon);
    before.replace(CUT, "").trim().is_empty() && rest.list.is_empty() && rest.is_complete
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::lexicon::{CPP, PYTHON};

    #[test]
    fn a_line_that_goes_takes_the_comment_at_its_end() {
        for (source, lexicon, paste) in [
            ("a\ntest  # 5\n# b", PYTHON, "a\n# b"),
            ("a; test  # 5", PYTHON, "a;   # 5"),
            ("a\ntest /* 5 */ // 6\nb", CPP, "a\nb"),
            ("test /* 5\n6 */", CPP, " /* 5\n6 */"),
        ] {
            let (mut edits, start) = (Edits::default(), source.find("test").unwrap());
            edits.cut(start..start + "test".len());
            assert_eq!(edits.closing_gaps(source, &lexicon), paste);
        }
    }
}
