//! The Cargo package that a learner starts from.

use crate::error::Error;
use crate::paste::stub;
use crate::problem::signature::Grid;
use crate::problem::site::Site;
use crate::problem::{Problem, examples};

/// Each file's path and text.
pub fn files(problem: &Problem, site: Site) -> Result<[(&'static str, String); 2], Error> {
    Ok([("Cargo.toml", manifest(site)), ("src/lib.rs", library(problem)?)])
}

fn manifest(site: Site) -> String {
    let (version, edition) = (site.rust().version, site.rust().edition);
    format!(
        r#"[package]
name = "solution"
version = "0.1.0"
# As we take {site}'s compiler to be, so that Cargo and clippy warn of anything newer.
edition = "{edition}"
rust-version = "{version}"

# This makes the package stand alone, even inside another one's folder.
[workspace]
"#
    )
}

fn library(problem: &Problem) -> Result<String, Error> {
    let mut rows = String::new();
    for example in examples::load(problem)? {
        let boards = problem
            .arguments(example.query)
            .into_iter()
            .map(|board| format!("{:?}, ", Grid::from(board)));
        rows += &format!("            ({}{}),\n", boards.collect::<String>(), example.answer);
    }
    let (function, names) = (problem.function, problem.parameter_list("$"));
    let placeholders = problem.parameter_list("$ = {:?}");
    let stub = stub::around(problem, &format!("todo!(\"{placeholders}\", {names})"));
    let arguments = problem.parameter_list("grid(&$)");
    Ok(format!(
        r#"pub struct Solution;

{stub}

#[cfg(test)]
mod tests {{
    use super::Solution;

    fn grid(rows: &[[i32; {columns}]]) -> Vec<Vec<i32>> {{
        rows.iter().map(|row| row.to_vec()).collect()
    }}

    #[test]
    fn examples() {{
        let examples = [
{rows}        ];
        for ({names}, expected) in examples {{
            let case = format!("{placeholders}", {names});
            // Cargo shows this if the solution panics.
            println!("{{}}", case);
            let answer = Solution::{function}({arguments});
            assert_eq!(answer, expected, "wrong on {{}}", case);
        }}
    }}
}}
"#,
        columns = problem.size.columns()
    ))
}
