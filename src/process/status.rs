//! Says how a process ended, in the same words on every system.

use std::process::ExitStatus;

/// Each crash, with its signal on Unix and its exit code on Windows.
const CRASHES: [(&str, Option<i32>, Option<u32>); 9] = [
    ("an invalid address or a stack overflow", Some(11), None),
    ("an invalid address", None, Some(0xc000_0005)),
    ("a stack overflow", None, Some(0xc000_00fd)),
    ("a division by zero", Some(8), Some(0xc000_0094)),
    ("an illegal instruction, which a failed check may use", Some(4), Some(0xc000_001d)),
    ("a trap, which a failed check may use", Some(5), Some(0x8000_0003)),
    ("an abort", Some(6), Some(0xc000_0409)),
    ("a damaged heap", None, Some(0xc000_0374)),
    ("a missing DLL", None, Some(0xc000_0135)),
];

const MINGW_ABORT: i32 = 3;

pub fn describe(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        let crash = CRASHES.iter().find(|(_, number, _)| *number == Some(signal));
        return crash.map_or(status.to_string(), |(words, ..)| format!("{words}: signal {signal}"));
    }
    describe_code(status.code().unwrap_or(-1))
}

fn describe_code(code: i32) -> String {
    match CRASHES.iter().find(|(.., number)| *number == Some(code as u32)) {
        Some((words, ..)) => format!("{words}: exit code {code:#x}"),
        None if cfg!(windows) && code == MINGW_ABORT => {
            format!("most likely an abort: exit code {code}")
        }
        None => format!("exit code {code}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_crash_code_is_given_in_words() {
        assert_eq!(describe_code(-1_073_741_571), "a stack overflow: exit code 0xc00000fd");
        assert_eq!(describe_code(1), "exit code 1");
    }
}
