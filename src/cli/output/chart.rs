//! Draws the time of a call against the moves in the answer, with a line for each solution.
//!
//! From the left: the scale of time, the unsolvable boards' column, the lines, and their labels.

use std::ops::RangeInclusive;

use super::labels::{self, Labels};
use super::row::Row;
use super::svg::{self, FONT_SIZE, Pen, Point};
use super::units;
use crate::judge::timing::Times;
use crate::puzzle::search::Distance;
use crate::text::width;

const TOP: f64 = 52.0;
const BOTTOM_MARGIN: f64 = 56.0;
const LEFT: f64 = 72.0;
const LEAST_HEIGHT: f64 = 380.0;
const LINES_WIDTH: f64 = 540.0;
const GAP: f64 = 30.0;
/// In the unsolvable column each solution has its own place, so that equal times stay apart.
const SLOT_WIDTH: f64 = 11.0;
const LEAST_COLUMN_WIDTH: f64 = 80.0;
const LABEL_HEIGHT: f64 = 17.0;
const LABEL_COLUMNS: usize = 28;
/// Enough for the wide letters of any usual font.
const COLUMN_WIDTH: f64 = 0.7 * FONT_SIZE;
const MOST_TICKS: usize = 12;

/// The chart of the solutions that were timed, or `None` if none was.
pub fn draw(rows: &[Row], title: &str) -> Option<String> {
    let (names, times): (Vec<_>, Vec<_>) = rows
        .iter()
        .filter_map(|row| Some((&*row.summary.name, &row.score.as_ref()?.times)))
        .unzip();
    let frame = Frame::around(&times)?;
    let Labels { list: labels, key } = labels::fit(&names, LABEL_COLUMNS);
    let mut shapes = vec![svg::text(Point { x: LEFT, y: TOP / 2.0 }, "start", title)];
    shapes.extend(frame.time_scale());
    shapes.extend(frame.moves_scale());

    let mut ends = Vec::new();
    for (index, solution) in times.iter().enumerate() {
        let line: Vec<_> =
            solution.by_moves.iter().map(|&(moves, time)| frame.at(moves, time)).collect();
        let unsolvable = solution.unsolvable.map(|time| frame.in_column(index, times.len(), time));
        shapes.push(Pen(index).line(&line));
        shapes.extend(line.iter().chain(&unsolvable).map(|&point| Pen(index).mark(point)));
        ends.push(line.last().copied().or(unsolvable)?);
    }
    let heights = spread(&ends.iter().map(|end| end.y).collect::<Vec<_>>(), frame.bottom);
    for (index, label) in labels.iter().enumerate() {
        let mark = Point { x: frame.right() + GAP, y: heights[index] };
        shapes.extend([Pen(index).leader(ends[index], mark), Pen(index).mark(mark)]);
        shapes.push(svg::text(Point { x: mark.x + 9.0, ..mark }, "start", label));
    }
    let width_of = |text: &String| COLUMN_WIDTH * width(text) as f64;
    let labels_width = labels.iter().map(width_of).fold(0.0, f64::max);
    let mut size =
        Point { x: frame.right() + 2.0 * GAP + labels_width, y: frame.bottom + BOTTOM_MARGIN };
    for line in &key {
        shapes.push(svg::text(Point { x: LEFT, y: size.y }, "start", line));
        size = Point { x: size.x.max(LEFT + width_of(line)), y: size.y + LABEL_HEIGHT };
    }
    Some(svg::document(size, title, &shapes))
}

/// Where the figures go in the picture.
struct Frame {
    /// The powers of ten, in nanoseconds, at the bottom and the top.
    decades: RangeInclusive<i32>,
    /// Those of the points, in order.
    moves: Vec<Distance>,
    /// The width of the unsolvable boards' column, or zero if there are none.
    column_width: f64,
    bottom: f64,
}

