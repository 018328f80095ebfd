//! `judge` and `compare` on C++, Python and Java. The slow tests need each language's tools.

use std::fs;

use crate::common::command::*;

/// A right solution of all three problems, from which a test derives its own.
#[derive(Clone, Copy)]
pub struct Base {
    pub extension: &'static str,
    pub source: &'static str,
    /// The whole body of its 2x3 function.
    pub body: &'static str,
}

pub const CPP: Base = Base {
    extension: "cpp",
    source: include_str!("fixtures/languages/bfs.cpp"),
    body: "return fewestMoves(flatten(board), \"123450\");",
};
pub const PYTHON: Base = Base {
    extension: "py",
    source: include_str!("fixtures/languages/bfs.py"),
    body: "return fewest_moves(board, [[1, 2, 3], [4, 5, 0]])",
};
pub const JAVA: Base = Base {
    extension: "java",
    source: include_str!("fixtures/languages/Solution.java"),
    body: "return fewestMoves(flatten(board), \"123450\");",
};

impl Base {
    /// Each `old` is replaced with its `new`.
    pub fn with(self, changes: &[(&str, &str)]) -> String {
        let change = |source: String, &(old, new): &(&str, &str)| {
            assert!(source.contains(old), "no {old:?} in the {} file", self.extension);
            source.replace(old, new)
        };
        changes.iter().fold(self.source.to_owned(), change)
    }

    /// With this code before the 2x3 function's own, on the same line.
    pub fn after(self, code: &str) -> String {
        self.with(&[(self.body, &format!("{code} {}", self.body))])
    }

    pub fn judge(self, source: &str, flags: &[&str]) -> Outcome {
        let arguments =
            [&["judge", "-", "--problem=773", "--language", self.extension], flags].concat();
        finish(&mut quick_for(self.extension, command(&arguments)), source)
    }

    /// The text with the line of the function's body in place of `@`.
    fn with_line(self, text: &str) -> String {
        let line = 1 + self.source.lines().position(|line| line.contains(self.body)).unwrap();
        text.replace('@', &line.to_string())
    }

    #[track_caller]
    fn check_faults(self, faults: &[(&str, &str, &str)]) {
        for &(code, verdict, detail) in faults {
            self.judge(&self.after(code), flags_for(verdict))
                .has_verdict(verdict, &[&self.with_line(detail)]);
        }
    }

    /// The text alone must tell the language. `hints.rs` has a wrong file in each language.
    fn check_every_problem(self) {
        // Each 3x3 problem gets a solvable case, and one on which the search sees every board.
        for flags in [
            &["--problem=773"][..],
            &["--problem=794", "--case=283104765 123804765 123456870 123456780"],
            &["--problem=950", "--case=123456708 123456870"],
        ] {
            run_on(&[&["judge", "-"], flags].concat(), self.source).has_verdict("Accepted", &[]);
        }
    }
}

fn flags_for(verdict: &str) -> &'static [&'static str] {
    if verdict == TOO_SLOW { &["--time-limit=0.5"] } else { &[] }
}

const TWO_CASES: &[&str] = &["--case=123405 123540"];
const TOO_SLOW: &str = "Time Limit Exceeded";
const TOO_LARGE: &str = "Memory Limit Exceeded";
pub const CRASH: &str = "Runtime Error";

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_is_judged_on_every_problem() {
    CPP.check_every_problem();
}

