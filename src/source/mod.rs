//! Reads a saved source file as text. It runs nothing.

pub mod classes;
pub mod file;
pub mod tokens;
