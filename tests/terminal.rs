//! What a person sees on a terminal, which Python's `pty` module plays here.

#![cfg(unix)]

use std::fs;
use std::process::Command;

use crate::common::{command::*, *};

/// All that the command writes, on both streams.
fn on_terminal(arguments: &[&str]) -> String {
    let mut python = piped(Command::new("python3"));
    python.args([
        "-c",
        "import pty, sys; pty.spawn(sys.argv[1:])",
        env!("CARGO_BIN_EXE_sliding-puzzle"),
    ]);
    python.args(arguments).current_dir(project_path("")).env("TERM", "xterm").env("NO_COLOR", "1");
    finish(&mut python, "").answer().to_owned()
}

#[test]
#[ignore = "needs Python"]
fn all_that_we_lay_out_fits_80_columns() {
    let long = empty_folder("terminal").join(format!("{}.rs", "long name ".repeat(9)));
    fs::write(&long, TABLE).unwrap();
    let (long, noted) = (long.to_str().unwrap(), "tests/fixtures/submissions/ac_imports_io.rs");
    let wrong = "problems/sliding_puzzle/rejected/wrong_answer_stops_at_depth_20.rs";
    let helps =
        ["solve", "show", "list", "judge", "compare", "new"].map(|name| vec![name, "--help"]);
    for (arguments, sign) in helps.into_iter().map(|help| (help, "Usage")).chain([
        (vec!["--help"], "Usage"),
        (vec!["list"], "inversion_parity"),
        (vec!["show", "absent"], "error: "),
        (vec!["solve", "123/540", "--steps"], "odd or even"),
        (vec!["judge", noted], "Note: "),
        (vec!["judge", noted, wrong], "fails on"),
        (vec!["compare", "generic_dirs", long, wrong], "719 of 720"),
    ]) {
        let screen = on_terminal(&arguments);
        assert!(screen.contains(sign), "{screen}");
        assert!(screen.split(['\r', '\n']).all(|line| line.chars().count() <= 80), "{screen}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_case_that_takes_long_leaves_the_count_of_those_before_it() {
    let file = empty_folder("progress").join("mine.rs");
    fs::write(&file, starting_with(TABLE, "while std::hint::black_box(board[0][2] == 0) {}"))
        .unwrap();
    let screen = on_terminal(&["judge", file.to_str().unwrap(), "--time-limit=1"]);
    assert!(screen.contains("Running: 1 of 720 cases done"), "{screen}");
}

#[test]
#[ignore = "needs Python"]
fn show_without_an_argument_says_which_variant_it_printed() {
    assert!(on_terminal(&["show"]).contains("note: this is our variant `const_table`."));
    assert!(!on_terminal(&["show", "const_table"]).contains("note:"));
}
