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
        "node_modules/theirs.rs",
        "venv/lib/theirs.rs",
        "README.md",
        "package/src/more.rs",
    ] {
        write(&folder, name, TABLE);
    }
    write(&folder, "package/src/lib.rs", TABLE);
    write(&folder, "c.py", "def slidingPuzzle(board): return 1");
    write(&folder, "helper.py", "def other(): slidingPuzzle([])");
    write(&folder, "d.js", "var slidingPuzzle = function(board) { return 1; };");
    write(&folder, "venv/pyvenv.cfg", "");
    write(&folder, "empty/notes.txt", "");
    write(&folder, "Solution.class", "\0");
    std::os::unix::fs::symlink("..", folder.join("b/loop")).unwrap();
    let here = |arguments: &[&str]| {
        finish(command(&[arguments, &[".", "--case=123405"]].concat()).current_dir(&folder), "")
    };
    let judged = here(&["judge"]);
    let names: Vec<_> = judged.stdout.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(names, ["./a.rs", "./b/deep/one.rs", "./c.py", "./package", "4 of 4 Accepted"]);
    let note = "note: 2 source files were passed over: ./d.js and ./helper.py. A solution is a .rs";
    assert!(judged.code == 0 && judged.stderr.starts_with(note), "{judged:#?}");
    let compared = here(&["compare", "--no-variants", "--json", "--language=python"]);
    assert!(compared.stdout.lines().count() == 1 && compared.stderr.contains("./helper.py"));
    let alone = here(&["judge", "--language=python"]);
    assert!(alone.stdout.starts_with("Accepted\n1 of 1"), "{alone:#?}");
    assert!(alone.stderr.ends_with("note: the folder's one solution is ./c.py.\n"), "{alone:#?}");
    let beside_empty = here(&["judge", "empty", "--language=python"]);
    assert!(beside_empty.code == 2 && beside_empty.stdout.contains("c.py: "), "{beside_empty:#?}");
    here(&["judge", "--problem=950"]).refuses("a function named jigsaw_puzzle or jigsawPuzzle");
}

#[test]
fn of_many_files_that_are_passed_over_the_10_nearest_are_named() {
    let folder = empty_folder("other-problems");
    for number in 10..22 {
        write(&folder, &format!("{number}.py"), "def twoSum(): pass");
    }
    write(&folder, "zoe.py", "def slidngPuzzle(board): pass");
    write(&folder, "one.rs", TABLE);
    write(&folder, "two.rs", TABLE);
    let notes = finish(command(&["show", "."]).current_dir(&folder), "").stderr.replace('\\', "/");
    assert!(notes.contains("13 source files were passed over: ./zoe.py, ./10.py, "), "{notes}");
    assert!(notes.contains("./18.py and 3 more."), "{notes}");
}

#[test]
#[cfg(unix)]
fn a_folder_that_cannot_be_read_is_named() {
    use std::os::unix::{fs::PermissionsExt, process::CommandExt};
    use std::process::{self, Command};

    // Root may read anything, so another user runs a copy of the command in a public folder.
    let folder = Path::new("/tmp").join(format!("sliding-puzzle-locked-{}", process::id()));
    write(&folder, "class/locked/one.rs", TABLE);
    let copied = Command::new("cp").arg(command(&[]).get_program()).arg(&folder).status();
    assert!(copied.unwrap().success());
    let locked = folder.join("class/locked");
    fs::set_permissions(&locked, fs::Permissions::from_mode(0o000)).unwrap();
    let [itself, around] = ["class/locked", "class"].map(|path| {
        let mut judge = piped(Command::new(folder.join("sliding-puzzle")));
        if locked.read_dir().is_ok() {
            judge.uid(65534);
        }
        finish(judge.args(["judge", path]).current_dir(&folder), "")
    });
    fs::set_permissions(&locked, fs::Permissions::from_mode(0o700)).unwrap();
    fs::remove_dir_all(&folder).unwrap();
    itself.refuses("error: class/locked is unreadable: Permission denied");
    assert!(around.stderr.starts_with("note: class/locked is unreadable"), "{around:#?}");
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
    show().refuses("more than 100 solutions;");

    let folder = empty_folder("many");
    for number in 1..20_000 {
        write(&folder, &number.to_string(), "");
    }
    show().refuses("has no solution");
    write(&folder, "last", "");
    show().refuses("more than 20000 files;");
}

#[test]
fn an_archive_or_a_notebook_given_by_name_is_told_what_to_do() {
    let folder = empty_folder("containers");
    for (name, advice) in [("class.ZIP", "Unpack"), ("a.tar.gz", "Unpack"), ("a.ipynb", "Export")] {
        write(&folder, name, "PK\u{3}\u{4}\0");
        finish(command(&["judge", name]).current_dir(&folder), "").refuses(advice);
    }
}
