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

fn judge(path: &Path) -> Outcome {
    run(&["judge", path.to_str().unwrap()])
}

#[test]
#[ignore = "slow"]
fn every_accepted_file_is_accepted() {
    for problem in PROBLEMS {
        // Each 3x3 variant has its own test on the sample, and `coverage.rs` takes some further.
        let hardest = cases::sample(problem).into_iter().rfind(|case| case.distance.is_some());
        let case = format!("--case={}", arguments_text(problem, hardest.unwrap().query));
        let (flags, scope): (&[&str], _) =
            if cases::is_exhaustive(problem) { (&[], "720 of 720") } else { (&[&case], "1 of 1") };
        for path in files_in(&problem_path(problem, "accepted")) {
            run(&[&["judge", path.to_str().unwrap()], flags].concat())
                .has_verdict("Accepted", &[scope, "Time", "peak heap"]);
        }
    }
}

/// A rejected file's verdict, and what the report must say about where it fails.
fn expectation(path: &Path) -> (&'static str, String) {
    let is_prefix = |name: &&str| stem(path).starts_with(&name.to_lowercase().replace(' ', "_"));
    let verdict = VERDICTS.into_iter().find(is_prefix).expect("a verdict starts the name");
    let source = fs::read_to_string(path).unwrap();
    let place = source.lines().find_map(|line| line.strip_prefix("// Fails on: ")).unwrap();
    let detail = match place.strip_prefix("line ") {
        Some(line) => format!("{}:{line}:", path.display()),
        // Which of those is shown depends on how many there is time for.
        None if place == "further cases" => place.to_owned(),
        None => format!("Board:     {place}"),
    };
    (verdict, detail)
}

/// Words of each rejected file's hint, or `None` if it must get none.
const HINTS: [(&str, Option<&str>); 10] = [
    ("compile_error_moved_board", None),
    ("memory_limit_exceeded_sparse_table", None),
    ("runtime_error_empty_queue", Some("takes from an empty queue")),
    ("time_limit_exceeded_deepens_for_ever", Some("out of time on an unsolvable board")),
    ("wrong_answer_start_never_tested", Some("the start is never compared with the goal")),
    ("wrong_answer_stops_at_a_known_board", Some("right when it is run alone, and wrong after")),
    ("wrong_answer_stops_at_depth_20", Some("a limit on the depth")),
    ("wrong_answer_assumes_usual_goal", Some("a goal that is fixed in the code")),
    ("wrong_answer_estimate_counts_the_blank", Some("an estimate that is too high")),
    ("wrong_answer_counts_the_blank", Some("counts the blank as a tile")),
];

#[test]
#[ignore = "slow"]
fn every_rejected_file_gets_its_verdict_on_its_board_and_its_hint() {
    for path in PROBLEMS.iter().flat_map(|problem| files_in(&problem_path(problem, "rejected"))) {
        let (verdict, detail) = expectation(&path);
        let (_, words) =
            HINTS.iter().find(|(name, _)| *name == stem(&path)).expect("HINTS lists it");
        let report = judge(&path);
        let hint = report
            .has_verdict(verdict, &[&detail])
            .stdout
            .lines()
            .find(|line| line.starts_with("Hint: "));
        match words {
            Some(words) => assert!(hint.is_some_and(|hint| hint.contains(words)), "{report:#?}"),
            None => assert_eq!(hint, None),
        }
    }
}

/// One test for each verdict, so that they run side by side.
mod verdict {
    use super::*;

    fn check(name: &str, flags: &[&str]) {
        let path = problem_path(&PROBLEMS[0], &format!("rejected/{name}.rs"));
        let (verdict, detail) = expectation(&path);
        run(&[&["judge", path.to_str().unwrap()], flags].concat()).has_verdict(verdict, &[&detail]);
    }

    #[test]
    fn accepted() {
        run_on(&["judge", "-"], TABLE).has_verdict("Accepted", &["720 of 720", "peak heap 0 B"]);
    }

    #[test]
    fn wrong_answer() {
        check("wrong_answer_stops_at_depth_20", &[]);
    }

    #[test]
    fn runtime_error() {
        check("runtime_error_empty_queue", &[]);
    }

    #[test]
    fn time_limit_exceeded() {
        check("time_limit_exceeded_deepens_for_ever", &["--case=213/450", "--time-limit=0.1"]);
    }

    #[test]
    fn memory_limit_exceeded() {
        check("memory_limit_exceeded_sparse_table", &[]);
    }

    #[test]
    fn compile_error() {
        check("compile_error_moved_board", &[]);
    }
}

fn sample(name: &str) -> Outcome {
    judge(Path::new(&format!("tests/fixtures/submissions/{name}.rs")))
}

