//! The class that a site gives a Java user to fill in.

use crate::problem::Problem;
use crate::problem::signature::Returns;

/// The class, with a body that only returns a value of the right type.
pub fn of(problem: &Problem) -> String {
    let (answer, value) = match problem.returns() {
        Returns::Moves => ("int", "0"),
        Returns::YesOrNo => ("String", "\"\""),
    };
    let (function, parameters) =
        (problem.function_in_camel_case(), problem.parameter_list("int[][] $"));
    format!(
        "class Solution {{\n    public {answer} {function}({parameters}) {{\n        return {value};\n    }}\n}}"
    )
}
