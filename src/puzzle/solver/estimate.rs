//! The estimate: a lower bound on the moves that remain, from additive pattern databases.
//!
//! A partition cuts the tiles into groups, and adds what each group's table says. The estimate is
//! the larger sum of two partitions. A tile's home is its cell in the goal.

use std::collections::HashMap;
use std::sync::Arc;

use super::shape::{Cell, Cells, Shape, Symmetry};
use super::tables::{self, BITS_PER_CELL, Layout, Table};
use crate::puzzle::{Board, MAX_CELLS, search::Distance};

pub const PARTITIONS: usize = 2;
/// Fifteen tiles, in groups of at least four.
const MAX_GROUPS: usize = 4;
/// A table of one more tile takes 256 MiB, so only two such are ever built.
const MAX_SMALL_GROUP: usize = 6;

#[derive(Clone, Copy)]
pub enum Strength {
    Manhattan,
    /// Pattern databases of up to this many tiles.
    Patterns(usize),
}

/// Where a board's tiles are, as one partition sees it, and what each group needs from there.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    indices: [u32; MAX_GROUPS],
    moves: [Distance; MAX_GROUPS],
}

impl Placement {
    pub fn estimate(&self) -> Distance {
        self.moves.iter().sum()
    }
}

/// A tile's part in its group's index.
#[derive(Clone, Default)]
struct Member {
    group: usize,
    /// The lowest bit of its digit.
    shift: usize,
    table: Arc<Table>,
    /// Groups that are turns or flips of each other share a table, which each sees through this.
    view: Symmetry,
}

#[derive(Default)]
pub struct Partition {
    /// By tile.
    members: [Member; MAX_CELLS],
}

impl Partition {
    pub fn place(&self, board: Board) -> Placement {
        let mut placement = Placement::default();
        for (cell, &tile) in board.cells().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let member = &self.members[usize::from(tile)];
            member.toggle(member.view[cell], &mut placement);
        }
        placement
    }

    pub fn slide(&self, placement: &mut Placement, tile: u8, from: Cell, to: Cell) {
        let member = &self.members[usize::from(tile)];
        member.toggle(member.view[from] ^ member.view[to], placement);
    }
}

impl Member {
    /// Flips these bits of the tile's digit, and looks the group up again.
    fn toggle(&self, bits: u8, placement: &mut Placement) {
        let index = &mut placement.indices[self.group];
        *index ^= u32::from(bits) << self.shift;
        placement.moves[self.group] = self.table[*index as usize];
    }
}

pub fn partitions(shape: &Shape, goal: Board, strength: Strength) -> [Partition; PARTITIONS] {
    let (symmetries, blank) = (shape.symmetries(), goal.blank());
    let mut built = HashMap::new();
    groups(shape, blank, strength).map(|groups| {
        let mut members: [Member; MAX_CELLS] = Default::default();
        for (group, homes) in groups.into_iter().enumerate() {
            let seen_in = |view: &Symmetry| {
                let tiles = homes.map(|home| view[home].into()).collect();
                Layout { tiles, blank: shape.region(view[blank].into(), tiles) }
            };
            let view = symmetries.iter().copied().min_by_key(seen_in).unwrap_or_default();
            let layout = seen_in(&view);
            let table = built.entry(layout).or_insert_with(|| match strength {
                Strength::Manhattan => Arc::new(tables::manhattan(shape, layout)),
                Strength::Patterns(_) => Arc::new(tables::pattern_database(shape, layout)),
            });
            for home in homes {
                let shift = BITS_PER_CELL * layout.tiles.before(view[home].into());
                let tile = usize::from(goal.cells()[home]);
                members[tile] = Member { group, shift, table: Arc::clone(table), view };
            }
        }
        Partition { members }
    })
}

/// Cuts the tiles' homes in two ways. A compact group knows the most, as its tiles hinder each other.
fn groups(shape: &Shape, blank: Cell, strength: Strength) -> [Vec<Cells>; PARTITIONS] {
    let group_size = match strength {
        Strength::Manhattan => MAX_CELLS / MAX_GROUPS,
        Strength::Patterns(tiles) => tiles,
    };
    // Flipped so that the blank comes late, where the last and smallest group is.
    let flips = shape.symmetries().into_iter().take(4);
    let flip = flips.max_by_key(|flip| flip[blank]).unwrap_or_default();
    let place = |tile: Cell| shape.row_and_column(flip[tile].into());
    let in_lines = |by_rows: bool| {
        let mut tiles: Vec<_> = shape.cells().without(blank).collect();
        tiles.sort_by_key(|&tile| {
            let (row, column) = place(tile);
            let (line, along) = if by_rows { (row, column) } else { (column, row) };
            // On a 4x4, two blocks of 3x2 beat a line and a half each.
            let block = (shape.is_square() && group_size == 6).then_some((line / 3, along / 2));
            (block, line, along)
        });
        tiles
    };
    let is_upright = shape.size.rows() >= shape.size.columns();
    let first = in_lines(is_upright);
    let second =
        if shape.is_square() { in_lines(false) } else { first.iter().copied().rev().collect() };
    // With the blank on a square's diagonal, the second is the first's mirror image, and is free.
    let is_free = shape.is_square() && place(blank).0 == place(blank).1;
    let second_size = if is_free { group_size } else { group_size.min(MAX_SMALL_GROUP) };
    [(first, group_size), (second, second_size)].map(|(tiles, size)| {
        tiles.chunks(size).map(|group| group.iter().copied().collect()).collect()
    })
}
