//! Reads a saved source file as text. It runs nothing.

pub mod classes;
pub mod declarations;
pub mod fences;
pub mod file;
pub mod heads;
pub mod lexicon;
pub mod lost_bytes;
pub mod markers;
pub mod prose;
pub mod pruning;
pub mod target;
pub mod tokens;
