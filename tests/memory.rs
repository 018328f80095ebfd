//! The memory that the commands themselves take, as Linux reports it.

#![cfg(target_os = "linux")]

use std::process::Stdio;
use std::{fs, thread, time::Duration};

use crate::common::command::*;

/// The last peak that was seen before the command ended.
fn peak_mib(arguments: &[&str]) -> usize {
    let mut child = command(arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut peak_kib = 0;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
        peak_kib = peak.map_or(peak_kib, |peak| peak.parse().unwrap());
        thread::sleep(Duration::from_millis(2));
    }
    assert!(peak_kib > 0);
    peak_kib >> 10
}

#[test]
#[ignore = "slow"]
fn reading_16_mib_takes_less_than_256() {
    let path = empty_folder("memory").join("boards.txt");
    for piece in [&b"[]"[..], b"1 ", b"1\n", b"[[0]]", b"12/03 ", b"[1,2]", b"\xff"] {
        fs::write(&path, piece.repeat((16 << 20) / piece.len())).unwrap();
        assert!(peak_mib(&["solve", "--file", path.to_str().unwrap()]) < 256, "{piece:?}");
    }
}

#[test]
#[ignore = "slow"]
fn the_judge_takes_less_than_100_mib_for_its_most_cases() {
    assert!(peak_mib(&["judge", "problems/sliding_puzzle_ii/accepted/cached_table.rs"]) < 100);
}

#[test]
#[ignore = "slow"]
fn the_hardest_boards_of_two_shapes_take_less_than_1_gib() {
    let boards = ["0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", "0 15 6 5 4 3 2 1/8 7 14 13 12 11 10 9"];
    assert!(peak_mib(&["solve", boards[0], boards[1]]) < 1024);
}
