//! The form of `compare`'s table. Its figures are for the benchmark to check, not a test.

use std::fs;

use crate::common::{command::*, *};

#[test]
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
    assert!(table[0].chars().count() <= 120, "{}", outcome.stdout);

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
