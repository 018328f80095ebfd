//! Says what a solution's failures have in common, and what usually causes that.
//!
//! A hint is read from the answers alone, so it serves every language. A wrong hint is worse than
//! none: each rule asks for its whole pattern.

mod answers;
mod faults;

pub use answers::Answers;
pub use faults::{empty_queue, endless};

pub const PASSES_ALONE: &str = "This case passes alone. The usual cause is a global that is kept \
    between calls, or a search that depends on chance or on the order of a hash table.";
