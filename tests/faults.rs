//! `judge` on solutions that misbehave, and on a machine that lets it down.

use crate::common::command::*;

/// A solution that is right on the solved board, and runs `fault` on the next.
fn failing_second(fault: &str) -> String {
    format!(
        "impl Solution {{ pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {{
            if board[1] == [4, 5, 0] && board[0] == [1, 2, 3] {{ println!(\"early\"); return 0; }}
            {fault}
        }} }}"
    )
}

#[track_caller]
fn check(fault: &str, flags: &[&str], verdict: &str, detail: &str) {
    let outcome = run_on(&[&["judge", "-"], flags].concat(), failing_second(fault));
    outcome.has_verdict(verdict, &["1 of 720 passed", "Board:     [[1,2,0],[4,5,3]]", detail]);
    assert!(verdict == "Wrong Answer" || outcome.stdout.contains("718 cases were not tried"));
    assert!(!outcome.stdout.contains("early"), "another board's prints: {outcome:#?}");
    assert!(outcome.stdout.lines().count() < 40 && outcome.stdout.len() < 5500, "{outcome:#?}");
}

#[test]
#[ignore = "slow"]
fn an_endless_flood_of_output_runs_out_of_time() {
    let flood = "loop { println!(\"{}\", \"flood\\x1b\".repeat(99)); }";
    check(flood, &["--time-limit", "0.5"], "Time Limit Exceeded", "printing takes time");
}

#[test]
#[ignore = "slow"]
fn half_a_line_before_a_time_out_is_shown() {
    check(
        "print!(\"seen\"); loop {}",
        &["--time-limit=0.5"],
        "Time Limit Exceeded",
        "Printed:\n  seen",
    );
}

#[test]
#[ignore = "slow"]
fn deep_recursion_is_a_stack_overflow() {
    let dive = "fn dive(n: i32) -> i32 { std::hint::black_box(dive(n + 1)) + 1 } dive(0)";
    check(
        dive,
        &[],
        "Runtime Error",
        "Got:       no answer\n\nHint: Your function ran out of stack",
    );
}

#[test]
#[ignore = "slow"]
fn growing_past_the_memory_limit_is_caught_on_any_thread() {
    let grow = "std::thread::spawn(|| loop { std::hint::black_box(vec![1u8; 999].leak()); }).join().unwrap()";
    check(grow, &["--memory-limit=1"], "Memory Limit Exceeded", "1 MiB");
}

#[test]
#[ignore = "slow"]
fn an_exit_is_a_runtime_error_even_with_code_0() {
    check(
        "print!(\"Accepted\"); std::process::exit(0)",
        &[],
        "Runtime Error",
        "Printed:\n  Accepted",
    );
}

#[test]
#[ignore = "slow"]
fn standard_input_is_empty_and_a_panic_has_its_line() {
    let read = "std::io::stdin().lines().next().expect(\"no input\").unwrap().len() as i32";
    check(read, &[], "Runtime Error", "panicked at <stdin>:3:45:\nno input");
}

#[test]
#[ignore = "slow"]
fn a_panic_inside_std_has_the_users_line() {
    check(
        "vec![0u64; usize::MAX / board.len()].len() as i32",
        &[],
        "Runtime Error",
        "panicked at <stdin>:3:",
    );
}

#[test]
#[ignore = "slow"]
fn a_stack_overflow_is_one_even_if_the_process_lingers() {
    let linger = "eprintln!(\"thread has overflowed its stack\"); loop { std::thread::park() }";
    check(linger, &["--time-limit=0.2"], "Runtime Error", "had a stack overflow");
}

#[test]
#[ignore = "slow"]
fn a_wrong_answer_outranks_a_later_fault() {
    let fault = "if board[0][2] == 0 { i32::MAX + board.len() as i32 } else { loop {} }";
    check(fault, &["--time-limit", "600"], "Wrong Answer", "Got:       -2147483647");
}

