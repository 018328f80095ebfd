//! The sites' functions, with their input checked.

use crate::puzzle::{Board, Size};
use crate::variants::sliding_puzzle::const_table;
use crate::variants::sliding_puzzle_ii::ida_star;
use crate::variants::sliding_puzzle_iii::inversion_parity;

/// Each problem's function. It checks its input, then calls the problem's default variant.
///
/// # Panics
///
/// Each function panics if a board has another size, or does not hold each tile and the blank (0)
/// once. The message names the cause. [`Board`] returns an error instead.
pub struct Solution;

impl Solution {
    /// The fewest moves that turn a 2x3 board into `[[1,2,3],[4,5,0]]`, or -1 if no moves do
    /// (LeetCode 773, LintCode 941). It [panics](Self#panics) on an illegal board.
    ///
    /// ```
    /// use sliding_puzzle::Solution;
    ///
    /// assert_eq!(Solution::sliding_puzzle(vec![vec![4, 1, 2], vec![5, 0, 3]]), 5);
    /// assert_eq!(Solution::sliding_puzzle(vec![vec![1, 2, 3], vec![5, 4, 0]]), -1);
    /// ```
    #[inline]
    #[track_caller]
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        check("board", &board, Size::new(2, 3));
        const_table::Solution::sliding_puzzle(board)
    }

    /// The fewest moves that turn one 3x3 board into another, or -1 if no moves do (LintCode 794).
    /// It [panics](Self#panics) on an illegal board.
    ///
    /// ```
    /// use sliding_puzzle::Solution;
    ///
    /// let start = vec![vec![2, 8, 3], vec![1, 0, 4], vec![7, 6, 5]];
    /// let goal = vec![vec![1, 2, 3], vec![8, 0, 4], vec![7, 6, 5]];
    /// assert_eq!(Solution::min_move_step(start, goal), 4);
    /// ```
    #[inline]
    #[track_caller]
    pub fn min_move_step(init_state: Vec<Vec<i32>>, final_state: Vec<Vec<i32>>) -> i32 {
        check("init_state", &init_state, Size::new(3, 3));
        check("final_state", &final_state, Size::new(3, 3));
        ida_star::Solution::min_move_step(init_state, final_state)
    }

    /// `"YES"` if moves can turn a 3x3 board into `[[1,2,3],[4,5,6],[7,8,0]]`, and `"NO"` if not
    /// (LintCode 950). It [panics](Self#panics) on an illegal board.
    ///
    /// ```
    /// use sliding_puzzle::Solution;
    ///
    /// let board = vec![vec![1, 2, 3], vec![4, 0, 6], vec![7, 5, 8]];
    /// assert_eq!(Solution::jigsaw_puzzle(board), "YES");
    /// ```
    #[inline]
    #[track_caller]
    pub fn jigsaw_puzzle(matrix: Vec<Vec<i32>>) -> String {
        check("matrix", &matrix, Size::new(3, 3));
        inversion_parity::Solution::jigsaw_puzzle(matrix)
    }
}

// Inlined, so that the size is a constant and the loops unroll.
#[inline(always)]
#[track_caller]
fn check(argument: &str, rows: &[Vec<i32>], size: Size) {
    if !is_legal(rows, size) {
        reject(argument, rows, size);
    }
}

/// Agrees with `Board::try_from`, which would cost more than the look-up that follows.
#[inline(always)]
fn is_legal(rows: &[Vec<i32>], size: Size) -> bool {
    if rows.len() != size.rows() {
        return false;
    }
    let (mut present, mut bits_used) = (0u32, 0);
    for row in rows {
        if row.len() != size.columns() {
            return false;
        }
        for &value in row {
            present |= 1u32.wrapping_shl(value as u32);
            bits_used |= value as u32;
        }
    }
    // The shift wraps, so 33 would pass for 1 without the first test.
    bits_used < u32::BITS && present == (1 << size.cells()) - 1
}

#[cold]
#[track_caller]
fn reject(argument: &str, rows: &[Vec<i32>], size: Size) -> ! {
    match Board::try_from(rows.to_vec()) {
        Ok(board) => panic!("illegal `{argument}`: it is {}, not {size}", board.size()),
        Err(cause) => panic!("illegal `{argument}`: {cause}"),
    }
}
