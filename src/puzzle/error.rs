//! Why rows or text are not a board.

use std::{error::Error, fmt};

use super::MAX_CELLS;

/// Why rows or text are not a [`Board`](super::Board).
///
/// ```
/// use sliding_puzzle::{Board, BoardError};
///
/// let error = Board::try_from(vec![vec![1, 2, 3], vec![4, 5, 5]]).unwrap_err();
/// assert_eq!(error, BoardError::Repeated { value: 5 });
/// assert_eq!(error.to_string(), "5 is repeated: each number appears once");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// There are no cells.
    Empty,
    /// A row is shorter than another.
    ShortRow {
        /// The first such row, counted from 1.
        row: usize,
        /// How many cells it has.
        cells: usize,
        /// How many cells the longest row has.
        expected: usize,
    },
    /// There are more than 16 cells.
    TooLarge {
        /// How many there are.
        cells: usize,
    },
    /// A tile or the blank appears more than once.
    Repeated {
        /// The tile, or 0 for the blank.
        value: i32,
    },
    /// No cell holds the blank, 0.
    NoBlank,
    /// A number is negative, or too high for a board of this size.
    OutOfRange {
        /// The number.
        value: i32,
        /// The highest tile of a board of this size.
        highest: i32,
    },
    /// Text does not spell exactly one rectangle of numbers.
    Unreadable {
        /// The cause, in words for a person. The wording may change.
        reason: String,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "the board has no cells"),
            Self::ShortRow { row, cells, expected } => {
                write!(f, "row {row} is too short: it has {cells} of {expected} cells")
            }
            Self::TooLarge { cells } => {
                write!(f, "the board has {cells} cells, and the limit is {MAX_CELLS} cells")
            }
            Self::Repeated { value } => write!(f, "{value} is repeated: each number appears once"),
            Self::NoBlank => write!(f, "the blank is missing: one cell must hold 0"),
            Self::OutOfRange { value, highest } => {
                write!(f, "{value} is out of range: this board holds 0 to {highest}")
            }
            Self::Unreadable { reason } => f.write_str(reason),
        }
    }
}

impl Error for BoardError {}

/// Why a text was not read, and where.
#[derive(Debug)]
pub struct ReadError {
    pub line: Option<usize>,
    pub cause: BoardError,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl BoardError {
    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

pub fn unreadable(reason: impl Into<String>) -> BoardError {
    BoardError::Unreadable { reason: reason.into() }
}
