//! Some lines of a file, as a note names them.

use std::collections::HashSet;
use std::fmt;
use std::ops::{Range, RangeInclusive};

use crate::text::{LineIndex, listed};

#[derive(Clone, Debug, PartialEq)]
pub struct Lines(Vec<RangeInclusive<usize>>);

impl Lines {
    /// The lines of these parts of the text, which are in order, or `None` if there are no parts.
    /// Parts are joined if their lines touch, or if only space is between them.
    pub fn of(text: &str, parts: impl IntoIterator<Item = Range<usize>>) -> Option<Self> {
        Self::indexed(text, &LineIndex::of(text), &Vec::from_iter(parts))
    }

    /// The same, for a text of which many are asked.
    pub fn indexed(text: &str, index: &LineIndex, parts: &[Range<usize>]) -> Option<Self> {
        let is_joined = |one: &Range<usize>, next: &Range<usize>| {
            index.line_at(one.end) + 1 >= index.line_at(next.start)
                || text[one.end..next.start].trim().is_empty()
        };
        let runs = parts.chunk_by(is_joined);
        let runs =
            runs.map(|run| index.line_at(run[0].start)..=index.line_at(run[run.len() - 1].end));
        (!parts.is_empty()).then(|| Self(runs.collect()))
    }

    /// The lines that have these bytes, or `None` if there are none.
    pub fn at(text: &str, offsets: impl IntoIterator<Item = usize>) -> Option<Self> {
        let index = LineIndex::of(text);
        let lines =
            HashSet::<_>::from_iter(offsets.into_iter().map(|offset| index.line_at(offset)));
        Self::among(1..=*lines.iter().max()?, &|line| lines.contains(&line))
    }

    /// The wanted ones of these lines, or `None` if there are none. A run goes on over any line
    /// that is not listed.
    pub fn among(
        lines: impl Iterator<Item = usize>,
        is_wanted: &dyn Fn(usize) -> bool,
    ) -> Option<Self> {
        let (mut runs, mut is_in_run) = (Vec::<RangeInclusive<usize>>::new(), false);
        for line in lines {
            match runs.last_mut() {
                _ if !is_wanted(line) => {}
                Some(run) if is_in_run => *run = *run.start()..=line,
                _ => runs.push(line..=line),
            }
            is_in_run = is_wanted(line);
        }
        (!runs.is_empty()).then_some(Self(runs))
    }

    /// Of two wordings, the one for this many lines.
    pub fn pick<'a>(&self, for_one: &'a str, for_several: &'a str) -> &'a str {
        if matches!(&self.0[..], [run] if run.start() == run.end()) { for_one } else { for_several }
    }
}

/// As in `lines 3 to 5 and 9`.
impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = self.0.iter().map(|run| match (run.start(), run.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first} to {last}"),
        });
        write!(f, "{} {}", self.pick("line", "lines"), listed(runs))
    }
}

#[cfg(test)]
#[test]
fn lines_that_touch_are_one_range() {
    let text = "a # 1\nb # 2\nzzz\nc\n\nd";
    let parts = ["a", "b", "c", "d"].map(|part| text.find(part).unwrap());
    let parts = parts.map(|start| start..start + 1);
    assert_eq!(Lines::of(text, parts).unwrap().to_string(), "lines 1 to 2 and 4 to 6");
}
