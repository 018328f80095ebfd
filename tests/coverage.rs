//! How far the judge takes a 3x3 solution. `orders.rs` has the second order of 2x3.

use crate::common::{command::*, *};

const IDA_STAR: &str = include_str!("../problems/sliding_puzzle_ii/accepted/ida_star.rs");
const CACHED_TABLE: &str = include_str!("../problems/sliding_puzzle_ii/accepted/cached_table.rs");
const BFS: &str = include_str!("../problems/sliding_puzzle_ii/accepted/bfs.rs");

/// The source, running this code on every call after the required ones.
fn later(source: &str, code: &str) -> String {
    let counter =
        "static CALLS: std::sync::atomic::AtomicUsize = std::sync::atomic::AtomicUsize::new(0);
        let call = CALLS.fetch_add(1, std::sync::atomic::Ordering::Relaxed);";
    // The further cases have a process of their own, which starts with no solved board.
    let is_later = "static LATER: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
        if *LATER.get_or_init(|| init_state != final_state)";
    starting_with(source, &format!("{counter} {is_later} {{ {code} }}"))
}

#[test]
fn the_examples_are_among_the_required_cases() {
    let problem = problem_in("sliding_puzzle_ii");
    let required = cases::required(problem).unwrap();
    for example in examples::load(problem).unwrap() {
        assert!(required.iter().any(|case| case.query == example.query), "line {}", example.line);
    }
}

#[test]
fn an_unsolvable_case_follows_the_easy_ones() {
    for problem in PROBLEMS {
        let required = cases::required(problem).unwrap();
        let hard = required.iter().skip_while(|case| case.distance.is_some_and(|moves| moves <= 5));
        assert_eq!(hard.map(|case| case.distance).take(2).collect::<Vec<_>>(), [None, Some(6)]);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn slow_wrong_cases_of_one_kind_do_not_take_all_the_time_after_a_wrong_answer() {
    let bug = "if init_state == final_state { burn(300); return -1; }";
    run_on(&["judge", "-"], starting_with(IDA_STAR, bug) + BURN)
        .has_verdict("Wrong Answer", &["cases were not tried", "is wrong only"])
        .lacks("\n0 of");
}

#[test]
#[ignore = "slow"]
fn a_plain_search_that_is_wrong_on_one_further_board_in_25_is_caught_with_its_prints() {
    let bug = "let key = init_state.concat().iter().fold(0, |key, tile| 9 * key + tile);
        if key % 25 == 0 { println!(\"{init_state:?}\"); return -2; }";
    let outcome = run_on(&["judge", "-"], later(BFS, bug));
    outcome.has_verdict("Wrong Answer", &["further cases"]);
    let after = |label| {
        outcome.stdout.split(label).nth(1).unwrap().lines().next().unwrap().replace(' ', "")
    };
    assert_eq!(after("Board:"), after("Printed:\n"));
}

#[test]
#[ignore = "slow"]
fn running_out_of_time_or_filling_a_cache_in_the_further_cases_is_no_failure() {
    let leak = "std::hint::black_box(Vec::<u8>::with_capacity(100 << 10).leak());";
    run_on(&["judge", "-"], later(IDA_STAR, leak))
        .has_verdict("Accepted", &["further cases", "not every board. --all runs all 362880"]);
}

#[test]
#[ignore = "slow"]
fn a_further_case_may_still_crash_or_hang() {
    run_on(&["judge", "-"], later(IDA_STAR, "assert!(call < 9);"))
        .has_verdict("Runtime Error", &["10 further"]);
    run_on(&["judge", "-", "--all", "--time-limit=0.5"], later(IDA_STAR, "while call == 9 {}"))
        .has_verdict("Time Limit Exceeded", &["One case may take 0.5 s"]);
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn the_further_cases_get_5_seconds_and_each_ten_times_the_slowest_required_one() {
    let slow_first = "static FIRST: std::sync::Once = std::sync::Once::new();
        FIRST.call_once(|| burn(200));";
    let judge = |code| {
        let source = starting_with(&later(IDA_STAR, code), slow_first) + BURN;
        run_on(&["judge", "-", "--time-limit=1"], source)
    };
    judge("burn(1400);").has_verdict("Accepted", &[" 4 further cases"]);
    judge("burn(2500);").has_verdict("Time Limit Exceeded", &[]);
}

#[test]
#[ignore = "slow"]
fn all_runs_every_start() {
    // Each start toward the usual goal leaves its mark, and the last of them fails.
    let required = cases::required(problem_in("sliding_puzzle_ii")).unwrap();
    let usual = Size::new(3, 3).usual_goal();
    let left = 362_880 - required.iter().filter(|case| case.query.goal == usual).count();
    let count = format!(
        "static STARTS: std::sync::Mutex<std::collections::BTreeSet<Vec<i32>>> =
            std::sync::Mutex::new(std::collections::BTreeSet::new());
        let mut starts = STARTS.lock().unwrap();
        let is_usual = final_state.concat() == [1, 2, 3, 4, 5, 6, 7, 8, 0];
        if is_usual && starts.insert(init_state.concat()) && starts.len() == {left} {{ return 99; }}"
    );
    run_on(&["judge", "-", "--all"], starting_with(CACHED_TABLE, &count))
        .has_verdict("Wrong Answer", &["Got:       99"]);
    let parity = problem_in("sliding_puzzle_iii").variants[0].source;
    run_on(&["judge", "-", "--all"], parity).has_verdict(
        "Accepted",
        &["362880 of 362880 passed", "Note: these include all 362880 starts"],
    );
}
