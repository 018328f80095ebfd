//! The class that a site gives a Java user to fill in, and the file around it that `new` writes.

use std::path::Path;

use crate::error::Error;
use crate::languages::template;
use crate::problem::Problem;
use crate::problem::site::Site;
use crate::program::{Check, Starter, StarterFile};
use crate::text::words;

/// What LeetCode is reported to import.
pub const IMPLIED: &str = "\
import java.io.IOException;
import java.text.DecimalFormat;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.function.*;
import java.util.stream.*;
import javafx.util.*;";
/// It is in a package, and so in a file of its own, to give way to a `Pair` of the user's.
pub const PAIR: &str = include_str!("Pair.java");

pub const STARTER: Starter = Starter { files, case_lines, commands, command_for_several: |_| None };

/// `java FILE` would run the first class, which is the user's, since its imports must come first.
fn commands(file: &Path) -> Vec<Vec<String>> {
    let folder = file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let (folder, file) = (folder.to_string_lossy(), file.to_string_lossy());
    vec![
        words(&["javac", "-g", "-encoding", "UTF-8", "-cp", &folder, "-d", "classes", &file]),
        words(&["java", "-Xss8m", "-cp", "classes", "Examples"]),
    ]
}

/// The class, with a body that only returns a value of the right type.
pub fn stub(problem: &Problem, site: Site) -> String {
    class(site, &method(problem, answer_type(problem), "", template::placeholder(problem)))
}

pub fn class(site: Site, method: &str) -> String {
    format!("{}class Solution {{\n{method}}}", modifier(site))
}

/// What the site's stub has before `class`.
pub fn modifier(site: Site) -> &'static str {
    if site == Site::LintCode { "public " } else { "" }
}

/// The site's method, with a body that returns this value.
pub fn method(problem: &Problem, answer: &str, throws: &str, value: &str) -> String {
    let (function, parameters) =
        (problem.function_in_camel_case(), problem.parameter_list("int[][] $"));
    format!(
        "    public {answer} {function}({parameters}){throws} {{\n        return {value};\n    }}\n"
    )
}

fn answer_type(problem: &Problem) -> &'static str {
    problem.returns().pick("int", "String")
}

fn files(path: &Path, problem: &Problem, site: Site) -> Result<Vec<StarterFile>, Error> {
    let may_be_public = path.ends_with("Solution.java");
    let values = [
        ("$implied", IMPLIED),
        ("$stub", &*stub(problem, if may_be_public { site } else { Site::LeetCode })),
        ("$function", &problem.function_in_camel_case()),
        ("$parameters", &problem.parameter_list("int[][] $")),
        ("$names", &problem.parameter_list("Arrays.deepToString($)")),
        ("$answer", answer_type(problem)),
    ];
    let text =
        template::fill(include_str!("Starter.java.template"), problem, site, case_lines, &values)?;
    Ok(vec![
        StarterFile { path: path.to_owned(), text, is_shared: false },
        StarterFile {
            path: path.with_file_name("javafx/util/Pair.java"),
            text: PAIR.into(),
            is_shared: true,
        },
    ])
}

fn case_lines(problem: &Problem, checks: &[Check]) -> String {
    let array = |board| format!("new int[][] {}", template::in_braces(board));
    template::calls("check($);", problem, checks, array)
}
