//! Solutions that keep something between calls, and so are right in one order of the cases alone.

use std::fs;

use crate::common::{command::*, *};
use crate::languages::{CPP, JAVA, PYTHON};

const WRONG: &str = "Wrong Answer";
const SECOND_ORDER: &str = "run again, in another order";

/// The Rust source, answering with the most moves that any call has needed so far.
fn with_a_maximum_never_reset(source: &str, problem: &Problem) -> String {
    let (function, parameters) = (problem.function, problem.parameter_list("$: Vec<Vec<i32>>"));
    let arguments = problem.parameter_list("$");
    source.replace(&format!("fn {function}"), "fn right")
        + &format!(
            "use std::sync::atomic::{{AtomicI32, Ordering::Relaxed}};
            static MOST: AtomicI32 = AtomicI32::new(0);
            impl Solution {{ pub fn {function}({parameters}) -> i32 {{
                let moves = Self::right({arguments});
                if moves < 0 {{ -1 }} else {{ MOST.fetch_max(moves, Relaxed).max(moves) }}
            }} }}"
        )
}

#[test]
#[ignore = "slow"]
fn a_maximum_that_is_never_reset_fails_under_compare_and_on_3x3_too() {
    let on_2x3 = with_a_maximum_never_reset(TABLE, &PROBLEMS[0]);
    let compared = run_on(&["compare", "-", "--no-variants", "--json"], on_2x3);
    let fields = [
        r#""verdict":"Wrong Answer""#,
        r#""cases":720,"#,
        r#""earlier":[{"board":[["#,
        r#""mean_ns":null"#,
    ];
    assert!(fields.iter().all(|field| compared.stdout.contains(field)), "{compared:#?}");

    let on_3x3 = with_a_maximum_never_reset(PROBLEMS[1].variants[3].source, &PROBLEMS[1]);
    run_on(&["judge", "-"], on_3x3).has_verdict(WRONG, &["further cases", "and wrong after [["]);
}

#[test]
#[ignore = "needs the tools of C++ and Java"]
fn a_maximum_that_is_never_reset_fails_in_cpp_and_java() {
    let cpp = "static int most; int moves = fewestMoves(flatten(board), \"123450\"); \
        return moves < 0 ? -1 : most = max(most, moves);";
    let java = cpp.replace("static int most;", "").replace("most = max", "(most = Math.max");
    let java = JAVA.with(&[
        (JAVA.body, &java.replace("moves);", "moves));")),
        ("class Solution {", "class Solution { static int most;"),
    ]);
    CPP.judge(&CPP.with(&[(CPP.body, cpp)]), &[]).has_verdict(WRONG, &[SECOND_ORDER]);
    JAVA.judge(&java, &[]).has_verdict(WRONG, &[SECOND_ORDER]);
}

