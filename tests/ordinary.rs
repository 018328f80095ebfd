//! Ordinary files, in the forms that are easiest to misjudge. Their right results are model-labelled.

use crate::common::command::*;
use crate::languages::{CPP, CRASH, JAVA, PYTHON};

const ACCEPTED: &str = "Accepted";
const WRONG: &str = "Wrong Answer";
const NOT_COMPILED: &str = "Compile Error";
/// A stub answers only the solved board.
const STUB: &[&str] = &["--case=123450"];
const ONE_MOVE: &[&str] = &["--case=123405"];

fn judge(file: &str, flags: &[&str]) -> Outcome {
    run(&[&["judge", &format!("tests/fixtures/ordinary/{file}")], flags].concat())
}

#[test]
#[ignore = "slow"]
fn rust_files() {
    for file in ["struct_kept.rs", "struct_kept_format.rs", "shared_name.rs", "tilde.rs"] {
        judge(file, STUB).has_verdict(ACCEPTED, &[]).lacks("Note");
        run(&["show", &format!("tests/fixtures/ordinary/{file}")])
            .lacks("struct Solution")
            .answer();
    }
    judge("itertools_cut.rs", STUB).has_verdict(NOT_COMPILED, &["`itertools`"]);
    judge("wraps_around_a_row.rs", &[])
        .has_verdict(WRONG, &["can move from cell 2 to cell 3 and from cell 3 to cell 2."]);
}

#[test]
#[ignore = "needs Python"]
fn python_files() {
    judge("tilde.py", STUB).has_verdict(ACCEPTED, &[]).lacks("peak heap");
    judge("inherit.py", STUB).has_verdict(WRONG, &["Got:       99"]);
    judge("module_for_tests.py", STUB).has_verdict(ACCEPTED, &["line 1 fails here"]);
    judge("import_outside_markers.py", &[])
        .has_verdict(ACCEPTED, &["lines 2 to 3 are outside the editor's markers"]);
    judge("python2_range_plus_list.py", &[]).has_verdict(CRASH, &["looks like Python 2"]);
    PYTHON
        .judge(&PYTHON.after("map(str, board)[0];"), &[])
        .has_verdict(CRASH, &["looks like Python 2"]);
    PYTHON
        .judge(&PYTHON.after("board is 1; return -2;"), &[])
        .has_verdict(WRONG, &["also gave warnings", "<stdin>:28: "])
        .lacks("Printed");
}

#[test]
#[ignore = "needs Python"]
fn what_only_a_python_test_needs_does_no_harm() {
    for ending in [
        "import pytest_absent\n@pytest_absent.mark\ndef test_one(): pass",
        "board = eval(input())\nsize = len(board)\nprint(Solution().slidingPuzzle(board))",
        "def check(): assert Solution().slidingPuzzle([[1, 2, 3], [4, 5, 0]]) == 9\ncheck()",
    ] {
        PYTHON.judge(&format!("{}{ending}", PYTHON.source), ONE_MOVE).has_verdict(ACCEPTED, &[]);
    }
    PYTHON
        .judge(&format!("TABLE = [][0]\n{}", PYTHON.source), &[])
        .has_verdict(CRASH, &["IndexError"]);
    let implied = format!(
        "import absent\nfrom collections import Counter\n# @lc code=start\n{}# @lc code=end",
        PYTHON.after("Counter();")
    );
    PYTHON.judge(&implied, ONE_MOVE).has_verdict(ACCEPTED, &[]).lacks("Note");
}

