//! The local judge: source -> compile -> run -> verdict. Nothing here prints a report.
//!
//! Throughout, an `Err` is the judge's own trouble with its remedy, and never a verdict.

mod compile;
mod diagnostics;
mod glue;
pub mod guard;
mod outline;
mod process;
mod run;
mod scratch;
mod submission;
pub mod timing;
mod tokens;
mod verdict;

// A test build takes in the whole driver, so that clippy and rustfmt see it.
#[cfg(test)]
#[allow(dead_code)]
mod driver;
#[cfg(not(test))]
mod driver {
    pub mod protocol;
}

pub use compile::{Compiled, compile};
pub use glue::without_glue;
pub use process::Printed;
pub use run::{Fault, Limits};
pub use submission::Submission;
pub use verdict::{Judgement, Usage, Verdict};

use crate::problem::{Problem, cases::Case};

pub fn judge(
    compiled: &Compiled,
    problem: &Problem,
    cases: &[Case],
    limits: Limits,
) -> Result<Judgement, String> {
    Ok(match compiled {
        Compiled::Rejected(message) => Judgement::compile_error(message.clone()),
        Compiled::Program(program) => {
            Judgement::of_run(run::answer(program, problem, cases, limits)?, problem, cases)
        }
    })
}
