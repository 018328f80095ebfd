//! Fits names into a column, so that different names stay different.

use std::ops::Range;

use crate::text::width;

/// Writes a label as its format needs, which may make it longer.
pub type Spell = fn(&str) -> String;

/// A label for each name, at most `room` columns wide.
pub fn fit(names: &[&str], room: usize, spell: Spell) -> Vec<String> {
    let endings: Vec<_> = names.iter().map(|name| ending(name, room, spell)).collect();
    let mut labels = Vec::new();
    for (&name, ending) in names.iter().zip(&endings) {
        let rivals =
            names.iter().zip(&endings).filter(|&(&other, its)| other != name && its == ending);
        let difference = rivals.map(|(other, _)| shared_start(name, other)).max();
        labels.push(difference.map_or(ending.clone(), |offset| around(name, offset, room, spell)));
    }
    // Names that differ in several far places can still look alike.
    let is_ambiguous = |index: usize| {
        (0..names.len()).any(|other| labels[other] == labels[index] && names[other] != names[index])
    };
    let numbered = |index: usize| {
        let number = format!(" #{}", index + 1);
        ending(names[index], room.saturating_sub(number.len()), spell) + &number
    };
    (0..names.len())
        .map(|index| if is_ambiguous(index) { numbered(index) } else { labels[index].clone() })
        .collect()
}

/// As much of the name's end as fits, since paths mostly differ there.
fn ending(name: &str, room: usize, spell: Spell) -> String {
    let mut endings = name.char_indices().map(|(start, _)| spell(&part(name, start..name.len())));
    endings.find(|label| width(label) <= room).unwrap_or_default()
}

/// As much as fits from the folder or file that holds this offset.
fn around(name: &str, offset: usize, room: usize, spell: Spell) -> String {
    let folder = name[..offset].rfind(['/', '\\']).map_or(0, |slash| slash + 1);
    let nearby = name[..offset].char_indices().nth_back(room / 3).map_or(0, |(start, _)| start);
    let start = folder.max(nearby);
    let ends = (start..=name.len()).rev().filter(|&end| name.is_char_boundary(end));
    ends.map(|end| spell(&part(name, start..end)))
        .find(|label| width(label) <= room)
        .unwrap_or_default()
}

/// In bytes.
fn shared_start(one: &str, other: &str) -> usize {
    one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum()
}

/// A part of the name, with a mark at each end that was cut.
fn part(name: &str, bytes: Range<usize>) -> String {
    let mark = |is_cut: bool| if is_cut { "…" } else { "" };
    format!("{}{}{}", mark(bytes.start > 0), &name[bytes.clone()], mark(bytes.end < name.len()))
}

/// The text with a backslash before all that Markdown would act on.
pub fn in_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for (at, character) in text.char_indices() {
        let is_in_word = || {
            text[..at].ends_with(char::is_alphanumeric)
                && text[at + 1..].starts_with(char::is_alphanumeric)
        };
        if "\\|*`<[&~".contains(character) || (character == '_' && !is_in_word()) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortened_name_keeps_the_part_that_differs() {
        let names = [
            "work/alice/leetcode/src/p.rs",
            "work/bob/leetcode/src/p.rs",
            "a/very/long/way/to/q.rs",
        ];
        assert_eq!(
            fit(&names, 16, in_markdown),
            ["…alice/leetcode…", "…bob/leetcode/s…", "…ong/way/to/q.rs"]
        );
    }

    #[test]
    fn names_that_differ_in_two_far_places_are_numbered() {
        let names = ["a/shared/x", "a/shared/y", "b/shared/x", "b/shared/y"]
            .map(|start| format!("{start}/the/same/end.rs"));
        let mut labels = fit(&names.each_ref().map(String::as_str), 10, in_markdown);
        labels.sort();
        labels.dedup();
        assert!(labels.len() == 4 && labels.iter().all(|label| width(label) <= 10), "{labels:?}");
    }

    #[test]
    fn an_underscore_is_escaped_where_it_could_start_emphasis() {
        assert_eq!(
            fit(&["a_star", "_mine_.rs", "x/__y__"], 30, in_markdown),
            ["a_star", r"\_mine\_.rs", r"x/\_\_y\_\_"]
        );
    }
}