#[test]
#[ignore = "needs Python"]
fn an_old_python_attempt_outside_the_markers_is_not_judged() {
    let attempt = |class: &str, answer: i32| {
        format!(
            "ANSWER = {answer}\ndef answer(): return ANSWER\n\
             class {class}:\n    def slidingPuzzle(self, board): return answer()\n"
        )
    };
    let marked = |code: String| format!("# @lc code=start\n{code}# @lc code=end\n");
    for source in [
        marked(attempt("Solution", 99)) + &attempt("Solution", 0),
        marked(attempt("Solution", 99)) + "ANSWER = 0\n",
        "class Solution:\n    def slidingPuzzle(self, board): return 0\n".to_owned()
            + &marked(attempt("Mine", 99)),
    ] {
        PYTHON.judge(&source, STUB).has_verdict(WRONG, &["Got:       99"]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_files() {
    for file in ["Junit.java", "Inherit.java", "OwnImport.java"] {
        judge(file, STUB).has_verdict(ACCEPTED, &[]);
    }
    judge("method_without_class.java", &[]).has_verdict(ACCEPTED, &["720 of 720"]);
    JAVA.judge("int slidingPuzzle(int[][] board) {\nif (true) {\nreturn 0;\n}\n// End", &[])
        .has_verdict(NOT_COMPILED, &["<stdin>:4: error: a `{` is never closed"]);
    judge("phantom_javafx_error.java", &[])
        .has_verdict(NOT_COMPILED, &["error.java:3: error"])
        .lacks("javafx.");
    judge("three_problems_one_file.java", &[])
        .refuses("--problem 773 or --problem 794 or --problem 950");
    JAVA.judge(&JAVA.after("System.getProperty(\"ONLINE_JUDGE\").length();"), ONE_MOVE)
        .has_verdict(ACCEPTED, &[]);
    let by_default = JAVA.with(&[
        ("class Solution", "interface Search"),
        ("public ", "default "),
        ("private static ", ""),
    ]) + "class Solution implements Search {}";
    JAVA.judge(&by_default, ONE_MOVE).has_verdict(ACCEPTED, &[]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_blamed_only_for_what_the_solution_needs() {
    let main = "class Solution { static int one() { return Absent.one(); } public static void main(String[] words) { one(); }";
    JAVA.judge(&JAVA.with(&[("class Solution {", main)]), ONE_MOVE).has_verdict(ACCEPTED, &[]);
    JAVA.judge(&JAVA.after("one();").replace("class Solution {", main), &[])
        .has_verdict(NOT_COMPILED, &["<stdin>:4: ", "Absent"]);
    let tested = format!(
        "import org.junit.Test;\n{}class Tests {{ @Test void one() {{}} }}",
        JAVA.after("missing();")
    );
    JAVA.judge(&tested, &[]).has_verdict(NOT_COMPILED, &["missing()"]).lacks("junit");
    let logged = JAVA.with(&[(
        "class Solution {",
        "@Slf4j @RunWith(Suite.class)\nclass Solution {\nvoid main() { log.info(1); }",
    )]);
    JAVA.judge(&logged, ONE_MOVE).has_verdict(ACCEPTED, &["lines 4 to 5 fail here"]);
    let marked = format!(
        "import java.math.*;\n// @lc code=start\n{}// @lc code=end",
        JAVA.after("BigInteger.ONE.abs();")
    );
    JAVA.judge(&marked, ONE_MOVE)
        .has_verdict(ACCEPTED, &["line 1 is outside the editor's markers"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_files() {
    judge("header_for_main.cpp", STUB).has_verdict(ACCEPTED, &["line 1 fails here"]);
    judge("nested_namespace.cpp", STUB).has_verdict(ACCEPTED, &[]);
    judge("main_warning.cpp", STUB).has_verdict(WRONG, &[]).lacks("warning:");
    judge("online_judge.cpp", ONE_MOVE).has_verdict(ACCEPTED, &["Printed:\n  start 123405"]);
    judge("state_global_seen.cpp", &[]).has_verdict(WRONG, &["right when it is run alone"]);
    let unlinked =
        format!("{}void print(); void run() {{ print(); }} int main() {{ run(); }}", CPP.source);
    CPP.judge(&unlinked, ONE_MOVE).has_verdict(ACCEPTED, &[]);
    let tested = format!(
        "#include <gtest/absent.h>\n{}TEST(Puzzle, One) {{ EXPECT_EQ(1, 1); }}",
        CPP.source
    );
    CPP.judge(&tested, ONE_MOVE).has_verdict(ACCEPTED, &[]).lacks("Note");
    let for_main = format!("#include <absent/plot.h>\n{}int main() {{ plot(); }}", CPP.source);
    CPP.judge(&for_main, ONE_MOVE).has_verdict(ACCEPTED, &["line 1 fails here"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_gets_a_note_where_leetcode_is_reported_to_refuse() {
    judge("no_return.cpp", &[]).has_verdict(
        CRASH,
        &["no_return.cpp:3 reached its end without a `return`", "no_return.cpp:16:"],
    );
    judge("helper_without_return.cpp", &[])
        .has_verdict(ACCEPTED, &["on line 26 without a `return`", "reported not to compile"]);
    judge("signed_overflow.cpp", ONE_MOVE)
        .has_verdict(ACCEPTED, &["line 7 has a signed overflow", "reported to give Runtime Error"])
        .lacks("Printed");
}

#[test]
#[ignore = "needs the tools of C++ and Java"]
fn a_solution_that_is_no_class_is_named_at_its_line() {
    let needs_name = "error: the site needs the name `Solution` for a class. Give this";
    judge("namespace_named_solution.cpp", &[])
        .has_verdict(NOT_COMPILED, &[&format!("solution.cpp:9: {needs_name} namespace")]);
    judge("Interface.java", &[])
        .has_verdict(NOT_COMPILED, &[&format!("Interface.java:1: {needs_name} interface")]);
}

#[test]
#[ignore = "needs the tools of C++ and Java"]
fn no_error_quotes_our_forwarding_as_the_users_line() {
    let judge = |source: &str| run_on(&["judge", "-", "--problem=773"], source);
    judge("class Solution {\nint sliding_puzzle(vector<vector<int>>& b) { return x; } };")
        .has_verdict(NOT_COMPILED, &["<stdin>:2:", "'x'"])
        .lacks("slidingPuzzle");
    judge("class Solution {\nint sliding_puzzle(int[][] b) { return x; } }")
        .has_verdict(NOT_COMPILED, &["<stdin>:2:", "variable x"])
        .lacks("slidingPuzzle");
    judge("mod mine {\nfn sliding_puzzle(_: &Vec<Vec<i32>>) -> i32 { 0 }\n}")
        .has_verdict(NOT_COMPILED, &["has another signature"])
        .lacks("sliding_puzzle(board)");
}

#[test]
#[ignore = "needs the tools of all languages"]
fn a_file_with_several_attempts_is_told_how_to_choose() {
    let judge = |source: &str| run_on(&["judge", "-", "--problem=773", "--case=123450"], source);
    let cpp =
        "class Solution { public: int slidingPuzzle(vector<vector<int>>& b) { return 0; } };\n";
    let java = "class Solution { int slidingPuzzle(int[][] b) { return 0; } }\n";
    let rust = "impl Solution { fn sliding_puzzle(_: Vec<Vec<i32>>) -> i32 { 0 } }\n";
    for attempt in [cpp, java, rust] {
        judge(&attempt.repeat(2)).has_verdict(NOT_COMPILED, &["several attempts", "code=start"]);
    }
    let python = "class Solution:\n  def slidingPuzzle(self, b): return 0\n";
    let second = python.replace("Solution", "Solution2").replace("return 0", "return 2");
    judge(&format!("{python}{second}")).has_verdict(ACCEPTED, &["To choose one", "code=start"]);
    judge(&format!("{python}# @lc code=start\n{second}# @lc code=end"))
        .has_verdict(WRONG, &["Got:       2"]);
    judge("def slidingPuzzle_bfs(b):\n  pass\ndef slidingPuzzle_astar(b): pass\ndef test_slidingPuzzle(): pass").has_verdict(
        NOT_COMPILED,
        &["has `slidingPuzzle_bfs` and `slidingPuzzle_astar`. Give the name `slidingPuzzle` to"],
    );
}

#[test]
#[ignore = "needs the tools of Python and Java"]
fn a_file_that_wants_its_neighbour_is_told_that_only_one_is_judged() {
    let folder = empty_folder("neighbours");
    for (file, source, neighbour, verdict) in [
        (
            "mine.py",
            format!("from grid import start\n{}", PYTHON.after("start();")),
            "grid.py",
            CRASH,
        ),
        ("Mine.java", JAVA.after("Grid.start();"), "Grid.java", NOT_COMPILED),
    ] {
        let judge = || finish(command(&["judge", file, "--problem=773"]).current_dir(&folder), "");
        std::fs::write(folder.join(file), source).unwrap();
        judge().has_verdict(verdict, &[]).lacks("only one file");
        std::fs::write(folder.join(neighbour), "").unwrap();
        judge().has_verdict(verdict, &["only one file is judged, as on the site", neighbour]);
    }
}

#[test]
#[ignore = "slow"]
fn an_attempt_below_the_markers_is_named_even_where_the_stub_does_not_compile() {
    let stub = "impl Solution { fn sliding_puzzle(_: Vec<Vec<i32>>) -> i32 {} }";
    let source =
        format!("// @lc code=start\n{stub}\n// @lc code=end\n{}", stub.replace("{}", "{ 0 }"));
    run_on(&["judge", "-"], source)
        .has_verdict(NOT_COMPILED, &["Note: line 4 has another attempt"]);
}
