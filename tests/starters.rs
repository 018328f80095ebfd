//! From `new` to a fixed bug in C++, Python and Java, and what a failing report suggests.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::common::{command::*, *};
use crate::languages::{Base, CPP, JAVA, PYTHON};
use crate::sites::passed_on_site;

/// Runs the commands that `new` gave for the examples, until one fails.
pub fn run_examples(message: &str, folder: &Path) -> Outcome {
    let step = message.split("2. Run the examples:\n").nth(1).unwrap().split("3. ").next().unwrap();
    let script = format!("set -e\n{step}\nexit 0");
    finish(piped(Command::new("sh")).args(["-c", &script]).current_dir(folder), "")
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    text.split_once(before).unwrap().1.split(after).next().unwrap()
}

pub fn stub_in(starter: &str) -> &str {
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
        assert!(starter.contains("https://") && starter.contains("A move slides a tile"));
        if number == "773" {
            check_a_bug_and_its_paste(base, &starter, &message, &folder.join(&file));
        }
    }
}

/// The report's line makes the examples fail, and the paste is the marked part alone.
fn check_a_bug_and_its_paste(base: Base, starter: &str, message: &str, file: &Path) {
    let on_file =
        |words: &[&str]| run(&[words, &[file.to_str().unwrap(), "--problem=773"]].concat());
    let divided = if base.extension == "py" { "//" } else { "/" };
    // An older Java starter takes no import between its markers.
    let wrong = base
        .with(&[("return moves", &format!("return moves - moves % 21 {divided} 20"))])
        .replace("import java.util.*;\n", "")
        .replace("#include <bits/stdc++.h>\n", "");
    let starter = starter.replace(stub_in(starter), &wrong);
    fs::write(file, &starter).unwrap();
    let report = on_file(&["judge"]);
    let line = between(&report.has_verdict("Wrong Answer", &[]).stdout, "among them:\n", "\n");
    fs::write(file, starter.replace("own here.\n", &format!("own here.\n{line}\n"))).unwrap();
    let examples = run_examples(message, file.parent().unwrap()).stdout;
    let failures: Vec<_> = examples.lines().filter(|line| line.contains("FAILED")).collect();
    assert!(matches!(failures[..], [one] if one.ends_with("expected 20, got 19")), "{examples}");
    assert_eq!(on_file(&["show"]).answer(), wrong);
}

/// Users keep these starters, so each must always work, with the commands that came with it.
fn check_stored(base: Base, name: &str, commands: [&str; 2]) {
    for (release, commands) in ["3a754a0", "f3475cb"].into_iter().zip(commands) {
        let stored = project_path("tests/fixtures/stored").join(release).join(name);
        let folder = empty_folder(&format!("stored-{name}"));
        if release == "f3475cb" && name.ends_with(".java") {
            // For the `Pair` that `new` wrote beside it.
            finish(command(&["new", name]).current_dir(&folder), "").answer();
        }
        let message = format!("2. Run the examples:\n{commands}\n3. ");
        check_a_bug_and_its_paste(
            base,
            &fs::read_to_string(stored).unwrap(),
            &message,
            &folder.join(name),
        );
    }
}

/// With one line of the user's above the markers, the paste is that line and the solution, and it
/// works on LintCode. `own` has the line, code that needs it, and the import that the paste gains.
fn check_a_line_above_the_markers(base: Base, name: &str, own: [&str; 3]) {
    let ([line, code, gained], folder) = (own, empty_folder(&format!("above-{name}")));
    finish(command(&["new", name, "--problem=941"]).current_dir(&folder), "").answer();
    // The last one's C++ differs from today's by one comment, which a unit test covers.
    let releases =
        &["3a754a0", "f3475cb", "dc1435c"][..if base.extension == "cpp" { 2 } else { 3 }];
    let stored = releases
        .iter()
        .map(|release| project_path("tests/fixtures/stored").join(release).join(name));
    for path in stored.chain([folder.join(name)]) {
        let starter = fs::read_to_string(&path).unwrap();
        let solution = base.after(code).replace("import java.util.*;\n", "");
        let solution = solution.split_once('\n').unwrap().1;
        let last_import = ["\nimport bisect", "\nimport java.util.*", "\n\n// @lc code=start"];
        let at = last_import.iter().find_map(|start| starter.find(start)).unwrap();
        let (head, rest) = starter.split_at(at);
        let source = format!("{head}\n{line}{}", rest.replace(stub_in(&starter), solution));
        let mut show = quick_for(base.extension, command(&["show", "-", "--problem=941"]));
        let paste = finish(&mut show, source);
        let code = paste.stdout.strip_prefix(&format!("{gained}{line}\n")).unwrap_or_default();
        let code = code.replace("public class", "class");
        assert!(code.trim_start().starts_with(solution.trim()), "{path:?}: {paste:#?}");
        let is_comment = |line: &str| line.trim().starts_with("//") || line.starts_with("# ");
        assert!(!paste.stdout.lines().any(is_comment), "{paste:#?}");
        if base.extension != "cpp" {
            let site = empty_folder(&format!("above-{name}-site"));
            assert_eq!(passed_on_site(&paste.stdout, base.extension, "lintcode", &site), Some(3));
        }
    }
}

#[test]
#[ignore = "needs the tools of C++, Python and Java"]
fn a_starters_own_comments_and_imports_never_get_into_a_paste() {
    let python = ["from queue import Queue", "Queue(); inf;", "from math import inf\n\n"];
    let imports = "import java.util.stream.IntStream;\n\n";
    let java = ["import java.math.BigInteger;", "BigInteger.ONE.abs(); IntStream.of();", imports];
    check_a_line_above_the_markers(PYTHON, "mine.py", python);
    check_a_line_above_the_markers(JAVA, "Mine.java", java);
    check_a_line_above_the_markers(CPP, "mine.cpp", ["const int ONE = 1;", "(void) ONE;", ""]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn in_cpp() {
    check_stored(
        CPP,
        "mine.cpp",
        ["c++ -std=c++17 mine.cpp\n./a.out", "c++ -std=c++2b mine.cpp\n./a.out"],
    );
    check_every_problem(CPP);
}

#[test]
#[ignore = "needs Python"]
fn in_python() {
    check_stored(PYTHON, "mine.py", ["python3 mine.py"; 2]);
    check_every_problem(PYTHON);
}

#[test]
#[ignore = "needs a JDK"]
fn in_java() {
    check_stored(
        JAVA,
        "Mine.java",
        ["java Mine.java", "javac -cp . -d classes Mine.java\njava -cp classes Examples"],
    );
    check_every_problem(JAVA);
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
        marked.stdout.contains("GOAL = ") && marked.stderr.contains("lines 2 to 3 are outside"),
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
