//! What the paste of a Python file keeps and leaves out, and what the notes say of that.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

#[cfg(unix)]
use crate::common::Random;
use crate::common::command::*;
use crate::common::files_in;
use crate::languages::PYTHON;
#[cfg(unix)]
use crate::sites::{CASES, passed_on_site};

const UNTIDY: &str = include_str!("fixtures/untidy_python.txt");
const GOES: &str = "  # goes";
const LEFT_OUT: &str = "the paste leaves out";

/// A text by its name, with its shared parts filled in.
type Named = (&'static str, String);

#[derive(Default)]
struct Untidy {
    files: Vec<Named>,
    heads: Vec<Named>,
    tails: Vec<Named>,
}

fn untidy() -> Untidy {
    let (mut parts, mut untidy) = (HashMap::<&str, String>::new(), Untidy::default());
    for section in UNTIDY.split("\n=== ").skip(1) {
        let (title, lines) = section.split_once('\n').unwrap_or((section, ""));
        let mut text = String::new();
        for line in lines.lines() {
            match line.strip_prefix("::") {
                Some(part) => text += &parts[part],
                None => text += &format!("{line}\n"),
            }
        }
        match title.split_once(' ') {
            Some(("head", name)) => untidy.heads.push((name, text)),
            Some(("tail", name)) => untidy.tails.push((name, text)),
            Some((_, name)) => drop(parts.insert(name, text)),
            None => untidy.files.push((title, text)),
        }
    }
    assert!(untidy.files.len() >= 40);
    untidy
}

/// A folder that stands for the user's own, with one file in it.
pub struct Home(pub PathBuf);

impl Home {
    pub fn new(name: &str) -> Self {
        let folder = empty_folder(name);
        fs::write(folder.join("mine"), "keep").unwrap();
        Self(folder)
    }

    pub fn run(&self, arguments: &[&str], source: &str) -> Outcome {
        let mut command = command(&[arguments, &["-", "--problem=773"]].concat());
        finish(command.env("PATH", path_to_python()).env("HOME", &self.0), source)
    }

    pub fn is_unchanged(&self) -> bool {
        let text = fs::read_to_string(self.0.join("mine")).unwrap_or_default();
        files_in(&self.0).len() == 1 && text == "keep"
    }
}

fn code_lines(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.trim().is_empty() && line.trim() != GOES.trim()).collect()
}

fn show(source: &str) -> Outcome {
    finish(command(&["show", "-", "--problem=773"]).env("PATH", path_to_python()), source)
}

#[test]
#[ignore = "needs Python"]
fn untidy_files_lose_their_tests_alone() {
    let home = Home::new("untidy-home");
    for (name, source) in untidy().files {
        let paste = home.run(&["show"], &source.replace(GOES, ""));
        let mut expected = code_lines(&source);
        expected.retain(|line| !line.ends_with(GOES));
        assert_eq!(code_lines(&paste.stdout), expected, "{name}: {paste:#?}");
    }
}

