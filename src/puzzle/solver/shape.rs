//! The geometry of a rectangle. Its cells are numbered row by row.

use std::array;

use crate::puzzle::search::Distance;
use crate::puzzle::{MAX_CELLS, Size};

pub type Cell = usize;

/// A set of cells, one bit each. As an iterator it gives them in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells(pub u16);

impl Cells {
    pub fn contains(self, cell: Cell) -> bool {
        self.0 & (1 << cell) != 0
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn with(self, cell: Cell) -> Self {
        Self(self.0 | (1 << cell))
    }

    pub fn without(self, cell: Cell) -> Self {
        Self(self.0 & !(1 << cell))
    }

    pub fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn outside(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// How many of the set come before this cell.
    pub fn before(self, cell: Cell) -> usize {
        self.among(Self((1 << cell) - 1)).size()
    }
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let first = (self.0 != 0).then_some(self.0.trailing_zeros() as Cell)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<Source: IntoIterator<Item = Cell>>(cells: Source) -> Self {
        cells.into_iter().fold(Self::default(), Self::with)
    }
}

/// A turn or a flip that maps the rectangle onto itself: where each cell goes.
pub type Symmetry = [u8; MAX_CELLS];

pub struct Shape {
    pub size: Size,
    pub neighbours: [Cells; MAX_CELLS],
}

impl Shape {
    pub fn new(size: Size) -> Self {
        let mut shape = Self { size, neighbours: Default::default() };
        for cell in shape.cells() {
            let neighbours = shape.cells().filter(|&other| shape.distance(cell, other) == 1);
            shape.neighbours[cell] = neighbours.collect();
        }
        shape
    }

    pub fn cells(&self) -> Cells {
        (0..self.size.cells()).collect()
    }

    pub fn is_square(&self) -> bool {
        self.size.rows() == self.size.columns()
    }

    pub fn row_and_column(&self, cell: Cell) -> (usize, usize) {
        (cell / self.size.columns(), cell % self.size.columns())
    }

    /// The Manhattan distance.
    pub fn distance(&self, one: Cell, other: Cell) -> Distance {
        let (one, other) = (self.row_and_column(one), self.row_and_column(other));
        (one.0.abs_diff(other.0) + one.1.abs_diff(other.1)) as Distance
    }

    /// The cells that the blank can reach from its own without moving one of these tiles.
    pub fn region(&self, blank: Cell, tiles: Cells) -> Cells {
        let mut region = Cells::default();
        let mut waiting = region.with(blank);
        while let Some(cell) = waiting.next() {
            region = region.with(cell);
            waiting.0 |= self.neighbours[cell].outside(tiles).outside(region).0;
        }
        region
    }

    /// The four flips, starting with no flip. A square then has each of them transposed.
    pub fn symmetries(&self) -> Vec<Symmetry> {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        let symmetry = |kind: usize| {
            array::from_fn(|cell| {
                let (row, column) = self.row_and_column(cell % self.size.cells());
                let row = if kind & 1 == 0 { row } else { rows - 1 - row };
                let column = if kind & 2 == 0 { column } else { columns - 1 - column };
                (if kind < 4 { row * columns + column } else { column * columns + row }) as u8
            })
        };
        (0..if self.is_square() { 8 } else { 4 }).map(symmetry).collect()
    }
}
