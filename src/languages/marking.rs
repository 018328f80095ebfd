//! Takes a solution from between an editor's markers, and says how a plug-in would differ.

use std::ops::Range;

use crate::lines::Lines;
use crate::note::{Note, PlugInDifference};
use crate::problem::Problem;
use crate::program::Language;
use crate::source::file::Source;
use crate::source::markers::{self, Pair, Sends};
use crate::source::tokens::tokenize;
use crate::text::{LineIndex, blank, line_of};

pub struct Marking<'a> {
    source: &'a Source,
    language: &'a Language,
    problem: &'a Problem,
    pairs: Vec<Pair>,
    /// The pairs that have the problem's function. The last one is the solution.
    solutions: Vec<Range<usize>>,
}

impl<'a> Marking<'a> {
    pub fn of(source: &'a Source, language: &'a Language, problem: &'a Problem) -> Self {
        let pairs = markers::pairs(&source.text, language.lexicon);
        let mut solutions = Vec::from_iter(pairs.iter().map(|pair| pair.bytes.clone()));
        solutions.retain(|bytes| language.has_attempt(&source.text[bytes.clone()], problem));
        Self { source, language, problem, pairs, solutions }
    }

    pub fn marked_source(&self) -> Source {
        Source { marked: self.marked(), ..self.source.clone() }
    }

    /// The parts that hold the solution. There are none if no pair has its function.
    fn marked(&self) -> Vec<Range<usize>> {
        let (text, lexicon) = (&self.source.text, self.language.lexicon);
        let Some(solution) = self.solutions.last() else { return Vec::new() };
        let mut parts = Vec::from_iter(self.pairs.iter().map(|pair| pair.bytes.clone()));
        // Another problem's class would clash with this one, as another attempt would.
        let has_class = |part: &Range<usize>| {
            part != solution && tokenize(&text[part.clone()], lexicon).has(&["class", "Solution"])
        };
        if self.pairs[0].sends != Sends::All
            || self.solutions.len() > 1
            || parts.iter().any(has_class)
        {
            parts = vec![solution.clone()];
        }
        for part in parts.iter_mut().filter(|_| lexicon.has_indented_blocks) {
            *part = markers::with_whole_blocks(part.clone(), text, lexicon);
        }
        parts
    }

    /// The notes on other attempts, and on a plug-in. `paste` has the file's line numbers.
    pub fn notes(&self, paste: &str) -> Vec<Note> {
        let mut notes = Vec::new();
        let lines = Vec::from_iter(
            self.solutions.iter().map(|part| line_of(&self.source.text, part.start)),
        );
        if let [ref others @ .., line] = lines[..]
            && !others.is_empty()
        {
            notes.push(Note::PartTaken { line, others: others.to_vec() });
        }
        notes.extend(self.unmarked_attempts().map(Note::OtherAttempt));
        notes.extend(self.difference_from_plug_in(paste).map(Note::PlugInDiffers));
        notes
    }

    fn unmarked_attempts(&self) -> Option<Lines> {
        self.solutions.first()?;
        let mut outside = self.source.text.clone();
        for part in [self.marked(), self.solutions.clone()].concat() {
            blank(&mut outside, part);
        }
        Lines::at(&outside, (self.language.attempts)(&outside, self.problem))
    }

    fn difference_from_plug_in(&self, paste: &str) -> Option<PlugInDifference> {
        let sends = self.pairs.first()?.sends;
        let sent =
            Vec::from_iter(markers::sent(&self.pairs).iter().map(|pair| pair.between.clone()));
        let sent = self.source.only(&sent);
        let (in_paste, in_sent) = (self.code_lines(paste), self.code_lines(&sent));
        let either = || (1..in_paste.len()).filter(|&line| in_paste[line] || in_sent[line]);
        let unsent = Lines::among(either(), &|line| !in_sent[line]);
        let unpasted = Lines::among(either(), &|line| !in_paste[line]);
        (unsent.is_some() || unpasted.is_some()).then(|| PlugInDifference {
            pair: match sends {
                Sends::First if self.pairs.len() > 1 => Some("first"),
                Sends::Last if self.pairs.len() > 1 => Some("last"),
                _ => None,
            },
            sends_function: self.language.has_attempt(&sent, self.problem),
            unsent,
            unpasted,
        })
    }

