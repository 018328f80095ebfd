//! `judge` on machines that are not ours, played by small scripts in place of the tools.

#![cfg(unix)]

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, thread};

use crate::common::{command::*, *};
use crate::languages::{CPP, JAVA, PYTHON};

/// Where a tool really is.
fn real(tool: &str) -> PathBuf {
    let path = env::var_os("PATH").unwrap();
    env::split_paths(&path).map(|folder| folder.join(tool)).find(|path| path.is_file()).unwrap()
}

/// A folder of stand-ins that comes first on the PATH.
struct Machine(PathBuf);

impl Machine {
    /// In the script's body, `$REAL` is the tool that it stands in for.
    fn with(name: &str, tool: &str, body: &str) -> Self {
        let folder = empty_folder(&format!("machine-{name}"));
        script(&folder, tool, &format!("REAL='{}'\n{body}", real(tool).display()));
        Self(folder)
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = command(arguments);
        let path = format!("{}:{}", self.0.display(), env::var("PATH").unwrap());
        command.env("PATH", path).env_remove("RUSTC").env_remove("CXX");
        command
    }

    /// Judges one case of the source.
    fn judge(&self, source: &str) -> Outcome {
        finish(&mut self.command(&ONE_CASE), source)
    }
}

const ONE_CASE: [&str; 4] = ["judge", "-", "--problem=773", "--case=123405"];

/// Compiles as usual, and then puts a script in place of the Rust program.
fn replacing_the_program(body: &str) -> String {
    format!(
        "$REAL \"$@\" || exit; cd \"$TMPDIR\"; [ -f solution ] || exit 0
        mv solution real; printf '#!/bin/sh\\n%s\\n' '{body}' > solution; chmod +x solution"
    )
}

#[test]
fn a_missing_compiler_or_temporary_folder_is_no_verdict() {
    let missing = empty_folder("trouble").join("missing");
    let with = |name, arguments| finish(command(arguments).env(name, &missing), TABLE);
    with("RUSTC", &["judge", "-"]).refuses("install Rust");
    with("TMPDIR", &["judge", "-"]).refuses("set TMPDIR");
    let shown = with("RUSTC", &["show", "-"]);
    assert_eq!((shown.code, &*shown.stdout), (0, TABLE));
    assert!(
        shown.stderr.contains("could not be checked") && shown.stderr.contains("install Rust"),
        "{shown:#?}"
    );
}

#[test]
#[ignore = "slow"]
fn a_missing_linker_is_no_verdict() {
    Machine::with("linker", "rustc", "exec $REAL -Clinker=absent \"$@\"")
        .judge(TABLE)
        .refuses("install a C linker");
}

#[test]
#[ignore = "slow"]
fn a_slow_launch_is_not_the_solutions_time() {
    let machine = Machine::with("launch", "rustc", &replacing_the_program("sleep 2; exec ./real"));
    finish(&mut machine.command(&["judge", "-", "--time-limit=0.2"]), TABLE)
        .has_verdict("Accepted", &[]);
}

#[test]
#[ignore = "slow"]
fn compiling_may_take_20_seconds_and_a_tool_that_only_waits_is_not_the_files_fault() {
    let spin = "mkdir \"$0.used\" 2>/dev/null && sh -c 'while :; do :; done'; exec $REAL \"$@\"";
    let wait = "mkdir \"$0.used\" 2>/dev/null && sleep 100; exec $REAL \"$@\"";
    // The second only sleeps, so it costs nothing beside the first.
    thread::scope(|scope| {
        scope.spawn(|| {
            Machine::with("wait", "rustc", wait).judge(TABLE).refuses("was kept waiting for 2")
        });
        Machine::with("spin", "rustc", spin)
            .judge(TABLE)
            .has_verdict("Compile Error", &["compiling took more than 20 s"]);
    });
}

#[test]
#[ignore = "needs the tools of C++ and Python"]
fn a_tool_is_found_under_each_of_its_usual_names() {
    for (name, tool, base) in
        [("py", "python3", PYTHON), ("g++", "c++", CPP), ("clang++", "c++", CPP)]
    {
        let folder = empty_folder(&format!("only-{name}"));
        script(&folder, name, &format!("PATH='{}' exec {tool} \"$@\"", env::var("PATH").unwrap()));
        // As the stand-in that Windows has for Python, this one only fails.
        script(&folder, "python3", "exit 1");
        let mut judge = command(&ONE_CASE);
        finish(judge.current_dir(folder).env("PATH", ".").env_remove("CXX"), base.source)
            .has_verdict("Accepted", &[]);
    }
}

#[test]
#[ignore = "needs the tools of all the languages"]
fn a_version_manager_sees_the_users_folder() {
    for (tool, source) in [("rustc", TABLE), ("python3", PYTHON.source), ("javac", JAVA.source)] {
        let machine = Machine::with(tool, tool, "[ -f .version ] && exec $REAL \"$@\"");
        script(&machine.0, "python", "exit 1");
        fs::write(machine.0.join(".version"), "").unwrap();
        let files = files_in(&machine.0);
        finish(machine.command(&ONE_CASE).current_dir(&machine.0), source)
            .has_verdict("Accepted", &[]);
        assert_eq!(files_in(&machine.0), files);
    }
}

