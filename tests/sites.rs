//! Runs the output of `show` in a model of a site that knows only `Solution`, in C++, Python and
//! Java. The models share no code with the judge's drivers. `paste.rs` has Rust's. LintCode's model
//! gives Python no import, and Java only `java.util.*`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use crate::common::{command::*, *};
use crate::languages::{Base, CPP, JAVA, PYTHON};

/// Each board with its answer. A stub is right on the first alone.
pub const CASES: [(&str, &str); 3] = [("123450", "0"), ("412503", "5"), ("123540", "-1")];

/// The ordinary samples that `ordinary.rs` expects to fail on the solved board, or whose result no
/// model can say.
const NOT_RIGHT: [&str; 7] = [
    "Interface",
    "inherit",
    "main_warning",
    "namespace_named_solution",
    "no_return",
    "phantom_javafx_error",
    "python2_range_plus_list",
];

const CPP_SITE: &str = r#"#define ONLINE_JUDGE 1
using namespace std;
PASTE
int main(int count, char** words) {
    for (int at = 1; at < count; at++) {
        vector<vector<int>> board(2);
        for (int cell = 0; cell < 6; cell++) board[cell / 3].push_back(words[at][cell] - '0');
        int answer = (new Solution())->slidingPuzzle(board);
        cout << "\nanswer " << answer << endl;
    }
}"#;

const PYTHON_IMPORTS: &str = "from __future__ import annotations
from collections import *
from heapq import *
from itertools import *
from math import inf
import collections, copy, datetime, heapq, os, sys
from typing import *";
/// It comes after the paste, and gives that no name.
const PYTHON_SITE: &str = r#"for word in WORDS:
    cells = [int(digit) for digit in word]
    print("\nanswer", Solution().FUNCTION([cells[:3], cells[3:]]))"#;

const JAVA_IMPORTS: &str = "import java.util.*; import java.util.stream.*; import javafx.util.*; \
    import java.io.IOException; import java.text.DecimalFormat;";
const LINTCODES_JAVA_IMPORTS: &str = "import java.util.*;";
const JAVA_PAIR: &str = "package javafx.util;
public class Pair<K, V> extends java.util.AbstractMap.SimpleEntry<K, V> {
    public Pair(K key, V value) { super(key, value); }
}";
const JAVA_SITE: &str = r#"public class Main {
    public static void main(String[] words) {
        for (String word : words) {
            int[][] board = new int[2][3];
            for (int cell = 0; cell < 6; cell++) board[cell / 3][cell % 3] = word.charAt(cell) - '0';
            int answer = new Solution().slidingPuzzle(board);
            System.out.println("\nanswer " + answer);
        }
    }
}"#;

/// A header with all of C++'s library. It is compiled once, which saves most of each build.
fn cpp_library() -> &'static str {
    static HEADER: OnceLock<PathBuf> = OnceLock::new();
    let header = HEADER.get_or_init(|| {
        let header = empty_folder("site-library").join("library.h");
        fs::write(&header, "#include <bits/stdc++.h>\n").unwrap();
        finish(piped(Command::new("c++")).args(["-std=c++2b", "-xc++-header"]).arg(&header), "")
            .answer();
        header
    });
    header.to_str().unwrap()
}

