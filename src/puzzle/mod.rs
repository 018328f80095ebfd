//! The puzzle itself: boards, their notation, parity and the searches.

mod board;
mod error;
pub mod notation;
pub mod parity;
pub mod random;
pub mod search;
pub mod solver;

pub use board::{Board, Move, Size};
pub use error::BoardError;

const MAX_CELLS: usize = 16;
