//! The form of `compare`'s table. Its figures are for the benchmark to check, not a test.

use std::fs;

use crate::common::{command::*, *};

#[test]
#[ignore = "slow"]
fn files_join_the_table_and_failures_come_last() {
    let problem = problem_in("sliding_puzzle_iii");
    let folder = empty_folder("compare");
    let long_name = format!("{}&mine.rs", "long ".repeat(20));
    let copying = problem.variants[0]
        .source
        .replace("-> String {", "-> String { let matrix = std::hint::black_box(matrix.clone());");
    fs::write(folder.join(&long_name), copying).unwrap();
    fs::write(folder.join("broken.rs"), "fn jigsaw_puzzle() {}").unwrap();

    let outcome = finish(command(&["compare", "broken.rs", &long_name]).current_dir(folder), "");
    assert_eq!((outcome.code, &*outcome.stderr), (1, ""), "{outcome:#?}");
    let table: Vec<_> = outcome.stdout.lines().take_while(|line| !line.is_empty()).collect();
    let bars = |line: &str| line.chars().map(|character| character == '|').collect::<Vec<_>>();
    assert!(table.iter().all(|line| bars(line) == bars(table[0])), "{}", outcome.stdout);
    assert!(outcome.stdout.contains(&long_name.replace('&', "\\&")), "{}", outcome.stdout);

    let rows: Vec<Vec<_>> = table
        .iter()
        .map(|line| line.trim_matches('|').split('|').map(str::trim).collect())
        .collect();
    assert_eq!(rows.len(), 5);
    assert!(rows[1].iter().all(|rule| rule.trim_end_matches(':').bytes().all(|byte| byte == b'-')));
    assert_eq!(rows[2][2], "1.0x #");
    let memory_of = |name| &rows.iter().find(|row| row[0].ends_with(name)).unwrap()[7..];
    assert_eq!(memory_of("inversion_parity"), ["2", "39 B"]);
    assert_eq!(memory_of("\\&mine.rs")[0], "6");
    assert_eq!(rows[4], ["broken.rs", "", "Compile Error", "", "", "", "", "", ""]);
}

#[test]
fn files_for_different_problems_are_refused() {
    let first = "problems/sliding_puzzle/accepted/ida_star.rs";
    run(&["compare", first, "problems/sliding_puzzle_ii/accepted/ida_star.rs"])
        .refuses("--problem");
}

/// The first cell of each row, sorted.
fn names_in(table: &str) -> Vec<&str> {
    let mut names: Vec<_> =
        table.lines().skip(2).filter_map(|row| row.split('|').nth(1)).map(str::trim).collect();
    names.sort_unstable();
    names
}

#[test]
#[ignore = "slow"]
fn names_choose_the_variants_and_cases_choose_the_boards() {
    let outcome = run_on(&["compare", "a_star", "IDA-star", "-", "--case", "450/123"], TABLE);
    assert_eq!(names_in(outcome.answer()), ["\\<stdin>", "a_star", "ida_star"]);
    // No chosen case is easy or unsolvable.
    assert_eq!(outcome.stdout.matches(" - |").count(), 6, "{outcome:#?}");
    assert_eq!(names_in(run(&["compare", "cached_table"]).answer()), ["cached_table"]);
}

#[test]
#[ignore = "slow"]
fn a_file_gets_the_time_limit_and_the_further_cases_that_judge_gives() {
    let slow = starting_with(TABLE, "for _ in 0..1_000_000 { std::hint::black_box(0); }");
    let outcome = run_on(&["compare", "const_table", "-", "--time-limit=0.02"], slow);
    assert!(outcome.code == 1 && outcome.stdout.contains("Time Limit Exceeded"), "{outcome:#?}");
    let outcome = run(&[
        "compare",
        "ida_star",
        "tests/fixtures/submissions/wa_794_estimate_counts_the_blank.rs",
    ]);
    assert!(outcome.code == 1 && outcome.stdout.contains("Wrong Answer"), "{outcome:#?}");
}

#[test]
#[ignore = "slow"]
fn a_quick_file_is_judged_in_two_orders_and_timed_in_11_new_processes() {
    let starts = empty_folder("rounds");
    let note_start = format!(
        "static FIRST: std::sync::Once = std::sync::Once::new();
        let path = || std::path::Path::new({starts:?}).join(std::process::id().to_string());
        FIRST.call_once(|| std::fs::write(path(), \"\").unwrap());"
    );
    run_on(&["compare", "const_table", "-"], starting_with(TABLE, &note_start)).answer();
    assert_eq!(files_in(&starts).len(), 2 + 11);
}

#[test]
fn a_file_with_a_variants_name_is_the_file() {
    let folder = empty_folder("compare-namesake");
    fs::write(folder.join("a_star"), "\0").unwrap();
    finish(command(&["compare", "a_star"]).current_dir(folder), "").refuses("a_star is not text");
}

#[test]
#[ignore = "slow"]
fn a_file_that_fails_only_while_it_is_timed_says_so_and_how() {
    let tires =
        "static CALLS: std::sync::atomic::AtomicUsize = std::sync::atomic::AtomicUsize::new(0);
        assert!(CALLS.fetch_add(1, std::sync::atomic::Ordering::Relaxed) < 800, \"too *many*\");";
    let outcome = run_on(&["compare", "-", "--no-variants"], starting_with(TABLE, tires));
    let line = outcome.stdout.lines().find(|line| line.starts_with("- ")).unwrap();
    assert!(
        line.contains("Runtime Error. It passed every case, and then failed while it was timed.")
    );
    assert!(outcome.code == 1 && line.ends_with(r"too \*many\*"), "{outcome:#?}");
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn a_chart_replaces_the_older_one_only_once_it_is_whole() {
    let folder = empty_folder("older-chart");
    let (chart, older) = (folder.join("times.svg"), folder.join("older"));
    fs::write(&chart, "older").unwrap();
    // A write into the file itself would show through its second name.
    fs::hard_link(&chart, &older).unwrap();
    run(&["compare", "const_table", "--case=123405", "--chart", chart.to_str().unwrap()]).answer();
    assert_eq!(fs::read_to_string(older).unwrap(), "older");
    assert!(fs::read_to_string(chart).unwrap().starts_with("<svg"));
}
