//! From `new` to a fixed bug in C++, Python and Java, and what a failing report suggests.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::{command::*, *};
use crate::languages::{Base, CPP, JAVA, PYTHON};

/// Runs the commands that `new` gave for the examples, until one fails.
fn run_examples(message: &str, folder: &Path) -> Outcome {
    let step = message.split("2. Run the examples:\n").nth(1).unwrap().split("3. ").next().unwrap();
    let script = format!("set -e\n{step}\nexit 0");
    finish(piped(Command::new("sh")).args(["-c", &script]).current_dir(folder), "")
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    text.split_once(before).unwrap().1.split(after).next().unwrap()
}

fn stub_in(starter: &str) -> &str {
    between(starter, "code=start\n", "@lc code=end").trim_end_matches([' ', '/', '#'])
}

fn check_every_problem(base: Base) {
    for (number, failing) in [("773", "-1, got 0"), ("794", "31, got 0"), ("950", "NO")] {
        let folder = empty_folder(&format!("starter-{}-{number}", base.extension));
        let file = format!("Mine.{}", base.extension);
        let here =
            |name| finish(command(&[name, &file, "--problem", number]).current_dir(&folder), "");
        let message = here("new").answer().to_owned();
        here("new").refuses("overwrites nothing");
        let unsolved = run_examples(&message, &folder);
        assert!(unsolved.code == 1 && unsolved.stdout.contains(failing), "{unsolved:#?}");

        let starter = fs::read_to_string(folder.join(&file)).unwrap();
        let stub = stub_in(&starter);
        assert_eq!(here("show").answer().trim_start_matches("public "), stub);
        assert!(starter.contains("https://") && starter.contains("A move slides a tile"));
        if number == "773" {
            check_a_bug_and_its_fix(
                base,
                &starter.replace(stub, "SOLUTION\n"),
                &message,
                &folder.join(&file),
            );
        }
    }
}

fn check_a_bug_and_its_fix(base: Base, starter: &str, message: &str, file: &Path) {
    let (folder, judge) =
        (file.parent().unwrap(), || run(&["judge", file.to_str().unwrap(), "--problem=773"]));
    // An older Java starter takes no import between its markers.
    let right =
        base.source.replace("import java.util.*;", "").replace("#include <bits/stdc++.h>", "");
    let wrong = right
        .replace("return moves", "return moves - moves % 21 / 20")
        .replace("% 21 / 20", if base.extension == "py" { "% 21 // 20" } else { "% 21 / 20" });
    fs::write(file, starter.replace("SOLUTION", &wrong)).unwrap();
    assert_eq!(run_examples(message, folder).answer().trim(), "All examples passed.");

    let report = judge();
    let line = between(&report.has_verdict("Wrong Answer", &[]).stdout, "among them:\n", "\n");
    let starter = starter.replace("own here.\n", &format!("own here.\n{line}\n"));
    fs::write(file, starter.replace("SOLUTION", &wrong)).unwrap();
    assert!(run_examples(message, folder).stdout.trim().ends_with("FAILED: expected 20, got 19"));

    fs::write(file, starter.replace("SOLUTION", &right)).unwrap();
    judge().has_verdict("Accepted", &[]).lacks("Note");
}

