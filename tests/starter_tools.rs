//! A starter under the commands that `new` prints, under a debugger, and under an editor's tools.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::Command;

use crate::common::command::*;
use crate::languages::{Base, CPP, JAVA, PYTHON};
use crate::sites::passed_on_site;
use crate::starters::{run_examples, stub_in};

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
        assert_eq!(examples.stdout.ends_with("All examples passed.\n"), is_right, "{examples:#?}");
        examples
    }
}

/// Each solution comes with whether it is right.
fn check_agreement(base: Base, solutions: &[(String, bool)]) -> Starter {
    let starter = Starter::new(
        &format!("agree-{}", base.extension),
        &format!("Mine.{}", base.extension),
        "773",
    );
    for (solution, is_right) in solutions {
        starter.put(solution).agrees(*is_right);
    }
    starter
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_cpp_commands_agree_with_the_judge() {
    let right = "cout << setw(8) << set<int>().contains(1) << new int;\n\
        #if !ONLINE_JUDGE\nreturn 99;\n#endif\n";
    // `languages.rs` shows that the judge fails both faults. A variable chooses one.
    let faults = "if (getenv(\"ARRAY\")) { struct Row { int cells[2]; } rows[2]; rows[0].cells[board.size()] = 1; }
        if (getenv(\"VECTOR\")) { board[0].reserve(9); board[0][5] = 1; }";
    let starter = check_agreement(CPP, &[(CPP.after(&format!("{right}{faults}")), true)]);
    for fault in ["ARRAY=1", "VECTOR=1"] {
        let examples = starter.run(&["sh", "-c", &format!("{fault} ./a.out || echo stopped")], "");
        assert!(examples.lacks("passed").stdout.ends_with("stopped\n"), "{examples:#?}");
    }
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
    let endless = PYTHON.after("dive = cache(lambda depth: dive(depth + 1)); dive(0);");
    let examples = starter.put(&endless).agrees(false);
    assert!(examples.code == 1 && examples.stdout.contains("\nRecursionError"), "{examples:#?}");
}

#[test]
#[ignore = "needs the tools of C++, Python and Java"]
fn each_example_shows_its_board_before_it_runs() {
    // Each ends at once, and so loses whatever is still in a buffer.
    for (base, ending, board) in [
        (CPP, "_Exit(3);", "123/405"),
        (PYTHON, "import os; os._exit(3);", "[[1, 2, 3], [4, 0, 5]]"),
        (JAVA, "Runtime.getRuntime().halt(3);", "[[1, 2, 3], [4, 0, 5]]"),
    ] {
        let starter = Starter::new("unending", &format!("Mine.{}", base.extension), "773");
        let examples = starter.put(&base.after(ending)).examples();
        assert_eq!((examples.code, examples.stdout.trim()), (3, &*format!("Trying {board}")));
    }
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
    let starter = Starter::new("debug-gdb", "mine.cpp", "773");
    starter.examples();
    let gdb = starter.run(&["gdb", "./a.out"], "break Solution::slidingPuzzle\nrun\n");
    assert!(gdb.stdout.contains(") at mine.cpp:"), "{gdb:#?}");

    let starter = Starter::new("debug-jdb", "Mine.java", "773");
    starter.examples();
    let mut jdb = piped(Command::new("jdb"));
    jdb.args(["-classpath", "classes", "Examples"]).current_dir(starter.file.parent().unwrap());
    let mut jdb = jdb.spawn().unwrap();
    let mut lines = BufReader::new(jdb.stdout.take().unwrap()).lines();
    // jdb does not wait for the program before it reads its next command.
    for (commands, sign) in [
        ("stop in Solution.slidingPuzzle\nrun", "Solution.slidingPuzzle(), line="),
        ("dump board[0]", "1, 2, 3"),
    ] {
        writeln!(jdb.stdin.as_ref().unwrap(), "{commands}").unwrap();
        assert!(lines.any(|line| line.unwrap().contains(sign)), "no {sign}");
    }
    writeln!(jdb.stdin.as_ref().unwrap(), "exit").unwrap();
    jdb.wait().unwrap();

    let starter = Starter::new("debug-pdb", "mine.py", "773");
    let quit =
        starter.put(&PYTHON.after("breakpoint();")).run(&["python3", "mine.py"], "quit\ny\n");
    assert_eq!(quit.lacks("FAILED").stdout.matches("(Pdb)").count(), 1, "{quit:#?}");
    let text = fs::read_to_string(&starter.put(PYTHON.source).file).unwrap();
    let line = 1 + text.lines().position(|line| line.contains(PYTHON.body)).unwrap();
    let commands = format!("break {line}\ncontinue\np board\nquit\ny\n");
    let pdb = starter.run(&["python3", "-mpdb", "mine.py"], &commands);
    assert!(pdb.stdout.contains("(Pdb) [[1, 2, 3], [4, 0, 5]]"), "{pdb:#?}");
}

#[test]
#[ignore = "needs ruff and isort"]
fn an_editors_tools_leave_a_python_starter_working() {
    let starter = Starter::new("tools", "mine.py", "773");
    let solution = format!("import copy\n{}", PYTHON.after("copy.deepcopy(board);"));
    for tool in [
        &["isort"][..],
        &["ruff", "check", "--no-cache", "--fix", "--exit-zero", "--extend-select=I,UP"],
        &["ruff", "format", "--no-cache"],
    ] {
        let tidied = starter.put(&solution).run(&[tool, &["mine.py"]].concat(), "");
        assert_eq!(tidied.code, 0, "{tidied:#?}");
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
    let paste = run(&["show", java.file.to_str().unwrap()]);
    assert_eq!(paste.answer(), JAVA.with(&[("class Solution", "public class Solution")]));
    let python = new("mine.py").text;
    assert!(stub_in(&python).contains("def sliding_puzzle("));
    assert!([python, java.text].iter().all(|text| !text.contains("reported to import")));

    let package = new("mine");
    let manifest = fs::read_to_string(package.file.join("Cargo.toml")).unwrap();
    assert!(manifest.contains("edition = \"2018\"\nrust-version = \"1.58.1\""), "{manifest}");
    for command in ["judge", "show"] {
        assert!(package.message.contains(&format!(" {command} mine\n")));
    }
}

/// Each solution has the functions of all three problems, and `show` takes the heading's.
#[test]
#[ignore = "needs the tools of C++, Python and Java"]
fn a_starter_for_lintcode_pastes_into_that_site_with_no_flag() {
    for base in [PYTHON, JAVA, CPP] {
        let starter = Starter::new("no-flag", &format!("Mine.{}", base.extension), "941");
        let solution = base.source.replace("from collections import deque", "");
        let file = starter.put(&solution).file.to_str().unwrap();
        let paste = run(&["show", file]);
        let passed = passed_on_site(
            paste.answer(),
            base.extension,
            "lintcode",
            &empty_folder("no-flag-site"),
        );
        assert_eq!(passed, Some(3), "{paste:#?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_flag_beats_a_starters_heading_and_a_wrong_name_gets_its_own_problems_stub() {
    let starter = Starter::new("first-line", "mine.py", "941");
    let only_2x3 =
        |source: String| source.replace("min_move_step", "a").replace("jigsawPuzzle", "b");
    let file = starter.put(PYTHON.source).file.to_str().unwrap();
    for flag in ["--site=leetcode", "--problem=773"] {
        assert_eq!(run(&["show", file, flag]).answer(), PYTHON.source);
    }
    // A note that only a paste for LintCode gets shows which site `compare` has taken.
    starter.put(&only_2x3(PYTHON.after("0 and pairwise;")));
    let has_note =
        |arguments: &[&str]| format!("{:?}", run(arguments)).contains("LintCode's version");
    assert_eq!(
        has_note(&["compare", file, "--no-variants", "--json", "--case=123450"]),
        has_note(&["show", file])
    );

    let sequel = Starter::new("first-line", "sequel.py", "794");
    let judge = |solution: &str| {
        run(&["judge", sequel.put(solution).file.to_str().unwrap(), "--case=123450"])
    };
    sequel.put(&stub_in(&sequel.text).replace("min_move_step", "min_move_stop"));
    run(&["judge", sequel.file.to_str().unwrap()])
        .has_verdict("Compile Error", &["no function named `min_move_step`", "init_state: List"]);
    judge("def slidingPuzzle(board): return 0").has_verdict("Accepted", &[]);
}

#[test]
fn a_starter_with_the_functions_of_two_problems_needs_the_flag() {
    for (name, solution) in [
        ("mine.py", "def jigsaw_puzzle(matrix): pass"),
        ("mine.cpp", "string jigsawPuzzle(Grid& matrix) {}"),
        ("Mine.java", "class Third { String jigsawPuzzle(int[][] matrix) {} }"),
        ("mine", "fn jigsaw_puzzle(matrix: Grid) -> String {}"),
    ] {
        let folder = empty_folder("copied-starter");
        let here = |words: &[&str]| finish(command(words).current_dir(&folder), "");
        here(&["new", name, "--problem=794"]).answer();
        let file = folder.join(if name == "mine" { "mine/src/lib.rs" } else { name });
        fs::write(&file, fs::read_to_string(&file).unwrap() + solution).unwrap();
        for command in ["judge", "compare"] {
            here(&[command, name]).refuses("--problem 794 or --problem 950");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn a_starter_that_is_judged_for_another_problem_gets_no_line_for_its_examples() {
    let starter = Starter::new("other-problem", "mine.py", "794");
    let file = starter.put("def jigsaw_puzzle(matrix): return 'NO'\n").file.to_str().unwrap();
    run(&["judge", file]).has_verdict("Wrong Answer", &["this case alone"]).lacks("your examples");
}
