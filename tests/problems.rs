//! The catalogue against the folders, and the format of `examples.txt`.

use std::path::PathBuf;

use crate::common::*;

fn sorted<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut names: Vec<_> = names.collect();
    names.sort_unstable();
    names
}

fn stems(paths: &[PathBuf]) -> Vec<&str> {
    sorted(paths.iter().map(|path| stem(path)))
}

#[test]
fn every_folder_and_file_is_listed() {
    let mut folders = files_in(&project_path("problems"));
    folders.retain(|path| path.is_dir() && !path.ends_with("manual"));
    let hint = "src/catalogue.rs and src/variants.rs must list exactly what is under problems/";
    assert_eq!(stems(&folders), sorted(PROBLEMS.iter().map(|problem| problem.folder)), "{hint}");
    for problem in PROBLEMS {
        let files = files_in(&problem_path(problem, "accepted"));
        let listed = sorted(problem.variants.iter().map(|variant| variant.name));
        assert_eq!(stems(&files), listed, "{hint}");
        assert!(problem_path(problem, "README.md").is_file(), "{}", problem.folder);
    }
}

#[test]
fn every_variant_has_the_header_and_nothing_that_a_site_rejects() {
    for variant in PROBLEMS.iter().flat_map(|problem| problem.variants) {
        let mut lines = variant.source.lines();
        for start in ["// Idea: ", "// Time: ", "// Space: "] {
            assert!(lines.next().unwrap().starts_with(start), "{}: no {start:?}", variant.name);
        }
        for banned in ["#![", "//!", "fn main", "crate::", "use std::io", "struct Solution"] {
            assert!(!variant.source.contains(banned), "{} has {banned:?}", variant.name);
        }
    }
}

fn read(folder: &str, text: &str) -> Result<Vec<String>, String> {
    let problem = problem_in(folder);
    let describe = |example: examples::Example| {
        format!("{} {:?} {}", example.line, problem.arguments(example.query), example.answer)
    };
    Ok(examples::parse(problem, text)
        .map_err(|error| error.to_string())?
        .into_iter()
        .map(describe)
        .collect())
}

/// Users keep these files, so whatever this test reads must always be read.
#[test]
fn stored_examples_open_whole() {
    let text =
        "\u{feff}# mine\r\n\r\n[[1,2,3],[4,0,5]] -> 1\r\n123/540->-1 # odd\r4 1 2 5 0 3\u{a0}-> 5";
    assert_eq!(
        read("sliding_puzzle", text).unwrap(),
        ["3 [[[1,2,3],[4,0,5]]] 1", "4 [[[1,2,3],[5,4,0]]] -1", "5 [[[4,1,2],[5,0,3]]] 5"]
    );
    for line in
        ["[[2,8,3],[1,0,4],[7,6,5]] [[1,2,3],[8,0,4],[7,6,5]] -> 4", "283104765 123804765 -> 4"]
    {
        assert_eq!(
            read("sliding_puzzle_ii", line).unwrap(),
            ["1 [[[2,8,3],[1,0,4],[7,6,5]], [[1,2,3],[8,0,4],[7,6,5]]] 4"]
        );
    }
    assert_eq!(
        read("sliding_puzzle_iii", "123456708 -> YES\n123456870 -> \"no\"").unwrap(),
        ["1 [[[1,2,3],[4,5,6],[7,0,8]]] \"YES\"", "2 [[[1,2,3],[4,5,6],[8,7,0]]] \"NO\""]
    );
}

#[test]
fn an_unreadable_example_fails_with_its_line() {
    for (folder, line, cause) in [
        ("sliding_puzzle", "[[1,2,3],[4,0,5]] 1", "BOARD -> ANSWER"),
        ("sliding_puzzle", "[[1,2,3],[4,0,5]] ->", "not a number"),
        ("sliding_puzzle", "[[1,2,3],[4,0,5]] -> 1 2", "`1 2` is not a number"),
        ("sliding_puzzle", "[[1,2,3],[4,4,0]] -> 1", "4 is repeated"),
        ("sliding_puzzle", "[[1,2],[3,0]] -> 0", "is 2x2"),
        ("sliding_puzzle", "123405 123450 -> 1", "one case a line"),
        ("sliding_puzzle", "-> 1", "no board"),
        ("sliding_puzzle_ii", "123456780 -> 0", "two boards"),
        ("sliding_puzzle_iii", "123456780 -> 0", "YES or NO"),
    ] {
        let error = read(folder, &format!("# first\n\n{line}\n")).unwrap_err();
        assert!(error.starts_with("line 3: ") && error.contains(cause), "{line}: {error}");
    }
}
