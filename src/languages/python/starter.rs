//! The class that a site gives a Python user to fill in, and the file around it that `new` writes.

use std::path::Path;

use super::check::{self, IMPLIED, RECURSION_LIMIT};
use crate::error::Error;
use crate::languages::template;
use crate::problem::Problem;
use crate::problem::site::Site;
use crate::process::lookup;
use crate::program::{Check, Starter, StarterFile};
use crate::text::words;

pub const STARTER: Starter = Starter {
    files,
    case_lines,
    command_for_several: |_| None,
    commands: |file| {
        // Windows has a `python3` that only opens its store.
        let names = if cfg!(windows) { ["py", "python", "python3"] } else { check::NAMES };
        vec![words(&[lookup::first_installed(&names), &file.to_string_lossy()])]
    },
};

const PARAMETER: &str = "$: List[List[int]]";

/// The class, with a body that only returns a value of the right type.
pub fn stub(problem: &Problem, site: Site) -> String {
    class_returning(problem, site, template::placeholder(problem))
}

pub fn class_returning(problem: &Problem, site: Site, value: &str) -> String {
    let (function, answer) = (function(problem, site), answer_type(problem));
    let parameters = problem.parameter_list(PARAMETER);
    format!(
        "class Solution:\n    def {function}(self, {parameters}) -> {answer}:\n        return {value}"
    )
}

/// The function's name, as the site spells it.
pub fn function(problem: &Problem, site: Site) -> String {
    match site {
        Site::LeetCode => problem.function_in_camel_case(),
        Site::LintCode => problem.function.to_owned(),
    }
}

fn answer_type(problem: &Problem) -> &'static str {
    problem.returns().pick("int", "str")
}

fn files(path: &Path, problem: &Problem, site: Site) -> Result<Vec<StarterFile>, Error> {
    let values = [
        ("$implied", IMPLIED.trim_end()),
        ("$stub", &stub(problem, site)),
        ("$camel_case", &problem.function_in_camel_case()),
        ("$snake_case", problem.function),
        ("$recursion_limit", RECURSION_LIMIT),
        ("$parameters", &problem.parameter_list(PARAMETER)),
        ("$names", &problem.parameter_list("{$}")),
        ("$answer", answer_type(problem)),
    ];
    let text =
        template::fill(include_str!("starter.py.template"), problem, site, case_lines, &values)?;
    Ok(vec![StarterFile { path: path.to_owned(), text, is_shared: false }])
}

fn case_lines(problem: &Problem, checks: &[Check]) -> String {
    template::calls("check_example($),", problem, checks, |board| board)
}
