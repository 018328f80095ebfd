// Idea: a board can be solved exactly when an even number of its pairs of tiles are out of order.
// Time: O(n^2), for n = 9 cells.
// Space: O(n).

impl Solution {
    /// `"YES"` if a 3x3 board can be solved, and `"NO"` if not.
    pub fn jigsaw_puzzle(matrix: Vec<Vec<i32>>) -> String {
        // A move takes a tile past 0 or 2 others, so the inversions stay even or odd.
        // The goal has none. The blank is not a tile, and must not be counted.
        let cells = matrix.concat();
        let mut inversions = 0;
        for (cell, &tile) in cells.iter().enumerate() {
            if tile != 0 {
                inversions += cells[..cell].iter().filter(|&&other| other > tile).count();
            }
        }
        String::from(if inversions % 2 == 0 { "YES" } else { "NO" })
    }
}
