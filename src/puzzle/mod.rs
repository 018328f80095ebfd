//! The puzzle itself: boards, their notation and the reference search.
//!
//! The library and the binary each compile this module. That lets the binary use the parts that
//! the library keeps private, so they are promised to no one.

mod board;
mod error;
pub(crate) mod notation;
pub(crate) mod search;

pub(crate) use board::Size;
pub use board::{Board, Move};
pub use error::BoardError;
