//! Lays out results, and writes them.

pub mod chart;
pub mod json;
pub mod labels;
pub mod next_step;
pub mod progress;
pub mod report;
pub mod row;
pub mod saving;
pub mod shell;
pub mod steps;
pub mod summary;
mod svg;
pub mod table;
pub mod terminal;
pub mod units;
