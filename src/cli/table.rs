//! Lays out `compare`'s results as a table that is both aligned and valid Markdown.

use super::units;
use crate::judge::{Usage, timing::Times};

const MAX_WIDTH: usize = 120;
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

type Cells = [String; HEADINGS.len()];

pub struct Score {
    pub times: Times,
    pub usage: Usage,
}

pub struct Row<'a> {
    pub name: &'a str,
    /// An `Err` holds the verdict.
    pub score: Result<Score, &'static str>,
}

pub fn render(rows: &[Row]) -> Vec<String> {
    let mean = |row: &Row| row.score.as_ref().map_or(f64::INFINITY, |score| score.times.all);
    let mut rows: Vec<_> = rows.iter().collect();
    rows.sort_by(|one, other| mean(one).total_cmp(&mean(other)));
    let fastest = mean(rows[0]);
    let means = rows.iter().map(|row| mean(row)).filter(|mean| mean.is_finite());
    let greatest_multiple = means.fold(fastest, f64::max) / fastest;

    let mut table = vec![HEADINGS.map(String::from)];
    table.extend(rows.iter().map(|row| figures(row, fastest, greatest_multiple)));
    // The names get the room that the figures leave.
    let taken: usize = widths(&table)[NAME + 1..].iter().map(|width| width + " | ".len()).sum();
    for (cells, row) in table[1..].iter_mut().zip(rows) {
        cells[NAME] = fit_name(row.name, MAX_WIDTH.saturating_sub(taken + "|  |".len()));
    }

    let widths = widths(&table);
    let rule = std::array::from_fn(|column| match column {
        NAME | MULTIPLE => "-".repeat(widths[column]),
        _ => "-".repeat(widths[column] - 1) + ":",
    });
    table.insert(1, rule);
    table.iter().map(|cells| line(cells, &widths)).collect()
}

fn figures(row: &Row, fastest: f64, greatest_multiple: f64) -> Cells {
    let mut cells = Cells::default();
    let score = match &row.score {
        Ok(score) => score,
        Err(verdict) => {
            cells[MULTIPLE] = (*verdict).to_owned();
            return cells;
        }
    };
    let multiple = score.times.all / fastest;
    // A small spread must not fill the bar.
    let share = multiple.ln() / greatest_multiple.max(100.0).ln();
    let bar = "#".repeat(1 + (share * (BAR_WIDTH - 1) as f64).round() as usize);
    let digits = units::two_digits(greatest_multiple).len().max("1.0".len());
    [
        String::new(),
        units::time(score.times.all),
        format!("{:>digits$}x {bar}", units::two_digits(multiple)),
        units::time(score.times.easy),
        units::time(score.times.hardest),
        units::time(score.times.unsolvable),
        units::time(score.times.first_call),
        units::count(score.usage.allocations_per_call),
        units::memory(score.usage.peak_bytes),
    ]
}

/// Escapes the name for Markdown, and keeps its end, where paths differ.
fn fit_name(name: &str, room: usize) -> String {
    let escape = |c: char| if "\\|*`<[&~".contains(c) { format!("\\{c}") } else { c.to_string() };
    let pieces: Vec<_> = name.chars().map(escape).collect();
    let whole = pieces.concat();
    if width(&whole) <= room {
        return whole;
    }
    let mut endings = (pieces.len().saturating_sub(room)..pieces.len())
        .map(|start| format!("…{}", pieces[start..].concat()));
    endings.find(|ending| width(ending) <= room).unwrap_or_default()
}

fn widths(table: &[Cells]) -> [usize; HEADINGS.len()] {
    std::array::from_fn(|column| table.iter().map(|cells| width(&cells[column])).max().unwrap_or(0))
}

/// Chinese, Japanese and Korean characters take two columns.
fn width(text: &str) -> usize {
    let is_wide = |c| matches!(c, '\u{2e80}'..='\u{d7a3}' | '！'..='｠');
    text.chars().map(|c| 1 + usize::from(is_wide(c))).sum()
}

fn line(cells: &Cells, widths: &[usize]) -> String {
    let padded = cells.iter().enumerate().map(|(column, cell)| {
        let padding = " ".repeat(widths[column] - width(cell));
        if matches!(column, NAME | MULTIPLE) { format!("{cell}{padding}") } else { padding + cell }
    });
    format!("| {} |", padded.collect::<Vec<_>>().join(" | "))
}
