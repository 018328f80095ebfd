// Bug: the blank is counted among the inversions, so every move flips the answer.
// Fails on: [[1,2,3],[4,5,0],[7,8,6]]

impl Solution {
    pub fn jigsaw_puzzle(matrix: Vec<Vec<i32>>) -> String {
        let cells = matrix.concat();
        let mut inversions = 0;
        for (cell, tile) in cells.iter().enumerate() {
            inversions += cells[..cell].iter().filter(|&other| other > tile).count();
        }
        String::from(if inversions % 2 == 0 { "YES" } else { "NO" })
    }
}
