//! `judge` and `compare` on a folder of attempts.

use std::fs;
use std::path::Path;

use crate::common::{command::*, *};

fn write(folder: &Path, name: &str, text: &str) {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), text).unwrap();
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn every_solution_is_taken_in_order_and_the_rest_is_passed_over() {
    let folder = empty_folder("attempts");
    for name in [
        "b/deep/one.rs",
        "a.rs",
        "target/built.rs",
        ".hidden/old.rs",
        "README.md",
        "package/src/more.rs",
    ] {
        write(&folder, name, TABLE);
    }
    write(&folder, "package/src/lib.rs", TABLE);
    write(&folder, "c.py", "def slidingPuzzle(board): return 1");
    write(&folder, "helper.py", "def other(): slidingPuzzle([])");
    write(&folder, "empty/notes.txt", "");
    write(&folder, "Solution.class", "\0");
    std::os::unix::fs::symlink("..", folder.join("b/loop")).unwrap();
    let here = |arguments: &[&str]| {
        finish(command(&[arguments, &[".", "--case=123405"]].concat()).current_dir(&folder), "")
    };
    let judged = here(&["judge"]);
    let names: Vec<_> =
        judged.answer().lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(names, ["./a.rs", "./b/deep/one.rs", "./c.py", "./package"]);
    assert_eq!(here(&["compare", "--no-variants", "--json"]).answer().lines().count(), 4);
    here(&["judge", "--language=python"]).has_verdict("Accepted", &["1 of 1"]);
    let beside_empty = here(&["judge", "empty"]);
    assert!(beside_empty.code == 2 && beside_empty.stdout.contains("c.py: "), "{beside_empty:#?}");
    here(&["judge", "--problem=950"]).refuses("a function named jigsaw_puzzle or jigsawPuzzle");
}

#[test]
#[ignore = "slow"]
fn a_folder_may_have_100_solutions_and_20000_files() {
    let folder = empty_folder("many");
    let show = || run(&["show", folder.to_str().unwrap()]);
    for number in 0..100 {
        write(&folder, &format!("{number}.rs"), TABLE);
    }
    show().refuses("has several solutions");
    write(&folder, "last.rs", TABLE);
    show().refuses("more than 100 solutions");

    let folder = empty_folder("many");
    for number in 1..20_000 {
        write(&folder, &number.to_string(), "");
    }
    show().refuses("has no solution");
    write(&folder, "last", "");
    show().refuses("or 20000 files");
}
