//! Solutions of the Sliding Puzzle problems: LeetCode 773, and LintCode 941, 794 and 950.
//!
//! [`Solution`] has the sites' functions, [`variants`] has every technique, and [`Board`] is the
//! route without panics.
//!
//! ```
//! use sliding_puzzle::{Board, Solution};
//!
//! let board: Board = "412/503".parse()?;
//! assert_eq!(board.shortest_moves().map(|moves| moves.len()), Some(5));
//! assert_eq!(Solution::sliding_puzzle(board.into()), 5);
//! # Ok::<(), sliding_puzzle::BoardError>(())
//! ```

#![warn(missing_docs)]

#[macro_use]
mod catalogue;
mod puzzle;
mod solution;
pub mod variants;

pub use puzzle::{Board, BoardError, Move};
pub use solution::Solution;
