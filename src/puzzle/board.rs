//! A validated board and its moves.

use std::fmt;

use super::{BoardError, MAX_CELLS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    pub const fn new(rows: u8, columns: u8) -> Self {
        Self { rows, columns }
    }

    pub fn rows(self) -> usize {
        self.rows.into()
    }

    pub fn columns(self) -> usize {
        self.columns.into()
    }

    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    pub fn is_single_file(self) -> bool {
        self.rows == 1 || self.columns == 1
    }

    /// The tiles in order, with the blank last.
    pub fn usual_goal(self) -> Board {
        let mut cells = [0; MAX_CELLS];
        for (cell, tile) in cells[..self.cells() - 1].iter_mut().zip(1..) {
            *cell = tile;
        }
        Board { size: self, cells }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// A rectangle of up to 16 cells that holds the blank (0) and each tile from 1 up, once.
///
/// Build one from rows, or parse one from text in any notation that the `solve` command takes.
/// It prints as the sites write it.
///
/// ```
/// use sliding_puzzle::Board;
///
/// let board = Board::try_from(vec![vec![4, 1, 2], vec![5, 0, 3]])?;
/// assert_eq!(board, "4 1 2\n5 _ 3".parse()?);
/// assert_eq!(board.to_string(), "[[4,1,2],[5,0,3]]");
/// # Ok::<(), sliding_puzzle::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: [u8; MAX_CELLS],
}

impl Board {
    /// `values` has one for each cell, row by row.
    pub(crate) fn from_cells(size: Size, values: &[i32]) -> Result<Self, BoardError> {
        if let Some(cell) = (0..values.len()).find(|&cell| values[..cell].contains(&values[cell])) {
            return Err(BoardError::Repeated { value: values[cell] });
        }
        if !values.contains(&0) {
            return Err(BoardError::NoBlank);
        }
        let highest = values.len() as i32 - 1;
        let mut cells = [0; MAX_CELLS];
        for (cell, &value) in cells.iter_mut().zip(values) {
            if !(0..=highest).contains(&value) {
                return Err(BoardError::OutOfRange { value, highest });
            }
            *cell = value as u8;
        }
        Ok(Self { size, cells })
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Row by row.
    pub(crate) fn cells(&self) -> &[u8] {
        &self.cells[..self.size.cells()]
    }

    /// As in `412/503`, which every shell takes without quotes. It is for tiles of one digit.
    pub(crate) fn slashed(&self) -> String {
        let mut text = String::with_capacity(2 * MAX_CELLS);
        for (cell, &tile) in self.cells().iter().enumerate() {
            if cell > 0 && cell % self.size.columns() == 0 {
                text.push('/');
            }
            text.push(char::from(b'0' + tile));
        }
        text
    }

    pub(crate) fn blank(&self) -> usize {
        self.cells().iter().take_while(|&&tile| tile != 0).count()
    }

    /// Exchanges any two cells, whether or not a move could.
    pub(crate) fn swapped(mut self, one: usize, other: usize) -> Self {
        self.cells[..self.size.cells()].swap(one, other);
        self
    }

    /// Gives each tile the name at its index. The blank's must stay 0.
    pub(crate) fn renamed(mut self, names: &[u8]) -> Self {
        self.cells = self.cells.map(|tile| names[usize::from(tile)]);
        self
    }

    pub(crate) fn moves(self) -> impl Iterator<Item = Move> {
        let (blank, columns) = (self.blank(), self.size.columns());
        let tiles = [
            ("down", blank.checked_sub(columns)),
            ("up", Some(blank + columns).filter(|&cell| cell < self.size.cells())),
            ("right", (blank % columns > 0).then(|| blank - 1)),
            ("left", (blank % columns < columns - 1).then_some(blank + 1)),
        ];
        tiles.into_iter().filter_map(move |(direction, cell)| {
            cell.map(|cell| Move {
                tile: self.cells[cell],
                direction,
                board: self.swapped(blank, cell),
            })
        })
    }
}

impl TryFrom<Vec<Vec<i32>>> for Board {
    type Error = BoardError;

    fn try_from(rows: Vec<Vec<i32>>) -> Result<Self, BoardError> {
        Self::from_cells(size_of_rows(&rows)?, &rows.concat())
    }
}

fn size_of_rows(rows: &[Vec<i32>]) -> Result<Size, BoardError> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    if let Some(short) = rows.iter().position(|row| row.len() < columns) {
        return Err(BoardError::ShortRow {
            row: short + 1,
            cells: rows[short].len(),
            expected: columns,
        });
    }
    match rows.len() * columns {
        0 => Err(BoardError::Empty),
        1..=MAX_CELLS => Ok(Size::new(rows.len() as u8, columns as u8)),
        cells => Err(BoardError::TooLarge { cells }),
    }
}

impl From<Board> for Vec<Vec<i32>> {
    fn from(board: Board) -> Self {
        let rows = board.cells().chunks(board.size.columns());
        rows.map(|row| row.iter().map(|&tile| tile.into()).collect()).collect()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = Vec::from(*self);
        f.pad(&format!("{rows:?}").replace(' ', ""))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One tile sliding into the blank. It prints as the tile and its direction: `5 left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    tile: u8,
    direction: &'static str,
    board: Board,
}

impl Move {
    /// The tile that slides.
    pub fn tile(&self) -> i32 {
        self.tile.into()
    }

    /// The board after the move.
    pub fn board(&self) -> Board {
        self.board
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}", self.tile(), self.direction))
    }
}