impl Frame {
    fn around(solutions: &[&Times]) -> Option<Self> {
        let first = solutions.first()?;
        let mut logarithms = Vec::new();
        for times in solutions {
            logarithms.extend(
                times.by_moves.iter().map(|&(_, time)| time).chain(times.unsolvable).map(logarithm),
            );
        }
        let least = logarithms.iter().copied().reduce(f64::min)?.floor() as i32;
        let greatest = logarithms.iter().copied().reduce(f64::max)?.ceil() as i32;
        let count = solutions.len() as f64;
        Some(Self {
            decades: least..=greatest.max(least + 1),
            moves: first.by_moves.iter().map(|&(moves, _)| moves).collect(),
            column_width: first
                .unsolvable
                .map_or(0.0, |_| LEAST_COLUMN_WIDTH.max(count * SLOT_WIDTH)),
            bottom: TOP + LEAST_HEIGHT.max(count * LABEL_HEIGHT),
        })
    }

    fn lines_left(&self) -> f64 {
        if self.column_width > 0.0 { LEFT + self.column_width + GAP } else { LEFT }
    }

    fn right(&self) -> f64 {
        self.lines_left() + if self.moves.is_empty() { 0.0 } else { LINES_WIDTH }
    }

    fn y(&self, nanoseconds: f64) -> f64 {
        let (least, greatest) = (f64::from(*self.decades.start()), f64::from(*self.decades.end()));
        self.bottom - (self.bottom - TOP) * (logarithm(nanoseconds) - least) / (greatest - least)
    }

    fn at(&self, moves: Distance, nanoseconds: f64) -> Point {
        let (first, last) = (self.moves[0], self.moves[self.moves.len() - 1]);
        let share =
            if first == last { 0.5 } else { f64::from(moves - first) / f64::from(last - first) };
        Point { x: self.lines_left() + share * LINES_WIDTH, y: self.y(nanoseconds) }
    }

    fn in_column(&self, index: usize, count: usize, nanoseconds: f64) -> Point {
        Point {
            x: LEFT + self.column_width * (index as f64 + 0.5) / count as f64,
            y: self.y(nanoseconds),
        }
    }

    fn time_scale(&self) -> Vec<String> {
        let mut shapes = Vec::new();
        for time in self.decades.clone().map(|decade| 10f64.powi(decade)) {
            let at = |x| Point { x, y: self.y(time) };
            shapes.push(svg::text(at(LEFT - 10.0), "end", &units::time(time).replace(".0", "")));
            shapes.push(svg::grid_line(at(LEFT), at(LEFT + self.column_width)));
            shapes.push(svg::grid_line(at(self.lines_left()), at(self.right())));
        }
        shapes
    }

    fn moves_scale(&self) -> Vec<String> {
        let under = |x, line: f64, text: &str| {
            svg::text(Point { x, y: self.bottom + line * LABEL_HEIGHT }, "middle", text)
        };
        let mut shapes = Vec::new();
        if self.column_width > 0.0 {
            shapes.push(under(LEFT + self.column_width / 2.0, 1.0, "unsolvable"));
        }
        for &moves in self.moves.iter().step_by(self.moves.len().div_ceil(MOST_TICKS).max(1)) {
            shapes.push(under(self.at(moves, 1.0).x, 1.0, &moves.to_string()));
        }
        if !self.moves.is_empty() {
            shapes.push(under(
                self.lines_left() + LINES_WIDTH / 2.0,
                2.2,
                "fewest moves to the goal",
            ));
        }
        shapes
    }
}

/// No call takes less than a nanosecond, but a coarse clock may say so.
fn logarithm(nanoseconds: f64) -> f64 {
    nanoseconds.max(1.0).log10()
}

/// A height for each label, near the one that it wants, in the same order and with none overlapping.
fn spread(wanted: &[f64], bottom: f64) -> Vec<f64> {
    let mut indices: Vec<_> = (0..wanted.len()).collect();
    indices.sort_by(|&one, &other| wanted[one].total_cmp(&wanted[other]));
    let mut heights = wanted.to_vec();
    let mut limit = TOP;
    for &index in &indices {
        heights[index] = heights[index].max(limit);
        limit = heights[index] + LABEL_HEIGHT;
    }
    limit = bottom;
    for &index in indices.iter().rev() {
        heights[index] = heights[index].min(limit);
        limit = heights[index] - LABEL_HEIGHT;
    }
    heights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_keep_their_order_and_neither_overlap_nor_leave_the_frame() {
        assert_eq!(
            spread(&[400.0, 100.0, 399.0, 101.0, 250.0], 400.0),
            [400.0, 100.0, 383.0, 117.0, 250.0]
        );
    }
}
