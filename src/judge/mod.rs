//! Runs a program on its cases, and decides its verdict and its times, for any language.

pub mod benchmark;
pub mod budget;
mod earlier;
mod hint;
pub mod judging;
pub mod protocol;
mod replay;
pub mod run;
pub mod session;
pub mod settings;
pub mod timing;
pub mod verdict;
