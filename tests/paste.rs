//! Compiles and runs the exact output of `show` inside a model of each site's driver.
//! These need the sites' compilers, which `.ci/run` installs and names in the environment.

use std::process::Command;
use std::{env, fs};

use crate::common::command::{empty_folder, finish, piped, run};
use crate::common::*;

struct SiteModel {
    name: &'static str,
    compiler_variable: &'static str,
    version: &'static str,
    edition: &'static str,
    /// What the site adds to the paste's module, besides `main`.
    declarations: &'static str,
}

#[test]
#[ignore = "needs rustc 1.88.0; run .ci/run"]
fn into_leetcode() {
    check_every_variant(SiteModel {
        name: "leetcode",
        compiler_variable: "LEETCODE_RUSTC",
        version: "1.88.0",
        edition: "2024",
        declarations: "struct Solution;",
    });
}

#[test]
#[ignore = "needs rustc 1.58.1; run .ci/run"]
fn into_lintcode() {
    check_every_variant(SiteModel {
        name: "lintcode",
        compiler_variable: "LINTCODE_RUSTC",
        version: "1.58.1",
        edition: "2018",
        declarations: "",
    });
}

/// Shares the paste's module, and answers a case a line in one process.
fn driver(problem: &Problem) -> String {
    let (function, arguments) = (problem.function, "read(),".repeat(problem.parameters.len()));
    format!(
        r#"use std::io::{{self, BufRead, Write}};
        fn main() {{
            for line in io::stdin().lock().lines() {{
                let line = line.unwrap();
                let mut boards = line.split(' ');
                let row = |row: &str| row.matches(char::is_numeric).map(|n| n.parse().unwrap()).collect();
                let mut read = || boards.next().unwrap().split("],").map(row).collect();
                writeln!(io::stdout(), "{{:?}}", Solution::{function}({arguments})).unwrap();
            }}
        }}"#
    )
}

fn check_every_variant(site: SiteModel) {
    let compiler = env::var_os(site.compiler_variable).expect(site.compiler_variable);
    let rustc = || piped(Command::new(&compiler));
    assert!(finish(rustc().arg("--version"), "").answer().contains(site.version));
    let folder = empty_folder(site.name);

    for problem in PROBLEMS {
        let (mut input, mut expected) = (String::new(), String::new());
        for case in cases::sample(problem) {
            input += &(arguments_text(problem, case.query) + "\n");
            expected += &(problem.answer(case.distance).to_string() + "\n");
        }
        for variant in problem.variants {
            let paste =
                run(&["show", variant.name, "--problem", problem.folder, "--site", site.name]);
            let program = folder.join(format!("{}_{}", problem.folder, variant.name));
            let source = program.with_extension("rs");
            fs::write(&source, [paste.answer(), site.declarations, &driver(problem)].join("\n"))
                .unwrap();
            let flags =
                ["--edition", site.edition, "-Copt-level=2", "-Coverflow-checks=off", "-Dwarnings"];
            finish(rustc().args(flags).arg(&source).arg("-o").arg(&program), "").answer();
            let answers = finish(&mut piped(Command::new(&program)), &input);
            assert!(answers.answer() == expected, "{} answers wrongly", source.display());
        }
    }
}