/// Users keep these starters, so each must always work, with the commands that came with it.
fn check_stored(base: Base, name: &str, commands: &str) {
    let stored = project_path("tests/fixtures/stored/3a754a0").join(name);
    let starter = fs::read_to_string(&stored).unwrap();
    assert_eq!(run(&["show", stored.to_str().unwrap()]).answer(), stub_in(&starter));
    check_a_bug_and_its_fix(
        base,
        &starter.replace(stub_in(&starter), "SOLUTION\n"),
        &format!("2. Run the examples:\n{commands}\n3. "),
        &empty_folder(&format!("stored-{name}")).join(name),
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn in_cpp() {
    check_stored(CPP, "mine.cpp", "c++ -std=c++17 mine.cpp\n./a.out");
    check_every_problem(CPP);
}

#[test]
#[ignore = "needs Python"]
fn in_python() {
    check_stored(PYTHON, "mine.py", "python3 mine.py");
    check_every_problem(PYTHON);
}

#[test]
#[ignore = "needs a JDK"]
fn in_java() {
    check_stored(JAVA, "Mine.java", "java Mine.java");
    check_every_problem(JAVA);
}

/// A new starter in a folder of its own.
struct Starter {
    file: PathBuf,
    text: String,
    message: String,
}

impl Starter {
    fn new(folder: &str, name: &str, problem: &str) -> Self {
        let folder = empty_folder(folder);
        let made = finish(command(&["new", name, "--problem", problem]).current_dir(&folder), "");
        let text = fs::read_to_string(folder.join(name)).unwrap_or_default();
        Self { file: folder.join(name), text, message: made.answer().to_owned() }
    }

    fn put(&self, solution: &str) -> &Self {
        // libc++ has no such header.
        let solution = solution.replace("#include <bits/stdc++.h>", "");
        let text = self.text.replace(stub_in(&self.text), &format!("{solution}\n"));
        fs::write(&self.file, text).unwrap();
        self
    }

    fn run(&self, words: &[&str], input: &str) -> Outcome {
        let mut program = piped(Command::new(words[0]));
        finish(program.args(&words[1..]).current_dir(self.file.parent().unwrap()), input)
    }

    fn examples(&self) -> Outcome {
        run_examples(&self.message, self.file.parent().unwrap())
    }

    /// The examples pass exactly if the judge accepts their boards.
    #[track_caller]
    fn agrees(&self, is_right: bool) -> Outcome {
        let cases = "--case=123405 123540 412503 324150 123450 450123";
        let report = run(&["judge", self.file.to_str().unwrap(), "--problem=773", cases]);
        let examples = self.examples();
        assert_eq!(
            [report.code == 0, examples.code == 0],
            [is_right; 2],
            "{report:#?}\n{examples:#?}"
        );
        report.lacks("outside the editor's markers");
        examples
    }
}

/// The pastes of the language's right samples, and then these solutions, each with whether it is right.
fn check_agreement(base: Base, solutions: &[(String, bool)]) -> Starter {
    let starter = Starter::new(
        &format!("agree-{}", base.extension),
        &format!("Mine.{}", base.extension),
        "773",
    );
    let mut samples = files_in(&project_path("tests/fixtures/pastes"));
    samples.retain(|path| {
        path.extension().unwrap() == base.extension && !stem(path).starts_with("filled")
    });
    for path in samples {
        let paste = run(&["show", path.to_str().unwrap()]).stdout.replace("@lc", "");
        starter.put(&paste).agrees(true);
    }
    for (solution, is_right) in solutions {
        starter.put(solution).agrees(*is_right);
    }
    starter
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_cpp_commands_agree_with_the_judge() {
    check_agreement(
        CPP,
        &[
            (
                CPP.after(
                    "cout << setw(8) << set<int>().contains(1) << new int << ONLINE_JUDGE + 0;",
                ),
                true,
            ),
            (
                CPP.after("struct Row { int cells[2]; } rows[2]; rows[0].cells[board.size()] = 1;"),
                false,
            ),
            (CPP.after("board[0].reserve(9); board[0][5] = 1;"), false),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn the_python_commands_agree_with_the_judge() {
    let starter = check_agreement(
        PYTHON,
        &[
            (PYTHON.after("dive = lambda depth: depth and dive(depth - 1); dive(2000);"), true),
            (
                PYTHON.with(&[
                    ("slidingPuzzle", "sliding_puzzle"),
                    ("board: list[list[int]]", "board: Undefined"),
                ]),
                true,
            ),
        ],
    );
    let examples = starter.put(&PYTHON.with(&[("return moves", "return moves / 1")])).agrees(false);
    assert!(examples.stdout.contains("got 1.0, which is of type float"), "{examples:#?}");
}

#[test]
#[ignore = "needs a JDK"]
fn the_java_commands_agree_with_the_judge() {
    let pair = JAVA.after("new Pair<>(1, 2).getKey();");
    check_agreement(
        JAVA,
        &[
            (JAVA.after("new Pair().first++;") + "class Pair { int first; }", true),
            (format!("import javafx.util.Pair;\n{pair}"), true),
            (pair, true),
        ],
    );
}

#[test]
#[ignore = "needs gdb, a JDK and Python"]
fn each_debugger_stops_in_the_function() {
    let stops =
        |outcome: Outcome, sign: &str| assert!(outcome.stdout.contains(sign), "{outcome:#?}");
    let starter = Starter::new("debug-gdb", "mine.cpp", "773");
    starter.examples();
    stops(
        starter.run(&["gdb", "./a.out"], "break Solution::slidingPuzzle\nrun\n"),
        ") at mine.cpp:",
    );

    let starter = Starter::new("debug-jdb", "Mine.java", "773");
    starter.examples();
    stops(starter.run(&["javap", "-l", "-cp", "classes", "Solution"], ""), "board");

    let starter = Starter::new("debug-pdb", "mine.py", "773");
    let quit =
        starter.put(&PYTHON.after("breakpoint();")).run(&["python3", "mine.py"], "quit\ny\n");
    assert_eq!(quit.lacks("FAILED").stdout.matches("(Pdb)").count(), 1, "{quit:#?}");
}

#[test]
#[ignore = "needs ruff and isort"]
fn an_editors_tools_leave_a_python_starter_working() {
    let starter = Starter::new("tools", "mine.py", "773");
    let solution = format!("import copy\n{}", PYTHON.after("copy.deepcopy(board);"));
    for tool in [
        &["isort"][..],
        &["ruff", "check", "--no-cache", "--fix", "--extend-select=I,UP"],
        &["ruff", "format", "--no-cache"],
    ] {
        starter.put(&solution).run(&[tool, &["mine.py"]].concat(), "");
        starter.agrees(true);
        let paste = run(&["show", starter.file.to_str().unwrap()]);
        assert!(
            paste.answer().starts_with("import copy\n") && paste.stdout.contains("import deque"),
            "{paste:#?}"
        );
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn a_starter_for_lintcode_is_as_that_site_has_it() {
    let new = |name| Starter::new("lintcode-starter", name, "941");
    assert!(new("Solution.java").text.contains("\npublic class Solution {"));
    let java = new("Mine.java");
    assert_eq!(java.put(JAVA.source).examples().code, 0);
    let paste = run(&["show", java.file.to_str().unwrap(), "--problem=941"]);
    assert_eq!(paste.answer(), JAVA.with(&[("class Solution", "public class Solution")]));
    assert!(stub_in(&new("mine.py").text).contains("def sliding_puzzle("));

    let package = new("mine");
    let manifest = fs::read_to_string(package.file.join("Cargo.toml")).unwrap();
    assert!(manifest.contains("edition = \"2018\"\nrust-version = \"1.58.1\""), "{manifest}");
    for command in ["judge", "show"] {
        assert!(package.message.contains(&format!(" {command} mine --problem 941\n")));
    }
}

#[test]
#[ignore = "needs Python"]
fn show_prints_the_marked_part_or_the_fenced_code_or_the_file() {
    assert_eq!(run(&["show", "tests/fixtures/languages/bfs.py"]).answer(), PYTHON.source);
    assert_eq!(
        run_on(&["show", "-"], format!("Notes\n```python\n{}```", PYTHON.source)).answer(),
        PYTHON.source
    );
    let marked = run(&["show", "tests/fixtures/ordinary/import_outside_markers.py"]);
    assert!(
        marked.stdout.contains("GOAL = ") && marked.stderr.contains("line 2 is outside"),
        "{marked:#?}"
    );
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn the_last_line_of_a_report_runs_that_case_in_a_shell() {
    let folder = empty_folder("next-step");
    let source = starting_with(TABLE, "if board[1][1] == 0 { println!(\"seen\"); return 99; }");
    for name in ["my file.rs", "-it's $HOME `a` \"b\"!.rs", "a\tb.rs"] {
        fs::write(folder.join(name), &source).unwrap();
        let report =
            finish(command(&["judge", "--problem=941", "--", name]).current_dir(&folder), "");
        let line = report.stdout.lines().last().unwrap();
        assert!(line.ends_with(" --problem 941 --case 123/405"), "{line}");
        finish(piped(Command::new("sh")).args(["-c", line]).current_dir(&folder), "")
            .has_verdict("Wrong Answer", &["0 of 1 passed", "Printed:\n  seen"]);
    }
}

#[test]
fn an_empty_file_is_called_empty_and_a_saved_page_gets_advice() {
    for language in ["rust", "c++", "python", "java"] {
        run_on(&["judge", "-", "--language", language], " \n")
            .has_verdict("Compile Error", &["<stdin> is empty"]);
    }
    let page = format!(
        "773. Sliding Puzzle\n{}{TABLE}",
        "Find the ‘fewest’ moves that solve the board → 5.\n".repeat(9)
    );
    let report = run_on(&["judge", "-", "--language=rust"], page);
    report.has_verdict("Compile Error", &["Line 2 reads like prose", "keep only the code"]);
    assert_eq!(report.stdout.matches("\nerror").count(), 3, "{}", report.stdout);
}
