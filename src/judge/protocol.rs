//! What the judge and every driver agree on. A driver is the program around a solution.
//!
//! A driver reads the file `plan`. A line is a batch of calls with spaces between them, a call is
//! its boards with commas between them, and a board is like `412/503`. For each line the driver
//! builds every input, makes every call, and writes one record. All else is decided by the judge.
//!
//! | Record | Its text |
//! |---|---|
//! | `ready` | None. It comes before any of the user's code runs. |
//! | `done` | Nanoseconds by the clock and on the processor, allocations and peak bytes or a `-` for each, and the last answer: a whole number, a word in quotes, or else its type and its value. |
//! | `overflow` | The line of a signed overflow, or 0 if it is not in the file. |
//! | `aside` | A runtime's words, which are not to be shown. |
//! | `crash` | How the solution failed. |
//! | `out_of_memory` | None. |

use std::time::Duration;

use crate::note::Note;
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::problem::signature::Answer;
use crate::program::Fault;

/// Holds the bytes that the heap may grow to. Without it, a driver counts nothing.
pub const MEMORY_VARIABLE: &str = "JUDGE_MEMORY_LIMIT";
/// A call that took this much longer than its time on the processor was kept waiting.
const SHORTEST_WAIT: Duration = Duration::from_micros(100);

/// A driver's record.
pub enum Message {
    Ready,
    Done(BatchResult),
    Note(Note),
    Aside,
    Stopped(Fault),
}

impl Message {
    /// The message in this text, or `None` if it is not in the table above.
    pub fn read(text: &str) -> Option<Self> {
        let (kind, text) = text.split_once(' ').unwrap_or((text, ""));
        Some(match kind {
            "ready" => Self::Ready,
            "done" => Self::Done(read_batch(text)?),
            "overflow" => Self::Note(Note::SignedOverflow {
                line: text.parse().ok().filter(|&line| line > 0),
            }),
            "aside" => Self::Aside,
            "crash" => Self::Stopped(Fault::Crash(text.to_owned())),
            "out_of_memory" => Self::Stopped(Fault::OutOfMemory),
            _ => return None,
        })
    }
}

/// What one line of the plan gave.
pub struct BatchResult {
    pub answer: Answer,
    pub time: Duration,
    /// The counts, or `None` where the language cannot count.
    pub allocations: Option<u64>,
    pub peak_bytes: Option<u64>,
}

pub fn plan<'a>(problem: &Problem, batches: impl Iterator<Item = &'a [Case]>) -> String {
    let mut plan = String::new();
    for batch in batches {
        for case in batch {
            for board in problem.arguments(case.query) {
                plan += &board.slashed();
                plan.push(',');
            }
            replace_separator(&mut plan, ' ');
        }
        replace_separator(&mut plan, '\n');
    }
    plan
}

/// Ends a list. Each part is followed by its separator, and the last one gives way to the outer one.
fn replace_separator(plan: &mut String, outer: char) {
    plan.pop();
    plan.push(outer);
}

fn read_batch(text: &str) -> Option<BatchResult> {
    let mut fields = text.splitn(5, ' ');
    let mut number = || fields.next()?.parse::<u64>().ok();
    let (clock, cpu) = (Duration::from_nanos(number()?), Duration::from_nanos(number()?));
    let (allocations, peak_bytes) = (number(), number());
    // The clock is the finer of the two, and right unless the process was kept waiting. On Windows
    // a driver's other reading is too coarse, or is the clock again.
    let time = if clock > cpu + SHORTEST_WAIT && !cfg!(windows) { cpu } else { clock };
    let answer = fields.next().unwrap_or_default();
    let answer = match answer.strip_prefix('"').and_then(|word| word.strip_suffix('"')) {
        Some(word) => Answer::Word(word.to_owned()),
        None => answer.parse().map_or_else(|_| other_answer(answer), Answer::Number),
    };
    Some(BatchResult { answer, time, allocations, peak_bytes })
}

fn other_answer(text: &str) -> Answer {
    let (type_name, value) = text.split_once(' ').unzip();
    Answer::Other {
        value: value.unwrap_or(text).to_owned(),
        type_name: type_name.map(String::from),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_has_the_type_that_its_text_shows() {
        let answer = |text| read_batch(&format!("1 1 - - {text}")).unwrap().answer;
        assert_eq!(answer("-1"), Answer::Number(-1));
        assert_eq!(answer("\"5\""), Answer::Word("5".to_owned()));
        let type_name = Some("float".to_owned());
        assert_eq!(answer("float 5.0"), Answer::Other { value: "5.0".to_owned(), type_name });
    }

    #[test]
    #[cfg(unix)]
    fn time_spent_waiting_for_a_core_is_left_out() {
        let time = |text| read_batch(text).unwrap().time.as_nanos();
        assert_eq!([time("40 0 0 0 1"), time("9000000 5000 0 0 1")], [40, 5000]);
    }
}
