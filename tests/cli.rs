//! `solve`, `show`, `list`, and the conventions that all commands share.

use std::{fs, io::Write};

use crate::common::{command::*, *};

#[test]
fn solve_reads_arguments_however_the_shell_cut_them() {
    for (arguments, answers) in [
        (&["[[4,1,2],[5,0,3]]"][..], "5\n"),
        (&["[[4,", "1,", "2],", "[5,", "0,", "3]]"], "5\n"),
        (&["4", "1", "2", "5", "0", "3"], "5\n"),
        (&["1 2", "3 4", "0 5"], "1\n"),
        (&["123405", "123540"], "1\n-1\n"),
        (&["123/405", "12/03"], "1\n1\n"),
        (&["[[1,2,3],[4,0,5]]", "412503"], "1\n5\n"),
        (&["--", "[[0]]"], "0\n"),
    ] {
        assert_eq!(run(&[&["solve"], arguments].concat()).answer(), answers, "{arguments:?}");
    }
}

#[test]
fn solve_reads_files_and_standard_input_in_each_encoding() {
    let text = "\u{feff}给出：\r\n4 1 2\r\n5 0 3\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let latin1 = b"Caf\xe9\n412503".to_vec();
    let path = empty_folder("encodings").join("boards.txt");
    for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin1] {
        fs::write(&path, &bytes).unwrap();
        assert_eq!(run(&["solve", &format!("--file={}", path.display())]).answer(), "5\n");
        assert_eq!(run_on(&["solve"], &bytes).answer(), "5\n");
        assert_eq!(run_on(&["solve", "-"], &bytes).answer(), "5\n");
    }
    run(&["solve", path.to_str().unwrap()]).refuses("--file");
    run_on(&["solve"], "4\x001\x002\x00").refuses("UTF-16 with a BOM");
}

#[test]
fn solve_answers_a_hundred_thousand_boards_in_order() {
    let cases = cases::sample(problem_in("sliding_puzzle"));
    let stream = || cases.iter().cycle().take(100_000);
    let boards: String = stream().map(|case| format!("{}\n", case.query.start)).collect();
    let expected = stream().map(|case| case.distance.map_or(-1, i32::from).to_string());
    assert!(run_on(&["solve"], boards).answer().lines().eq(expected));
}

#[test]
fn solve_refuses_past_its_limits_and_echoes_little() {
    run_on(&["solve"], vec![b' '; (16 << 20) + 1]).refuses("limit of 16 MiB");
    run_on(&["solve"], format!("[[1,2,{}]]", "7".repeat(1 << 20)))
        .refuses("777... is out of range");
    run_on(&["solve"], "1 ".repeat(1 << 20)).refuses("the limit is 16 cells");
}

#[test]
fn steps_show_each_move_or_why_there_is_none() {
    let steps = |board| run(&["solve", "--steps", board]).answer().to_owned();
    assert_eq!(
        steps("120/453"),
        "1\n      start    [[1,2,0],[4,5,3]]\n   1. 3 up     [[1,2,3],[4,5,0]]\n"
    );
    for (board, reason) in [
        ("123/540", "in the wrong order. That gives 1 here and 0 in the goal"),
        ("1230/4567", "the blank's row. That gives 1 here and 2 in the goal"),
        ("[[2,1,0]]", "tiles cannot pass each other"),
    ] {
        let text = steps(board);
        assert!(text.starts_with("-1\n") && text.contains(reason), "{text}");
    }
}

#[test]
fn solve_goes_toward_any_goal() {
    for (start, goal, moves) in [
        ("283/104/765", "123/804/765", "4\n"),
        ("238/705/164", "123/804/765", "-1\n"),
        ("123/450", "450/123", "21\n"),
        ("213/405", "213/450", "1\n"),
        ("[[2,1,0]]", "[[0,2,1]]", "2\n"),
        ("12345/67890", "12340/67895", "1\n"),
    ] {
        assert_eq!(run(&["solve", start, "--to", goal]).answer(), moves, "{start} to {goal}");
    }
    let steps = run(&["solve", "123/450", "--to=120/453", "--steps"]);
    assert!(steps.answer().ends_with("1. 3 down   [[1,2,0],[4,5,3]]\n"));
}

#[test]
fn show_prints_the_file_and_nothing_else() {
    for problem in PROBLEMS {
        for variant in problem.variants {
            let path = problem_path(problem, &format!("accepted/{}.rs", variant.name));
            let file = fs::read_to_string(path).unwrap();
            let show =
                |site| run(&["show", variant.name, "--problem", problem.folder, "--site", site]);
            assert_eq!(show("leetcode").answer(), file);
            assert_eq!(show("LintCode").answer(), format!("pub struct Solution;\n\n{file}"));
        }
    }
}

#[test]
fn show_defaults_to_the_site_that_has_the_problem() {
    for (short, long) in [
        ("show", "show const_table --site leetcode"),
        ("show --problem 773", "show const_table --site leetcode"),
        ("show --problem 941", "show const_table --site lintcode"),
        ("show --problem=794", "show ida_star --problem sliding_puzzle_ii --site lintcode"),
        ("show cached_table", "show cached_table --problem 794 --site lintcode"),
        ("show --problem 950", "show inversion-parity --problem 950 --site lintcode"),
    ] {
        let [short, long] = [short, long].map(|line| run(&line.split(' ').collect::<Vec<_>>()));
        assert_eq!(short.answer(), long.answer());
    }
}

