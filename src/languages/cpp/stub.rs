//! The class that a site gives a C++ user to fill in.

use crate::problem::Problem;
use crate::problem::signature::Returns;

pub fn of(problem: &Problem) -> String {
    let (answer, function) = (answer_type(problem), problem.function_in_camel_case());
    let parameters = problem.parameter_list("vector<vector<int>>& $");
    format!("class Solution {{\npublic:\n    {answer} {function}({parameters});\n}};")
}

fn answer_type(problem: &Problem) -> &'static str {
    match problem.returns() {
        Returns::Moves => "int",
        Returns::YesOrNo => "string",
    }
}
