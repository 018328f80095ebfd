//! The table, the JSON and the chart, from made-up results.

use std::fs;

use crate::common::{views::*, *};

fn row(name: &str, score: Option<Score>) -> Row {
    let summary = Summary {
        name: name.to_owned(),
        operand: name.to_owned(),
        language: None,
        problem: 941,
        verdict: if score.is_some() { "Accepted" } else { "Wrong Answer" },
        passed: 1,
        cases: 2,
        untried: 0,
        notes: Vec::new(),
        failure: None,
        error: None,
        hint: None,
    };
    Row { summary, score }
}

/// A score with this time for each number of moves.
fn score(by_moves: &[(u8, f64)]) -> Option<Score> {
    let times = Times {
        first_call: 5.0,
        all: 300.0,
        easy: None,
        hardest: Some(4.5),
        unsolvable: Some(100.0),
        by_moves: by_moves.to_vec(),
    };
    let usage = Usage { calls: 4, allocations: Some(6), peak_bytes: Some(7), ..Usage::default() };
    Some(Score { times, usage })
}

fn failed() -> Summary {
    let failure = Failure {
        boards: ["120/453", "123/450"].map(|board| board.parse().unwrap()).to_vec(),
        expected: Answer::Number(1),
        got: Some(Answer::Word("NO".to_owned())),
        earlier: vec![vec!["123/405".parse().unwrap()]],
    };
    Summary {
        operand: "a \"b\" \\ \n\t é 😀".to_owned(),
        language: Some("C++"),
        notes: vec!["one".to_owned(), "two".to_owned()],
        failure: Some(failure),
        error: Some("it crashed".to_owned()),
        hint: Some("look".to_owned()),
        ..row("shown", None).summary
    }
}

#[test]
fn a_verdict_is_this_whole_object() {
    let expected = concat!(
        r#"{"name":"a \"b\" \\ \n\u0009 \u00e9 \ud83d\ude00","language":"C++","problem":"941","#,
        r#""verdict":"Wrong Answer","passed":1,"cases":2,"notes":["one","two"],"#,
        r#""failure":{"board":[[1,2,0],[4,5,3]],"goal":[[1,2,3],[4,5,0]],"expected":1,"got":"NO","#,
        r#""earlier":[{"board":[[1,2,3],[4,0,5]],"goal":null}]},"#,
        r#""error":"it crashed","hint":"look"}"#
    );
    assert_eq!(json::of_summary(&failed()), expected);
}

#[test]
fn no_verdict_is_this_whole_object() {
    let expected = concat!(
        r#"{"name":"a.rs","language":null,"problem":null,"verdict":null,"passed":null,"cases":null,"notes":[],"#,
        r#""failure":null,"error":"no compiler","hint":null}"#
    );
    assert_eq!(json::of_trouble("a.rs", &Error("no compiler".to_owned())), expected);
}

#[test]
fn a_row_is_this_whole_object() {
    let expected = concat!(
        r#"{"name":"a.rs","language":null,"problem":"941","verdict":"Accepted","passed":1,"cases":2,"notes":[],"#,
        r#""failure":null,"error":null,"hint":null,"mean_ns":300,"multiple":1.5,"easy_ns":null,"#,
        r#""hardest_ns":4.5,"unsolvable_ns":100,"first_ns":5,"allocations":1.5,"heap_bytes":7}"#
    );
    assert_eq!(json::of_row(&row("a.rs", score(&[])), 200.0), expected);
}

#[test]
fn the_manual_has_every_field() {
    let object = json::of_row(&Row { summary: failed(), score: None }, 1.0);
    let mut fields: Vec<_> =
        object.split("\":").filter_map(|text| Some(text.rsplit_once('"')?.1)).collect();
    let page = fs::read_to_string(project_path("problems/manual/json.md")).unwrap();
    let rows = page.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    let mut documented: Vec<_> = rows.collect();
    documented.sort_unstable();
    fields.sort_unstable();
    fields.dedup();
    assert_eq!(documented, fields);
}

