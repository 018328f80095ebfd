//! Reads the cells and rows in text that has no brackets.

use crate::puzzle::error::unreadable;
use crate::puzzle::{Board, BoardError, MAX_CELLS};
use crate::text::excerpt;

/// Fewer cells than this turn up in prose by chance, so they need brackets or a line to be a board.
pub const WHOLE_BOARD: usize = 6;
/// Far more than any board has. A taller stack is refused without reading on.
pub const MAX_ROWS: usize = 1000;
/// A tile that is run together with others has one digit, so such a board has at most five rows.
const MAX_RUN_TOGETHER_ROWS: usize = 5;

const BLANKS: [&str; 5] = ["_", "__", "x", "X", "."];
/// What programs write for a missing value. It holds a cell's place, so its row is not prose.
const MISSING: [&str; 8] = ["NA", "NaN", "nan", "null", "NULL", "None", "nil", "??"];

pub fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\n' | ',' | ';' | ':' | '|' | '/' | '\\' | '"' | '\'' | '`')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub fn has_several_words(text: &str) -> bool {
    words(text).nth(1).is_some()
}

/// Whether the word starts as a number does. It may still be a bad one, such as `5.5`.
pub fn is_number(word: &str) -> bool {
    word.trim_start_matches(['-', '+', '.', '_', 'x', 'X'])
        .starts_with(|c: char| c.is_ascii_digit())
}

/// A single ASCII character is neither a cell nor prose: among cells it is a typing mistake.
pub fn is_prose(word: &str) -> bool {
    word.len() > 1 && !is_number(word) && !BLANKS.contains(&word) && !MISSING.contains(&word)
}

pub fn is_mostly_cells(text: &str) -> bool {
    let is_cell = |word: &&str| is_number(word) || BLANKS.contains(word);
    let is_missing = |word: &&str| MISSING.contains(word) && has_several_words(text);
    let cells = words(text).filter(|word| is_cell(word) || is_missing(word)).count();
    cells > words(text).filter(|word| is_prose(word)).count()
}

pub fn is_run_together(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_digit() || b"_xX.".contains(&byte))
}

/// The rows that the text marks, as in `412/503` and `4 1 2; 5 0 3`, or else the text as one row.
pub fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    let split = |is_mark: fn(char) -> bool| {
        text.split(is_mark).filter(|row| !row.chars().all(is_separator))
    };
    // Without a slash, `10 11 12` is likelier a row of two-digit tiles, and `4.0 1.0` is one too.
    let is_slashed = text.contains('/') && words(text).count() <= MAX_RUN_TOGETHER_ROWS;
    let shortest = if is_slashed { 2 } else { 3 };
    if words(text).all(|word| word.len() >= shortest && is_run_together(word))
        && words(text).filter(|word| word.contains('.')).count() < 2
    {
        return split(is_separator);
    }
    let strong: [fn(char) -> bool; 4] = [|c| c == '\n', |c| c == '/', |c| c == ';', |c| c == '|'];
    let weak: [fn(char) -> bool; 2] = [|c| c == ',', char::is_whitespace];
    let splits = |mark: &fn(char) -> bool| text.contains(*mark) && split(*mark).nth(1).is_some();
    let strong = strong.into_iter().filter(splits).find(|&mark| split(mark).any(has_several_words));
    let weak = || weak.into_iter().filter(splits).find(|&mark| split(mark).all(has_several_words));
    split(strong.or_else(weak).unwrap_or(|_| false))
}

/// A row that is one word has a cell in each character.
pub fn read_row(row: &str) -> Result<Vec<i32>, BoardError> {
    match words(row).next() {
        Some(word) if is_run_together(word) && !has_several_words(row) => {
            (0..word.len()).map(|at| read_cell(&word[at..=at])).collect()
        }
        _ => read_cells(row),
    }
}

fn read_cells(row: &str) -> Result<Vec<i32>, BoardError> {
    // Only by itself among cells is a dash the blank: `4 - 6`, but not `4-6` or `-1`.
    let read = |word| if matches!(word, "-" | "--") { Ok(0) } else { read_cell(word) };
    words(row).map(read).collect()
}

