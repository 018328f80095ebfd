//! Asks the system what a running process has used. Windows is not asked.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// Whether this system is asked at all.
pub const IS_KNOWN: bool = cfg!(unix);
/// Sleep uses no processor, but must end. This much of it counts as one unit of time.
const SLEEP_DISCOUNT: u32 = 2;
/// Linux counts a process's time in these, whatever its own clock does.
const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snapshot {
    pub cpu_time: Duration,
    pub memory_kib: u64,
    /// A thread is running, or waits only for a core or a disk.
    pub is_awake: bool,
}

/// The time that some work has used, as far as snapshots of it show.
#[derive(Default)]
pub struct Meter {
    first_cpu_time: Option<Duration>,
    pub running: Duration,
    pub asleep: Duration,
}

impl Meter {
    /// Accounts for a wait that has just ended. With no snapshot, all of it counts as running.
    pub fn add(&mut self, wait: Duration, snapshot: Option<Snapshot>) {
        let Some(Snapshot { cpu_time, is_awake, .. }) = snapshot else {
            self.running += wait;
            return;
        };
        self.running = cpu_time.saturating_sub(*self.first_cpu_time.get_or_insert(cpu_time));
        self.asleep += if is_awake { Duration::ZERO } else { wait };
    }

    /// What counts against a limit: the processor time, and a share of any sleep.
    pub fn charge(&self) -> Duration {
        self.running + self.asleep / SLEEP_DISCOUNT
    }
}

pub fn of_process(id: u32) -> Option<Snapshot> {
    if cfg!(target_os = "linux") { from_proc(id) } else { from_ps("pid=", id).pop() }
}

/// The sum over a process and those that it has started, as a compiler starts its passes.
pub fn of_group(leader: u32) -> Option<Snapshot> {
    let members =
        if cfg!(target_os = "linux") { group_from_proc(leader) } else { from_ps("pgid=", leader) };
    members.into_iter().reduce(|one, other| Snapshot {
        cpu_time: one.cpu_time + other.cpu_time,
        memory_kib: one.memory_kib + other.memory_kib,
        is_awake: one.is_awake || other.is_awake,
    })
}

/// The fields of a `stat` file after the name, which may hold spaces. The state is the first.
fn stat_fields(folder: &Path) -> Option<String> {
    Some(fs::read_to_string(folder.join("stat")).ok()?.rsplit_once(") ")?.1.to_owned())
}

fn group_from_proc(leader: u32) -> Vec<Snapshot> {
    let member = |entry: fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let group: u32 = stat_fields(&entry.path())?.split(' ').nth(2)?.parse().ok()?;
        (group == leader).then(|| from_proc(id))?
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(member).collect()
}

fn from_proc(id: u32) -> Option<Snapshot> {
    let folder = Path::new("/proc").join(id.to_string());
    let stat = stat_fields(&folder)?;
    // Its own two times, and those of its children that have ended.
    let ticks = stat.split(' ').skip(11).take(4).map(|ticks| ticks.parse::<u32>().ok());

    let status = fs::read_to_string(folder.join("status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;

    let threads = fs::read_dir(folder.join("task")).ok()?.flatten();
    let mut states = threads.filter_map(|thread| stat_fields(&thread.path()));
    Some(Snapshot {
        cpu_time: TICK * ticks.sum::<Option<u32>>()?,
        memory_kib: peak.split_whitespace().next()?.parse().ok()?,
        is_awake: states.any(|state| state.starts_with(['R', 'D'])),
    })
}

/// The processes that have this id in this column of `ps`.
fn from_ps(column: &str, id: u32) -> Vec<Snapshot> {
    if !IS_KNOWN {
        return Vec::new();
    }
    let mut ps = Command::new("ps");
    ps.args(["-A", "-o", column, "-o", "time=", "-o", "rss=", "-o", "state="]);
    let output = ps.output().map(|output| output.stdout).unwrap_or_default();
    let (table, id) = (String::from_utf8_lossy(&output), format!("{id} "));
    table.lines().filter_map(|line| parse_ps(line.trim_start().strip_prefix(&id)?)).collect()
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
        let reading = of_process(std::process::id()).unwrap();
        assert!(reading.is_awake && reading.memory_kib > 100, "{reading:?}");
    }
}