    /// For each number of a line of the file, whether the text has code there.
    fn code_lines(&self, text: &str) -> Vec<bool> {
        let mut has_code = vec![false; self.source.text.lines().count() + 1];
        let index = LineIndex::of(text);
        for token in tokenize(text, self.language.lexicon).list {
            if let Some(line) = has_code.get_mut(index.line_at(token.offset)) {
                *line = true;
            }
        }
        has_code
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::PROBLEMS;
    use crate::languages::LANGUAGES;
    use crate::text::joined;

    /// A function on one line, and another line of code, in each language.
    const CODE: [[&str; 2]; 4] = [
        ["fn sliding_puzzle() {}", "const A: u8 = 1;"],
        ["int slidingPuzzle(Grid b) {}", "int a;"],
        ["def slidingPuzzle(b): pass", "a = 1"],
        ["int slidingPuzzle(int[][] b) {}", "int a;"],
    ];

    /// Each character of the layout is a line: `f` is the function, `a` is other code, and the
    /// brackets are markers. It checks the lines that are marked, and the notes on a paste of these.
    #[track_caller]
    fn check(layout: &str, marked: &[usize], pasted: &[usize], words: &[&str]) {
        for (language, [function, other]) in LANGUAGES.into_iter().zip(CODE) {
            let line = |letter| match letter {
                'f' => function.to_owned(),
                'a' => other.to_owned(),
                '(' => format!("{} @lc code=start", language.lexicon.line_comment),
                '[' => format!("{} leetcode submit region begin", language.lexicon.line_comment),
                _ => format!("{} @lc code=end", language.lexicon.line_comment),
            };
            let source =
                Source { text: joined(layout.chars().map(line), "\n"), ..Source::default() };
            let only = |numbers: &[usize]| {
                let lines = (1..).zip(source.text.lines());
                joined(
                    lines.map(|(number, line)| if numbers.contains(&number) { line } else { "" }),
                    "\n",
                )
            };
            let marking = Marking::of(&source, language, &PROBLEMS[0]);
            assert_eq!(
                marking.code_lines(&source.only(&marking.marked())),
                marking.code_lines(&only(marked))
            );
            let notes = joined(marking.notes(&only(pasted)), " ");
            assert!(words.iter().all(|words| notes.contains(words)), "{}: {notes}", language.name);
            assert_eq!(notes.is_empty(), words.is_empty(), "{}: {notes}", language.name);
        }
    }

    #[test]
    fn a_paste_that_a_plug_in_would_send_too_gets_no_note() {
        check("a(af)a", &[3, 4], &[3, 4], &[]);
        check("[f)a[a)", &[2, 6], &[2, 6], &[]);
        check("af", &[], &[1, 2], &[]);
    }

    #[test]
    fn a_note_has_all_the_lines_in_which_a_plug_in_would_differ() {
        check(
            "aa(f)a",
            &[4],
            &[1, 2, 4, 6],
            &["lines 1 to 2 and 6 are outside the editor's markers"],
        );
        check("(fa)", &[2, 3], &[2], &["line 3 is inside", "leaves it out"]);
        check("()af", &[], &[3, 4], &["lines 3 to 4 are outside", "would send no solution"]);
        check("(a)(f)", &[5], &[5], &["line 5 is outside the first pair", "no solution"]);
    }

    #[test]
    fn of_two_attempts_one_is_taken_and_the_other_is_named() {
        check("(f)(f)", &[5], &[5], &["not that from line 2.", "outside the first pair"]);
        check("[f)[f)", &[5], &[5], &["not that from line 2.", "line 2 is inside"]);
        check("f(f)", &[3], &[3], &["line 1 has another attempt"]);
        check("(f)af", &[2], &[2], &["line 5 has another attempt"]);
    }
}
