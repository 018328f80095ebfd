//! Builds a C++ or Java file, in spite of what an editor puts around the solution.

use crate::program::{BuildError, Program, Task};

/// Compiles the whole text or, if that fails, its marked part.
pub fn build(
    task: Task,
    compile: impl Fn(&str) -> Result<Program, BuildError>,
) -> Result<Program, BuildError> {
    let mut first_errors = None;
    for text in task.source.whole_then_marked() {
        match compile(&text) {
            Err(BuildError::CompileError(errors)) => drop(first_errors.get_or_insert(errors)),
            outcome => return outcome,
        }
    }
    Err(first_errors.unwrap_or_default().into())
}