#[test]
#[ignore = "needs Python"]
fn python_is_judged_on_every_problem() {
    PYTHON.check_every_problem();
    // The slowest language shows that a plain search has time for the whole sample.
    run_on(&["judge", "-", "--problem=794"], PYTHON.source).has_verdict("Accepted", &["further"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_judged_on_every_problem() {
    JAVA.check_every_problem();
}

/// A C++ compiler that builds the same files only once.
#[cfg(unix)]
const CACHING_COMPILER: &str = r#"key=$( (echo "$@"; find . -type f ! -name solution | sort | xargs cat) | cksum | tr ' ' -)
kept="$0.$key"
if mkdir "$kept" 2>/dev/null; then
    ${REAL_CXX:-c++} "$@" > "$kept/output" 2>&1 && cp solution "$kept"
fi
cat "$kept/output"; cp "$kept/solution" . 2>/dev/null"#;

/// One program has every fault, and a variable chooses among them.
#[test]
#[cfg(unix)]
#[ignore = "needs a C++ compiler"]
fn cpp_faults_get_their_verdicts() {
    let faults = [
        (
            "ios::sync_with_stdio(false); cout << \"seen\"; while (true) {}",
            TOO_SLOW,
            "Printed:\n  seen",
        ),
        ("while (true) cout << string(999, 'x') << endl;", TOO_SLOW, "printing takes time"),
        (
            "function<int()> dive = [&] { return dive() + 1; }; dive();",
            CRASH,
            "stack overflow at <stdin>:@",
        ),
        ("static vector<long long> huge(1LL << 40);", TOO_LARGE, "256 MiB"),
        (
            "static list<string> all; while (true) all.emplace_back(9999, 'x');",
            TOO_LARGE,
            "256 MiB",
        ),
        ("int read = 0; if (!(cin >> read)) return 7;", "Wrong Answer", "Got:       7"),
        ("printf(\"bye\"); exit(0);", CRASH, "Printed:\n  bye"),
        ("if (board[0].data()[3] == 99) return 1;", CRASH, "(heap-buffer-overflow) at <stdin>:@"),
        ("if (board[0][8] == 99) return 1;", CRASH, "used an index out of bounds at <stdin>:@"),
        ("cout << string(50, '=') << endl; abort();", CRASH, "Printed:\n  ====="),
        ("assert(board.empty());", CRASH, "failed an `assert` at <stdin>:@"),
        ("cout << \"seen\"; return deque<int>().front();", CRASH, "Printed:\n  seen\n\n"),
        (
            "struct Row { int cells[2]; }; vector<Row> rows(2); rows.data()->cells[board.size()] = 1;",
            CRASH,
            "outside an array at <stdin>:@. Index 2",
        ),
        ("return 7 % board[1][2];", CRASH, "divided by zero at <stdin>:@."),
        (
            "throw out_of_range(\"mine\");",
            CRASH,
            "threw an exception (std::out_of_range: mine) at <stdin>:@",
        ),
        ("int unused; return -2;", "Wrong Answer", "unused variable 'unused'"),
    ];
    let branch = |(index, (code, ..)): (usize, &(&str, _, _))| {
        format!("if (atoi(getenv(\"FAULT\")) == {index}) {{ {code} }}")
    };
    let source = CPP.after(&faults.iter().enumerate().map(branch).collect::<String>());
    let compiler = script(&empty_folder("cpp-faults"), "c++", CACHING_COMPILER);
    for (index, (_, verdict, detail)) in faults.into_iter().enumerate() {
        let mut judge = command(&[&["judge", "-", "--problem=773"], flags_for(verdict)].concat());
        judge.env("REAL_CXX", std::env::var("CXX").unwrap_or_default()).env("CXX", &compiler);
        let report = finish(judge.env("FAULT", index.to_string()), &source);
        report.has_verdict(verdict, &[&CPP.with_line(detail)]);
        assert_eq!(report.stdout.contains("Printed:"), detail.contains("rint"), "{report:#?}");
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_compile_errors_speak_of_the_users_file() {
    CPP.check_faults(&[
        ("struct Key {}; set<Key>().insert(Key());", "Compile Error", "<stdin>:@:"),
        ("{", "Compile Error", "<stdin>:"),
    ]);
    CPP.judge(&CPP.with(&[("public:", "")]), &[])
        .has_verdict("Compile Error", &["site's call", "private"]);
    CPP.judge(&CPP.with(&[("slidingPuzzle(", "slidingPuzzle(int, ")]), &[])
        .has_verdict("Compile Error", &["another signature"]);
    CPP.judge("", &[]).has_verdict("Compile Error", &["no function named `slidingPuzzle`"]);
    let needs_header = format!("#include \"util.h\"\n{}", CPP.after("util::start();"));
    CPP.judge(&needs_header, &[])
        .has_verdict("Compile Error", &["local header \"util.h\" is missing"]);
}

#[test]
#[ignore = "needs Python"]
fn python_faults_get_their_verdicts() {
    PYTHON.check_faults(&[
        ("print(end='seen'); sum(1 for _ in count());", TOO_SLOW, "Printed:\n  seen"),
        ("any(print('flood' * 199) for _ in count());", TOO_SLOW, "printing takes time"),
        ("self.slidingPuzzle(board);", CRASH, "RecursionError"),
        ("[0] * 10**15;", TOO_LARGE, "256 MiB"),
        ("list([0] * 999 for _ in count());", TOO_LARGE, "256 MiB"),
        ("input();", CRASH, "File \"<stdin>\", line @, in slidingPuzzle"),
        ("print('bye', end=''); sys.exit(0);", CRASH, "Printed:\n  bye"),
        ("return None;", "Wrong Answer", "Got:       None"),
        ("return False;", "Wrong Answer", "Got:       False"),
        ("return '0';", "Wrong Answer", "Got:       \"0\""),
        ("if", "Compile Error", "File \"<stdin>\", line @"),
        ("print 'old';", "Compile Error", "Python 2"),
        ("xrange(2);", CRASH, "Python 2"),
        ("breakpoint();", CRASH, "cannot stop at a breakpoint"),
        ("import pdb; pdb.set_trace();", CRASH, "cannot stop at a breakpoint"),
    ]);
    PYTHON.judge("", &[]).has_verdict("Compile Error", &["no function named `slidingPuzzle`"]);
    let needs_module = format!("from util import start\n{}", PYTHON.after("start();"));
    PYTHON
        .judge(&needs_module, &[])
        .has_verdict(CRASH, &["line 1 fails here (No module named 'util')"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_faults_get_their_verdicts() {
    JAVA.check_faults(&[
        ("System.out.print(\"seen\"); while (board != null) {}", TOO_SLOW, "Printed:\n  seen"),
        (
            "while (board != null) System.out.println(\"flood\".repeat(99));",
            TOO_SLOW,
            "printing takes time",
        ),
        (
            "slidingPuzzle(board);",
            CRASH,
            "StackOverflowError\n  at Solution.slidingPuzzle(<stdin>:@)",
        ),
        ("long[] huge = new long[1 << 30];", TOO_LARGE, "256 MiB"),
        (
            "List<int[]> all = new ArrayList<>(); while (board != null) all.add(new int[999]);",
            TOO_LARGE,
            "256 MiB",
        ),
        ("new Scanner(System.in).nextInt();", CRASH, "NoSuchElementException"),
        ("System.out.println(\"bye\"); System.exit(0);", CRASH, "Printed:\n  bye"),
        ("missing();", "Compile Error", "<stdin>:@: error: cannot find symbol"),
    ]);
    let other_parameters = JAVA.with(&[(
        "(int[][] board) {\n        return few",
        "(int[][] board, int more) {\n        return few",
    )]);
    JAVA.judge(&other_parameters, &[]).has_verdict("Compile Error", &["another signature"]);
    let needs_size = JAVA.with(&[("class Solution {", "class Solution { Solution(int size) {}")]);
    JAVA.judge(&needs_size, &[])
        .has_verdict("Compile Error", &["site's call", "constructor Solution"])
        .lacks("signature");
}

#[test]
#[ignore = "needs Python"]
fn python_calls_nest_50000_deep() {
    for (depth, verdict) in [(49_000, "Accepted"), (51_000, CRASH)] {
        let dive = format!("dive = lambda depth: depth and dive(depth - 1); dive({depth});");
        PYTHON.judge(&PYTHON.after(&dive), &["--case=123450"]).has_verdict(verdict, &[]);
    }
}

#[test]
#[ignore = "needs Python"]
fn python_calls_through_a_cache_nest_less_deep() {
    let version = "import sys; print(sys.version_info[1])";
    let version = finish(piped(std::process::Command::new("python3")).args(["-c", version]), "");
    let (fits, too_deep) = match version.answer().trim() {
        "9" | "10" | "11" => (24_000, 26_000),
        "12" | "13" => (3_000, 3_600),
        _ => (49_000, 51_000),
    };
    for (depth, verdict) in [(fits, "Accepted"), (too_deep, CRASH)] {
        let dive = format!("dive = cache(lambda depth: depth and dive(depth - 1)); dive({depth});");
        PYTHON.judge(&PYTHON.after(&dive), &["--case=123450"]).has_verdict(verdict, &[]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_has_room_for_one_array_of_170_mib_and_for_235_in_all() {
    let many = |mib| {
        format!(
            "byte[][] all = new byte[{mib} << 6][1 << 14]; for (long end = System.nanoTime() + 500_000_000; System.nanoTime() < end;) all[0][0]++;"
        )
    };
    for (code, verdict) in [
        ("byte[] one = new byte[168 << 20];".to_owned(), "Accepted"),
        ("byte[] one = new byte[175 << 20];".to_owned(), TOO_LARGE),
        (many(225), "Accepted"),
        (many(240), TOO_LARGE),
    ] {
        JAVA.judge(&JAVA.after(&code), &["--case=123450"]).has_verdict(verdict, &[]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_has_a_deep_stack_and_starts_under_any_memory_limit() {
    let dive =
        "class Solution { int dive(int depth) { return depth > 0 ? dive(depth - 1) + 1 : 0; }";
    let source = JAVA.after("dive(70_000);").replace("class Solution {", dive);
    JAVA.judge(&source, &["--case=123450", "--memory-limit=1"]).has_verdict("Accepted", &[]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_is_taken_as_people_save_it() {
    let bare = CPP
        .with(&[("#include <bits/stdc++.h>\nusing namespace std;", ""), ("    ", "\u{a0}\u{a0}")]);
    let slowed = "\n#ifdef JUDGE_HAS_SANITIZER\nwhile (true) {}\n#endif\n";
    CPP.judge(&CPP.after(slowed), &["--time-limit=0.2", "--case=123405"])
        .has_verdict("Accepted", &["so this run is without"]);
    let keeps_state = format!(
        "if (used++ || board.empty()) return -2; auto copy = board; board.clear(); {}",
        CPP.body.replace("board", "copy")
    );
    CPP.judge(
        &CPP.with(&[("public:", "int used = 0; public:"), (CPP.body, &keeps_state)]),
        TWO_CASES,
    )
    .has_verdict("Accepted", &[]);
    let rare_headers = "ranges::count(board[0], 0); mt19937 random(1); forward_list<int> rare;";
    CPP.check_forms(
        "saved",
        &[
            (format!("Notes\n```cpp\n{bare}\nint main() {{ exit(1); }}\n```"), ""),
            (
                CPP.with(&[
                    ("class Solution {\npublic:", ""),
                    ("\n};", ""),
                    ("& board) {\n        ret", " board, int unused = 0) {\n        ret"),
                ]),
                "",
            ),
            (format!("#include \"common.h\"\n{}", CPP.after(rare_headers)), "was left out"),
            (
                CPP.with(&[("class Solution", "namespace p773 { struct Mine"), ("\n};", "\n}; }")]),
                "",
            ),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn python_is_taken_as_people_save_it() {
    let implied = "pow(2, 2, 3); heapq.heapify([]); inf; os.sep; Counter(); defaultdict(list); datetime.date; List[int]; \
        open(__file__).close(); [name] = sys.argv;";
    let keeps_state = format!(
        "assert not vars(self); self.used = 1; board = [board.pop(0), board.pop(0)]; {}",
        PYTHON.body
    );
    for source in [
        PYTHON
            .after(implied)
            .replace("from collections import deque", "")
            .replace("    ", "\u{a0} "),
        PYTHON.with(&[("board: list[list[int]]", "board: Undefined"), (PYTHON.body, &keeps_state)]),
    ] {
        PYTHON.judge(&source, TWO_CASES).has_verdict("Accepted", &[]);
    }
    PYTHON.check_forms("saved", &[
        (PYTHON.with(&[("slidingPuzzle", "sliding_puzzle")]), ""),
        (format!("import absent\n{}\nif __name__ == '__main__':\n    exit(1)\ndef main(): exit(1)\nmain()", PYTHON.source), "line 1 fails here"),
        (format!("{}\ndef slidingPuzzle(board):\n    {}", PYTHON.with(&[("slidingPuzzle", "other")]), PYTHON.body), ""),
        (
            format!("{}\nclass Old:\n    def slidingPuzzle(self, board): pass", PYTHON.source),
            "`Solution.slidingPuzzle` on line 27 was judged, and not `Old.slidingPuzzle`",
        ),
    ]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_taken_as_people_save_it() {
    let import = "import java.util.*;";
    let with_main =
        "public class P773 { public static void main(String[] words) { System.exit(1); }";
    JAVA.check_forms(
        "saved",
        &[
            (
                JAVA.after("new Pair<>(1, 2).getKey(); IntStream.of(1); new DecimalFormat(); new IOException();")
                    .replace(import, "")
                    .replace("    ", "\u{a0}"),
                "",
            ),
            (
                JAVA.with(&[
                    (import, "package a.b;\nimport org.junit.Test;\nimport util.*;"),
                    ("class Solution {", with_main),
                ]),
                "",
            ),
            (JAVA.with(&[("class Solution {", "public class Outer { class Solution {")]) + "}", ""),
            (
                JAVA.with(&[("class Solution {", "class Outer { private static class Inner {")])
                    + "} class Pair {}",
                "",
            ),
        ],
    );
    let keeps_state = JAVA
        .after("if (used++ > 0) return -2;")
        .replace("class Solution {", "public class Solution { int used;");
    JAVA.judge(&keeps_state, TWO_CASES).has_verdict("Accepted", &[]);
}

#[test]
#[ignore = "needs the tools of all the languages"]
fn compare_makes_one_table_of_all_languages_and_warms_java_up() {
    let folder = empty_folder("languages");
    let warmed = folder.join("warmed");
    let count = format!(
        "if (++calls == 1) for (long end = System.nanoTime() + 50_000_000; System.nanoTime() < end;);
        if (calls == 5000) new java.io.File({warmed:?}).mkdir();"
    );
    let java = JAVA.after(&count).replace("class Solution {", "class Solution { static int calls;");
    let files = [("mine.cpp", CPP.source), ("mine.py", PYTHON.source), ("mine.java", &java)];
    for (name, source) in files {
        fs::write(folder.join(name), source).unwrap();
    }
    let arguments = ["compare", "const_table", ".", "--problem=773", "--case=123405"];
    let outcome = finish(command(&arguments).current_dir(folder), "");
    let dashes = |name| {
        outcome.answer().lines().find(|row| row.contains(name)).unwrap().matches(" - |").count()
    };
    // Each lacks a time for unsolvable boards, and two lack the figures of the heap.
    assert_eq!(["const_table", "mine.cpp", "mine.py", "mine.java"].map(dashes), [1, 1, 3, 3]);
    assert!(warmed.exists());
}

#[test]
#[cfg(unix)]
fn a_missing_tool_is_no_verdict() {
    for (base, remedy) in
        [(CPP, "install g++ or clang++"), (PYTHON, "install Python"), (JAVA, "install a JDK")]
    {
        let mut judge = command(&["judge", "-", "--problem=773"]);
        finish(judge.env("PATH", "").env_remove("CXX"), base.source).refuses(remedy);
    }
}
