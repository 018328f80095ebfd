//! What the paste of a Python file keeps and leaves out, and what the notes say of that.

use std::collections::HashMap;

use crate::common::command::*;
use crate::languages::PYTHON;
use crate::sites::{CASES, passed_on_site};

const UNTIDY: &str = include_str!("fixtures/untidy_python.txt");
const GOES: &str = "  # goes";
const LEFT_OUT: &str = "the paste leaves out";

/// Each file by its name, with its shared parts filled in.
fn untidy_files() -> Vec<(&'static str, String)> {
    let (mut parts, mut files) = (HashMap::<&str, String>::new(), Vec::new());
    for section in UNTIDY.split("\n=== ").skip(1) {
        let (name, lines) = section.split_once('\n').unwrap();
        let mut text = String::new();
        for line in lines.lines() {
            match line.strip_prefix("::") {
                Some(part) => text += &parts[part],
                None => text += &format!("{line}\n"),
            }
        }
        match name.strip_prefix("part ") {
            Some(part) => drop(parts.insert(part, text)),
            None => files.push((name, text)),
        }
    }
    files
}

fn code_lines(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.trim().is_empty() && line.trim() != GOES.trim()).collect()
}

fn show(source: &str) -> Outcome {
    run_on(&["show", "-", "--problem=773"], source)
}

