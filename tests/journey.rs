//! From a blank package to a paste: `new`, `cargo test`, `judge` and `show`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::common::{command::*, *};
use crate::paste::SiteModel;

fn cargo(arguments: &[&str], package: &Path) -> Outcome {
    let mut cargo = piped(Command::new(env!("CARGO")));
    finish(cargo.args(arguments).current_dir(package).env_remove("CARGO_TARGET_DIR"), "")
}

#[test]
#[ignore = "slow"]
fn a_learner_gets_from_a_stub_to_a_paste_in_every_problem() {
    for (number, site, problem) in [
        ("773", SiteModel::LEETCODE, &PROBLEMS[0]),
        ("941", SiteModel::LINTCODE, &PROBLEMS[0]),
        ("794", SiteModel::LINTCODE, &PROBLEMS[1]),
        ("950", SiteModel::LINTCODE, &PROBLEMS[2]),
    ] {
        let workspace = empty_folder(&format!("journey-{number}"));
        fs::write(workspace.join("Cargo.toml"), "[workspace]\n").unwrap();
        let package = workspace.join("my solution");
        let path = package.to_str().unwrap();
        assert!(
            run(&["new", path, "--problem", number]).answer().contains("sliding-puzzle judge \"")
        );

        let first_board = Grid::from(examples::load(problem).unwrap()[0].query.start);
        let unsolved = cargo(&["test"], &package);
        assert!(
            unsolved.code != 0 && unsolved.stdout.contains(&format!("{first_board:?}")),
            "{unsolved:#?}"
        );
        let tests = format!("running {} tests", examples::load(problem).unwrap().len());
        assert!(unsolved.stdout.contains(&tests) && unsolved.stdout.contains("examples::board_"));
        assert_eq!(fs::read_to_string(package.join(".gitignore")).unwrap(), "/target\n");
        assert_eq!(cargo(&["clippy", "--all-targets", "--", "-Dwarnings"], &package).code, 0);
        // An empty file hides this project's own settings, which a user does not have.
        fs::write(workspace.join("rustfmt.toml"), "").unwrap();
        cargo(&["fmt", "--check"], &package).answer();

        let library = package.join("src/lib.rs");
        let stub = fs::read_to_string(&library).unwrap();
        let variant = problem.variants.last().unwrap().source;
        let tests = &stub[stub.find("#[cfg(test)]").unwrap()..];
        let heading = stub.lines().next().unwrap();
        fs::write(&library, format!("{heading}\npub struct Solution;\n\n{variant}\n{tests}"))
            .unwrap();
        assert_eq!(cargo(&["test"], &package).code, 0);
        let first_case = arguments_text(problem, examples::load(problem).unwrap()[0].query);
        run(&["judge", path, "--case", &first_case]).has_verdict("Accepted", &[]);

        let paste = run(&["show", path]);
        assert_eq!(paste.answer().trim_start_matches("pub struct Solution;\n\n"), variant);
        site.check(
            Path::new("rustc"),
            paste.answer(),
            problem,
            &workspace.join("paste"),
            &["-Dwarnings"],
        );
    }
}

/// Gives the package a solution that fails only on boards of 20 moves, and returns its report.
fn judge_with_a_bug(package: &Path) -> Outcome {
    let library = package.join("src/lib.rs");
    let stub = fs::read_to_string(&library).unwrap();
    let wrong = include_str!("../problems/sliding_puzzle/accepted/generic_dirs.rs")
        .replace("return moves;", "return moves - i32::from(moves == 20);");
    let source =
        format!("pub struct Solution;\n{wrong}{}", &stub[stub.find("#[cfg(test)]").unwrap()..]);
    fs::write(&library, &source).unwrap();
    assert_eq!(cargo(&["test"], package).code, 0);
    assert_eq!(run(&["show", package.to_str().unwrap()]).answer(), wrong);
    let report = run(&["judge", package.to_str().unwrap()]);
    report.has_verdict("Wrong Answer", &["Got:       19"]);
    report
}

fn add_the_failing_case(package: &Path) -> Outcome {
    let (report, library) = (judge_with_a_bug(package), package.join("src/lib.rs"));
    let line = report.stdout.split("among them:\n").nth(1).unwrap().lines().next().unwrap();
    let source = fs::read_to_string(&library).unwrap();
    fs::write(&library, source.replace("own here.", &format!("own here.\n{line}"))).unwrap();
    cargo(&["test"], package)
}

#[test]
#[ignore = "slow"]
fn a_report_gives_the_line_that_adds_its_case_to_the_package() {
    let package = empty_folder("added-case");
    fs::write(package.join(".gitignore"), "mine").unwrap();
    run(&["new", package.to_str().unwrap()]).answer();
    assert_eq!(fs::read_to_string(package.join(".gitignore")).unwrap(), "mine");
    assert!(add_the_failing_case(&package).stdout.contains("6 passed; 1 failed"));
}

