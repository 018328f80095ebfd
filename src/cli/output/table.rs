//! Lays out `compare`'s results as a table that is both aligned and valid Markdown.

use super::{labels, units};
use crate::judge::benchmark::Outcome;
use crate::text::width;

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

pub struct Row<'a> {
    pub name: &'a str,
    pub outcome: Outcome,
}

pub fn render(rows: &[Row]) -> Vec<String> {
    let mean = |row: &Row| row.outcome.as_ref().map_or(f64::INFINITY, |score| score.times.all);
    let mut rows: Vec<_> = rows.iter().collect();
    rows.sort_by(|one, other| mean(one).total_cmp(&mean(other)));
    let fastest = mean(rows[0]);
    let means = rows.iter().map(|row| mean(row)).filter(|mean| mean.is_finite());
    let greatest_multiple = means.fold(fastest, f64::max) / fastest;

    let mut table = vec![HEADINGS.map(String::from)];
    table.extend(rows.iter().map(|row| figures(row, fastest, greatest_multiple)));
    // The names get the room that the figures leave.
    let taken: usize = widths(&table)[NAME + 1..].iter().map(|width| width + " | ".len()).sum();
    let names: Vec<_> = rows.iter().map(|row| row.name).collect();
    let labels = labels::fit(&names, MAX_WIDTH.saturating_sub(taken + "|  |".len()));
    for (cells, label) in table[1..].iter_mut().zip(labels) {
        cells[NAME] = label;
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
    let score = match &row.outcome {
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
    let or_dash = |figure: Option<String>| figure.unwrap_or(units::UNMEASURED.to_owned());
    [
        String::new(),
        units::time(score.times.all),
        format!("{:>digits$}x {bar}", units::two_digits(multiple)),
        or_dash(score.times.easy.map(units::time)),
        or_dash(score.times.hardest.map(units::time)),
        or_dash(score.times.unsolvable.map(units::time)),
        units::time(score.times.first_call),
        or_dash(
            score
                .usage
                .allocations
                .map(|count| units::count(count as f64 / score.usage.calls as f64)),
        ),
        or_dash(score.usage.peak_bytes.map(units::memory)),
    ]
}

fn widths(table: &[Cells]) -> [usize; HEADINGS.len()] {
    std::array::from_fn(|column| table.iter().map(|cells| width(&cells[column])).max().unwrap_or(0))
}

fn line(cells: &Cells, widths: &[usize]) -> String {
    let padded = cells.iter().enumerate().map(|(column, cell)| {
        let padding = " ".repeat(widths[column] - width(cell));
        if matches!(column, NAME | MULTIPLE) { format!("{cell}{padding}") } else { padding + cell }
    });
    format!("| {} |", padded.collect::<Vec<_>>().join(" | "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::benchmark::Score;
    use crate::judge::timing::Times;
    use crate::judge::verdict::Usage;

    #[test]
    fn each_figure_is_under_its_heading_and_the_fastest_row_is_first() {
        let score = |all, usage| {
            let times = Times {
                first_call: 9000.0,
                all,
                easy: Some(20.0),
                hardest: Some(4000.0),
                unsolvable: None,
            };
            Ok(Score { times, usage })
        };
        let counted =
            Usage { calls: 4, allocations: Some(6), peak_bytes: Some(0), ..Usage::default() };
        let rows = [
            Row { name: "wrong", outcome: Err("Wrong Answer") },
            Row { name: "slow.py", outcome: score(10_000.0, Usage::default()) },
            Row { name: "quick", outcome: score(100.0, counted) },
        ];
        let expected = "\
| Solution |   Mean | Against the fastest |  Easy | Hardest | Unsolvable |  First | Allocs | Heap |
| -------- | -----: | ------------------- | ----: | ------: | ---------: | -----: | -----: | ---: |
| quick    | 100 ns | 1.0x #              | 20 ns |  4.0 µs |          - | 9.0 µs |    1.5 |  0 B |
| slow.py  |  10 µs | 100x ############   | 20 ns |  4.0 µs |          - | 9.0 µs |      - |    - |
| wrong    |        | Wrong Answer        |       |         |            |        |        |      |";
        assert_eq!(render(&rows).join("\n"), expected);
    }
}
