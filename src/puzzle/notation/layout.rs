//! Recognises how a span is laid out: as rows, as a board, or as neither.

use super::brackets::Span;
use super::cells::{
    self, Rows, WHOLE_BOARD, is_mostly_cells, is_number, read_row, read_rows, words,
};
use super::unreadable;

/// The rows of a line that holds just rows, each in its brackets.
pub(super) fn bracketed_rows(line: &Span) -> Option<Rows> {
    let is_row = |span: &Span| span.inner.is_empty() && is_mostly_cells(&span.text);
    let is_alone = words(&line.text).next().is_none();
    let is_bracketed_rows = match &line.inner[..] {
        [] => false,
        [only] => is_alone && is_row(only) && words(&only.text).count() > 1,
        several => several.iter().all(|span| {
            is_row(span) && words(&span.text).count() > 1 && (is_alone || span.bracket != Some('('))
        }),
    };
    (is_bracketed_rows && !cells::hides_a_board(&line.text)).then(|| {
        let rows: Result<Vec<_>, _> = line.inner.iter().map(|span| read_rows(&span.text)).collect();
        Ok(rows?.concat())
    })
}

/// The text of a line that holds cells without brackets, after any label.
pub(super) fn bare_cells(line: &Span) -> Option<&str> {
    if line.inner.iter().any(|span| !span.inner.is_empty() || is_flat_board(span)) {
        return None;
    }
    let text = match line.text.rsplit_once([':', '=']) {
        Some((label, rest)) if label.contains(|c: char| c.is_alphabetic() && c != 'x') => {
            (!is_short_number(rest, 3) && !cells::hides_a_board(label)).then_some(rest)?
        }
        _ => &line.text,
    };
    // One word before several cells is likelier a bad first cell than a title.
    let is_sentence =
        words(text).next().is_some_and(cells::is_prose) && words(text).skip(1).any(cells::is_prose);
    (!is_sentence && is_mostly_cells(text)).then_some(text)
}

/// Whether the span is brackets around bracketed rows.
pub(super) fn is_nest(span: &Span) -> bool {
    let rows = &span.inner;
    if rows.is_empty() || rows.iter().any(|row| !row.inner.is_empty()) {
        return false;
    }
    let has_cells = rows.iter().any(|row| is_mostly_cells(&row.text));
    if span.bracket != Some('(') && rows.iter().all(|row| row.bracket == span.bracket) {
        return has_cells || words(&span.text).next().is_none();
    }
    // Mixed or round brackets also occur in `{"flat": [1,2,3,0]}` and `(board[0][1])`.
    has_cells && rows.len() > 1 && rows.iter().all(|row| words(&row.text).count() > 1)
}

pub(super) fn read_nest(nest: &Span) -> Rows {
    if words(&nest.text).any(is_number) {
        return Err(unreadable("a number stands outside the brackets of the rows"));
    }
    nest.inner.iter().map(|row| read_row(&row.text)).collect()
}

/// Whether one pair of brackets holds a board, unlike the `[2]`, `(1, 1)` or `(2026)` of prose.
pub(super) fn is_flat_board(span: &Span) -> bool {
    let longest = words(&span.text).map(str::len).max().unwrap_or(0);
    let is_enough = match words(&span.text).count() {
        0 | 1 => longest >= WHOLE_BOARD,
        2 | 3 => longest >= 3,
        _ => true,
    };
    is_enough && span.inner.is_empty() && is_mostly_cells(&span.text)
}

pub(super) fn is_short_number(text: &str, max_length: usize) -> bool {
    let mut words = words(text);
    words.next().is_some_and(|word| word.len() <= max_length) && words.next().is_none()
}

/// Whether the line is drawn between the rows of a table, as `|---|---|` and `+--+--+` are.
pub(super) fn is_table_rule(line: &Span) -> bool {
    let is_drawn = line.inner.is_empty() && line.text.chars().all(|c| "-+|: ".contains(c));
    is_drawn && line.text.contains('-') && line.text.contains(['|', '+'])
}
