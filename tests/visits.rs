//! Counts the boards that each search visits, for the table on the problem's page.

use std::fs;

use crate::common::{command::*, *};

const BOARDS: [&str; 3] = ["412/503", "450/123", "123/540"];

/// A copy of the variant that prints a `§` each time that it starts to try a board's moves.
fn counting(source: &str) -> String {
    let is_loop = |line: &&str| line.contains(" in NEIGHBOURS[") || line.contains(" in DIRECTIONS");
    let [moves_loop] = source.lines().filter(is_loop).collect::<Vec<_>>()[..] else {
        panic!("not one loop")
    };
    source.replace(moves_loop, &format!("print!(\"§\"); {moves_loop}"))
}

#[test]
#[ignore = "slow"]
fn the_page_has_each_searchs_count() {
    let page = fs::read_to_string(problem_path(&PROBLEMS[0], "searches.md")).unwrap();
    for variant in PROBLEMS[0].variants.iter().filter(|variant| variant.name != "const_table") {
        let report = run_on(&["judge", "-", "--case", &BOARDS.join(" ")], counting(variant.source));
        let cases = report.answer().split("Board:").skip(1);
        let counts: Vec<_> = cases.map(|case| case.matches('§').count().to_string()).collect();
        let row = format!("| `{}` | {} |", variant.name, counts.join(" | "));
        assert!(page.contains(&row) && !report.stdout.contains("..."), "{row}");
    }
}
