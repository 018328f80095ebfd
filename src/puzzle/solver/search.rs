//! One round of IDA*: a depth-first search of the boards whose cost + estimate is within a bound.
//!
//! Most of its time goes to waiting for the tables in memory. So it descends with a batch of boards
//! in place of one, and the processor waits for many entries at once.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::estimate::{PARTITIONS, Partition, Placement};
use super::shape::{Cell, Shape};
use super::tables::BITS_PER_CELL;
use crate::parallel;
use crate::puzzle::{Board, search::Distance};

const BATCH: usize = 256;
/// The first level with this many boards is shared among the cores, in jobs of `JOB` boards.
const WORTH_SHARING: usize = 2048;
const JOB: usize = 32;
/// More would push the tables out of the processor's cache.
const MAX_RECENT: u64 = 1 << 17;

#[derive(Clone, Copy)]
pub struct Node {
    /// Four bits a cell for its tile, or 0 for the blank.
    tiles: u64,
    placements: [Placement; PARTITIONS],
    /// Its parent's position in the batch above.
    parent: u16,
    blank: u8,
    /// Where the blank was, and where the tile that moved now is.
    previous: u8,
}

impl Node {
    pub fn root(board: Board, partitions: &[Partition; PARTITIONS]) -> Self {
        let digits = board.cells().iter().enumerate();
        Self {
            tiles: digits.map(|(cell, &tile)| u64::from(tile) << (BITS_PER_CELL * cell)).sum(),
            placements: partitions.each_ref().map(|each| each.place(board)),
            parent: 0,
            blank: board.blank() as u8,
            previous: board.blank() as u8,
        }
    }

    pub fn estimate(&self) -> Distance {
        self.placements.iter().map(Placement::estimate).max().unwrap_or(0)
    }

    fn tile_at(&self, cell: Cell) -> u8 {
        (self.tiles >> (BITS_PER_CELL * cell)) as u8 & 0xf
    }
}

/// The way from one node of a batch to the goal.
struct Trail {
    node: usize,
    /// The blank's cells, last first.
    cells: Vec<Cell>,
}

pub struct Round<'a> {
    shape: &'a Shape,
    partitions: &'a [Partition; PARTITIONS],
    bound: Distance,
    /// Boards met lately, each with its cost. Without them, every cycle of moves is searched twice.
    recent: Vec<AtomicU64>,
    nodes: AtomicU64,
    /// The round gives up after this many nodes.
    node_limit: u64,
    is_solved: AtomicBool,
}

impl<'a> Round<'a> {
    pub fn new(
        shape: &'a Shape,
        partitions: &'a [Partition; PARTITIONS],
        bound: Distance,
        expected_nodes: u64,
        node_limit: u64,
    ) -> Self {
        let slots = expected_nodes.clamp(1 << Distance::BITS, MAX_RECENT).next_power_of_two();
        let recent = (0..slots).map(|_| AtomicU64::new(Distance::MAX.into())).collect();
        Self {
            shape,
            partitions,
            bound,
            recent,
            nodes: 0.into(),
            node_limit,
            is_solved: false.into(),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The cells that the blank visits on a path of exactly `bound` moves.
    pub fn run(&self, root: Node) -> Option<Vec<Cell>> {
        let trail = self.descend(&[root], 0, true)?;
        Some(trail.cells.into_iter().rev().collect())
    }

    /// `cost` moves lead to each node of the batch.
    fn descend(&self, batch: &[Node], cost: Distance, may_share: bool) -> Option<Trail> {
        if cost == self.bound {
            // Only the goal, whose estimate is 0, is within the bound at this cost.
            self.is_solved.store(true, Relaxed);
            return Some(Trail { node: 0, cells: Vec::new() });
        }
        if self.is_solved.load(Relaxed) || self.nodes() >= self.node_limit {
            return None;
        }
        let children = self.expand(batch, cost + 1);
        let follow = |batch: &[Node], may_share| {
            let mut trail = self.descend(batch, cost + 1, may_share)?;
            let step = batch[trail.node];
            trail.cells.push(step.blank.into());
            Some(Trail { node: step.parent.into(), ..trail })
        };
        if may_share && children.len() >= WORTH_SHARING {
            let trails = parallel::map(children.chunks(JOB), |job| follow(job, false));
            return trails.into_iter().flatten().next();
        }
        let mut batches = children.chunks(if may_share { WORTH_SHARING } else { BATCH });
        batches.find_map(|batch| follow(batch, may_share))
    }

    /// The batch's children that are worth searching. `cost` moves lead to each.
    fn expand(&self, batch: &[Node], cost: Distance) -> Vec<Node> {
        let mut children = Vec::with_capacity(4 * batch.len());
        for (parent, node) in (0..).zip(batch) {
            let blank = Cell::from(node.blank);
            for cell in self.shape.neighbours[blank].without(node.previous.into()) {
                let tile = u64::from(node.tile_at(cell));
                let tiles = node.tiles
                    ^ (tile << (BITS_PER_CELL * cell))
                    ^ (tile << (BITS_PER_CELL * blank));
                children.push(Node {
                    tiles,
                    parent,
                    blank: cell as u8,
                    previous: node.blank,
                    ..*node
                });
            }
        }
        self.nodes.fetch_add(children.len() as u64, Relaxed);

        for (side, partition) in self.partitions.iter().enumerate() {
            for child in &mut children {
                let (from, to) = (child.blank.into(), child.previous.into());
                let tile = child.tile_at(to);
                partition.slide(&mut child.placements[side], tile, from, to);
            }
            retain(&mut children, |child| child.placements[side].estimate() <= self.bound - cost);
        }
        retain(&mut children, |child| self.is_new(child, cost));
        children
    }

    /// Whether the board was not lately met at this cost or less. From now on it was.
    fn is_new(&self, node: &Node, cost: Distance) -> bool {
        // An odd factor loses no bit. The slot stands for the top ones, whose room the cost takes.
        let hash = node.tiles.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = &self.recent[(hash >> (u64::BITS - self.recent.len().ilog2())) as usize];
        let entry = (hash << Distance::BITS) | u64::from(cost);
        // The difference is this small only for the same board, at a cost that was no greater.
        let is_new = entry.wrapping_sub(slot.load(Relaxed)) > u64::from(cost);
        slot.store(entry, Relaxed);
        is_new
    }
}

/// `Vec::retain` without its branch, which the processor would mispredict half of the time.
fn retain(nodes: &mut Vec<Node>, is_wanted: impl Fn(&Node) -> bool) {
    let mut kept = 0;
    for index in 0..nodes.len() {
        let node = nodes[index];
        nodes[kept] = node;
        kept += usize::from(is_wanted(&node));
    }
    nodes.truncate(kept);
}
