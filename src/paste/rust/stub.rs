//! What a site's Rust code and a paste agree on.

use crate::problem::Problem;

/// The site's `impl Solution`, around this body.
pub fn around(problem: &Problem, body: &str) -> String {
    format!("impl Solution {{\n    pub {} {{\n        {body}\n    }}\n}}", signature(problem))
}

/// The function's type, by full paths, since the file may have its own `Vec` or `String`.
pub fn function_type(problem: &Problem) -> String {
    let signature = signature(problem).replacen(problem.function, "", 1);
    signature.replace("Vec", "::std::vec::Vec").replace("String", "::std::string::String")
}

fn signature(problem: &Problem) -> String {
    let answer = problem.returns().pick("i32", "String");
    format!("fn {}({}) -> {answer}", problem.function, problem.parameter_list("$: Vec<Vec<i32>>"))
}
