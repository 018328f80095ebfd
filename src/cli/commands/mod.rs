//! One file for each command.

pub mod compare;
pub mod judge;
pub mod list;
pub mod new;
pub mod show;
pub mod solve;