#[test]
#[ignore = "needs Python"]
fn an_untidy_file_loses_its_tests_alone_and_its_paste_runs() {
    let files = untidy_files();
    assert!(files.len() >= 40);
    for (name, source) in files {
        let paste = show(&source.replace(GOES, ""));
        let mut expected = code_lines(&source);
        expected.retain(|line| !line.ends_with(GOES));
        assert_eq!(code_lines(&paste.stdout), expected, "{name}: {paste:#?}");
        let passed = passed_on_site(&paste.stdout, "py", "leetcode", &empty_folder("untidy"));
        assert_eq!(passed, Some(CASES.len()), "{name}: {paste:#?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_failure_and_show_name_every_line_that_was_left_out() {
    let unsplit = "TABLE = {}\n\
        class Solution:\n    def slidingPuzzle(self, board): return TABLE.get(str(board), -1)\n\
        def main():\n    board = eval(input())\n    TABLE[str(board)] = 0\n\
        main()\n";
    let judge = |source: &str| PYTHON.judge(source, &["--case=123450"]);
    judge(unsplit).has_verdict("Wrong Answer", &["line 7 fails here (EOFError", "lines 4 to 6"]);
    assert!(show(unsplit).stderr.contains("lines 4 to 6"));

    let tested = format!("{}print(Solution().slidingPuzzle(\n    []))\n", PYTHON.source);
    let last = tested.lines().count();
    let note = format!("{LEFT_OUT} lines {} to {last},", last - 1);
    assert!(show(&tested).stderr.contains(&note), "{:#?}", show(&tested));
    judge(&tested).has_verdict("Accepted", &[]).lacks("Note");
    judge(&tested.replace("return moves", "return 7")).has_verdict("Wrong Answer", &[&note]);

    let guarded = format!("{}if __name__ == '__main__':\n    exit(1)\n", PYTHON.source);
    assert_eq!(show(&guarded).answer(), PYTHON.source);
}

#[test]
#[ignore = "needs Python"]
fn each_name_of_an_import_is_read_alone() {
    let paste = show(&format!("import os,absent\n{}", PYTHON.after("os.sep;")));
    assert!(paste.stdout.starts_with("import os\n"), "{paste:#?}");
    assert!(paste.stderr.contains("a part of line 1 fails here (No module named 'absent')"));
    show(&format!("import heapq,collections\n{}", PYTHON.source)).answer();
}

#[test]
#[ignore = "needs Python"]
fn the_top_level_is_loaded_for_5_seconds_and_what_is_not_reached_stays() {
    let with_pause = |seconds: f64| {
        let source = format!(
            "import time\nLIMIT = [time.sleep({seconds})]\nLIMIT.append(input())\n{}",
            PYTHON.after("LIMIT;")
        );
        show(&source).stdout.contains("input()")
    };
    let (early, late) = std::thread::scope(|scope| {
        let early = scope.spawn(|| with_pause(4.0));
        let late = with_pause(6.0);
        (early.join().unwrap(), late)
    });
    assert_eq!((early, late), (false, true));
}

#[test]
#[ignore = "needs Python"]
fn a_misspelt_name_in_what_the_solution_needs_is_a_runtime_error_after_any_cut() {
    for line in ["TABLE = dict(STRAT)", "TABLE = {}; TABLE.updaet()"] {
        let source = format!("import absent\ndisplay(1)\n{line}\n{}", PYTHON.after("TABLE;"));
        PYTHON.judge(&source, &[]).has_verdict("Runtime Error", &["\"<stdin>\", line 3,"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_line_that_stays_and_may_read_input_gets_a_note() {
    for line in [
        "TEXT = open(0).read()",
        "from sys import stdin as source; TEXT = source.read()",
        "class TEXT: rows = __import__('sys').stdin.readlines()",
    ] {
        let paste = show(&format!("{line}\n{}", PYTHON.after("TEXT;")));
        assert!(paste.stderr.contains("line 1, since that line may read the input"), "{paste:#?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn tests_that_stay_may_call_the_solution_for_3_seconds() {
    let test = |pause: f64| {
        format!("for _ in 'ab': fewest_moves; Solution().slidingPuzzle([[1]]); time.sleep({pause})")
    };
    let source = |pause| format!("import time\n{}{}", PYTHON.after("return 0;"), test(pause));
    assert!(show(&source(0.1)).stdout.contains("sleep"));
    assert!(show(&source(3.1)).lacks("sleep").stderr.contains("called your function for 3 s"));
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn show_changes_no_file_and_starts_no_process() {
    let folder = empty_folder("users-files");
    let file = folder.join("results.log");
    std::fs::write(&file, "mine").unwrap();
    for line in [
        "open(FILE, 'w')",
        "try: os.remove(FILE)\nexcept: pass",
        "pathlib.Path(FILE).rename('here')",
        "os.chdir(os.path.dirname(FILE)); os.mkdir('new')",
        "shutil.rmtree(os.path.dirname(FILE))",
        "subprocess.run(['rm', FILE])",
        "os.system('rm ' + FILE)",
    ] {
        let opening = format!("import os, pathlib, shutil, subprocess\nFILE = {file:?}\n{line}");
        let paste = show(&format!("{opening}\nFILE = input()\n{}", PYTHON.after("FILE;")));
        assert!(paste.stdout.contains(line) && paste.stdout.contains("input()"), "{paste:#?}");
        assert_eq!(crate::common::files_in(&folder).len(), 1, "{line}");
        assert_eq!(std::fs::read_to_string(&file).unwrap(), "mine", "{line}");
    }
    let harmless = "import os\nFILE = open(os.devnull, 'w'), open('here', 'w')\nFILE = input()";
    show(&format!("{harmless}\n{}", PYTHON.after("FILE;"))).lacks("input()");
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn the_trial_run_has_the_memory_limit_and_cuts_nothing_for_memory() {
    let taking = |mib: &str| {
        let opening = format!("import time\nROWS = b'x' * ({mib} << 20); time.sleep(0.3)");
        format!("{opening}\nROWS = input()\n{}", PYTHON.after("ROWS;"))
    };
    show(&taking("200")).lacks("input()");
    for mib in ["300", "10**9"] {
        let paste = show(&taking(mib)).stdout;
        assert!(paste.contains("ROWS = b'x'") && paste.contains("input()"), "{paste}");
    }
    PYTHON
        .judge(&taking("100"), &["--memory-limit=50"])
        .has_verdict("Memory Limit Exceeded", &[])
        .lacks("fails here");
}
