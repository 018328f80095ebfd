//! Lays out `compare`'s results as a table: in Markdown, or narrow enough for a terminal.

use std::iter;

use super::labels;
use super::row::Row;
use super::terminal::COLUMNS;
use super::units;
use crate::text::{width, wrapped};

const BAR_WIDTH: usize = 12;
const HEADINGS: [&str; 9] = [
    "Solution",
    "Mean",
    "Against the fastest",
    "Easy",
    "Hardest",
    "Unsolvable",
    "First",
    "Allocs",
    "Heap",
];
const NAME: usize = 0;
const MULTIPLE: usize = 2;
const FIRST: usize = 6;
const GAP: &str = "  ";

type Cells = [String; HEADINGS.len()];

/// The table in Markdown, and under it a line on each solution that failed. The rows are sorted.
pub fn markdown(rows: &[Row]) -> Vec<String> {
    let mut table = cells(rows);
    name_rows(&mut table, rows.iter().map(|row| in_markdown(&row.summary.name)).collect());
    let widths = widths(&table);
    let rule = std::array::from_fn(|column| match column {
        NAME | MULTIPLE => "-".repeat(widths[column]),
        _ => "-".repeat(widths[column] - 1) + ":",
    });
    table.insert(1, rule);
    let mut lines: Vec<_> =
        table.iter().map(|cells| format!("| {} |", padded(cells, &widths).join(" | "))).collect();
    let failed: Vec<_> = rows.iter().filter(|row| row.score.is_none()).collect();
    lines.extend(failed.first().map(|_| String::new()));
    lines.extend(failed.iter().map(|row| {
        format!("- {}: {}", in_markdown(&row.summary.name), row.in_a_line(in_markdown))
    }));
    lines
}

/// The same in two tables of at most 80 columns: the warm times, and then the other costs.
pub fn for_terminal(rows: &[Row]) -> Vec<String> {
    let (timed, failed) = rows.split_at(rows.partition_point(|row| row.score.is_some()));
    let mut lines = Vec::new();
    if !timed.is_empty() {
        let mut table = cells(timed);
        let taken: usize =
            widths(&table)[NAME + 1..FIRST].iter().map(|width| width + GAP.len()).sum();
        let names: Vec<_> = timed.iter().map(|row| &*row.summary.name).collect();
        let labels = labels::fit(&names, COLUMNS.saturating_sub(taken));
        name_rows(&mut table, labels.list);
        let widths = widths(&table);
        for columns in [NAME + 1..FIRST, FIRST..HEADINGS.len()] {
            for cells in &table {
                let padded = padded(cells, &widths);
                lines.push(format!("{}{GAP}{}", padded[NAME], padded[columns.clone()].join(GAP)));
            }
            lines.push(String::new());
        }
        lines.extend(labels.key.iter().map(|line| wrapped(line, COLUMNS, 2)));
    }
    for row in failed {
        lines.push(wrapped(
            &format!("{}: {}", row.summary.name, row.in_a_line(str::to_owned)),
            COLUMNS,
            2,
        ));
    }
    lines.pop_if(|last| last.is_empty());
    lines
}

fn name_rows(table: &mut [Cells], labels: Vec<String>) {
    for (cells, label) in table[1..].iter_mut().zip(labels) {
        cells[NAME] = label;
    }
}

/// The text with a backslash before all that Markdown would act on.
fn in_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for (at, character) in text.char_indices() {
        let is_in_word = || {
            text[..at].ends_with(char::is_alphanumeric)
                && text[at + 1..].starts_with(char::is_alphanumeric)
        };
        if "\\|*`<[&~".contains(character) || (character == '_' && !is_in_word()) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// The headings, and each row's cells with its name left empty.
fn cells(rows: &[Row]) -> Vec<Cells> {
    let fastest = rows[0].mean();
    let slowest =
        rows.iter().map(Row::mean).filter(|mean| mean.is_finite()).fold(fastest, f64::max);
    let figures = rows.iter().map(|row| figures(row, fastest, slowest / fastest));
    iter::once(HEADINGS.map(String::from)).chain(figures).collect()
}

fn figures(row: &Row, fastest: f64, greatest_multiple: f64) -> Cells {
    let mut cells = Cells::default();
    let Some(score) = &row.score else {
        cells[MULTIPLE] = row.summary.verdict.to_owned();
        return cells;
    };
    let multiple = score.times.all / fastest;
    // A small spread must not fill the bar.
    let share = multiple.ln() / greatest_multiple.max(100.0).ln();
    let bar = "#".repeat(1 + (share * (BAR_WIDTH - 1) as f64).round() as usize);
    let digits = units::two_digits(greatest_multiple).len().max("1.0".len());
    let or_dash = |figure: Option<String>| figure.unwrap_or(units::UNMEASURED.to_owned());
    [
        String::new(),
        units::time(score.times.all),
        format!("{:>digits$}x {bar}", units::two_digits(multiple)),
        or_dash(score.times.easy.map(units::time)),
        or_dash(score.times.hardest.map(units::time)),
        or_dash(score.times.unsolvable.map(units::time)),
        units::time(score.times.first_call),
        or_dash(score.usage.allocations_per_call().map(units::count)),
        or_dash(score.usage.peak_bytes.map(units::memory)),
    ]
}

fn widths(table: &[Cells]) -> [usize; HEADINGS.len()] {
    std::array::from_fn(|column| table.iter().map(|cells| width(&cells[column])).max().unwrap_or(0))
}

fn padded(cells: &Cells, widths: &[usize]) -> Cells {
    std::array::from_fn(|column| {
        let (cell, padding) = (&cells[column], " ".repeat(widths[column] - width(&cells[column])));
        if matches!(column, NAME | MULTIPLE) { format!("{cell}{padding}") } else { padding + cell }
    })
}