/// Faults come where two ordinary things meet, so each file gets a head and some tails by chance.
#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn untidy_parts_together_give_a_paste_that_runs_and_changes_no_file() {
    let (Untidy { files, heads, tails }, mut random) = (untidy(), Random(39));
    for file in &files {
        let mut parts = vec![&heads[random.below(heads.len())], file];
        for _ in 0..=random.below(3) {
            parts.push(&tails[random.below(tails.len())]);
        }
        let names = Vec::from_iter(parts.iter().map(|(name, _)| name));
        let source = String::from_iter(parts.iter().map(|(_, text)| text.replace(GOES, "")));
        let home = Home::new("joined-home");
        let paste = home.run(&["show"], &source);
        let at_home = format!("__import__('os').environ['HOME'] = {:?}\n{}", home.0, paste.stdout);
        let passed = passed_on_site(&at_home, "py", "leetcode", &empty_folder("joined"));
        assert_eq!(
            (passed, home.is_unchanged()),
            (Some(CASES.len()), true),
            "{names:?}: {paste:#?}"
        );
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn a_write_goes_with_a_note_unless_the_solution_may_need_it() {
    let home = Home::new("writers-home");
    let path = home.0.canonicalize().unwrap().join("mine");
    let opened = "open(os.path.expanduser('~/mine'), 'w')";
    let needless = format!(
        "{}os.remove(os.path.expanduser('~/mine'))\nprint(Solution().slidingPuzzle([]), file={opened})",
        PYTHON.source
    );
    let note = format!("line 35 would delete {}.", path.display());
    home.run(&["judge", "--case=123450"], &needless)
        .has_verdict("Accepted", &[&note])
        .lacks("line 36");

    let needed = format!("LOG = {opened}\n{}", PYTHON.after("LOG;"));
    let note = format!("yourself, line 1 would write {}. It stays", path.display());
    let paste = home.run(&["show"], &needed);
    assert!(
        paste.stdout == needed && paste.stderr.contains(&note) && home.is_unchanged(),
        "{paste:#?}"
    );
    home.run(&["judge", "--case=123450"], &needed)
        .has_verdict("Accepted", &[&note, "A site may refuse"]);
    assert!(home.is_unchanged());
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
fn the_trial_run_takes_5_seconds_and_what_it_has_not_reached_stays_unless_it_may_act() {
    let with_pause = |seconds: f64| {
        let source = format!(
            "import time\nLIMIT = [time.sleep({seconds})]\nLIMIT.append(input())\nos.getpid()\n{}",
            PYTHON.after("LIMIT;")
        );
        let paste = show(&source);
        let is_named =
            paste.stderr.contains("leaves out line 4. Your function does not seem to need");
        (paste.stdout.contains("input()"), paste.stdout.contains("getpid"), is_named)
    };
    let (early, late) = std::thread::scope(|scope| {
        let early = scope.spawn(|| with_pause(4.0));
        let late = with_pause(6.0);
        (early.join().unwrap(), late)
    });
    assert_eq!((early, late), ((false, true, false), (true, false, true)));
}

#[test]
#[ignore = "needs Python"]
fn tests_that_stay_may_call_the_solution_for_3_seconds() {
    let test = |pause: f64| {
        format!(
            "for _ in 'ab': Solution.last = Solution().slidingPuzzle([[1]]); time.sleep({pause})"
        )
    };
    let source = |pause| format!("import time\n{}{}", PYTHON.after("return 0;"), test(pause));
    assert!(show(&source(0.1)).stdout.contains("sleep"));
    assert!(show(&source(3.1)).lacks("sleep").stderr.contains("called your function for 3 s"));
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

#[test]
#[ignore = "needs Python"]
fn an_import_for_python_2_is_called_that_in_every_form() {
    for (import, code) in [
        ("from Queue import PriorityQueue", "PriorityQueue();"),
        ("import sys, Queue as Q", "Q.Queue();"),
        ("import Queue", "Queue.Queue();"),
    ] {
        let report = PYTHON.judge(&format!("{import}\n{}", PYTHON.after(code)), &[]);
        report.has_verdict("Runtime Error", &[]);
        assert_eq!(report.stdout.matches("looks like Python 2").count(), 1, "{report:#?}");
    }
}

/// The scripts' own tests load them in another way than the program does.
#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn the_sites_package_stays_through_a_trial_run_where_it_is_missing() {
    let folder = empty_folder("no-packages");
    let mut python = piped(std::process::Command::new("python3"));
    finish(python.args(["-m", "venv", "--without-pip"]).arg(&folder), "").answer();
    let source = format!(
        "from sortedcontainers import SortedList\nos.getpid()\n{}",
        PYTHON.after("SortedList();")
    );
    let without_packages = |name| {
        finish(command(&[name, "-", "--problem=773"]).env("PATH", folder.join("bin")), &source)
    };
    assert_eq!(without_packages("show").stdout, source);
    without_packages("judge").has_verdict("Runtime Error", &["pip install sortedcontainers"]);
}

#[test]
#[ignore = "needs Python"]
fn trouble_in_our_own_script_is_not_blamed_on_python() {
    let folder = empty_folder("breaks-the-check");
    let judge = |module: &str| {
        fs::write(folder.join("helper.py"), module).unwrap();
        let mut judge = command(&["judge", "-", "--problem=773", "--case=123450"]);
        finish(judge.env("PYTHONPATH", &folder), format!("import helper\n{}", PYTHON.source))
    };
    judge("import ast; ast.Call = None").refuses("own check of <stdin> failed (TypeError");
    judge("import os; os._exit(0)").refuses("own check of <stdin> failed (it ended early)");
    judge("raise SystemExit('no')").has_verdict("Accepted", &["line 1 fails here (no)"]);
}

#[test]
#[ignore = "needs Python"]
fn methods_without_their_class_can_use_each_other() {
    let source = "NONE = 0
def __init__(self): self.step = 1
@staticmethod
def same(moves): return moves
def moves(self, board): return self.same(self.NONE if board[1][2] == 0 else self.step)
def slidingPuzzle(self, board): return self.moves(board) if board else self.slidingPuzzle(board)
if __name__ == '__main__': print(moves(None, []), NONE)
";
    for problem in ["--problem=773", "--problem=941"] {
        run_on(&["judge", "-", problem, "--case=123450 123405"], source)
            .has_verdict("Accepted", &[]);
    }
}
