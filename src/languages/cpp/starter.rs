//! The class that a site gives a C++ user to fill in, and the file around it that `new` writes.

use std::ops::Range;
use std::path::Path;

use super::compiler;
use crate::error::Error;
use crate::languages::template;
use crate::problem::Problem;
use crate::problem::site::Site;
use crate::program::{Check, Starter, StarterFile};
use crate::text::words;

pub const USUAL_HEADERS: &str = include_str!("usual_headers.hpp");
/// These stand in for `<bits/stdc++.h>` where the compiler has none.
pub const ALL_HEADERS: &str =
    concat!(include_str!("usual_headers.hpp"), include_str!("all_headers.hpp"));
const TEMPLATE: &str = include_str!("starter.cpp.template");

pub const STARTER: Starter = Starter {
    command_for_several: |_| None,
    files,
    case_lines,
    commands: |file| {
        let program = if cfg!(windows) { ".\\a.exe" } else { "./a.out" };
        vec![compiler::for_examples(&file.to_string_lossy()), words(&[program])]
    },
};

/// Whether a starter has this line only because the site is reported to imply it.
pub fn is_implied(line: &str) -> bool {
    let is_in_older_starter = line == "#define ONLINE_JUDGE";
    is_in_older_starter || ALL_HEADERS.lines().chain(TEMPLATE.lines()).any(|one| one == line)
}

/// The bytes of a starter's lines that choose among the headers, unless the user has changed them.
pub fn choice_of_headers(text: &str) -> Option<Range<usize>> {
    let start = text.find("#if __has_include(<bits/stdc++.h>)")?;
    let end = start + text[start..].find("\nusing namespace std;")?;
    text[start..end].lines().all(is_implied).then_some(start..end)
}

/// The class, with a body that only returns a value of the right type.
pub fn stub(problem: &Problem) -> String {
    class_returning(problem, template::placeholder(problem))
}

pub fn class_returning(problem: &Problem, value: &str) -> String {
    let signature = signature(problem, "");
    format!("class Solution {{\npublic:\n    {signature} {{\n        return {value};\n    }}\n}};")
}

/// `scope` goes before the function's name.
pub fn signature(problem: &Problem, scope: &str) -> String {
    let (answer, function) = (answer_type(problem), problem.function_in_camel_case());
    format!("{answer} {scope}{function}({})", problem.parameter_list("vector<vector<int>>& $"))
}

fn answer_type(problem: &Problem) -> &'static str {
    problem.returns().pick("int", "string")
}

fn files(path: &Path, problem: &Problem, site: Site) -> Result<Vec<StarterFile>, Error> {
    let values = [
        ("$headers", ALL_HEADERS.trim_end()),
        ("$stub", &stub(problem)),
        ("$function", &problem.function_in_camel_case()),
        ("$parameters", &problem.parameter_list("vector<vector<int>> $")),
        ("$answer", answer_type(problem)),
    ];
    let text = template::fill(TEMPLATE, problem, site, case_lines, &values)?;
    Ok(vec![StarterFile { path: path.to_owned(), text, is_shared: false }])
}

fn case_lines(problem: &Problem, checks: &[Check]) -> String {
    template::calls("examples::check($);", problem, checks, template::in_braces)
}
