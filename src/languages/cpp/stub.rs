//! The class that a site gives a C++ user to fill in.

use crate::problem::Problem;
use crate::problem::signature::Returns;

/// The class, with a body that only returns a value of the right type.
pub fn of(problem: &Problem) -> String {
    let (answer, value) = match problem.returns() {
        Returns::Moves => ("int", "0"),
        Returns::YesOrNo => ("string", "\"\""),
    };
    let function = problem.function_in_camel_case();
    let parameters = problem.parameter_list("vector<vector<int>>& $");
    format!(
        "class Solution {{\npublic:\n    {answer} {function}({parameters}) {{\n        return {value};\n    }}\n}};"
    )
}
