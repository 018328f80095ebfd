//! Solutions of the Sliding Puzzle problems: LeetCode 773, and LintCode 941, 794 and 950.
//!
//! [`Solution`] has the sites' functions, [`variants`] has every technique, and [`Board`] is the
//! route without panics. What these pages show keeps working in later releases. Nothing else in
//! the crate is promised.
//!
//! ```
//! use sliding_puzzle::{Board, Solution};
//!
//! let board: Board = "412/503".parse()?;
//! assert_eq!(board.shortest_moves().map(|moves| moves.len()), Some(5));
//! assert_eq!(Solution::sliding_puzzle(board.into()), 5);
//! # Ok::<(), sliding_puzzle::BoardError>(())
//! ```

mod catalogue;
mod cli;
mod error;
mod input;
mod judge;
mod languages;
mod lines;
mod note;
mod parallel;
mod paste;
mod problem;
mod process;
mod program;
mod puzzle;
mod solution;
mod source;
mod text;
pub mod variants;

pub use puzzle::{Board, BoardError, Move};
pub use solution::Solution;

/// For this package's own command, tests and benchmark. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::catalogue::PROBLEMS;
    pub use crate::cli::{main, views};
    pub use crate::problem::signature::{Answer, Function, Grid, Query};
    pub use crate::problem::{Problem, cases, examples};
    pub use crate::puzzle::notation::read_boards;
    pub use crate::puzzle::{
        Size, parity::obstacle, random::Random, search::Search, solver::Solver,
    };
}
