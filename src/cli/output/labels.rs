//! Fits names into a column, so that different names stay different.

use std::iter;

use crate::text::width;

/// Writes a label as its format needs, which may make it longer.
pub type Spell = fn(&str) -> String;

/// A label for each name, at most `room` columns wide. Those that would look alike are numbered.
pub fn fit(names: &[&str], room: usize, spell: Spell) -> Vec<String> {
    let endings: Vec<_> = names.iter().map(|name| ending(name, room, spell)).collect();
    let mut labels = endings.clone();
    for (index, name) in names.iter().enumerate() {
        if names.iter().zip(&endings).any(|(other, its)| other != name && *its == endings[index]) {
            let number = format!(" #{}", index + 1);
            labels[index] = ending(name, room.saturating_sub(number.len()), spell) + &number;
        }
    }
    labels
}

/// As much of the name's end as fits, since paths mostly differ there.
fn ending(name: &str, room: usize, spell: Spell) -> String {
    let shortened = name.char_indices().skip(1).map(|(start, _)| format!("…{}", &name[start..]));
    let mut endings = iter::once(name.to_owned()).chain(shortened).map(|text| spell(&text));
    endings.find(|label| width(label) <= room).unwrap_or_default()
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
    fn a_long_name_keeps_its_end_and_those_that_end_alike_are_numbered() {
        let names = ["alice/leetcode/src/p.rs", "bob/leetcode/src/p.rs", "a/long/way/to/q.rs"];
        assert_eq!(fit(&names, 12, in_markdown), ["…src/p.rs #1", "…src/p.rs #2", "…way/to/q.rs"]);
    }

    #[test]
    fn an_underscore_is_escaped_where_it_could_start_emphasis() {
        assert_eq!(
            fit(&["a_star", "_mine_.rs", "x/__y__"], 30, in_markdown),
            ["a_star", r"\_mine\_.rs", r"x/\_\_y\_\_"]
        );
    }
}
