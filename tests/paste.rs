//! Compiles and runs the exact output of `show` inside a model of each site's driver.
//! The tests here need the sites' compilers, which `.ci/run` installs and names in the environment.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::common::{command::*, *};

#[derive(Clone, Copy)]
pub struct SiteModel {
    name: &'static str,
    version: &'static str,
    edition: &'static str,
    /// What the site adds to the paste's module, besides `main`.
    declarations: &'static str,
}

impl SiteModel {
    pub const LEETCODE: Self = Self {
        name: "leetcode",
        version: "1.88.0",
        edition: "2024",
        declarations: "struct Solution;",
    };
    pub const LINTCODE: Self =
        Self { name: "lintcode", version: "1.58.1", edition: "2018", declarations: "" };

    fn variable(self) -> String {
        format!("{}_RUSTC", self.name.to_uppercase())
    }

    fn compiler(self) -> PathBuf {
        let compiler =
            env::var_os(self.variable()).unwrap_or_else(|| panic!("set {}", self.variable()));
        assert!(
            finish(piped(Command::new(&compiler)).arg("--version"), "")
                .answer()
                .contains(self.version)
        );
        compiler.into()
    }

    fn compile(
        self,
        compiler: &Path,
        paste: &str,
        problem: &Problem,
        program: &Path,
        flags: &[&str],
    ) -> Outcome {
        let source = program.with_extension("rs");
        fs::write(&source, [paste, self.declarations, &driver(problem)].join("\n")).unwrap();
        let mut rustc = piped(Command::new(compiler));
        rustc
            .args(["--edition", self.edition, "-Copt-level=2", "-Coverflow-checks=off"])
            .args(flags);
        finish(rustc.arg(&source).arg("-o").arg(program), "")
    }

    /// The paste must compile, and answer the problem's sample rightly.
    pub fn check(
        self,
        compiler: &Path,
        paste: &str,
        problem: &Problem,
        program: &Path,
        flags: &[&str],
    ) {
        self.compile(compiler, paste, problem, program, flags).answer();
        check_answers(program, problem, &cases::sample(problem));
    }

    fn check_every_variant(self) {
        let (compiler, folder) = (self.compiler(), empty_folder(self.name));
        for problem in PROBLEMS {
            for variant in problem.variants {
                let paste =
                    run(&["show", variant.name, "--problem", problem.folder, "--site", self.name]);
                let program = folder.join(format!("{}_{}", problem.folder, variant.name));
                self.check(&compiler, paste.answer(), problem, &program, &["-Dwarnings"]);
            }
        }
    }

    /// Each form of a sample must give a paste that compiles. Other samples give much the same.
    fn check_every_form(self) {
        let (compiler, folder) = (self.compiler(), empty_folder(&format!("{}-forms", self.name)));
        let mut compiled = HashSet::new();
        for sample in
            ["submissions/ac_nested_module", "ordinary/struct_kept", "ordinary/shared_name"]
        {
            // The model below is the check, so `show` need not ask the site's compiler too.
            let show = |file: &str, input: &str| {
                finish(
                    command(&["show", file, "--site", self.name]).env(self.variable(), "true"),
                    input,
                )
            };
            for source in forms(&show(&format!("tests/fixtures/{sample}.rs"), "").stdout) {
                let paste = show("-", &source);
                assert!(!paste.stderr.contains("not compile"), "{source}\n{paste:#?}");
                if compiled.insert(paste.stdout.clone()) {
                    let (program, flags) = (folder.join("form"), ["-Awarnings", "--emit=metadata"]);
                    let outcome =
                        self.compile(&compiler, &paste.stdout, &PROBLEMS[0], &program, &flags);
                    assert_eq!(outcome.code, 0, "{source}\n{outcome:#?}");
                }
            }
        }
        assert!(compiled.len() >= 3, "only {} pastes were compiled", compiled.len());
    }

    /// A paste fails in the model exactly if a note says so, whichever checker gives the note.
    fn check_every_right_sample(self) {
        let (compiler, folder) = (self.compiler(), empty_folder(&format!("{}-samples", self.name)));
        for path in right_samples() {
            let problem = &PROBLEMS[if stem(&path).contains("950") { 2 } else { 0 }];
            let show = || command(&["show", path.to_str().unwrap(), "--site", self.name]);
            let (paste, by_clippy) =
                (finish(&mut show(), ""), finish(show().env_remove(self.variable()), ""));
            let program = folder.join(stem(&path));
            let is_doubted = paste.stderr.contains("not compile");
            assert_eq!(
                is_doubted,
                by_clippy.stderr.contains("not compile"),
                "{paste:#?} {by_clippy:#?}"
            );
            // `judge.rs` runs each on every case, so here a quick build and a few will do.
            let flags = ["-Awarnings", "-Copt-level=0"];
            let built = self.compile(&compiler, &paste.stdout, problem, &program, &flags);
            assert_eq!(built.code != 0, is_doubted, "{paste:#?} {built:#?}");
            if !is_doubted {
                check_answers(&program, problem, &cases::sample(problem)[..4]);
            }
        }
    }
}

fn check_answers(program: &Path, problem: &Problem, cases: &[cases::Case]) {
    let (mut input, mut expected) = (String::new(), String::new());
    for case in cases {
        input += &format!("{}\n", arguments_text(problem, case.query));
        expected += &format!("{}\n", problem.answer(case.distance));
    }
    let answers = finish(&mut piped(Command::new(program)), &input);
    assert!(
        answers.stdout.lines().filter(|line| !line.contains(':')).eq(expected.lines()),
        "{} answers wrongly",
        program.display()
    );
}

/// The code with and without each of a struct, an editor's markers, a `main` and tests.
fn forms(paste: &str) -> Vec<String> {
    let is_own = |line: &&str| {
        !line.contains("@lc")
            && !["pub struct Solution;", "struct Solution;", "struct Solution {}"].contains(line)
    };
    let mut forms =
        vec![paste.lines().filter(is_own).collect::<Vec<_>>().join("\n").trim().to_owned()];
    for (before, after) in [
        ("// @lc code=start\n", "\n// @lc code=end"),
        ("pub struct Solution;\n", ""),
        (
            "",
            "\nuse std::io::{self, BufRead};\nfn read() { io::stdin().lock().lines(); }\nfn main() { read() }",
        ),
        ("", "\nuse proptest::prelude::*;\n#[test]\nfn one() { any::<u8>(); }"),
    ] {
        let longer: Vec<_> = forms.iter().map(|form| format!("{before}{form}{after}")).collect();
        forms.extend(longer);
    }
    forms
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

#[test]
#[ignore = "needs rustc 1.88.0; run .ci/run"]
fn into_leetcode() {
    SiteModel::LEETCODE.check_every_variant();
    SiteModel::LEETCODE.check_every_right_sample();
}

#[test]
#[ignore = "needs rustc 1.58.1; run .ci/run"]
fn into_lintcode() {
    SiteModel::LINTCODE.check_every_variant();
    SiteModel::LINTCODE.check_every_right_sample();
}

#[test]
#[ignore = "needs rustc 1.88.0; run .ci/run"]
fn every_form_into_leetcode() {
    SiteModel::LEETCODE.check_every_form();
}

#[test]
#[ignore = "needs rustc 1.58.1; run .ci/run"]
fn every_form_into_lintcode() {
    SiteModel::LINTCODE.check_every_form();
}