/// Users keep these packages, so each must always work.
#[test]
#[ignore = "slow"]
fn a_stored_package_of_each_release_still_works() {
    for (release, has_case_lines) in [("7cd831a", false), ("3a754a0", true), ("f3475cb", true)] {
        let package = empty_folder(&format!("stored-{release}"));
        let stored = project_path("tests/fixtures/stored").join(release);
        fs::create_dir(package.join("src")).unwrap();
        fs::copy(stored.join("manifest.toml"), package.join("Cargo.toml")).unwrap();
        fs::copy(stored.join("lib.rs"), package.join("src/lib.rs")).unwrap();
        if has_case_lines {
            assert!(add_the_failing_case(&package).stdout.contains("left: 19"));
        } else {
            judge_with_a_bug(&package).lacks("your examples");
        }
    }
}

#[test]
#[ignore = "slow"]
fn two_packages_with_one_target_folder_do_not_pass_for_each_other() {
    let folder = empty_folder("shared-target");
    let [solved, untouched] = ["one/mine", "other/mine"].map(|name| folder.join(name));
    for package in [&solved, &untouched] {
        run(&["new", package.to_str().unwrap()]).answer();
    }
    fs::write(solved.join("src/lib.rs"), "#[test] fn passes() {}").unwrap();
    let test = |package| cargo(&["test", "--target-dir=../../target"], package).code;
    assert_eq!([test(&solved), test(&untouched)], [0, 101]);
}

#[test]
fn new_overwrites_nothing() {
    let folder = empty_folder("taken");
    fs::create_dir(folder.join("src")).unwrap();
    fs::write(folder.join("src/lib.rs"), "mine").unwrap();
    run(&["new", folder.to_str().unwrap()]).refuses("lib.rs exists already");
    assert_eq!(
        (files_in(&folder).len(), fs::read(folder.join("src/lib.rs")).unwrap()),
        (1, b"mine".into())
    );
}

#[test]
fn another_name_with_a_dot_makes_a_package() {
    let package = empty_folder("dotted").join("attempt.v2");
    run(&["new", package.to_str().unwrap()]).answer();
    assert!(package.join("Cargo.toml").is_file());
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_no_file() {
    let folder = empty_folder("full-disk");
    for name in ["mine", "mine.py"] {
        let without_room = [
            "-c",
            "trap '' XFSZ; ulimit -f 0; exec \"$@\"",
            "sh",
            env!("CARGO_BIN_EXE_sliding-puzzle"),
        ];
        let mut shell = piped(Command::new("sh"));
        finish(shell.args(without_room).args(["new", name]).current_dir(&folder), "")
            .refuses("cannot write");
    }
    let left = finish(piped(Command::new("find")).arg(&folder).args(["-type", "f"]), "");
    assert_eq!(left.answer(), "");
}

#[test]
fn a_variants_name_means_the_variant_even_beside_such_a_folder() {
    let folder = empty_folder("namesake");
    finish(command(&["new", "const_table"]).current_dir(&folder), "").answer();
    assert_eq!(finish(command(&["show", "const_table"]).current_dir(&folder), "").answer(), TABLE);

    // Only the chosen problem's variants win.
    finish(command(&["new", "bfs"]).current_dir(&folder), "").answer();
    assert!(finish(command(&["show", "bfs"]).current_dir(&folder), "").stdout.contains("todo!"));
}

#[test]
#[ignore = "slow"]
fn a_note_tells_what_lintcode_is_assumed_to_lack() {
    let site = "would not compile on LintCode, which we assume to have Rust 1.58.1, edition 2018";
    for (code, item) in [
        ("let Some(_) = board.first() else { return 0 };", "else"),
        ("1usize.abs_diff(2);", "`abs_diff`"),
        ("u8::try_from(1).ok();", "`try_from`"),
    ] {
        let source = starting_with(TABLE, code);
        run_on(&["judge", "-", "--problem=941"], &source)
            .has_verdict("Accepted", &[&format!("line 16 {site}"), item]);
        let shown = run_on(&["show", "-", "--site=lintcode"], &source);
        assert!(
            shown.stderr.contains(site) && shown.stdout.starts_with("pub struct Solution;"),
            "{shown:#?}"
        );
        assert_eq!(run_on(&["show", "-"], &source).answer(), source);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn with_no_checker_a_note_names_the_compiler() {
    let sysroot = finish(piped(Command::new("rustc")).args(["--print", "sysroot"]), "");
    let rustc = Path::new(sysroot.answer().trim()).join("bin/rustc");
    let mut show = command(&["show", "-"]);
    show.env("RUSTC", rustc)
        .env("PATH", "")
        .env("RUSTUP_HOME", empty_folder("no-rustup"))
        .env_remove("LEETCODE_RUSTC");
    let shown = finish(&mut show, TABLE);
    assert!(shown.stderr.contains("compiled only with rustc 1."), "{shown:#?}");
}
