//! Files that an editor has saved in another encoding than UTF-8.

use crate::common::{command::*, *};
use crate::languages::PYTHON;

const ADVICE: &str = "not UTF-8, so the characters there cannot be read. Save the file with";

/// Runs the command on the source, with two bytes of GBK in place of each `§`.
fn in_gbk(command: &str, source: &str) -> Outcome {
    let parts: Vec<_> = source.split('§').map(str::as_bytes).collect();
    let flags: &[_] = if command == "show" { &[] } else { &["--case=123405"] };
    run_on(&[&[command, "-", "--problem=773"], flags].concat(), parts.join(&b"\xb9\xe3"[..]))
}

#[test]
#[ignore = "slow"]
fn in_a_comment_they_get_a_note_and_the_verdict_stands() {
    let right = format!("// §\n// §\n\n/* § */{TABLE}");
    in_gbk("judge", &right).has_verdict("Accepted", &["lines 1 to 2 and 4 have bytes", ADVICE]);
    assert!(in_gbk("show", &right).stderr.contains("lines 1 to 2 and 4 have bytes"));
    for (bug, verdict) in
        [("if true { return 9; }", "Wrong Answer"), ("absent();", "Compile Error")]
    {
        in_gbk("judge", &starting_with(&right, bug)).has_verdict(verdict, &[ADVICE]);
    }
}

#[test]
#[ignore = "slow"]
fn in_the_code_of_a_paste_that_fails_they_leave_no_verdict() {
    for code in ["if \"§\".len() != 2 { return 9; }", "let § = 1;"] {
        in_gbk("judge", &starting_with(TABLE, code)).refuses("only because line 16 has bytes");
    }
    in_gbk("judge", &starting_with(TABLE, "let _ = \"§\";")).has_verdict("Accepted", &[ADVICE]);
    // Neither those that the paste leaves out count, nor a U+FFFD that was saved as UTF-8.
    let wrong = starting_with(TABLE, "if true { return 9; }");
    for source in
        [format!("{wrong}fn main() {{ \"§\"; }}"), format!("{wrong}const A: char = '\u{fffd}';")]
    {
        in_gbk("judge", &source).has_verdict("Wrong Answer", &[]).lacks("UTF-8");
    }
}

#[test]
#[ignore = "needs Python"]
fn compare_goes_on_without_a_file_that_gets_no_verdict() {
    let file = empty_folder("one-garbled").join("garbled.py");
    std::fs::write(&file, b"def slidingPuzzle(b): return len('\xb9\xe3')").unwrap();
    let outcome = run(&["compare", "const_table", file.to_str().unwrap(), "--case=123405"]);
    assert!(
        outcome.code == 2 && outcome.stderr.contains("garbled.py gets no verdict"),
        "{outcome:#?}"
    );
    assert!(
        outcome.stdout.contains("| const_table") && outcome.stdout.contains("1 file not judged")
    );
}

#[test]
#[ignore = "needs Python"]
fn a_python_name_in_gbk_is_no_syntax_error_of_the_users() {
    in_gbk("judge", &format!("§ = 1\n{}", PYTHON.source)).refuses("line 1 has bytes");
}
