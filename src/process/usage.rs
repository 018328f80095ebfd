//! Asks the system what a running process has used. Windows is not asked.

use std::fs;
use std::process::Command;
use std::time::Duration;

/// Linux counts a process's time in these, whatever its own clock does.
const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snapshot {
    pub cpu_time: Duration,
    pub memory_kib: u64,
    /// A thread is running, or waits only for a core or a disk.
    pub is_awake: bool,
}

pub fn read(process: u32) -> Option<Snapshot> {
    if cfg!(target_os = "linux") {
        from_proc(process)
    } else if cfg!(unix) {
        from_ps(process)
    } else {
        None
    }
}

fn from_proc(process: u32) -> Option<Snapshot> {
    // The fields after the name, which may hold spaces: the state is the first.
    let fields =
        |path: String| Some(fs::read_to_string(path).ok()?.rsplit_once(") ")?.1.to_owned());
    let stat = fields(format!("/proc/{process}/stat"))?;
    let ticks = stat.split(' ').skip(11).take(2).map(|ticks| ticks.parse::<u32>().ok());

    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;

    let threads = fs::read_dir(format!("/proc/{process}/task")).ok()?.flatten();
    let mut states =
        threads.filter_map(|thread| fields(format!("{}/stat", thread.path().display())));
    Some(Snapshot {
        cpu_time: TICK * ticks.sum::<Option<u32>>()?,
        memory_kib: peak.split_whitespace().next()?.parse().ok()?,
        is_awake: states.any(|state| state.starts_with(['R', 'D'])),
    })
}

fn from_ps(process: u32) -> Option<Snapshot> {
    let mut ps = Command::new("ps");
    ps.args(["-o", "time=", "-o", "rss=", "-o", "state=", "-p", &process.to_string()]);
    parse_ps(&String::from_utf8_lossy(&ps.output().ok()?.stdout))
}

fn parse_ps(line: &str) -> Option<Snapshot> {
    let [time, memory, state] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let add_part = |seconds: f64, part: &str| Some(60.0 * seconds + part.parse::<f64>().ok()?);
    Some(Snapshot {
        cpu_time: Duration::try_from_secs_f64(time.split(':').try_fold(0.0, add_part)?).ok()?,
        memory_kib: memory.parse().ok()?,
        is_awake: state.starts_with(['R', 'D', 'U']),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_of_ps_is_read_in_the_form_that_macos_gives() {
        let expected =
            Snapshot { cpu_time: Duration::from_millis(62_500), memory_kib: 2048, is_awake: true };
        assert_eq!(parse_ps("  1:02.50   2048 R+\n"), Some(expected));
        assert!(!parse_ps("0:00.01 16 S").unwrap().is_awake);
        assert_eq!(parse_ps(""), None);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn this_process_is_awake_and_has_memory() {
        let reading = read(std::process::id()).unwrap();
        assert!(reading.is_awake && reading.memory_kib > 100, "{reading:?}");
    }
}