/// On how many of the cases the site finds the paste right, or `None` if it does not compile.
pub fn passed_on_site(paste: &str, extension: &str, site: &str, folder: &Path) -> Option<usize> {
    let write = |name: &str, text: &str| fs::write(folder.join(name), text).unwrap();
    let tool = |program: &Path, words: &[&str]| {
        finish(
            quick_for(extension, piped(Command::new(program))).args(words).current_dir(folder),
            "",
        )
    };
    let compiles = |program: &str, words: &[&str]| tool(program.as_ref(), words).code == 0;
    let boards = CASES.map(|(board, _)| board);
    let outcome = match extension {
        "cpp" => {
            write("site.cpp", &CPP_SITE.replace("PASTE", paste));
            compiles("c++", &["-std=c++2b", "-include", cpp_library(), "site.cpp", "-osite"])
                .then(|| tool(&folder.join("site"), &boards))?
        }
        "py" => {
            let (imports, function) = match site {
                "leetcode" => (PYTHON_IMPORTS, "slidingPuzzle"),
                _ => ("", "sliding_puzzle"),
            };
            let calls =
                PYTHON_SITE.replace("FUNCTION", function).replace("WORDS", &format!("{boards:?}"));
            write("main.py", &format!("{imports}\n{paste}\n{calls}"));
            Some(tool("python3".as_ref(), &["main.py"]))
                .filter(|outcome| !outcome.stderr.contains("SyntaxError"))?
        }
        _ => {
            let imports = if site == "leetcode" { JAVA_IMPORTS } else { LINTCODES_JAVA_IMPORTS };
            write("Solution.java", &format!("{imports}\n{paste}"));
            fs::create_dir(folder.join("site")).unwrap();
            write("site/Pair.java", JAVA_PAIR);
            write("Main.java", JAVA_SITE);
            let quick_start = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none"];
            let files = ["-d", ".", "Solution.java", "site/Pair.java", "Main.java"];
            compiles("javac", &[&quick_start[..], &files].concat()).then(|| {
                tool(
                    "java".as_ref(),
                    &[&["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "Main"][..], &boards]
                        .concat(),
                )
            })?
        }
    };
    let answers = outcome.stdout.lines().filter_map(|line| line.strip_prefix("answer "));
    Some(answers.zip(CASES).filter(|(answer, (_, expected))| answer == expected).count())
}

/// The first rule: on how many cases the paste is right, unless a note says that the site may refuse it.
#[track_caller]
fn passed_by_paste(path: &Path, site: &str) -> (Option<usize>, Outcome) {
    let extension = path.extension().unwrap().to_str().unwrap();
    let paste = finish(
        &mut quick_for(extension, command(&["show", path.to_str().unwrap(), problem_on(site)])),
        "",
    );
    if paste.stderr.contains("may refuse line") {
        return (None, paste);
    }
    let folder = empty_folder(&format!("site-{}-{extension}", stem(path)));
    let passed = passed_on_site(&paste.stdout, extension, site, &folder).unwrap_or(0);
    assert!(passed > 0, "{path:?}: {paste:#?}");
    (Some(passed), paste)
}

fn problem_on(site: &str) -> &'static str {
    if site == "leetcode" { "--problem=773" } else { "--problem=941" }
}

/// The second rule: the judge finds the file right on as many cases as the site finds its paste.
#[track_caller]
fn judged_as_pasted(path: &Path, site: &str) -> Outcome {
    let cases = format!("--case={}", CASES.map(|(board, _)| board).join(" "));
    let report = run(&["judge", path.to_str().unwrap(), problem_on(site), &cases]);
    let (passed, paste) = passed_by_paste(path, site);
    let count = format!("\n{} of 3 passed", passed.unwrap_or(CASES.len()));
    assert!(report.stdout.contains(&count), "{report:#?}\n{paste:#?}");
    paste.lacks(" main(String");
    report
}

impl Base {
    /// The paste of each form is right, and comes with this note, or with none if it is empty.
    /// `show` builds it as `judge` would, so the verdicts are compared on the samples alone.
    #[track_caller]
    pub fn check_forms(self, name: &str, forms: &[(String, &str)]) {
        let path = empty_folder(&format!("{name}-{}", self.extension)).join(name);
        let path = path.with_extension(self.extension);
        for (source, note) in forms {
            fs::write(&path, source).unwrap();
            let (passed, paste) = passed_by_paste(&path, "leetcode");
            assert!(passed.is_none_or(|passed| passed == CASES.len()), "{source}\n{paste:#?}");
            assert!(paste.stderr.contains(note), "{paste:#?}");
            let has_note = paste.stderr.lines().any(|line| !line.contains("the paste leaves out"));
            assert_eq!(has_note, !note.is_empty(), "{source}\n{paste:#?}");
        }
    }

    /// The paste of each form is right on LintCode with no note, and starts with this text.
    #[track_caller]
    pub fn check_on_lintcode(self, name: &str, forms: &[(String, &str)]) {
        let path = empty_folder(&format!("{name}-{}", self.extension)).join(name);
        let path = path.with_extension(self.extension);
        for (source, start) in forms {
            fs::write(&path, source).unwrap();
            let (passed, paste) = passed_by_paste(&path, "lintcode");
            assert_eq!(passed, Some(CASES.len()), "{paste:#?}");
            assert!(paste.answer().starts_with(start), "{paste:#?}");
        }
    }

    fn marked(self, code: &str) -> String {
        let comment = if self.extension == "py" { "#" } else { "//" };
        format!("{comment} @lc code=start\n{code}\n{comment} @lc code=end\n")
    }

    fn samples_in(self, folder: &str) -> Vec<PathBuf> {
        let mut samples = files_in(&project_path("tests/fixtures").join(folder));
        samples.retain(|path| {
            path.extension().unwrap() == self.extension && !NOT_RIGHT.contains(&stem(path))
        });
        assert!(samples.len() >= 2);
        samples
    }

    fn check_every_sample(self) {
        for path in self.samples_in("ordinary") {
            passed_by_paste(&path, "leetcode");
        }
        for path in self.samples_in("pastes") {
            let report = judged_as_pasted(&path, "leetcode");
            if stem(&path) != "filled_below_markers" {
                report.has_verdict("Accepted", &[]);
            }
        }
        let twice =
            self.marked(&self.with(&[("moves + 1", "moves + 2")])) + &self.marked(self.source);
        let last = run_on(&["show", "-", "--problem=773"], twice);
        assert!(
            last.stdout == self.source && last.stderr.contains("not that from line 2."),
            "{last:#?}"
        );
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn every_cpp_sample_is_judged_as_its_paste_runs() {
    CPP.check_every_sample();
}

#[test]
#[ignore = "needs Python"]
fn every_python_sample_is_judged_as_its_paste_runs() {
    PYTHON.check_every_sample();
    run(&["judge", "tests/fixtures/pastes/filled_below_markers.py"]).has_verdict(
        "Wrong Answer",
        &["the paste leaves out line 16, outside the editor's markers"],
    );
    for sample in ["languages/bfs.py", "pastes/markers_in_class.py"] {
        let path = empty_folder("lintcode-python").join("for_lintcode.py");
        fs::copy(project_path("tests/fixtures").join(sample), &path).unwrap();
        judged_as_pasted(&path, "lintcode").has_verdict("Accepted", &[]);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn every_java_sample_is_judged_as_its_paste_runs() {
    JAVA.check_every_sample();
}

#[test]
#[ignore = "slow"]
fn of_two_marked_rust_solutions_the_last_is_judged() {
    run(&["judge", "tests/fixtures/pastes/two_marked.rs"])
        .has_verdict("Accepted", &["from line 21 was taken, and not that from line 2."]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_pastes_in_other_forms() {
    let (helpers, class) = CPP.source.split_at(CPP.source.find("class Solution").unwrap());
    let free = "int slidingPuzzle(vector<vector<int>>& board) { return Solution().solve(board); }";
    let ordered = "struct Key { int n; };\nbool operator<(Key a, Key b) { return a.n < b.n; }\n";
    CPP.check_forms(
        "pasted",
        &[
            (CPP.with(&[("slidingPuzzle", "sliding_puzzle")]), ""),
            (
                "#define int long long\n".to_owned()
                    + &CPP.with(&[("slidingPuzzle", "sliding_puzzle"), ("<int>>", "<signed>>")]),
                "",
            ),
            (CPP.with(&[("slidingPuzzle", "solve")]) + free, ""),
            (
                format!("{ordered}{}", CPP.marked(&CPP.after("set<Key>{Key{1}};"))),
                "lines 1 to 2 are outside",
            ),
        ],
    );

    let folder = empty_folder("own-header");
    fs::write(folder.join("helpers.h"), helpers).unwrap();
    fs::write(folder.join("common.h"), "#include <vector>\nstruct ListNode {};").unwrap();
    let file = folder.join("with_headers.cpp");
    fs::write(&file, format!("#include \"common.h\"\n#include \"helpers.h\"\n{class}")).unwrap();
    let paste = run(&["show", file.to_str().unwrap(), "--problem=773"]);
    assert!(paste.lacks("common.h").stderr.contains("may refuse line 2"), "{paste:#?}");
}

#[test]
#[ignore = "needs Python"]
fn python_pastes_in_other_forms() {
    let (helpers, class) = PYTHON.source.split_at(PYTHON.source.find("class Solution").unwrap());
    let filled = "GOAL = []\ndef fill(): GOAL.extend([[1, 2, 3], [4, 5, 0]])\nfill()\n";
    let with_goal = PYTHON.with(&[("[[1, 2, 3], [4, 5, 0]]", "GOAL")]);
    let broken = "def half_written(\n";
    PYTHON.check_forms(
        "pasted",
        &[
            (PYTHON.with(&[("class Solution", "class Puzzle")]), ""),
            (format!("{helpers}def slidingPuzzle(self, board):\n    {}", PYTHON.body), ""),
            (format!("{filled}{}{broken}", PYTHON.marked(&with_goal)), "lines 1 to 3 are outside"),
            (format!("{broken}{}", PYTHON.marked(PYTHON.source)), ""),
            (format!("{helpers}{}", PYTHON.marked(class)), "lines 5 to 23 are outside"),
            (
                format!("from copy import copy\n{}", PYTHON.marked(&PYTHON.after("copy(1);"))),
                "line 1 is outside",
            ),
            (
                format!("from queue import *\n{}", PYTHON.marked(&PYTHON.after("Queue();"))),
                "line 1 is outside",
            ),
            (format!("board = 1 / 0\n{}raise SystemExit", PYTHON.marked(PYTHON.source)), ""),
            (
                format!(
                    "{}Solution.GOAL = [[1, 2, 3], [4, 5, 0]]",
                    with_goal.replace("GOAL", "self.GOAL")
                ),
                "",
            ),
            (format!("import sys\nsys.stdin = open('absent.txt'); {filled}{with_goal}"), ""),
            (
                format!("from absent import *\n{}run_tests(Solution)", PYTHON.source),
                "line 1 fails here",
            ),
            (
                format!("from absent import log\n{}", PYTHON.after("0 and log();")),
                "line 1 fails here",
            ),
            (
                format!(
                    "from absent import timed\n{}def run(): timed(Solution)\nrun()",
                    PYTHON.source
                ),
                "line 1 fails here",
            ),
            (
                format!(
                    "from absent import log\n{}{with_goal}",
                    filled.replace("): ", "): 0 and log(); ")
                ),
                "line 1 fails here",
            ),
            (format!("{}answer = Solution().absent()", PYTHON.source), "line 35 fails here"),
            (format!("{}if __name__ == '__main__' and True: exit(1)", PYTHON.source), ""),
            (
                format!("{}if __name__ == '__main__': pass\nelse: pass", PYTHON.source),
                "as the main program",
            ),
            (format!("from __future__ import annotations\n{}", PYTHON.source), "may refuse line 1"),
        ],
    );
    let tests = "\n\nimport unittest\n\n\nclass Cases(unittest.TestCase):\n    def test(self): Solution().slidingPuzzle([])\n\n\n\
        solver = Solution()\nprint(solver.slidingPuzzle([]))\nif __name__ == '__main__':\n    unittest.main()\n";
    assert_eq!(run_on(&["show", "-"], format!("{}{tests}", PYTHON.source)).stdout, PYTHON.source);
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_paste_for_lintcode_compiles_with_java_util_alone() {
    let code = "Collectors.toList(); Supplier<AtomicLong> unused; new Function(); new Pair();";
    let above = "import java.util.stream.Collectors;\n";
    let source =
        JAVA.after(code).replace("import java.util.*;", "") + "class Function {} class Pair {}";
    let imports =
        "import java.util.concurrent.atomic.AtomicLong;\nimport java.util.function.Supplier;\n";
    JAVA.check_on_lintcode(
        "bare",
        &[(format!("{above}{}", JAVA.marked(&source)), &format!("{imports}{above}\n//"))],
    );
    let paste = run_on(&["show", "-", "--problem=941"], JAVA.after("new Pair<>(1, 2);"));
    assert!(paste.stderr.contains("LintCode does not seem to have `Pair`"), "{paste:#?}");
}

#[test]
#[ignore = "needs a JDK"]
fn an_import_of_a_module_stays_where_the_jdk_takes_it() {
    let version = finish(piped(Command::new("javac")).arg("-version"), "").stdout;
    let is_new = version.split([' ', '.', '\n']).nth(1).unwrap().parse::<u32>().unwrap() >= 25;
    let paste = run_on(
        &["show", "-", "--problem=941"],
        format!("import module java.base;\n{}", JAVA.source),
    );
    assert_eq!(paste.stdout.starts_with("import module java.base;"), is_new, "{paste:#?}");
    let note = if is_new { "needs JDK 25" } else { "line 1 fails here" };
    assert!(paste.stderr.contains(note), "{paste:#?}");
}

#[test]
#[ignore = "needs a JDK"]
fn java_pastes_in_other_forms() {
    let (class, method) = ("class Solution {", "public int slidingPuzzle(int[][] board)");
    let members = JAVA.with(&[(class, "")]).trim_end().trim_end_matches('}').to_owned();
    let body = format!("{method} {{\n        {}\n    }}", JAVA.body);
    JAVA.check_forms(
        "pasted",
        &[
            (JAVA.with(&[(method, "private int sliding_puzzle(int[][] board)")]), ""),
            (members.replace("slidingPuzzle", "sliding_puzzle"), ""),
            (
                JAVA.with(&[(class, "import lombok.Data;\n@Data\nclass Solution {")]),
                "lines 4 to 5 fail here",
            ),
            (
                JAVA.with(&[
                    (class, "public final class Puzzle { private Puzzle() {}"),
                    ("public int", "static int"),
                    ("public String", "static String"),
                    ("private String", "static String"),
                    ("private int", "static int"),
                ]) + "class Solution { int twoSum; }",
                "",
            ),
            (
                JAVA.with(&[(&body, &format!("\n{}", JAVA.marked(&body)))]),
                "are outside the editor's markers",
            ),
            (
                JAVA.with(&[
                    (class, "public class Outer {"),
                    (method, &format!("{method} throws Exception")),
                ]),
                "`throws`",
            ),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_python_paste_for_lintcode_runs_in_plain_python() {
    let bare = |code: &str| PYTHON.after(code).replace("from collections import deque", "");
    let early =
        "class Node:\n    def older(self, other: Node, by: int | None) -> List[Node]: pass\n";
    PYTHON.check_on_lintcode(
        "plain",
        &[
            (PYTHON.source.to_owned(), "# A plain"),
            (
                bare("pow(2, 2, 3); heapq.heapify([]); Counter(); inf; copy.copy(1);"),
                "import copy\nimport heapq\nfrom collections import Counter, deque\nfrom math import inf\n\n#",
            ),
            (
                format!("from math import *\nimport os\n{}", PYTHON.marked(&bare("pow(2, 2, 3); os.sep; sqrt(4);"))),
                "import os\nfrom collections import deque\nfrom math import sqrt\n\n#",
            ),
            (
                format!("FAR = inf\ninf = 9\n{}def search(): search()", bare("FAR; inf; search;")),
                "from collections import deque\nfrom math import inf\n\nFAR",
            ),
            (
                format!("class Far: cost = inf\ninf = 9\n{}", bare("Far; inf; collections.abc.Set;")),
                "import collections\nimport collections.abc\nfrom collections import deque\nfrom math import inf\n\nclass Far",
            ),
            (bare("").replace("class Solution", "class Mine"), "from collections import deque\nfrom typing import List\n"),
            (
                format!("{early}{}", PYTHON.source),
                "from typing import List\n\nclass Node:\n    def older(self, other: 'Node', by: 'int | None') -> 'List[Node]'",
            ),
        ],
    );
    for (rest_of_line, around_import) in [
        ("", "\nfrom typing import List\nclass Node:"),
        ("  # mine", "  # mine\nfrom typing import List\nclass Node:"),
        ("; import os", "; \nfrom typing import List\nimport os\nclass Node:"),
    ] {
        let source =
            format!("from __future__ import annotations{rest_of_line}\n{early}{}", PYTHON.source);
        let paste = run_on(&["show", "-", "--problem=941"], source).stdout;
        assert!(paste.contains(&format!("annotations{around_import}")), "{paste}");
    }
    // Python 3.9 itself does not give the name, and so adds no import.
    let paste = run_on(&["show", "-", "--problem=941"], PYTHON.after("0 and pairwise;"));
    let has_note = paste
        .stderr
        .contains("line 28, since the paste imports `pairwise` for it, which Python 3.9");
    assert_eq!(has_note, paste.stdout.contains("import pairwise"), "{paste:#?}");
}