/// Reads rows whose shape is certain, so that each word is one cell.
pub fn read_nested<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Board, BoardError> {
    Board::try_from(rows.take(MAX_ROWS).map(read_cells).collect::<Result<Vec<_>, _>>()?)
}

/// The board that the rows make. Only where they are no board as they stand
/// is a last `.` a full stop, or a gap the blank.
pub fn read_board(rows: &[&str]) -> Result<Board, BoardError> {
    fn exactly<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Board, BoardError> {
        Board::try_from(fold(rows.map(read_row).collect::<Result<_, _>>()?)?)
    }
    exactly(rows.iter().copied()).or_else(|error| {
        let filled = fill_gaps(rows).unwrap_or_default();
        let is_word = |row: &&str| !has_several_words(row);
        exactly(
            rows.iter()
                .map(|row| if is_word(row) { row.trim_end().trim_end_matches('.') } else { row }),
        )
        .or_else(|_| exactly(filled.iter().map(String::as_str)))
        .or(Err(error))
    })
}

/// Writes a blank in each empty field of a table, except where the whole column is empty.
fn fill_gaps(rows: &[&str]) -> Option<Vec<String>> {
    let mark = ['|', '\t', ';', ',']
        .into_iter()
        .find(|&mark| rows.iter().all(|row| row.contains(mark)))?;
    let fields = |row| str::split(row, mark).map(|field| words(field).next().map(|_| field));
    let is_used = |column| rows.iter().any(|&row| fields(row).nth(column) != Some(None));
    let fill = |&row| {
        let used =
            fields(row).enumerate().filter(|&(column, _)| rows.len() == 1 || is_used(column));
        used.map(|(_, field)| field.unwrap_or("_")).collect::<Vec<_>>().join(" ")
    };
    let width = fields(*rows.first()?).count();
    let is_table = width <= 4 * MAX_CELLS && rows.iter().all(|&row| fields(row).count() == width);
    is_table.then(|| rows.iter().map(fill).collect())
}

/// Cuts cells that came as one row into the usual shape for their number.
fn fold(rows: Vec<Vec<i32>>) -> Result<Vec<Vec<i32>>, BoardError> {
    let [cells] = &rows[..] else { return Ok(rows) };
    let shapes = match cells.len() {
        count if count > MAX_CELLS => return Err(BoardError::TooLarge { cells: count }),
        6 => return Ok(cells.chunks(3).map(Vec::from).collect()),
        count @ (4 | 9 | 16) => return Ok(cells.chunks(count.isqrt()).map(Vec::from).collect()),
        count @ (8 | 10 | 14) => format!("2x{0} or {0}x2", count / 2),
        count @ (12 | 15) => format!("3x{0}, {0}x3 or another shape", count / 3),
        _ => "a board with a cell too many or too few, or one row".to_owned(),
    };
    let (count, remedy) = (cells.len(), "write the rows on adjacent lines, or as [[1,2],[3,0]]");
    Err(unreadable(format!("{count} cells may be {shapes}: {remedy}")))
}

pub fn read_cell(word: &str) -> Result<i32, BoardError> {
    if BLANKS.contains(&word) {
        return Ok(0);
    }
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    let suffix = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
    if suffix == unsigned || !keeps_value(suffix) {
        return Err(unreadable(format!("`{}` is not a tile or the blank", excerpt(word, 24))));
    }
    word[..word.len() - suffix.len()].parse().map_err(|_| {
        let (number, highest) = (excerpt(word, 24), MAX_CELLS - 1);
        unreadable(format!("{number} is out of range: no tile is above {highest}"))
    })
}

/// Whether digits mean the same without this ending, as in `4i32`, `4.0` and NumPy's `4.00e+00`.
fn keeps_value(suffix: &str) -> bool {
    let fraction = suffix.strip_suffix("e+00").or(suffix.strip_suffix("E+00")).unwrap_or(suffix);
    matches!(fraction.trim_end_matches('0'), "" | ".")
        || matches!(suffix.trim_start_matches('_'), "i32" | "i64" | "u8" | "u32" | "usize" | "L")
}
