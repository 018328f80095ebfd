//! The memory that the commands themselves take, as Linux reports it.

#![cfg(target_os = "linux")]

use std::{fs, process::Command, thread, time::Duration};

use crate::common::command::*;

/// The last peak that was seen before the command ended, and what it wrote.
fn peak_mib(name: &str, arguments: &[&str]) -> (usize, String) {
    peak_of(name, &mut command(arguments))
}

fn peak_of(name: &str, command: &mut Command) -> (usize, String) {
    let path = empty_folder(name).join("output");
    let file = fs::File::create(&path).unwrap();
    let mut child = command.stdout(file.try_clone().unwrap()).stderr(file).spawn().unwrap();
    let mut peak_kib = 0;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
        peak_kib = peak.map_or(peak_kib, |peak| peak.parse().unwrap());
        thread::sleep(Duration::from_millis(2));
    }
    assert!(peak_kib > 0);
    (peak_kib >> 10, fs::read_to_string(path).unwrap())
}

#[test]
#[ignore = "slow"]
fn reading_16_mib_takes_less_than_256() {
    let path = empty_folder("memory").join("boards.txt");
    for (piece, start) in [
        (&b"[]"[..], "error: no board was found"),
        (b"1 ", "error: line 1: the board has 8388608 cells"),
        (b"1\n", "error: line 1: a column of numbers"),
        (b"[[0]]", "0\n0\n"),
        (b"12/03 ", "1\n1\n"),
        (b"[1,2]", "error: line 1: the board has"),
        (b"\xff", "error: no board was found"),
    ] {
        fs::write(&path, piece.repeat((16 << 20) / piece.len())).unwrap();
        let (peak, output) = peak_mib("reader-peak", &["solve", "--file", path.to_str().unwrap()]);
        assert!(output.starts_with(start), "{piece:?}: {output:.200}");
        assert!((16..256).contains(&peak), "{piece:?}: {peak} MiB");
    }
}

#[test]
#[ignore = "slow"]
fn the_judge_takes_less_than_100_mib_for_its_most_cases() {
    let file = "problems/sliding_puzzle_ii/accepted/cached_table.rs";
    let (peak, report) = peak_mib("judge-peak", &["judge", file]);
    assert!(report.starts_with("Accepted") && report.contains("further cases"), "{report}");
    assert!(peak < 100, "{peak} MiB");
}

#[test]
#[ignore = "slow"]
fn the_hardest_boards_of_two_shapes_have_their_known_lengths_and_take_less_than_1_gib() {
    let boards = ["0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", "0 15 6 5 4 3 2 1/8 7 14 13 12 11 10 9"];
    let (peak, answers) = peak_mib("solver-peak", &["solve", boards[0], boards[1]]);
    assert_eq!(answers, "80\n138\n");
    assert!(peak < 1024, "{peak} MiB");
}

#[test]
#[ignore = "slow"]
fn a_folder_of_many_solutions_takes_no_more_memory_than_one_of_few() {
    let folder = empty_folder("large-class");
    // With no Python to be found, each takes no time. It is large enough to show if it is held.
    let source = format!("# {}\ndef slidingPuzzle(board): pass", "x".repeat(500_000));
    let peak_with = |count: usize, name: &str| {
        for number in 0..count {
            fs::write(folder.join(format!("{number}.py")), &source).unwrap();
        }
        let mut run = command(&[name, folder.to_str().unwrap()]);
        peak_of("class-peak", run.env("PATH", "")).0
    };
    let few = ["judge", "compare"].map(|command| peak_with(64, command));
    let many = ["judge", "compare"].map(|command| peak_with(192, command));
    assert!(many[0] < few[0] + 16 && many[1] < few[1] + 16, "{few:?} {many:?}");
}
