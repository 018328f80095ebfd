//! Hints through `judge`. The rules have unit tests. The bugs and their hints are model-labelled.

use crate::common::{command::*, *};
use crate::languages::{Base, CPP, CRASH, JAVA, PYTHON};

const WRONG: &str = "Wrong Answer";
const FORGETS: &str = "does not remember the boards";
const ALONE: &str = "This case fails among the others, but it passes alone.";

#[test]
#[ignore = "needs Python"]
fn each_sample_gets_the_hint_for_its_bug() {
    for (file, fact, cause) in [
        ("float.py", "returns the wrong type, `float`,", "a division"),
        ("none_for_unsolvable.py", "right on every solvable board.", "the search runs out"),
        ("other_goal.py", "0 only for [[0,1,2],[3,4,5]]", "another goal"),
        ("stops_at_15.py", "up to 14 moves, and returns -1 for boards that need 16 or", "a limit"),
        ("shallow_copy.py", "some numbers that no path gives. For example,", "a shallow copy"),
        // It may pass alone by chance, which must not change its hint.
        ("astar_hash_order.rs", "always by an even number", "an estimate that is too high"),
    ] {
        run(&["judge", &format!("tests/fixtures/bugs/{file}")])
            .has_verdict(WRONG, &["\nHint: Your function ", fact, cause]);
    }
}

/// Judges a Rust solution that returns this expression, in which `moves` is the right answer.
fn returning(expression: &str) -> Outcome {
    let right = TABLE.replace("fn sliding_puzzle", "fn right");
    let wrong = format!(
        "impl Solution {{ pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {{
            let moves = Self::right(board.clone()); {expression} }} }}"
    );
    run_on(&["judge", "-"], right + &wrong)
}

#[test]
#[ignore = "slow"]
fn a_failure_that_shows_no_pattern_gets_no_hint() {
    let rejected = |name: &str| format!("problems/sliding_puzzle/rejected/{name}.rs");
    run(&["judge", &rejected("wrong_answer_start_never_tested"), "--case=123450"])
        .has_verdict(WRONG, &[])
        .lacks("Hint")
        .lacks("shortest path");
    returning("assert!(board[0] != [4, 5, 0] || moves >= 0); moves")
        .has_verdict(CRASH, &[])
        .lacks("Hint");
}

#[test]
#[ignore = "slow"]
fn a_stack_that_runs_out_on_an_easy_board_gets_a_hint() {
    returning(
        "if moves == 2 { std::hint::black_box(Self::sliding_puzzle(board)) + 1 } else { moves }",
    )
    .has_verdict(CRASH, &["out of stack on an easy board", FORGETS]);
}

#[test]
#[ignore = "slow"]
fn a_run_that_ends_early_says_so_and_the_sequels_get_hints_too() {
    returning("assert!(moves < 3); moves + 1").has_verdict(
        WRONG,
        &[
            "713 cases were not tried, because the run ended with Runtime Error on [[",
            "On the 6 boards that were tried, your function counts 1 too many",
        ],
    );
    let never = "fn jigsaw_puzzle(_: Vec<Vec<i32>>) -> String { \"NO\".into() }";
    run_on(&["judge", "-"], never)
        .has_verdict(WRONG, &["tried, your function returns \"NO\" for every"]);
}

#[test]
#[ignore = "slow"]
fn a_case_is_run_alone_three_times_and_then_after_earlier_ones() {
    let second_call =
        "static ONCE: std::sync::OnceLock<()> = std::sync::OnceLock::new(); ONCE.set(()).unwrap();";
    let processes = empty_folder("alone");
    let note_process = format!(
        "std::fs::write(std::path::Path::new({processes:?}).join(std::process::id().to_string()), \"\").unwrap();"
    );
    returning(&(note_process + second_call + "moves"))
        .has_verdict(CRASH, &["right when it is run alone, and fails after [[1,2,3],[4,5,0]]."]);
    // Two runs find the earlier case, and four rounds of two confirm it.
    assert_eq!(files_in(&processes).len(), 1 + 3 + 2 + 4 * 2);
}

#[test]
#[ignore = "slow"]
fn a_leak_is_no_search_that_forgets() {
    returning("std::hint::black_box(vec![0u8; 30 << 20]).leak(); moves")
        .has_verdict("Memory Limit Exceeded", &[ALONE])
        .lacks("--case");
}

/// `upward` is the change by which the blank never moves up, and `forgetting` is that by which the
/// search no longer remembers its boards.
fn check_language(base: Base, upward: (&str, &str), forgetting: (&str, &str)) {
    base.judge(&base.with(&[upward]), &[]).has_verdict(WRONG, &["the blank never moves up."]);
    base.judge(&base.with(&[forgetting]), &["--memory-limit=32"])
        .has_verdict("Memory Limit Exceeded", &["24 of 720", "on an unsolvable board", FORGETS]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn in_cpp() {
    check_language(CPP, ("{-1, 0}", "{1, 0}"), ("seen.insert(moved).second", "true"));
}

#[test]
#[ignore = "needs Python"]
fn in_python() {
    check_language(PYTHON, ("(-1, 0)", "(1, 0)"), ("seen.add(tuple(moved))", "pass"));
    let old = PYTHON.with(&[("Solution:", "Solution(object):")]);
    let dividing = old.replace("return moves", "return moves / 1");
    PYTHON.judge(&dividing, &["--case=123405"]).has_verdict(WRONG, &["looks like Python 2"]);
    let harmless = old.replace("return -1", "return -1 / 1");
    PYTHON.judge(&harmless, &["--case=123405"]).has_verdict("Accepted", &[]).lacks("Note");
    PYTHON
        .judge(&PYTHON.with(&[(PYTHON.body, "pass")]), &[])
        .has_verdict(WRONG, &["`NoneType`", "a missing `return`"]);
}

#[test]
#[ignore = "needs a JDK"]
fn in_java() {
    check_language(
        JAVA,
        ("{-1, 0}", "{1, 0}"),
        ("moves + 1) == null", "moves + 1) == null | true"),
    );
    // Java never ends this run by itself, so only our watch on the heap can give the verdict.
    let holding_a_full_heap = JAVA.after(
        "List<int[]> all = new LinkedList<>(); \
        try { while (true) all.add(new int[99]); } \
        catch (OutOfMemoryError full) { while (all.size() > 0) {} }",
    );
    JAVA.judge(&holding_a_full_heap, &["--memory-limit=32"])
        .has_verdict("Memory Limit Exceeded", &[]);
    let halving = JAVA.with(&[("public int sliding", "public double sliding")]);
    JAVA.judge(&halving, &[]).has_verdict(WRONG, &["the wrong type, `Double`"]);
}
