//! What the judge and the driver agree on.
//!
//! The driver's arguments are a mode, the time limits for the run and for one case in
//! nanoseconds, and the memory limit in bytes. A case is the digits of its boards, run together.

/// The plan has a case and its expected answer a line. Each gets an [`ANSWER`].
pub const JUDGE_MODE: &str = "judge";
/// The plan has a group of cases a line. Each gets a [`TIMING`].
pub const TIME_MODE: &str = "time";

pub const PLAN_FILE: &str = "plan";
/// A record a line. Results stay out of standard output, which belongs to the solution.
pub const RECORDS_FILE: &str = "records";

/// Followed by nanoseconds, allocations, peak bytes and the answer.
pub const ANSWER: &str = "answer";
/// Followed by the nanoseconds of a mean call.
pub const TIMING: &str = "timing";
/// Followed by the panic's place and message.
pub const PANIC: &str = "panic";
pub const OUT_OF_TIME: &str = "out_of_time";
pub const OUT_OF_MEMORY: &str = "out_of_memory";

/// Stands for a line end inside a record.
pub const LINE_BREAK: &str = "\u{1f}";
/// Printed after each case. No UTF-8 text holds this byte.
pub const END_OF_CASE: u8 = 0xff;
