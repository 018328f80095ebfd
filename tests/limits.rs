//! The limits on time, memory and the stack, and the figures that the judge reports.

use crate::common::{command::*, *};

/// Judges a right solution that runs this code before each answer.
fn judge_after(code: &str, flags: &[&str]) -> Outcome {
    let imports = "use std::hint::black_box; use std::{thread::sleep, time::*};";
    run_on(&[&["judge", "-"], flags].concat(), starting_with(TABLE, code) + imports + BURN)
}

#[cfg(unix)]
mod time {
    use super::*;

    #[test]
    #[ignore = "slow"]
    fn the_limit_is_for_all_cases_and_so_is_the_reported_time() {
        let started = std::time::Instant::now();
        let outcome = judge_after("burn(2);", &[]);
        outcome.has_verdict("Accepted", &[]);
        // It is processor time, which cannot be more than the wait for it.
        let time = outcome.stdout.split("Time ").nth(1).unwrap().split(" s,").next().unwrap();
        let possible = 1.4..=started.elapsed().as_secs_f64();
        assert!(time.parse().is_ok_and(|seconds| possible.contains(&seconds)), "{outcome:#?}");
        judge_after("burn(2);", &["--time-limit=1"])
            .has_verdict(
                "Time Limit Exceeded",
                &["All cases together may take 1 s", "--time-limit"],
            )
            .lacks("--case");
    }

    #[test]
    #[ignore = "slow"]
    fn one_case_has_its_own_limit_which_the_flag_lifts() {
        let case = "--case=123450";
        judge_after("burn(3500);", &[case])
            .has_verdict("Time Limit Exceeded", &["One case may take 3 s"]);
        judge_after("burn(3500);", &[case, "--time-limit=5"]).has_verdict("Accepted", &[]);
    }

    #[test]
    #[ignore = "slow"]
    fn waiting_is_not_processor_time_but_sleep_counts_half() {
        let (all_cases, one_case) =
            (&["--time-limit=0.5"][..], &["--case=123450", "--time-limit=1"][..]);
        // They only sleep, and so cost little side by side.
        std::thread::scope(|scope| {
            for (time, flags, verdict) in [
                ("from_millis(2)", all_cases, "Accepted"),
                ("MAX", all_cases, "Time Limit Exceeded"),
                ("from_millis(200)", all_cases, "Time Limit Exceeded"),
                ("from_millis(1600)", one_case, "Accepted"),
                ("from_secs(4)", one_case, "Time Limit Exceeded"),
            ] {
                scope.spawn(move || {
                    judge_after(&format!("sleep(Duration::{time});"), flags)
                        .has_verdict(verdict, &[]);
                });
            }
        });
    }

    #[test]
    #[ignore = "slow"]
    fn a_wrong_early_unsolvable_board_does_not_hide_a_simpler_wrong_one() {
        let code = "burn(5); if matches!(board.concat()[..], [2, 1, 3, 4, 5, 0] | [4, 5, 0, 1, 2, 3]) { return 99; }";
        judge_after(code, &[]).has_verdict("Wrong Answer", &["Expected:  21"]);
    }

    #[test]
    #[ignore = "slow"]
    fn the_run_goes_on_for_a_second_after_a_wrong_answer() {
        let end = "717 cases were not tried, because the run goes on for at most 1 s after a wrong";
        judge_after("burn(400); if black_box(true) { return -2; }", &[])
            .has_verdict("Wrong Answer", &[end]);
    }
}

#[test]
#[ignore = "slow"]
fn the_heap_holds_256_mib_however_it_is_taken() {
    let case = ["--case=123450"];
    judge_after("black_box(vec![0u8; 255 << 20]);", &case)
        .has_verdict("Accepted", &["peak heap 260 MiB"]);
    for take in [
        "black_box(Vec::<u8>::with_capacity(257 << 20));",
        "black_box(vec![0u8; 257 << 20]);",
        "let mut bytes = black_box(vec![1u8]); bytes.reserve(257 << 20); black_box(bytes);",
    ] {
        judge_after(take, &case).has_verdict("Memory Limit Exceeded", &["256 MiB"]);
    }
}

#[test]
#[ignore = "slow"]
fn the_stack_holds_8_mib() {
    let case = ["--case=123450"];
    judge_after("black_box(&mut [0u8; 7 << 20]);", &case).has_verdict("Accepted", &[]);
    judge_after("black_box(&mut [0u8; 9 << 20]);", &case)
        .has_verdict("Runtime Error", &["stack overflow"]);
}

#[test]
fn a_file_of_more_than_1_mib_is_refused() {
    run_on(&["judge", "-"], " ".repeat((1 << 20) + 1)).refuses("limit of 1 MiB");
}
