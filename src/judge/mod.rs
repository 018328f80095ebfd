//! The local judge: file -> program -> run -> verdict. Nothing here prints a report.
//!
//! Each language has a folder, and only `language.rs` names them. Throughout, an `Err(String)` is
//! the judge's own trouble with its remedy, and never a verdict.

mod classes;
pub mod contest;
mod cpp;
mod gauge;
pub mod guard;
mod java;
mod judging;
mod language;
mod limits;
mod process;
mod protocol;
mod python;
mod run;
pub mod rust;
mod scratch;
mod submission;
pub mod timing;
mod tokens;
mod tool;
mod verdict;

pub use judging::{Depth, Exam};
pub use language::{Built, LANGUAGES, Language, Task, build};
pub use limits::{Limits, Overrides};
pub use process::Printed;
pub use submission::Submission;
pub use verdict::{Fault, Judgement, Trial, Usage, Verdict};
