//! Writes measurements with two significant digits: repeated runs agree on no more.

use std::time::Duration;

/// Stands where a figure is not known. A zero would claim one.
pub const UNMEASURED: &str = "-";

pub fn two_digits(value: f64) -> String {
    let rounded = round(value);
    let decimals = usize::from(rounded > 0.0 && rounded < 10.0);
    format!("{rounded:.decimals$}")
}

/// A whole number is exact, and so has no decimals.
pub fn count(value: f64) -> String {
    match value {
        _ if value > 0.0 && value < 0.05 => "<0.1".to_owned(),
        _ if value.fract() == 0.0 => round(value).to_string(),
        _ => two_digits(value),
    }
}

pub fn time(nanoseconds: f64) -> String {
    scaled(nanoseconds, 1000.0, ["ns", "µs", "ms", "s"])
}

/// How long a person has to wait.
pub fn wait(time: Duration) -> String {
    match time.as_secs() {
        seconds @ 0..120 => format!("{} s", seconds + 1),
        seconds @ 120..7200 => format!("{} min", seconds / 60),
        seconds => format!("{} h", seconds / 3600),
    }
}

pub fn memory(bytes: u64) -> String {
    match bytes {
        0..100 => format!("{bytes} B"),
        _ => scaled(bytes as f64, 1024.0, ["B", "KiB", "MiB", "GiB"]),
    }
}

fn scaled(mut value: f64, step: f64, units: [&str; 4]) -> String {
    let mut unit = 0;
    while round(value) >= 1000.0 && unit + 1 < units.len() {
        value /= step;
        unit += 1;
    }
    format!("{} {}", two_digits(value), units[unit])
}

fn round(value: f64) -> f64 {
    format!("{value:.1e}").parse().unwrap_or(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_carries_into_the_next_unit() {
        let times = [0.0, 9.96, 23.4, 994.0, 996.0, 1_260.0, 3.21e12].map(time);
        assert_eq!(times, ["0 ns", "10 ns", "23 ns", "990 ns", "1.0 µs", "1.3 µs", "3200 s"]);
        assert_eq!([0, 150, 9000].map(Duration::from_secs).map(wait), ["1 s", "2 min", "2 h"]);
        assert_eq!([0, 3, 1_000, 5 << 20].map(memory), ["0 B", "3 B", "1.0 KiB", "5.0 MiB"]);
        assert_eq!([0.0, 0.01, 1.0, 1.26, 1_234.0].map(count), ["0", "<0.1", "1", "1.3", "1200"]);
    }
}
