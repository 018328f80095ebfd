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
fn every_solution_is_taken_in_order_and_every_other_file_is_named() {
    let folder = empty_folder("attempts");
    for name in [
        "b/deep/one.rs",
        "a.rs",
        "target/built.rs",
        ".hidden/old.rs",
        "node_modules/theirs.rs",
        "venv/lib/theirs.rs",
        "README.md",
        "f.py.txt",
        "no_extension",
        "b/late.zip",
        "e.ipynb",
        "javafx/util/Pair.java",
        "package/src/more.rs",
    ] {
        write(&folder, name, TABLE);
    }
    write(&folder, "package/src/lib.rs", TABLE);
    write(&folder, "package/Cargo.toml", "");
    write(&folder, "package/Cargo.lock", "");
    write(&folder, "c.py", "def slidingPuzzle(board): return 1");
    write(&folder, "helper.py", "def other(): slidingPuzzle([])");
    write(&folder, "d.js", "var slidingPuzzle = function(board) { return 1; };");
    write(&folder, "venv/pyvenv.cfg", "");
    write(&folder, "empty/notes.txt", "");
    write(&folder, "Solution.pdf", "\0");
    write(&folder, "Solution.class", "\0slidingPuzzle");
    write(&folder, "__pycache__/c.cpython-311.pyc", "\0");
    write(&folder, "package/src/main.rs", "fn main() { println!(\"a puzzle\"); }");
    std::os::unix::fs::symlink("..", folder.join("b/loop")).unwrap();
    let here = |arguments: &[&str]| {
        finish(command(&[arguments, &[".", "--case=123405"]].concat()).current_dir(&folder), "")
    };
    let (judged, total) = (here(&["judge"]), "5 of 5 Accepted, 9 files not judged");
    let names: Vec<_> = judged.stdout.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(
        names,
        ["./a.rs", "./b/deep/one.rs", "./c.py", "./package", "./package/src/more.rs", total]
    );
    let notes = [
        "note: 1 archive was not judged: ./b/late.zip. Unpack",
        "note: 1 notebook was not judged: ./e.ipynb. Export",
        "note: 3 text files were not judged: ./README.md, ./f.py.txt and ./no_extension. Such",
        "note: 2 source files were not judged: ./d.js and ./helper.py. A solution is a .rs",
        "note: 2 other files were not judged: ./Solution.pdf and ./empty/notes.txt. Such",
    ];
    let lines: Vec<_> = judged.stderr.lines().collect();
    assert!(judged.code == 0 && lines.len() == notes.len(), "{judged:#?}");
    assert!(lines.iter().zip(notes).all(|(line, note)| line.starts_with(note)), "{judged:#?}");
    let objects = here(&["judge", "--json"]);
    let archive = r#"{"name":"./b/late.zip","language":null,"problem":null,"verdict":null,"passed":null,"cases":null,"notes":[],"failure":null,"error":"./b/late.zip was not judged. Unpack"#;
    assert!(objects.stdout.contains(archive), "{objects:#?}");
    assert_eq!((objects.code, objects.stdout.lines().count()), (0, 5 + 9));
    let compared = here(&["compare", "--no-variants", "--json", "--language=python"]);
    assert!(compared.stdout.lines().count() == 1 + 13 && compared.stderr.contains("./helper.py"));
    let alone = here(&["judge", "--language=python"]);
    assert!(alone.stdout.starts_with("Accepted\n1 of 1"), "{alone:#?}");
    assert!(alone.stdout.ends_with("\n1 of 1 Accepted, 13 files not judged\n"), "{alone:#?}");
    assert!(alone.stderr.ends_with("note: the folder's one solution is ./c.py.\n"), "{alone:#?}");
    let beside_empty = here(&["judge", "empty", "--language=python"]);
    assert!(beside_empty.code == 2 && beside_empty.stdout.contains("c.py: "), "{beside_empty:#?}");
    let none = here(&["judge", "--problem=950"]);
    assert!(
        none.code == 2 && none.stdout.is_empty() && none.stderr.contains("late.zip"),
        "{none:#?}"
    );
    assert!(none.stderr.ends_with("a function named jigsaw_puzzle or jigsawPuzzle\n"), "{none:#?}");
}

#[test]
fn every_source_file_that_is_alike_is_named_and_10_of_the_others() {
    // The folder's own name has the words of the function's.
    let folder = empty_folder("other-problems").join("sliding_puzzle");
    for number in 10..22 {
        write(&folder, &format!("{number}.py"), "def twoSum(): pass");
        write(&folder, &format!("z{number}.py"), "def slidngPuzzle(board): pass");
    }
    write(&folder, "one.rs", TABLE);
    write(&folder, "two.rs", TABLE);
    let notes = run(&["show", folder.to_str().unwrap()]).stderr;
    let notes = notes.replace(folder.join("").to_str().unwrap(), "");
    assert!(notes.contains("24 source files were not judged: z10.py, z11.py, "), "{notes}");
    assert!(notes.contains("z21.py, 10.py, ") && notes.contains(" 19.py and 2 more."), "{notes}");
}

#[test]
fn a_folder_with_no_solution_is_refused() {
    let folder = empty_folder("no-solution");
    let words = "has no solution: no file under it is a .rs or .cpp or .py or .java file with a \
        function named sliding_puzzle or slidingPuzzle";
    for command in ["judge", "compare"] {
        run(&[command, folder.to_str().unwrap()]).refuses(words);
    }
}

