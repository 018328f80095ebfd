//! The class that a site gives a Python user to fill in.

use crate::problem::Problem;
use crate::problem::signature::Returns;

/// The class, with a body that only returns a value of the right type.
pub fn of(problem: &Problem) -> String {
    let (answer, value) = match problem.returns() {
        Returns::Moves => ("int", "0"),
        Returns::YesOrNo => ("str", "\"\""),
    };
    let (function, parameters) =
        (problem.function_in_camel_case(), problem.parameter_list("$: List[List[int]]"));
    format!(
        "class Solution:\n    def {function}(self, {parameters}) -> {answer}:\n        return {value}"
    )
}
