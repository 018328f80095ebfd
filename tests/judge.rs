//! `judge` on the project's own files, and on files as people save them.

use std::{fs, path::Path};

use crate::common::{command::*, *};

const VERDICTS: [&str; 5] = [
    "Wrong Answer",
    "Runtime Error",
    "Time Limit Exceeded",
    "Memory Limit Exceeded",
    "Compile Error",
];

/// A right answer in few lines, for sources that are about something else.
const TABLE: &str = include_str!("../problems/sliding_puzzle/accepted/const_table.rs");

fn judge(path: &Path) -> Outcome {
    run(&["judge", path.to_str().unwrap()])
}

#[test]
fn every_accepted_file_is_accepted() {
    for problem in PROBLEMS {
        let scope = if cases::is_exhaustive(problem) { "720 of 720" } else { "a fixed sample of" };
        for path in files_in(&problem_path(problem, "accepted")) {
            judge(&path).has_verdict("Accepted", &[scope, "Time", "peak heap"]);
        }
    }
}

#[test]
fn every_rejected_file_gets_its_verdict_on_its_board() {
    let mut unseen = Vec::from(VERDICTS);
    for problem in PROBLEMS {
        for path in files_in(&problem_path(problem, "rejected")) {
            let is_prefix =
                |name: &&str| stem(&path).starts_with(&name.to_lowercase().replace(' ', "_"));
            let verdict = VERDICTS.into_iter().find(is_prefix).expect("a verdict starts the name");
            let source = fs::read_to_string(&path).unwrap();
            let place = source.lines().find_map(|line| line.strip_prefix("// Fails on: ")).unwrap();
            let detail = match place.strip_prefix("line ") {
                Some(line) => format!("{}:{line}:", path.display()),
                None => format!("Board:     {place}"),
            };
            judge(&path).has_verdict(verdict, &[&detail]);
            unseen.retain(|&other| other != verdict);
        }
    }
    assert_eq!(unseen, [""; 0]);
}

fn sample(name: &str) -> Outcome {
    judge(Path::new(&format!("tests/fixtures/submissions/{name}.rs")))
}

#[test]
fn right_samples_are_accepted_with_a_note_of_what_to_change() {
    for (name, changes) in [
        ("ac_copied_from_a_page", Some("replace the no-break spaces")),
        ("ac_crate_import", Some("remove the `use` of `crate`")),
        ("ac_debug_prints", None),
        ("ac_free_function", Some("put the function in a plain `impl Solution`")),
        ("ac_markers_and_tests", None),
        ("ac_nested_module", Some("move the code out of `mod by_bfs`")),
        ("ac_own_struct_and_main", Some("remove `struct Solution`; remove `fn main`")),
        ("ac_parent_trait", Some("remove the `impl` of the parent's trait")),
    ] {
        let outcome = sample(name);
        outcome.has_verdict("Accepted", changes.as_slice());
        assert_eq!(outcome.stdout.lines().count(), 2 + changes.iter().count(), "{outcome:#?}");
    }
}

#[test]
fn wrong_samples_say_what_is_wrong() {
    sample("ce_other_name").has_verdict("Compile Error", &["no function named `sliding_puzzle`"]);
    sample("ce_site_crate").has_verdict("Compile Error", &["ce_site_crate.rs:2:", "Only std"]);
    sample("wa_stops_at_twenty").has_verdict(
        "Wrong Answer",
        &[
            "719 of 720 passed",
            "Board:     [[4,5,0],[1,2,3]]\nExpected:  21\nGot:       -1\n",
            "21. 5 left   [[1,2,3],[4,5,0]]",
        ],
    );
}

#[test]
fn names_comments_and_attributes_do_not_mislead_the_judge() {
    let source = format!(
        r##"#![deny(warnings)]
        #![forbid(unsafe_code)]
        use super::Solution;
        /* struct Solution; /* fn sliding_puzzle() {{ */ */
        const TEXT: (&str, &str, char, char) = ("fn main() {{ \"", r#"mod a {{ " "#, '{{', '\'');
        struct Board<'a>(&'a str);
        struct String;
        mod driver {{ pub(crate) fn run() -> usize {{ crate::KEYS }} }}
        use crate::driver::run;
        #[cfg(test)] pub struct Solution;
        #[cfg(test)] mod tests {{ #[test] fn sliding_puzzle() {{}} }}
        {TABLE} // no line end"##
    );
    let outcome = run_on(&["judge", "-"], source);
    outcome.has_verdict(
        "Accepted",
        &["LeetCode: remove the `use` of `crate` or `super`; remove the `#!"],
    );
}

#[test]
fn a_private_function_is_found_in_private_modules_of_a_utf16_file() {
    let private = TABLE.replace("pub fn", "fn");
    let source =
        format!("\u{feff}mod a {{ mod b {{ #[derive(Debug)] enum Solution {{}}\n{private} }} }}");
    let bytes: Vec<_> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    run_on(&["judge", "-"], bytes).has_verdict("Accepted", &["out of `mod b`"]);
}

#[test]
fn compile_errors_speak_of_the_users_file_alone() {
    let function = "impl Solution {\n    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {";
    for (source, detail) in [
        (format!("{function}\n0 }}\n"), "unclosed delimiter"),
        (format!("{function}\nSelf::helper(board) }} }}"), "<stdin>:3:7"),
        (format!("{function}\nHashSet::new().len() }} }}"), "1 + use std::collections::HashSet;"),
        (format!("{function}\n0 }} }}\n#[derive(Debug)]"), "<stdin>:4:1"),
        (format!("use crate::util::Grid;\n{function} 0 }} }}"), "1 | use crate::util::Grid;"),
        (format!("{function} 0 }} }}").replace("-> i32", "-> usize"), "another signature"),
        (format!("{function} 0 }} }}").replace("(board", "(&self, board"), "another signature"),
        (String::new(), "no function named `sliding_puzzle`"),
        (
            "class Solution:\n    def slidingPuzzle(self, board): return 0".into(),
            "only Rust is judged",
        ),
        (
            "class Solution { public: int slidingPuzzle(Grid& b) { return 0; } };".into(),
            "only Rust",
        ),
    ] {
        run_on(&["judge", "-"], &source).has_verdict("Compile Error", &[detail]);
    }
}

#[test]
fn chosen_cases_show_what_the_solution_prints() {
    let source =
        TABLE.replace("-> i32 {", "-> i32 { print!(\"saw {board:?}\"); dbg!(board.len());");
    run_on(&["judge", "-", "--case", "412/503", "--case=123/540"], source).has_verdict(
        "Accepted",
        &[
            "2 of 2 passed",
            "saw [[4, 1, 2], [5, 0, 3]]\n\nBoard:     [[1,2,3],[5,4,0]]",
            "[<stdin>:",
        ],
    );
}

#[test]
fn a_chosen_case_has_both_boards_if_the_function_does() {
    let path = "problems/sliding_puzzle_ii/rejected/wrong_answer_assumes_usual_goal.rs";
    run(&["judge", path, "--case", "283/104/765 123/804/765"]).has_verdict(
        "Wrong Answer",
        &["0 of 1", "Goal:      [[1,2,3],[8,0,4],[7,6,5]]\nExpected:  4"],
    );
}

#[test]
fn the_problem_is_named_where_the_file_leaves_doubt() {
    let both = format!("{TABLE} fn jigsaw_puzzle() {{}}");
    run_on(&["judge", "-"], both).refuses("--problem 773 or --problem 950");
    run_on(&["judge", "-", "--problem", "950"], TABLE)
        .has_verdict("Compile Error", &["no function named `jigsaw_puzzle`"]);
}