#[test]
fn standard_error_names_50_files_of_a_kind_that_are_alike_and_a_rare_file_first() {
    let folder = empty_folder("repository");
    for number in 100..160 {
        write(&folder, &format!("{number}.zip"), "");
        write(&folder, &format!("{number}.png"), "");
    }
    write(&folder, "zoe.pdf", "%PDF\0");
    for number in 0..12 {
        write(&folder, &format!("{number}.py"), "\0");
    }
    let outcome = finish(command(&["judge", ".", "--json"]).current_dir(&folder), "");
    let notes = outcome.stderr.replace(['/', '\\'], "");
    for words in [
        " .149.zip and 10 more.",
        "judged: .zoe.pdf, .100.png,",
        " .108.png and 51 more.",
        "2 more unreadable files",
    ] {
        assert!(notes.contains(words), "{words}: {notes}");
    }
    // The folder itself gets an object too, since it has no solution.
    assert_eq!((outcome.code, outcome.stdout.lines().count()), (2, 1 + 121 + 12));
}

#[test]
#[ignore = "needs Python"]
fn a_package_hides_no_other_attempt_and_show_takes_its_own() {
    let folder = empty_folder("package-and-more");
    let here = |arguments: &[&str]| finish(command(arguments).current_dir(&folder), "");
    write(&folder, "src/main.rs", TABLE);
    write(&folder, "Cargo.toml", "");
    here(&["judge", ".", "--case=123405"]).has_verdict("Accepted", &[]).lacks("not judged");
    write(&folder, "wrong.py", "def slidingPuzzle(board): return 7");
    let both = here(&["judge", ".", "--case=123405"]);
    assert!(both.code == 1 && both.stdout.ends_with("1 of 2 Accepted\n"), "{both:#?}");
    assert_eq!(here(&["show", "."]).stdout, TABLE);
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
fn a_folder_may_have_1000_solutions_and_20000_files() {
    let folder = empty_folder("many");
    let show = || run(&["show", folder.to_str().unwrap()]);
    for number in 0..1000 {
        write(&folder, &format!("{number}.rs"), TABLE);
    }
    show().refuses("has several solutions");
    write(&folder, "last.rs", TABLE);
    show().refuses("more than 1000 solutions;");

    let folder = empty_folder("many");
    for number in 1..20_000 {
        write(&folder, &number.to_string(), "");
    }
    assert!(show().stderr.contains("has no solution"));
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

#[test]
#[ignore = "slow"]
fn a_package_from_new_gets_its_own_report_and_a_line_on_its_other_attempts() {
    let folder = empty_folder("package-from-new");
    let here = |words: &[&str]| finish(command(words).current_dir(&folder), "");
    let judge = |paths: &[&str]| here(&[&["judge", "--case=123405"], paths].concat());
    here(&["new", "mine"]).answer();
    write(&folder, "mine/old.rs", &starting_with(TABLE, "return 7;"));
    let stored = |release: &str| {
        fs::read_to_string(
            project_path("tests/fixtures/stored").join(release).join("manifest.toml"),
        )
    };
    let today = fs::read_to_string(folder.join("mine/Cargo.toml"));
    write(&folder, "mine/src/lib.rs", TABLE);
    for manifest in [stored("7cd831a"), stored("f3475cb"), today] {
        write(&folder, "mine/Cargo.toml", &manifest.unwrap());
        let alone = judge(&["mine"]);
        assert!(alone.code == 0 && alone.stdout.starts_with("Accepted\n"), "{alone:#?}");
        let [line] = alone.stderr.lines().collect::<Vec<_>>()[..] else { panic!("{alone:#?}") };
        assert!(
            line.contains("1 other attempt was not judged") && line.contains("old.rs"),
            "{line}"
        );
    }
    for both in [judge(&["."]), judge(&["mine", "mine/old.rs"])] {
        assert!(both.stdout.ends_with("1 of 2 Accepted\n") && both.stderr.is_empty(), "{both:#?}");
    }
    write(&folder, "mine/src/lib.rs", &TABLE.replace("fn sliding_puzzle", "fn sliding"));
    assert!(judge(&["mine"]).stdout.starts_with("Compile Error\n"));
}

#[test]
fn a_main_rs_is_named_only_if_it_may_be_its_packages_attempt() {
    let folder = empty_folder("mains");
    write(&folder, "hello/src/main.rs", "fn main() {}");
    write(&folder, "typo/src/main.rs", "fn slidng_puzzle(board: Grid) {}");
    let notes = run(&["judge", folder.to_str().unwrap()]).stderr;
    assert!(notes.contains("1 source file was not judged") && notes.contains("typo"), "{notes}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_header_or_a_test_is_not_an_attempt_and_the_source_beside_them_is() {
    let folder = empty_folder("header-and-test");
    let signature = "jigsawPuzzle(vector<vector<int>>& matrix)";
    write(&folder, "Solution.h", &format!("struct Solution {{ string {signature}; }};"));
    let source =
        format!("#include \"Solution.h\"\nstring Solution::{signature} {{ return \"YES\"; }}");
    write(&folder, "Solution.cpp", &source);
    write(&folder, "Tests.java", "class Tests { @Test void jigsawPuzzle() {} }");
    let judged = finish(command(&["judge", ".", "--case=123456780"]).current_dir(&folder), "");
    assert!(
        judged.code == 0 && judged.stdout.ends_with("1 of 1 Accepted, 2 files not judged\n"),
        "{judged:#?}"
    );
    assert!(judged.stderr.contains("only declares the function"), "{judged:#?}");
}