#[test]
fn the_chart_is_on_a_logarithmic_scale_and_the_unsolvable_boards_stand_apart() {
    let rows = [row("a<b>&.rs", score(&[(0, 10.0), (1, 100.0), (4, 1000.0)])), row("wrong", None)];
    let chart = chart::draw(&rows, "Title").unwrap();
    for part in [
        r#"points="182.0,432.0 317.0,242.0 722.0,52.0""#,
        "M112.0 242.0",
        ">a&lt;b&gt;&amp;.rs<",
        ">1 µs<",
    ] {
        assert!(chart.contains(part), "no {part} in {chart}");
    }
    assert!(!chart.contains("wrong") && chart::draw(&rows[1..], "Title").is_none());
}

#[test]
fn each_label_is_where_its_own_line_ends() {
    let rows = [
        row("quick", score(&[(0, 10.0), (1, 10.0)])),
        row("slow", score(&[(0, 10.0), (1, 1000.0)])),
    ];
    let chart = chart::draw(&rows, "Title").unwrap();
    for label in
        [r#"y="436.6" text-anchor="start">quick<"#, r#"y="56.5" text-anchor="start">slow<"#]
    {
        assert!(chart.contains(label), "no {label} in {chart}");
    }
}

#[test]
fn each_figure_is_under_its_heading() {
    let score = |all, usage| {
        let times = Times {
            first_call: 9000.0,
            all,
            easy: Some(20.0),
            hardest: Some(4000.0),
            unsolvable: None,
            by_moves: Vec::new(),
        };
        Some(Score { times, usage })
    };
    let counted = Usage { calls: 4, allocations: Some(6), peak_bytes: Some(0), ..Usage::default() };
    let rows = [
        row("quick", score(100.0, counted)),
        row("slow.py", score(10_000.0, Usage::default())),
        row("wrong", None),
    ];
    let expected = "\
| Solution |   Mean | Against the fastest |  Easy | Hardest | Unsolvable |  First | Allocs | Heap |
| -------- | -----: | ------------------- | ----: | ------: | ---------: | -----: | -----: | ---: |
| quick    | 100 ns | 1.0x #              | 20 ns |  4.0 µs |          - | 9.0 µs |    1.5 |  0 B |
| slow.py  |  10 µs | 100x ############   | 20 ns |  4.0 µs |          - | 9.0 µs |      - |    - |
| wrong    |        | Wrong Answer        |       |         |            |        |        |      |

- wrong: Wrong Answer, 1 of 2 passed";
    assert_eq!(table::markdown(&rows).join("\n"), expected);
    let expected = "\
Solution    Mean  Against the fastest   Easy  Hardest  Unsolvable
quick     100 ns  1.0x #               20 ns   4.0 µs           -
slow.py    10 µs  100x ############    20 ns   4.0 µs           -

Solution   First  Allocs  Heap
quick     9.0 µs     1.5   0 B
slow.py   9.0 µs       -     -

wrong: Wrong Answer, 1 of 2 passed";
    assert_eq!(table::for_terminal(&rows).join("\n"), expected);
}

#[test]
fn a_name_is_whole_when_piped_and_a_numbered_one_has_its_key() {
    let names = ["a", "b"].map(|end| format!("_one/{}/{end}__.rs", "long".repeat(9)));
    let rows = [&names[0], &names[1], &"two/".repeat(9)].map(|name| row(name, score(&[(0, 1.0)])));
    assert!(
        table::markdown(&rows)[3]
            .starts_with(&format!("| \\_one/{}/b\\_\\_.rs |", "long".repeat(9)))
    );
    let key = format!("#2 is {}", names[1]);
    assert!(table::for_terminal(&rows).contains(&key));
    assert!(chart::draw(&rows, "Title").unwrap().contains(&format!(">{key}<")));
}