#[test]
#[ignore = "slow"]
fn right_samples_are_accepted_with_a_note_only_where_one_is_needed() {
    let notes = [
        ("ac_950_edition_2018", "all 362880 starts"),
        ("ac_dbg_in_the_loop", "Output Limit Exceeded"),
        (
            "ac_imports_io",
            "line 1 may not compile on LeetCode, which is reported to have Rust 1.88.0",
        ),
        ("ac_newer_than_the_site", "line 4 would not compile on LeetCode"),
        ("ac_overflows_in_debug", "line 12 overflows"),
        (
            "ac_two_solutions",
            "on line 5 was judged, and not `Solution2::sliding_puzzle` on line 24",
        ),
    ];
    for path in right_samples() {
        let note = notes.iter().find(|(name, _)| *name == stem(&path)).map(|(_, note)| *note);
        let outcome = judge(&path);
        outcome.has_verdict("Accepted", note.as_slice());
        let problem_lines = usize::from(stem(&path).contains("950"));
        let lines = 2 + problem_lines + note.iter().count();
        assert_eq!(outcome.stdout.lines().count(), lines, "{outcome:#?}");
    }
}

#[test]
#[ignore = "slow"]
fn wrong_samples_say_what_is_wrong() {
    sample("ce_other_name").has_verdict("Compile Error", &["no function named `sliding_puzzle`"]);
    sample("ce_site_crate").has_verdict("Compile Error", &["ce_site_crate.rs:2:", "Only std"]);
    sample("wa_unused_variable")
        .has_verdict("Wrong Answer", &["unused variable: `steps`", "variable.rs:14:21"]);
    sample("wa_right_one_in_a_module")
        .has_verdict("Wrong Answer", &["`sliding_puzzle` on line 2 was judged"]);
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
#[ignore = "slow"]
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
    run_on(&["judge", "-"], source).has_verdict("Accepted", &[]);
}

#[test]
#[ignore = "slow"]
fn a_private_function_is_found_in_private_modules_of_a_utf16_file() {
    let private = TABLE.replace("pub fn", "fn");
    let source =
        format!("\u{feff}mod a {{ mod b {{ #[derive(Debug)] enum Solution {{}}\n{private} }} }}");
    let bytes: Vec<_> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    run_on(&["judge", "-"], bytes).has_verdict("Accepted", &[]);
}

#[test]
#[ignore = "slow"]
fn compile_errors_speak_of_the_users_file_alone() {
    let function = "impl Solution {\n    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {";
    for (source, detail) in [
        (format!("{function}\n0 }}\n"), "unclosed delimiter"),
        (format!("{function}\nSelf::helper(board) }} }}"), "<stdin>:3:7"),
        (format!("{function}\nHashSet::new().len() }} }}"), "use std::collections::HashSet;"),
        (format!("{function}\n0 }} }}\n#[derive(Debug)]"), "<stdin>:4:1"),
        (
            format!("use crate::util::Grid;\n{function} Grid::solve(board) }} }}"),
            "1 | use crate::util::Grid;",
        ),
        (format!("{function} 0 }} }}").replace("-> i32", "-> usize"), "another signature"),
        (format!("{function} 0 }} }}").replace("(board", "(&self, board"), "another signature"),
        (String::new(), "no function named `sliding_puzzle`"),
        (
            format!("struct Solution; {function} 0 }} }}").replace("Solution", "Puzzle"),
            "has `sliding_puzzle` on `Puzzle`",
        ),
        (
            format!(
                "#[global_allocator]\nstatic A: std::alloc::System = std::alloc::System;\n{TABLE}"
            ),
            "<stdin>:2: the file has its own `#[global_allocator]`",
        ),
        ("func slidingPuzzle(board [][]int) int { return 0 }".into(), "Rust, C++, Python, Java"),
    ] {
        run_on(&["judge", "-"], &source).has_verdict("Compile Error", &[detail]);
    }
}

#[test]
#[ignore = "slow"]
fn a_solution_in_two_files_is_told_that_a_site_takes_one() {
    for (opening, code) in [("mod util;", "util::start();"), ("", "include!(\"util.rs\");")] {
        let report = run_on(&["judge", "-"], format!("{opening}\n{}", starting_with(TABLE, code)));
        assert!(report.code == 1 && report.stdout.contains("A site takes one file"), "{report:#?}");
        report.lacks("sliding-puzzle-").lacks("create file");
    }
}

#[test]
#[ignore = "slow"]
fn a_wrong_answer_shows_the_first_three_warnings() {
    let source = starting_with(TABLE, "let (a, b, c, d) = (1, 2, 3, 4); if true { return -2; }");
    run_on(&["judge", "-"], source).has_verdict("Wrong Answer", &["`c`", "... and 1 more"]);
}