#[test]
#[ignore = "needs Python"]
fn a_right_memo_stays_accepted_and_a_table_that_grows_a_level_a_call_does_not() {
    let memo = format!("return self.memo.setdefault(str(board), {})", &PYTHON.body[7..]);
    let memo = PYTHON.with(&[(PYTHON.body, &memo)]) + "    memo = {}\n";
    PYTHON
        .judge(&memo, &[])
        .has_verdict("Accepted", &["720 of 720 passed (every 2x3 board). Time"]);
    run(&["judge", "tests/fixtures/bugs/one_level_a_call.py"])
        .has_verdict(WRONG, &[SECOND_ORDER, "only earlier calls fill", "this case alone"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn the_command_and_the_starters_lines_have_the_earlier_board_and_fail_again() {
    let folder = empty_folder("earlier-board");
    let here = |words: &[&str]| finish(command(words).current_dir(&folder), "");
    let python = format!("moves = {}; Solution.most = max(moves, self.most)", &PYTHON.body[7..]);
    let python =
        PYTHON.with(&[(PYTHON.body, &(python + "; return -1 if moves < 0 else self.most"))]);
    let rust = with_a_maximum_never_reset(TABLE, &PROBLEMS[0]);
    for (name, file, stub, solution) in [
        ("mine.py", "mine.py", ["class Solution", "# @lc code=end"], python + "    most = 0\n"),
        ("mine", "mine/src/lib.rs", ["impl Solution", "#[cfg(test)]"], rust),
    ] {
        let mut message = here(&["new", name]).stdout;
        let mut starter = fs::read_to_string(folder.join(file)).unwrap();
        let [start, end] = stub.map(|text| starter.find(text).unwrap());
        starter.replace_range(start..end, &solution);
        fs::write(folder.join(file), &starter).unwrap();

        let report = here(&["judge", name, "--problem=773"]);
        let words = shell_words(report.stdout.lines().last().unwrap());
        let [.., "773", "--case", _, "--case", failed] = words[..] else { panic!("{report:#?}") };
        here(&words[1..]).has_verdict(WRONG, &["1 of 2 passed", "right when it is run alone"]);
        here(&["judge", name, "--problem=773", "--case", failed]).has_verdict("Accepted", &[]);

        let lines = report.stdout.split("the others:\n").nth(1).unwrap().split("\n\n").next();
        let starter = starter.replace("own here.", &format!("own here.\n{}", lines.unwrap()));
        fs::write(folder.join(file), starter).unwrap();
        if let Some((_, rest)) = report.stdout.split_once("run that one alone:\n") {
            message = format!("2. Run the examples:\n{}\n3. ", rest.lines().next().unwrap());
        }
        let examples = crate::starters::run_examples(&message, &folder).stdout;
        assert!(examples.lines().take(4).any(|line| line.contains("FAILED")), "{examples}");
    }
}

/// A right solution that runs this code in each call but the first, if the hardest board was first.
fn after_the_hardest_board(code: &str) -> String {
    let first = "static FIRST: std::sync::OnceLock<Vec<Vec<i32>>> = std::sync::OnceLock::new();";
    let is_after =
        "FIRST.set(board.clone()).is_err() && FIRST.get().unwrap().concat() == [4, 5, 0, 1, 2, 3]";
    starting_with(TABLE, &format!("{first} if {is_after} {{ {code} }}"))
}

#[test]
#[ignore = "slow"]
fn memory_that_one_earlier_board_fills_is_not_forgiven_and_a_small_leak_is() {
    let leaking = |mib| {
        after_the_hardest_board(&format!("std::hint::black_box(vec![0u8; {mib} << 20]).leak();"))
    };
    run_on(&["judge", "-"], leaking(300)).has_verdict(
        "Memory Limit Exceeded",
        &[SECOND_ORDER, "fails after [[4,5,0],[1,2,3]].", "--case 450/123 --case "],
    );
    run_on(&["judge", "-"], leaking(10)).has_verdict("Accepted", &["720 of 720"]);
}

#[test]
#[ignore = "slow"]
fn a_case_that_runs_out_of_time_gets_only_a_command_that_was_tried() {
    let hanging = after_the_hardest_board("while std::hint::black_box(true) {}");
    run_on(&["judge", "-", "--time-limit=0.1"], &hanging).has_verdict(
        "Time Limit Exceeded",
        &["fails after [[4,5,0],[1,2,3]].", "--case 450/123 --case "],
    );
}

/// The solution leaves a mark for each fifth of a second that its last process has waited.
#[test]
#[ignore = "slow"]
fn an_endless_loop_is_not_awaited_for_its_whole_limit_again() {
    let log = empty_folder("endless").join("marks");
    let code = format!(
        "if board[1] == [4, 0, 5] {{ for marks in 1.. {{
            std::fs::write({log:?}, \".\".repeat(marks)).unwrap();
            std::thread::sleep(std::time::Duration::from_millis(200));
        }} }}"
    );
    run_on(&["judge", "-", "--time-limit=2"], starting_with(TABLE, &code))
        .has_verdict("Time Limit Exceeded", &["this case alone"]);
    // Sleep counts half, so the whole limit would leave 20.
    assert!(fs::read(log).unwrap().len() < 10);
}

#[test]
#[ignore = "needs Python"]
fn a_case_that_is_slow_to_load_and_passes_alone_gets_no_command_for_it_alone() {
    let hanging = PYTHON.after("calls.append(0); len(calls) < 2 or time.sleep(99);");
    let source =
        format!("import time\ncalls = []\nwhile time.process_time() < 0.7: pass\n{hanging}");
    PYTHON
        .judge(&source, &["--time-limit=1.5"])
        .has_verdict("Time Limit Exceeded", &["when it is run alone"])
        .lacks("this case alone");
}

#[test]
#[ignore = "needs Python"]
fn got_is_what_the_reports_command_gives_or_what_the_users_own_gave() {
    let counting = PYTHON.after("Solution.calls += 1; return self.calls - 1 if self.calls > 1 and board[1] == [4, 5, 0] else");
    let counting = counting.replace("else return", "else") + "    calls = 0\n";
    PYTHON
        .judge(&counting, &["--case=123405 120453 123450"])
        .has_verdict(WRONG, &["Got:       2\n"]);
    PYTHON.judge(&counting, &[]).has_verdict(WRONG, &["Got:       1\n"]);
}

#[test]
#[ignore = "slow"]
fn no_figure_includes_the_second_order() {
    let log = empty_folder("second-order").join("calls");
    let code = format!(
        "std::io::Write::write_all(&mut std::fs::File::options().create(true).append(true)
            .open({log:?}).unwrap(), b\".\").unwrap();
        if std::fs::metadata({log:?}).unwrap().len() > 720 {{ std::hint::black_box(vec![0u8; 9 << 20]); }}"
    );
    run_on(&["judge", "-"], starting_with(TABLE, &code))
        .has_verdict("Accepted", &["720 of 720"])
        .lacks("MiB");
    assert_eq!(fs::read(log).unwrap().len(), 720 + 100);
}
