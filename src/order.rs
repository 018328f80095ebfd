//! Sorts a short list. Each use of std's sort is compiled anew, and together they slowed the first
//! build, so here they share one.

use std::cmp::Ordering;

/// Items with equal keys keep their order. No key may be a NaN.
pub fn sort_by_key<Item, Key: PartialOrd>(items: &mut Vec<Item>, key: impl Fn(&Item) -> Key) {
    let compare = |one: usize, other: usize| key(&items[one]).partial_cmp(&key(&items[other]));
    let indices = sorted_indices(items.len(), &compare);
    let mut unsorted = Vec::new();
    for item in items.drain(..) {
        unsorted.push(Some(item));
    }
    for index in indices {
        items.extend(unsorted[index].take());
    }
}

fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Option<Ordering>) -> Vec<usize> {
    let mut indices = Vec::from_iter(0..count);
    indices.sort_by(|&one, &other| compare(one, other).unwrap_or(Ordering::Equal));
    indices
}

#[cfg(test)]
#[test]
fn equal_keys_keep_their_order() {
    let mut words = vec!["ccc", "b", "dd", "a"];
    sort_by_key(&mut words, |word| word.len());
    assert_eq!(words, ["b", "a", "dd", "ccc"]);
}