#[test]
#[ignore = "slow"]
fn chosen_cases_show_what_the_solution_prints() {
    let source = starting_with(TABLE, "print!(\"saw {board:?}\"); dbg!(board.len());");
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
#[ignore = "slow"]
fn a_chosen_case_has_both_boards_if_the_function_does() {
    let path = "problems/sliding_puzzle_ii/rejected/wrong_answer_assumes_usual_goal.rs";
    run(&["judge", path, "--case", "283/104/765 123/804/765"]).has_verdict(
        "Wrong Answer",
        &["0 of 1", "Goal:      [[1,2,3],[8,0,4],[7,6,5]]\nExpected:  4"],
    );
}

#[test]
#[ignore = "slow"]
fn the_problem_is_named_where_the_file_leaves_doubt() {
    let both = format!("{TABLE} fn jigsaw_puzzle() {{}}");
    run_on(&["judge", "-"], both).refuses("--problem 773 or --problem 950");
    run_on(&["judge", "-", "--problem", "950"], TABLE)
        .has_verdict("Compile Error", &["no function named `jigsaw_puzzle`"]);
}

#[test]
#[ignore = "slow"]
fn prints_are_cut_at_20_lines_and_for_a_chosen_case_at_4_mib() {
    let source = starting_with(
        TABLE,
        "for line in 1..2000 { println!(\"#{line}\"); } if true { return -2; }",
    );
    run_on(&["judge", "-"], &source).has_verdict("Wrong Answer", &["  #20\n  ... (cut)"]);
    run_on(&["judge", "-", "--case=123450"], &source)
        .has_verdict("Wrong Answer", &["  #1999\n"])
        .lacks("(cut)")
        .lacks("To run this case alone");
    for (bytes, middle) in
        [(4_000_000, "xx"), (5_000_000, "x\n  ... (805707 bytes are left out here)\n  x")]
    {
        let code = format!("println!(\"first{{}}last\", \"x\".repeat({bytes}));");
        let outcome = run_on(&["judge", "-", "--case=123450"], starting_with(TABLE, &code));
        outcome.has_verdict("Accepted", &["  firstx", middle, "xlast\n"]);
        assert_eq!(outcome.stdout.matches("left out").count(), usize::from(middle != "xx"));
    }
}

#[test]
#[ignore = "slow"]
fn a_mib_of_prints_gets_a_note() {
    let printing = |bytes| {
        run_on(&["judge", "-"], starting_with(TABLE, &format!("print!(\"{{:{bytes}}}\", 1);")))
    };
    printing(1450).has_verdict("Accepted", &[]).lacks("Note");
    printing(1460).has_verdict("Accepted", &["Note: the solution printed 1.0 MiB"]);
}

#[test]
#[ignore = "slow"]
fn files_that_only_a_cautious_cut_leaves_right_are_accepted() {
    let in_markers =
        format!("// @lc code=start\n{}// @lc code=end", starting_with(TABLE, "SEEN.with(|_| ());"));
    for (source, note) in [
        (
            format!(
                "#[derive(Default)] struct Solution;\n{}",
                starting_with(TABLE, "Self::default();")
            ),
            "line 1 would not compile on LeetCode",
        ),
        (format!("struct Solution {{ moves: i32 }}\n{TABLE}"), "Give your type another name"),
        (
            format!("thread_local! {{ static SEEN: u8 = 0; }}\n{in_markers}"),
            "line 1 is outside the editor's markers",
        ),
        (
            format!("#![allow(overflowing_literals)]\nconst BYTE: u8 = 256;\n{TABLE}"),
            "line 2 would not compile on LeetCode",
        ),
        (
            format!(
                "macro_rules! declare {{ ($name:ident) => {{ struct $name; }} }} declare!(Solution);\n{TABLE}"
            ),
            "720",
        ),
        (
            format!(
                "use std::io::Read;\n{}\nfn main() {{}}",
                starting_with(TABLE, "[0u8].take(1);").replace("[0u8]", "std::io::empty()")
            ),
            "720",
        ),
    ] {
        run_on(&["judge", "-"], source).has_verdict("Accepted", &[note]);
    }
}

#[test]
#[ignore = "slow"]
fn an_overflow_inside_std_or_behind_a_catch_gets_its_line() {
    for code in [
        "std::hint::black_box([200u8, board.len() as u8 + 99].iter().sum::<u8>());",
        "std::panic::catch_unwind(|| std::hint::black_box(0usize) - 1).unwrap();",
    ] {
        run_on(&["judge", "-"], starting_with(TABLE, code))
            .has_verdict("Accepted", &["line 16 overflows"]);
    }
}

#[test]
#[ignore = "slow"]
fn a_chosen_3x3_case_is_the_only_one_that_runs() {
    let path = "problems/sliding_puzzle_iii/accepted/inversion_parity.rs";
    run(&["judge", path, "--case=123456708"])
        .has_verdict("Accepted", &["\n1 of 1 passed"])
        .lacks("Note");
}

#[test]
#[ignore = "slow"]
fn the_next_step_has_the_goal_and_every_flag() {
    let path = "problems/sliding_puzzle_ii/rejected/wrong_answer_assumes_usual_goal.rs";
    let flags = "--problem 794 --language rust --time-limit 99 --memory-limit 300";
    let report = run(&[&["judge", path], &shell_words(flags)[..]].concat());
    let ending = format!(" judge {path} {flags} --case 025/673/148 --case 025/673/148\n");
    assert!(report.stdout.ends_with(&ending), "{report:#?}");
}
