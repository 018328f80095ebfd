//! How many boards lie 0, 1, 2, ... moves from the usual goal.

pub const COUNTS_2X2: [usize; 7] = [1, 2, 2, 2, 2, 2, 1];

/// OEIS A090034.
pub const COUNTS_2X3: [usize; 22] =
    [1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44, 40, 29, 21, 18, 12, 6, 1];

/// OEIS A089473.
pub const COUNTS_3X3: [usize; 32] = [
    1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878,
    16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
];

pub fn counts(distances: impl Iterator<Item = u8>) -> Vec<usize> {
    let mut counts = Vec::new();
    for distance in distances.map(usize::from) {
        counts.resize(counts.len().max(distance + 1), 0);
        counts[distance] += 1;
    }
    counts
}
