//! Output for a class and for a script: several files at once, JSON and the chart.

use std::io::{BufRead, BufReader};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::common::{command::*, *};

/// It gets one note.
const RIGHT: &str = "tests/fixtures/submissions/ac_two_solutions.rs";
const WRONG: &str = "problems/sliding_puzzle/rejected/wrong_answer_stops_at_depth_20.rs";

/// What this Python prints, where `text` is the input.
#[cfg(unix)]
fn python(code: &str, input: &str) -> String {
    let code = format!("import sys, xml.etree.ElementTree as xml\ntext = sys.stdin.read()\n{code}");
    finish(piped(std::process::Command::new("python3")).args(["-X", "utf8", "-c", &code]), input)
        .answer()
        .trim_end()
        .to_owned()
}

#[test]
#[ignore = "slow"]
fn several_files_get_a_line_each_and_the_worst_exit_code() {
    let outcome = run(&["judge", WRONG, "missing.rs", RIGHT]);
    let lines = format!(
        "{WRONG}: Wrong Answer, 719 of 720 passed, fails on [[4,5,0],[1,2,3]]\n\
         missing.rs:         no verdict\n{RIGHT}: Accepted, "
    );
    assert!(
        outcome.stdout.starts_with(&lines)
            && outcome.stdout.ends_with(" passed, 1 note\n1 of 3 Accepted\n")
            && outcome.stdout.lines().count() == 4,
        "{outcome:#?}"
    );
    assert!(outcome.code == 2 && outcome.stderr.contains("cannot read missing.rs"), "{outcome:#?}");
    assert_eq!(run_on(&["judge", WRONG, "-"], TABLE).code, 1);
    assert_eq!(run_on(&["judge", WRONG, "-", "--case=123450"], TABLE).code, 0);
    run(&["judge", WRONG, RIGHT, "--time-limit=0"]).refuses("--time-limit");
}

/// `views.rs` has the whole objects. These show that the commands fill them in.
#[test]
#[ignore = "slow"]
fn the_json_of_a_real_run_has_its_notes_errors_and_figures() {
    let crashing = "problems/sliding_puzzle/rejected/runtime_error_empty_queue.rs";
    let judged = run(&["judge", "--json", RIGHT, crashing, "missing.rs"]);
    let compared =
        run_on(&["compare", "--json", "--no-variants", WRONG, "-", "--case=450/123"], TABLE);
    assert_eq!((judged.code, compared.code), (2, 1));
    let lines: Vec<_> = judged.stdout.lines().chain(compared.stdout.lines()).collect();
    let parts = [
        &[r#""notes":["`Solution::sliding_puzzle` on line 5"#][..],
        &[
            r#""got":null,"earlier":[]},"error":"The solution panicked"#,
            r#""hint":"Your function crashed"#,
        ],
        &[r#""error":"cannot read missing.rs"#],
        &[
            r#"{"name":"-","language":"Rust""#,
            r#""multiple":1,"easy_ns":null"#,
            r#""heap_bytes":0}"#,
        ],
        &[r#""expected":21,"got":-1,"#, r#""mean_ns":null"#],
    ];
    assert_eq!(lines.len(), parts.len());
    for (line, parts) in lines.into_iter().zip(parts) {
        assert!(parts.iter().all(|part| line.contains(part)), "{line}");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn the_chart_is_xml_with_a_point_for_each_distance_and_names_as_text() {
    let (folder, name) = (empty_folder("chart"), "<b>&amp;\".rs");
    std::fs::write(folder.join(name), TABLE).unwrap();
    let code = "chart = xml.fromstring(text)
print(chart.findall('{*}text')[-1].text, len(chart.findall('{*}path')))";
    // Each count has one mark for the label.
    for (flags, marks) in
        [(&[][..], 24), (&["--case=123/540"], 2), (&["--case=123405", "--case=412503"], 3)]
    {
        let arguments = [&["compare", name, "--no-variants", "--chart=times.svg"], flags].concat();
        finish(command(&arguments).current_dir(&folder), "").answer();
        assert_eq!(
            python(code, &std::fs::read_to_string(folder.join("times.svg")).unwrap()),
            format!("{name} {marks}")
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_files_line_comes_before_the_next_file_is_there() {
    let mut judge = command(&["judge", WRONG, "-"]).spawn().unwrap();
    let (mut lines, (sender, first)) =
        (BufReader::new(judge.stdout.take().unwrap()).lines(), mpsc::channel());
    thread::spawn(move || sender.send(lines.next()));
    let first = first.recv_timeout(Duration::from_secs(120));
    judge.wait().unwrap();
    assert!(first.unwrap().unwrap().unwrap().contains("Wrong Answer"));
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn several_files_are_built_at_once() {
    if thread::available_parallelism().unwrap().get() == 1 {
        return;
    }
    // Each compiler waits for a second one to have started.
    let meet = "touch \"$0.$$\"; until [ $(ls \"$0\".* | wc -l) -ge 2 ]; do sleep 1; done; exec rustc \"$@\"";
    let compiler = script(&empty_folder("at-once"), "meeting", meet);
    assert_eq!(finish(command(&["judge", WRONG, WRONG]).env("RUSTC", compiler), "").code, 1);
}

#[test]
#[ignore = "needs Python"]
fn a_report_on_a_sequel_and_its_json_name_the_problem() {
    let on = |source: &str, flags: &[&str]| run_on(&[&["judge", "-"], flags].concat(), source);
    let third = "def jigsaw_puzzle(matrix): return 'NO'\ndef f(self): pass";
    on(third, &[]).has_verdict("Wrong Answer", &["\nProblem: Sliding Puzzle III (LintCode 950)\n"]);
    on("", &["--problem=794"]).has_verdict("Compile Error", &["(LintCode 794)"]);
    on("", &["--problem=941"]).lacks("Problem:");
    assert!(on(third, &["--json"]).stdout.contains(r#""problem":"950""#));
    assert!(on("", &["--problem=941", "--json"]).stdout.contains(r#""problem":"941""#));
}

#[test]
#[ignore = "needs Python"]
fn each_line_names_its_problem_only_if_the_run_has_several() {
    let folder = empty_folder("several-problems");
    for (name, function) in
        [("a.py", "slidingPuzzle"), ("b.py", "slidingPuzzle"), ("c.py", "jigsawPuzzle")]
    {
        std::fs::write(folder.join(name), format!("def {function}(board): return 0")).unwrap();
    }
    let here = |words: &[&str]| finish(command(words).current_dir(&folder), "");
    let all = here(&["judge", "."]).stdout;
    let ends = Vec::from_iter(all.lines().filter_map(|line| Some(line.rsplit_once(" (")?.1)));
    assert_eq!(ends, ["LeetCode 773)", "LeetCode 773)", "LintCode 950)"]);
    here(&["judge", "a.py", "b.py"]).lacks("773");
}