#[test]
#[ignore = "needs the tools of C++ and Java"]
fn tools_that_fail_on_our_own_code_are_no_verdict() {
    let no_handler = "exec $REAL '-Dset_new_handler(f)=absent_handler()' \"$@\"";
    Machine::with("headers", "c++", no_handler).judge(CPP.source).refuses("absent_handler");
    Machine::with("javac-broken", "javac", "echo 'error: bad image'; exit 1")
        .judge(JAVA.source)
        .refuses("bad image); install a JDK");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn coloured_and_unknown_output_is_shown() {
    let coloured = Machine::with("colour", "c++", "exec $REAL \"$@\" -fdiagnostics-color=always");
    coloured
        .judge(&CPP.after("missing();"))
        .has_verdict("Compile Error", &["<stdin>:36:9: error: "]);
    let apple = "$REAL \"$@\" 2>/dev/null && exit
        printf 'Undefined symbols for architecture arm64:\\n  \"absent()\", referenced from:\\n'
        echo 'clang: error: linker command failed'; exit 1";
    Machine::with("apple", "c++", apple)
        .judge(&CPP.after("void absent(); absent();"))
        .has_verdict("Compile Error", &["Undefined symbols", "\"absent()\""]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_candidates_of_gcc_16_do_not_crowd_out_the_second_error() {
    let nested = "grep -q board __submission__.cpp 2>/dev/null || exec $REAL \"$@\"
        printf '__submission__.cpp:4:1: error: first\\n    4 | mine\\n  • there are 102 candidates\\n'
        printf '        116 | theirs\\n__submission__.cpp:5:1: error: second\\n'; exit 1";
    Machine::with("gcc16", "c++", nested)
        .judge(CPP.source)
        .has_verdict("Compile Error", &["4 | mine\n\n<stdin>:5:1: error: second"]);
}

#[test]
#[ignore = "needs Python"]
fn a_package_that_leetcode_is_reported_to_have_is_named_and_stays_in_the_paste() {
    let folder = empty_folder("no-sortedcontainers");
    let absent = "raise ModuleNotFoundError(\"No module named 'sortedcontainers'\")";
    fs::write(folder.join("sortedcontainers.py"), absent).unwrap();
    let source =
        format!("from sortedcontainers import SortedList\n{}", PYTHON.after("SortedList();"));
    let without = |arguments| finish(command(arguments).env("PYTHONPATH", &folder), &source);
    without(&ONE_CASE[..]).has_verdict("Runtime Error", &["LeetCode is reported to have this"]);
    assert_eq!(without(&["show", "-"]).answer(), source);
}

#[test]
#[ignore = "needs Python"]
fn a_safe_path_does_not_hide_a_syntax_error() {
    finish(command(&ONE_CASE).env("PYTHONSAFEPATH", "1"), PYTHON.after("if"))
        .has_verdict("Compile Error", &["SyntaxError"]);
}

#[test]
#[ignore = "slow"]
fn a_program_that_dies_whatever_the_solution_is_no_verdict() {
    let early = replacing_the_program("echo cannot load libstd; exit 127");
    Machine::with("early", "rustc", &early)
        .judge(TABLE)
        .refuses("before the solution started (cannot load libstd");
    let late = replacing_the_program(r#"printf "\n\036__judge__ ready\n"; kill -SEGV $$"#);
    Machine::with("late", "rustc", &late)
        .judge(TABLE)
        .refuses("even a right solution crashes here");
}

#[test]
#[ignore = "slow"]
fn what_a_runtime_prints_first_is_not_the_solutions() {
    let machine =
        Machine::with("noise", "rustc", &replacing_the_program("echo nano zone; exec ./real"));
    machine
        .judge(&starting_with(TABLE, "println!(\"mine\");"))
        .has_verdict("Accepted", &["Printed:\n  mine\n"]);
}

#[test]
#[ignore = "needs a JDK"]
fn the_users_java_options_and_another_java_change_nothing() {
    let machine = Machine::with("old-java", "java", "echo UnsupportedClassVersionError; exit 1");
    let mut judge = machine.command(&ONE_CASE);
    judge.env("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC").env("_JAVA_OPTIONS", "-Xms512m");
    let outcome = finish(
        judge.env("JDK_JAVA_OPTIONS", "-XX:+UseZGC"),
        format!("{} class Thread {{}}", JAVA.source),
    );
    assert!(!outcome.has_verdict("Accepted", &[]).stdout.contains("Printed"), "{outcome:#?}");
}

#[test]
#[ignore = "needs a JDK"]
fn an_old_jdk_is_named() {
    let old = "printf 'Property settings:\\n    java.specification.version = 1.8\\n\\n'
        echo 'Solution.java:25: error: cannot find symbol'; exit 1";
    Machine::with("jdk8", "javac", old)
        .judge(JAVA.source)
        .refuses("version 8, and did not compile the file (line 24: error");
}

#[test]
#[ignore = "needs the tools of Python and Java"]
fn letters_beyond_ascii_survive_any_locale() {
    for (source, verdict, detail) in [
        (
            JAVA.after("System.err.print(\"é\"); System.out.println(\"步\");")
                .replace("Solution", "解"),
            "Accepted",
            "  é步",
        ),
        (JAVA.after("步数();"), "Compile Error", "步数()"),
        (PYTHON.after("print('é步', file=sys.stderr);"), "Accepted", "  é步"),
    ] {
        let mut judge = command(&ONE_CASE);
        finish(judge.env("LC_ALL", "C").env("PYTHONIOENCODING", "ascii"), source)
            .has_verdict(verdict, &[detail]);
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_sanitizer_that_hangs_is_turned_off_with_a_note() {
    // Only the first sanitizer hangs, and the others do not compile, which saves their waits.
    let hang = "case \"$*\" in *-fsanitize=address*) mkdir \"$0.used\" || exit
        printf '#!/bin/sh\\nsleep 50\\n' > solution; chmod +x solution;;
        *) exec $REAL \"$@\";; esac";
    Machine::with("hang", "c++", hang)
        .judge(CPP.source)
        .has_verdict("Accepted", &["AddressSanitizer does not work"]);
}
