//! Writes a result as one line of JSON. `problems/manual/json.md` promises these fields.

use super::row::Row;
use super::summary::{Failure, Summary};
use crate::cli::unjudged;
use crate::error::Error;
use crate::problem::signature::Answer;
use crate::puzzle::Board;
use crate::text::joined;

const NULL: &str = "null";

/// A field's name, and its value as JSON.
type Field = (&'static str, String);

pub fn of_summary(summary: &Summary) -> String {
    object(summary_fields(summary))
}

/// For a file that got no verdict.
pub fn of_trouble(name: &str, error: &Error) -> String {
    let mut fields = vec![("name", string(name))];
    fields.extend(
        ["language", "problem", "verdict", "passed", "cases"].map(|field| (field, NULL.to_owned())),
    );
    fields.extend([
        ("notes", "[]".to_owned()),
        ("failure", NULL.to_owned()),
        ("error", string(&error.0)),
        ("hint", NULL.to_owned()),
    ]);
    object(fields)
}

/// For a file in a folder that is no solution.
pub fn of_unjudged(file: &unjudged::File) -> String {
    of_trouble(&file.path.to_string_lossy(), &file.error())
}

/// `fastest` is the least mean among all the rows.
pub fn of_row(row: &Row, fastest: f64) -> String {
    let times = row.score.as_ref().map(|score| &score.times);
    let usage = row.score.as_ref().map(|score| score.usage).unwrap_or_default();
    let figures = [
        ("mean_ns", times.map(|times| times.all)),
        ("multiple", times.map(|times| times.all / fastest)),
        ("easy_ns", times.and_then(|times| times.easy)),
        ("hardest_ns", times.and_then(|times| times.hardest)),
        ("unsolvable_ns", times.and_then(|times| times.unsolvable)),
        ("first_ns", times.map(|times| times.first_call)),
        ("allocations", usage.allocations_per_call()),
        ("heap_bytes", usage.peak_bytes.map(|bytes| bytes as f64)),
    ];
    let mut fields = summary_fields(&row.summary);
    fields.extend(
        figures.map(|(field, figure)| {
            (field, or_null(figure.filter(|one| one.is_finite()).map(number)))
        }),
    );
    object(fields)
}

fn summary_fields(summary: &Summary) -> Vec<Field> {
    vec![
        ("name", string(&summary.operand)),
        ("language", or_null(summary.language.map(string))),
        ("problem", string(&summary.problem.to_string())),
        ("verdict", string(summary.verdict)),
        ("passed", summary.passed.to_string()),
        ("cases", summary.cases.to_string()),
        ("notes", format!("[{}]", joined(summary.notes.iter().map(|note| string(note)), ","))),
        ("failure", or_null(summary.failure.as_ref().map(failure))),
        ("error", or_null(summary.error.as_deref().map(string))),
        ("hint", or_null(summary.hint.as_deref().map(string))),
    ]
}

fn failure(Failure { boards, expected, got, earlier }: &Failure) -> String {
    let earlier = joined(earlier.iter().map(|boards| object(board_fields(boards))), ",");
    let mut fields = board_fields(boards);
    fields.extend([
        ("expected", answer(expected)),
        ("got", or_null(got.as_ref().map(answer))),
        ("earlier", format!("[{earlier}]")),
    ]);
    object(fields)
}

fn board_fields(boards: &[Board]) -> Vec<Field> {
    vec![("board", boards[0].to_string()), ("goal", or_null(boards.get(1).map(Board::to_string)))]
}

fn answer(answer: &Answer) -> String {
    match answer {
        Answer::Number(number) => number.to_string(),
        Answer::Word(text) | Answer::Other { value: text, .. } => string(text),
    }
}

fn object(fields: Vec<Field>) -> String {
    format!("{{{}}}", joined(fields.iter().map(|(name, value)| format!("\"{name}\":{value}")), ","))
}

fn or_null(value: Option<String>) -> String {
    value.unwrap_or(NULL.to_owned())
}

fn number(value: f64) -> String {
    ((value * 1000.0).round() / 1000.0).to_string()
}

/// In ASCII alone, so that it survives a pipe in any code page.
fn string(text: &str) -> String {
    let mut quoted = String::from('"');
    for unit in text.encode_utf16() {
        match u8::try_from(unit).map(char::from) {
            Ok(special @ ('"' | '\\')) => quoted.extend(['\\', special]),
            Ok(plain @ ' '..='~') => quoted.push(plain),
            Ok('\n') => quoted += "\\n",
            _ => quoted += &format!("\\u{unit:04x}"),
        }
    }
    quoted + "\""
}
