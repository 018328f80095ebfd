//! The languages that are judged.

pub mod cpp;
pub mod java;
pub mod python;
pub mod rust;