#[test]
#[ignore = "slow"]
fn an_endless_const_is_a_compile_error() {
    let source = failing_second("const NEVER: i32 = loop {}; NEVER");
    run_on(&["judge", "-"], source).has_verdict("Compile Error", &["<stdin>:3:", "long time"]);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::PermissionsExt;
    use std::path::{Path, PathBuf};
    use std::process::Child;
    use std::{fs, io::Read, io::Write, thread, time::Duration};

    use super::*;
    use crate::common::files_in;

    #[test]
    #[ignore = "slow"]
    fn a_name_stays_text_and_nothing_is_left_or_changed() {
        let (folder, temporary) = (empty_folder("name"), empty_folder("name-temporary"));
        let (name, source) = ("-a \"b\" {c}=$(d)\n.rs", failing_second("todo!()"));
        fs::write(folder.join(name), &source).unwrap();
        finish(command(&["judge", "--", name]).current_dir(&folder).env("TMPDIR", &temporary), "")
            .has_verdict("Runtime Error", &["panicked at -a \"b\" {c}=$(d)\\n.rs:3:"]);
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), source);
        assert_eq!((files_in(&folder).len(), files_in(&temporary).len()), (1, 0));
    }

    /// Kills the judge once a descendant has opened the pipe, and waits for that one to end too.
    fn kill_and_outwait(mut judge: Child, pipe: PathBuf) {
        let (sender, ended) = std::sync::mpsc::channel();
        thread::spawn(move || {
            let mut pipe = fs::File::open(pipe).unwrap();
            judge.kill().unwrap();
            judge.wait().unwrap();
            sender.send(pipe.read_to_end(&mut Vec::new()).is_ok())
        });
        assert_eq!(ended.recv_timeout(Duration::from_secs(60)), Ok(true), "a child lives on");
    }

    fn named_pipe(folder: &Path) -> PathBuf {
        let pipe = folder.join("alive");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        pipe
    }

    #[test]
    #[ignore = "slow"]
    fn a_solution_ends_when_the_judge_is_killed_and_its_folder_is_private() {
        let (pipe, temporary) = (named_pipe(&empty_folder("kill")), empty_folder("kill-temporary"));
        let mut judge =
            command(&["judge", "-", "--time-limit=600"]).env("TMPDIR", &temporary).spawn().unwrap();
        let source =
            failing_second(&format!("let _open = std::fs::File::create({pipe:?}); loop {{}}"));
        judge.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
        kill_and_outwait(judge, pipe);
        let left = fs::metadata(&files_in(&temporary)[0]).unwrap();
        assert_eq!(left.permissions().mode() & 0o777, 0o700);
    }

    #[test]
    #[ignore = "slow"]
    fn a_process_that_a_solution_starts_ends_with_the_judge() {
        let (pipe, temporary) =
            (named_pipe(&empty_folder("orphan")), empty_folder("orphan-temporary"));
        let mut judge =
            command(&["judge", "-", "--time-limit=600"]).env("TMPDIR", &temporary).spawn().unwrap();
        let start = format!(
            "std::process::Command::new(\"sleep\").arg(\"600\").stdout(std::fs::File::create({pipe:?}).unwrap()).status(); 0"
        );
        judge.stdin.take().unwrap().write_all(failing_second(&start).as_bytes()).unwrap();
        kill_and_outwait(judge, pipe);
    }

    #[test]
    fn a_compiler_ends_when_the_judge_is_killed() {
        let folder = empty_folder("kill-compiler");
        let pipe = named_pipe(&folder);
        let compiler = script(&folder, "rustc", "exec sleep 100 > \"$ALIVE\"");
        let mut judge = command(&["judge", "-"]);
        let mut judge =
            judge.env("RUSTC", compiler).env("ALIVE", &pipe).env("TMPDIR", folder).spawn().unwrap();
        judge.stdin.take().unwrap().write_all(failing_second("0").as_bytes()).unwrap();
        kill_and_outwait(judge, pipe);
    }
}
