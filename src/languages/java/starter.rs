//! The class that a site gives a Java user to fill in, and the file around it that `new` writes.

use std::path::Path;

use crate::error::Error;
use crate::languages::template;
use crate::problem::Problem;
use crate::problem::signature::{Answer, Query, Returns};
use crate::problem::site::Site;
use crate::program::{Starter, StarterFile};
use crate::text::words;

/// What LeetCode is reported to import.
pub const IMPLIED: &str = "\
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.function.*;
import java.util.stream.*;";

pub const STARTER: Starter =
    Starter { files, case_line, commands: |file| vec![words(&["java", &file.to_string_lossy()])] };

/// The class, with a body that only returns a value of the right type.
pub fn stub(problem: &Problem, site: Site) -> String {
    let (answer, value) = answer_type_and_value(problem);
    class(site, &method(problem, answer, "", value))
}

pub fn class(site: Site, method: &str) -> String {
    let public = if site == Site::LintCode { "public " } else { "" };
    format!("{public}class Solution {{\n{method}}}")
}

/// The site's method, with a body that returns this value.
pub fn method(problem: &Problem, answer: &str, throws: &str, value: &str) -> String {
    let (function, parameters) =
        (problem.function_in_camel_case(), problem.parameter_list("int[][] $"));
    format!(
        "    public {answer} {function}({parameters}){throws} {{\n        return {value};\n    }}\n"
    )
}

fn answer_type_and_value(problem: &Problem) -> (&'static str, &'static str) {
    match problem.returns() {
        Returns::Moves => ("int", "0"),
        Returns::YesOrNo => ("String", "\"\""),
    }
}

fn files(path: &Path, problem: &Problem, site: Site) -> Result<Vec<StarterFile>, Error> {
    let values = [
        ("$implied", IMPLIED),
        ("$stub", &*stub(problem, site)),
        ("$function", &problem.function_in_camel_case()),
        ("$parameters", &problem.parameter_list("int[][] $")),
        ("$names", &problem.parameter_list("Arrays.deepToString($)")),
        ("$answer", answer_type_and_value(problem).0),
    ];
    let text =
        template::fill(include_str!("Starter.java.template"), problem, site, case_line, &values)?;
    Ok(vec![StarterFile { path: path.to_owned(), text, is_shared: false }])
}

fn case_line(problem: &Problem, query: Query, answer: &Answer) -> String {
    let array = |board| format!("new int[][] {}", template::in_braces(board));
    format!("check({});", template::values(problem, query, answer, array))
}
