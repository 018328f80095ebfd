//! Each kind of bug gets its hint. The bugs and their right hints are model-labelled.

use crate::common::{command::*, *};
use crate::languages::{Base, CPP, CRASH, JAVA, PYTHON};

const WRONG: &str = "Wrong Answer";
const FORGETS: &str = "does not remember the boards";
const ALONE: &str = "This case passes alone.";

#[test]
#[ignore = "needs Python"]
fn each_sample_gets_the_hint_for_its_bug() {
    for (file, fact, cause) in [
        ("float.py", "returns the wrong type, `float`,", "a division"),
        ("never_finds_the_goal.py", "returns -1 for every board.", "goal test that is never true"),
        ("zero_for_unsolvable.py", "right on every solvable board.", "the search runs out"),
        ("none_for_unsolvable.py", "right on every solvable board.", "the search runs out"),
        ("start_never_tested.py", "wrong only on the solved board.", "start is never compared"),
        ("one_too_many.py", "1 too many on every solvable board.", "the count starts"),
        ("other_goal.py", "0 only for [[0,1,2],[3,4,5]]", "another goal"),
        ("stops_at_15.py", "up to 14 moves, and returns -1 for boards that need 16 or", "a limit"),
        ("depth_first.py", "always by an even number", "a stack"),
        ("astar_hash_order.rs", "always by an even number", "an estimate that is too high"),
        ("counts_boards.py", "by an odd number", "something other than moves"),
    ] {
        run(&["judge", &format!("tests/fixtures/bugs/{file}")])
            .has_verdict(WRONG, &["\nHint: Your function ", fact, cause]);
    }
    run(&["judge", "tests/fixtures/bugs/no_visited.py", "--memory-limit=32"]).has_verdict(
        "Memory Limit Exceeded",
        &["24 of 720", "out of memory on an unsolvable board", FORGETS],
    );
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
fn a_hint_asks_for_its_whole_pattern() {
    for (expression, hint) in [
        (
            "if moves > 0 { moves - 1 } else { moves }",
            "1 too few on every solvable board but the solved one",
        ),
        ("if moves > 9 { moves - 2 } else { moves }", "less than the fewest moves"),
        (
            "if moves > 20 { -1 } else { moves }",
            "up to 20 moves, and returns -1 for boards that need 21",
        ),
        ("if moves >= 0 { i32::MIN + moves } else { moves }", "counts 2147483648 too few"),
        ("7", "returns 7 for every board. The usual cause is a `return` that"),
    ] {
        returning(expression).has_verdict(WRONG, &[hint]);
    }
    for expression in
        ["if moves == 9 { -1 } else { moves }", "moves.min(0) - moves.signum().max(0)"]
    {
        returning(expression).has_verdict(WRONG, &[]).lacks("Hint");
    }
    run(&["judge", "problems/sliding_puzzle/rejected/memory_limit_exceeded_sparse_table.rs"])
        .lacks("Hint");
    run(&[
        "judge",
        "problems/sliding_puzzle/rejected/wrong_answer_start_never_tested.rs",
        "--case=123450",
    ])
    .has_verdict(WRONG, &[])
    .lacks("Hint")
    .lacks("shortest path");
    returning("assert!(board[0] != [4, 5, 0] || moves >= 0); moves")
        .has_verdict(CRASH, &[])
        .lacks("Hint");
}

#[test]
#[ignore = "slow"]
fn a_fault_gets_a_hint_on_an_easy_board_or_the_first_unsolvable_one() {
    let judge = |name: &str| {
        run(&["judge", &format!("problems/sliding_puzzle/rejected/{name}.rs"), "--time-limit=0.5"])
    };
    judge("runtime_error_empty_queue").has_verdict(CRASH, &["takes from an empty queue"]);
    judge("time_limit_exceeded_deepens_for_ever")
        .has_verdict("Time Limit Exceeded", &["out of time on an unsolvable board", FORGETS]);
    returning(
        "if moves == 2 { std::hint::black_box(Self::sliding_puzzle(board)) + 1 } else { moves }",
    )
    .has_verdict(CRASH, &["out of stack on an easy board", FORGETS]);
}

#[test]
#[ignore = "slow"]
fn a_run_that_ends_early_says_so_and_the_sequels_get_hints_too() {
    returning("assert!(moves < 3); moves + 1")
        .has_verdict(WRONG, &["On the 6 boards that were tried, your function counts 1 too many"]);
    let never = "fn jigsaw_puzzle(_: Vec<Vec<i32>>) -> String { \"NO\".into() }";
    run_on(&["judge", "-"], never)
        .has_verdict(WRONG, &["tried, your function returns \"NO\" for every"]);
    run(&[
        "judge",
        "problems/sliding_puzzle_ii/rejected/wrong_answer_estimate_counts_the_blank.rs",
    ])
    .has_verdict(WRONG, &["always by an even number"]);
}

#[test]
#[ignore = "slow"]
fn a_case_is_run_alone_three_times() {
    let second_call =
        "static ONCE: std::sync::OnceLock<()> = std::sync::OnceLock::new(); ONCE.set(()).unwrap();";
    let processes = empty_folder("alone");
    let note_process = format!(
        "std::fs::write(std::path::Path::new({processes:?}).join(std::process::id().to_string()), \"\").unwrap();"
    );
    returning(&(note_process + second_call + "moves")).has_verdict(CRASH, &[ALONE]);
    assert_eq!(files_in(&processes).len(), 1 + 3);
}

/// `forgetting` is the change by which the search no longer remembers its boards.
fn check_language(base: Base, forgetting: (&str, &str)) {
    base.judge(&base.with(&[("return moves", "return moves + 1")]), &[])
        .has_verdict(WRONG, &["1 too many on every solvable board."]);
    base.judge(&base.with(&[forgetting]), &["--memory-limit=32"])
        .has_verdict("Memory Limit Exceeded", &["24 of 720", FORGETS]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn in_cpp() {
    check_language(CPP, ("seen.insert(moved).second", "true"));
}

#[test]
#[ignore = "needs Python"]
fn in_python() {
    check_language(PYTHON, ("seen.add(tuple(moved))", "pass"));
    PYTHON
        .judge(&PYTHON.with(&[(PYTHON.body, "pass")]), &[])
        .has_verdict(WRONG, &["`NoneType`", "a missing `return`"]);
}

#[test]
#[ignore = "needs a JDK"]
fn in_java() {
    check_language(JAVA, ("moves + 1) == null", "moves + 1) == null | true"));
    JAVA.judge(&JAVA.after("for (List<String> all = new LinkedList<>(); all.add(\"\" + all.size()); ) new String(new char[99]);"), &["--time-limit=10"])
        .has_verdict("Memory Limit Exceeded", &[]);
    let halving = JAVA.with(&[("public int sliding", "public double sliding")]);
    JAVA.judge(&halving, &[]).has_verdict(WRONG, &["the wrong type, `Double`"]);
}
