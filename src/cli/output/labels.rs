//! Fits names into a narrow column, so that a reader can still tell whose each one is.

use crate::text::{joined, width};

pub struct Labels {
    /// One for each name.
    pub list: Vec<String>,
    /// A line with the whole name for each label that needs a number.
    pub key: Vec<String>,
}

/// A label is at most `room` columns wide. A name that fits stays whole.
pub fn fit(names: &[&str], room: usize) -> Labels {
    let long = Vec::from_iter(names.iter().copied().filter(|name| width(name) > room));
    let short = |name: &&str| {
        if width(name) > room { cut(&own_part(name, &long), room) } else { name.to_string() }
    };
    let plain = Vec::from_iter(names.iter().map(short));
    let mut labels = Labels { list: plain.clone(), key: Vec::new() };
    for (index, name) in names.iter().enumerate() {
        if names.iter().zip(&plain).any(|(other, label)| other != name && *label == plain[index]) {
            let number = labels.key.len() + 1;
            labels.list[index] = cut(&format!("#{number} {}", plain[index]), room);
            labels.key.push(format!("#{number} is {name}"));
        }
    }
    labels
}

/// The name without the words that all these start or end with. A name alone loses its folders.
fn own_part(name: &str, all: &[&str]) -> String {
    let is_shared = |test: &dyn Fn(&str) -> bool| all.iter().all(|other| test(other));
    let is_alone = is_shared(&|other| other == name);
    let gaps = || {
        name.match_indices(
            |c: char| if is_alone { "/\\".contains(c) } else { !c.is_alphanumeric() },
        )
    };
    let mut starts = gaps().map(|(at, gap)| at + gap.len());
    let start = starts.rfind(|&at| is_shared(&|other| other.starts_with(&name[..at]))).unwrap_or(0);
    let mut ends = gaps().map(|(at, _)| at).filter(|&at| at > start && !is_alone);
    let end =
        ends.find(|&at| is_shared(&|other| other.ends_with(&name[at..]))).unwrap_or(name.len());
    let mark = |is_cut| if is_cut { "…" } else { "" };
    joined([mark(start > 0), &name[start..end], mark(end < name.len())], "")
}

/// As much of the start as fits.
fn cut(text: &str, room: usize) -> String {
    let mut ends = text.char_indices().map(|(end, _)| end);
    let end = ends.rfind(|&end| width(&text[..end]) < room).unwrap_or(0);
    if width(text) <= room { text.to_owned() } else { format!("{}…", &text[..end]) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_keeps_the_start_of_what_differs() {
        let [john, jane] =
            ["john", "jane"].map(|one| format!("class/smith{one}_12345_{one}_puzzle.py"));
        let labels = fit(&[&john, "a_star", &jane], 16);
        assert_eq!(labels.list, ["…smithjohn_1234…", "a_star", "…smithjane_1234…"]);
        assert_eq!(fit(&["w/ann/src/lib.rs", "w/bob/src/lib.rs"], 9).list, ["…ann…", "…bob…"]);
        assert_eq!(fit(&["a/long/way/to/my_own_file.rs"], 9).list, ["…my_own_…"]);
    }

    #[test]
    fn labels_that_would_look_alike_get_numbers_and_a_key() {
        let labels = fit(&["a/the_same_start_x", "a/the_same_start_y", "b/the_same"], 9);
        assert_eq!(labels.list, ["#1 a/the…", "#2 a/the…", "b/the_sa…"]);
        assert_eq!(labels.key, ["#1 is a/the_same_start_x", "#2 is a/the_same_start_y"]);
    }
}
