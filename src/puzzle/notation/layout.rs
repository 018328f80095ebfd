//! Recognises how a span is laid out: as rows, as a board, or as neither.

use super::brackets::Span;
use super::cells::{
    self, MAX_ROWS, WHOLE_BOARD, has_several_words, is_mostly_cells, is_number, is_prose, words,
};
use super::prose::has_board_word;
use crate::puzzle::error::unreadable;
use crate::puzzle::{Board, BoardError};

/// A number this long is a timestamp or an id. A board of so many cells has to mark its rows.
const LONG_NUMBER: usize = 10;
/// How many calls may wrap a row. Each is one more pass over all that it holds.
const MAX_CALLS: usize = 2;

/// The brackets inside a span, without those of a row's type, as in `new int[3] {4, 1, 2}`.
fn inner(span: Span) -> impl Iterator<Item = Span> + Clone {
    let has_braces = span.text.contains('{');
    let is_type =
        move |span: Span| has_braces && span.bracket == Some('[') && !has_several_words(span.text);
    span.brackets().filter(move |&span| !(is_type(span) || is_empty_call(span))).map(unwrapped)
}

/// The round brackets of calls such as `to_vec()` and `Vec::from([1, 2])` add no level.
fn unwrapped(mut span: Span) -> Span {
    for _ in 0..MAX_CALLS {
        let mut wrapped = span.brackets().filter(|&inner| !is_empty_call(inner));
        if span.bracket == Some('(')
            && let (Some(only), None) = (wrapped.next(), wrapped.next())
            && !words(&span.own_text()).any(is_number)
        {
            span = only;
        }
    }
    span
}

fn is_flat(span: Span) -> bool {
    span.brackets().all(is_empty_call)
}

fn is_empty_call(span: Span) -> bool {
    span.bracket == Some('(') && span.text.trim().is_empty()
}

/// The rows of a line that holds one row in brackets and no words, or several such rows.
pub fn bracketed_rows(line: Span) -> Option<impl Iterator<Item = Span>> {
    let is_row =
        |row: Span| is_flat(row) && is_mostly_cells(row.text) && has_several_words(row.text);
    let is_alone = || words(&line.own_text()).next().is_none();
    let is_call = |row: Span| row.bracket == Some('(');
    let rows = inner(line);
    let is_listed = || rows.clone().nth(1).is_some() && !rows.clone().any(is_call);
    (rows.clone().next().is_some() && rows.clone().all(is_row) && (is_listed() || is_alone()))
        .then_some(rows)
}

/// A line's label and its cells, if it holds cells without brackets.
pub fn bare_cells<'a>(line: Span, own_text: &'a str) -> Option<(&'a str, &'a str)> {
    let is_label = |text: &str| text.contains(|c: char| c.is_alphabetic() && c != 'x');
    let labelled = own_text.rsplit_once([':', '=']).filter(|(label, _)| is_label(label));
    let (label, text) = labelled.unwrap_or(("", own_text));
    // One word before several cells is likelier a bad first cell than a title.
    let is_sentence = words(text).next().is_some_and(is_prose) && words(text).skip(1).any(is_prose);
    let is_cells = is_mostly_cells(text) && !is_sentence && !is_figure(label, text);
    (is_cells && inner(line).all(|span| is_flat(span) && !is_flat_board(span)))
        .then_some((label, text))
}

pub fn names_a_value(label: &str) -> bool {
    !label.is_empty() && !label.to_lowercase().contains("row")
}

/// Whether the text is one value, such as an answer, a score or an id, that is no row.
fn is_figure(label: &str, text: &str) -> bool {
    let word = text.trim_matches(cells::is_separator);
    if !names_a_value(label) || word.contains([' ', '\t', ',', ';', '|', '"', '\'']) {
        return word.len() >= LONG_NUMBER && cells::is_run_together(word);
    }
    let may_be_row = (4..WHOLE_BOARD).contains(&word.len()) && cells::is_run_together(word);
    let is_board =
        || cells::read_board(&cells::rows(word).take(MAX_ROWS).collect::<Vec<_>>()).is_ok();
    word.trim_end_matches('.').contains('.') || !(may_be_row || is_board())
}

/// Parts the boards of `123/405 12/03`, where a space would otherwise part cells.
pub fn slashed_boards(line: &str) -> Option<impl Iterator<Item = &str>> {
    let boards = line.split([' ', '\t', ',']).filter(|part| !part.is_empty());
    let has_rows = |part: &str| part.contains('/') && part.split('/').all(cells::is_run_together);
    (boards.clone().next().is_some() && boards.clone().all(has_rows)).then_some(boards)
}

/// Reads brackets around bracketed rows. `None` if the span is something else.
pub fn read_nest(span: Span) -> Option<Result<Board, BoardError>> {
    let rows = inner(span);
    if span.bracket.is_none()
        || rows.clone().next().is_none()
        || !rows.clone().all(is_flat)
        || has_board_word(span.text)
    {
        return None;
    }
    let (between, has_cells) = (span.own_text(), rows.clone().any(|row| is_mostly_cells(row.text)));
    let is_nest = if span.bracket != Some('(')
        && rows.clone().all(|row| row.bracket == span.bracket)
    {
        has_cells || words(&between).next().is_none()
    } else {
        // Mixed or round brackets also occur in `{"flat": [1,2,3,0]}` and `(board[0][1])`.
        has_cells && rows.clone().count() > 1 && rows.clone().all(|row| has_several_words(row.text))
    };
    is_nest.then(|| match words(&between).any(is_number) {
        true => Err(unreadable("a number stands outside the brackets of the rows")),
        false => cells::read_nested(rows.map(|row| row.text)),
    })
}

/// Whether one pair of brackets holds a board, unlike the `[2]`, `(1, 1)` or `(2026)` of prose.
pub fn is_flat_board(span: Span) -> bool {
    let is_enough = match words(span.text).take(4).count() {
        0 | 1 => false,
        2 | 3 => words(span.text).any(|word| word.len() >= 3),
        _ => true,
    };
    is_enough && is_flat(span) && is_mostly_cells(span.text) && !has_board_word(span.text)
}

pub fn is_short_number(text: &str, max_length: usize) -> bool {
    !has_several_words(text) && words(text).all(|word| word.len() <= max_length)
}

/// Whether the line is drawn, as `|---|---|`, `+--+--+` and `=====` are.
pub fn is_rule(line: &str) -> bool {
    let is_drawn = line.chars().all(|c| "-=_~*#+|: \t".contains(c));
    is_drawn && (line.contains(['-', '=', '~', '*', '#']) || line.contains("___"))
}
