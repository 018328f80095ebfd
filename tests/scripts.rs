//! Output for a class and for a script: several files at once, JSON and the chart.

use std::io::{BufRead, BufReader};
use std::process::Command;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use crate::common::{command::*, *};

const RIGHT: &str = "problems/sliding_puzzle_iii/accepted/inversion_parity.rs";
const WRONG: &str = "problems/sliding_puzzle/rejected/wrong_answer_stops_at_depth_20.rs";

/// What this Python prints, where `text` is the input.
fn python(code: &str, input: &str) -> String {
    let code =
        format!("import json, sys, xml.etree.ElementTree as xml\ntext = sys.stdin.read()\n{code}");
    finish(piped(Command::new("python3")).args(["-X", "utf8", "-c", &code]), input)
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
            && outcome.stdout.ends_with(" passed, 1 note\n")
            && outcome.stdout.lines().count() == 3,
        "{outcome:#?}"
    );
    assert!(outcome.code == 2 && outcome.stderr.contains("cannot read missing.rs"), "{outcome:#?}");
    assert_eq!(run_on(&["judge", WRONG, "-"], TABLE).code, 1);
    assert_eq!(run_on(&["judge", WRONG, "-", "--case=123450"], TABLE).code, 0);
    run(&["judge", WRONG, RIGHT, "--time-limit=0"]).refuses("--time-limit");
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn a_json_parser_gets_every_field_and_any_name_back() {
    let (folder, name) = (empty_folder("json"), "a \"b\" \\ \n\t\u{1} é 😀.py");
    fs::write(folder.join(name), "def slidingPuzzle(board): return 'x\\\\\"'").unwrap();
    let wrong_goal =
        project_path("problems/sliding_puzzle_ii/rejected/wrong_answer_assumes_usual_goal.rs");
    let arguments = ["judge", "--json", name, "missing.rs", wrong_goal.to_str().unwrap()];
    let outcome = finish(command(&arguments).current_dir(folder), "");
    let code = "one, missing, other = map(json.loads, text.splitlines())
assert list(one) == list(missing) == list(other)
print(one.pop('name'), one, missing['verdict'], len(other['failure']['goal']), sep='\\n')";
    let fields = r#"{'language': 'Python', 'verdict': 'Wrong Answer', 'passed': 0, 'cases': 720, 'notes': [], 'failure': {'board': [[1, 2, 3], [4, 5, 0]], 'goal': None, 'expected': 0, 'got': 'x\\"'}, 'error': None}"#;
    assert_eq!(
        (outcome.code, python(code, &outcome.stdout)),
        (2, format!("{name}\n{fields}\nNone\n3"))
    );
}

#[test]
#[ignore = "needs Python"]
fn compare_gives_numbers_and_nulls_for_only_the_files_and_the_manual_has_every_field() {
    let outcome =
        run_on(&["compare", "--json", "--no-variants", WRONG, "-", "--case=450/123"], TABLE);
    let code = "right, wrong = map(json.loads, text.splitlines())
print(right['name'], right['mean_ns'] > 0, right['multiple'], right['easy_ns'], right['heap_bytes'], wrong['mean_ns'])
print(*right, *wrong['failure'])";
    let printed = python(code, &outcome.stdout);
    let (figures, fields) = printed.split_once('\n').unwrap();
    assert_eq!((outcome.code, figures), (1, "- True 1 None 0 None"));
    let page = fs::read_to_string(project_path("problems/manual/json.md")).unwrap();
    let documented = page.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    let (mut documented, mut fields): (Vec<_>, Vec<_>) =
        (documented.collect(), fields.split(' ').collect());
    documented.sort_unstable();
    fields.sort_unstable();
    assert_eq!(documented, fields);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn the_chart_is_xml_with_a_point_for_each_distance_and_names_as_text() {
    let (folder, name) = (empty_folder("chart"), "<b>&amp;\".rs");
    fs::write(folder.join(name), TABLE).unwrap();
    let code = "chart = xml.fromstring(text)
print(chart.findall('{*}text')[-1].text, len(chart.findall('{*}path')))";
    // Each count has one mark for the label.
    for (flags, marks) in
        [(&[][..], 24), (&["--case=123/540"], 2), (&["--case=123405", "--case=412503"], 3)]
    {
        let arguments = [&["compare", name, "--no-variants", "--chart=times.svg"], flags].concat();
        finish(command(&arguments).current_dir(&folder), "").answer();
        assert_eq!(
            python(code, &fs::read_to_string(folder.join("times.svg")).unwrap()),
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