#[test]
fn list_gives_every_variant_with_its_idea() {
    let list = run(&["list"]);
    assert!(
        list.answer().starts_with("sliding_puzzle: Sliding Puzzle (LeetCode 773, LintCode 941)")
    );
    let rows: Vec<Vec<_>> =
        list.answer().lines().map(|row| row.split_whitespace().collect()).collect();
    for problem in PROBLEMS {
        for path in files_in(&problem_path(problem, "accepted")) {
            let source = fs::read_to_string(&path).unwrap();
            let idea = source.lines().next().unwrap().split_whitespace().skip(2);
            let mark = (stem(&path) == problem.default_variant).then_some("*");
            let row: Vec<_> = mark.into_iter().chain([stem(&path)]).chain(idea).collect();
            assert!(row.len() > 4 && rows.contains(&row), "{row:?}");
        }
    }
}

#[test]
fn every_command_has_help_with_examples() {
    for name in ["solve", "show", "list", "judge", "compare", "new"] {
        let help = run(&[name, "--help"]);
        assert!(help.answer().contains(&format!("Examples:\n  sliding-puzzle {name}")));
        assert!(
            !help.answer().split("Examples:").last().unwrap().contains('\''),
            "cmd.exe has no such quote"
        );
        assert_eq!(help.answer(), run(&["help", name]).answer());
        assert_eq!(help.answer(), run(&[name, "--HELP"]).answer());
        assert!(run(&["-h"]).answer().contains(&format!("\n  {name} ")));
    }
    assert!(run(&["judge", "-h"]).answer().contains("not a sandbox"));
    let version = format!("sliding-puzzle {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run(&["--version"]).answer(), version);
    assert_eq!(run(&[]).code, 2);
}

#[test]
fn bad_usage_names_the_cause_and_the_valid_choices() {
    for (line, cause) in [
        ("slove", "`slove`; choose from solve, show, list, judge, compare"),
        ("solve --step", "`--step`; choose from --file, --steps, --to, --help"),
        ("solve --file", "--file needs a value"),
        ("solve --file --steps", "--file needs a value"),
        ("solve --steps=yes", "--steps takes no value"),
        ("solve --file a --file b", "--file is given twice"),
        ("solve 412503 --file a", "not both"),
        ("solve --file missing.txt", "cannot read missing.txt"),
        ("solve 1 2 3 4 0 -5", "-5 is out of range"),
        ("solve 412503 --to 12/30", "the board is 2x3, but the goal is 2x2"),
        ("solve 412503 --to 112/340", "--to: 1 is repeated"),
        ("show bfs --problem 773", "choose from hard_coded_index, generic_dirs"),
        ("show a_star ida_star", "unexpected argument `ida_star`"),
        ("show --site hackerrank", "choose from leetcode, lintcode"),
        ("show --problem 1", "choose from 773, 941, sliding_puzzle, 794"),
        ("list everything", "unexpected argument"),
        ("judge", "give the file"),
        ("judge missing.rs", "cannot read missing.rs"),
        ("show problems/sliding_puzzle/accepted", "has several solutions"),
        ("judge - --time-limit NaN", "--time-limit takes seconds"),
        ("judge - --time-limit 0", "--time-limit takes seconds"),
        ("judge - --memory-limit -1", "--memory-limit takes whole MiB"),
        ("judge - --case 12/30", "is 2x2, but Sliding Puzzle is 2x3"),
        ("judge - --problem 794 --case 123456780", "takes two boards"),
        ("compare missing.rs", "cannot read missing.rs"),
        ("compare a_starr", "unknown variant `a_starr`"),
        ("compare --no-variants", "needs one or more files"),
        ("compare a_star - --no-variants", "no variant's name"),
        ("compare --chart missing.rs", "ends in .svg"),
        ("compare --chart missing/times.svg", "does not exist"),
        ("compare bfs --problem 773", "unknown variant `bfs`"),
        ("judge - --language go", "choose from rust, c++, python, java"),
        ("judge - --all --case 123450", "not both"),
        ("show missing.rs", "cannot read missing.rs"),
        ("show .gitattributes", "none of the languages"),
        ("show -", "<stdin> is empty"),
        ("new", "give the folder"),
        ("new mine.rs", "try `new mine`"),
        ("new mine.js", "choose mine for Rust, mine.cpp, mine.py or mine.java"),
        ("new mine.c", "cannot write mine.c; choose"),
        ("new mine.GO", "cannot write mine.GO; choose"),
        ("new mine.hpp", "cannot write mine.hpp; choose"),
        ("new tests/fixtures/languages/bfs.py", "overwrites nothing"),
        ("new .", "overwrites nothing"),
    ] {
        run(&line.split(' ').collect::<Vec<_>>()).refuses(cause);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command(&["solve", "--steps"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all("450123\n".repeat(1000).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn every_board_in_the_help_of_solve_can_be_solved() {
    let help = run(&["solve", "--help"]);
    let examples = help.answer().lines().filter_map(|line| line.strip_prefix("  sliding-puzzle "));
    let examples: Vec<_> = examples.filter(|line| !line.contains("--file")).collect();
    assert_eq!(examples.len(), 4);
    for example in examples {
        assert!(!run(&shell_words(example)).answer().starts_with('-'), "{example}");
    }
}

#[test]
fn a_command_without_the_flag_for_the_site_shows_the_number_for_lintcode() {
    for command in ["new", "judge", "compare"] {
        for flag in [&["--site", "lintcode"][..], &["--site=lintcode"]] {
            run(&[&[command, "mine.py"], flag].concat())
                .refuses(&format!("`{command} mine.py --problem 941`"));
        }
    }
    assert!(run(&["new", "--help"]).answer().contains("new mine.py --problem 941"));
}
