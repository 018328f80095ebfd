//! Pattern databases: for each way to place a group of tiles, the moves that bring them home.
//!
//! Only the moves of the group's own tiles count, so the tables of disjoint groups can be added.
//! An index has four bits for the cell of each tile, in the order of the tiles' homes. That leaves
//! most entries unused, but a move changes one digit.

use super::shape::{Cell, Cells, Shape};
use crate::parallel;
use crate::puzzle::{MAX_CELLS, search::Distance};

pub type Table = Vec<Distance>;

pub const BITS_PER_CELL: usize = 4;
const UNSEEN: Distance = Distance::MAX;
/// One job of a thread.
const LAYOUTS_PER_JOB: usize = 256;

/// The cells that a group's tiles stand on, and those among which the blank moves for free.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Layout {
    pub tiles: Cells,
    pub blank: Cells,
}

/// A weak table that costs next to nothing: the tiles pass through each other.
pub fn manhattan(shape: &Shape, goal: Layout) -> Table {
    let mut table = vec![0];
    for home in goal.tiles {
        let mut wider = Vec::with_capacity(MAX_CELLS * table.len());
        for cell in 0..MAX_CELLS {
            let moves = shape.distance(cell, home);
            wider.extend(table.iter().map(|others| others + moves));
        }
        table = wider;
    }
    table
}

/// The exact table, by breadth-first search from the goal.
///
/// A state is a layout and an order, which tells what tile stands on each of the layout's cells.
/// The states of a layout lie side by side and share their moves, so the search stays in the
/// processor's cache, where a search by index would wait for memory at every step.
pub fn pattern_database(shape: &Shape, goal: Layout) -> Table {
    let layouts = every_layout(shape, goal.tiles.size());
    let orders = Orders::of(goal.tiles.size());
    let distances = search_from(goal, shape, &layouts, &orders);

    let mut table = vec![0; 1 << (BITS_PER_CELL * goal.tiles.size())];
    let mut by_layout = distances.chunks(orders.all.len());
    for same_tiles in layouts.chunk_by(|one, other| one.tiles == other.tiles) {
        // An index leaves the blank out, so it gets the best of the blank's places.
        let mut least = vec![UNSEEN; orders.all.len()];
        for distances in by_layout.by_ref().take(same_tiles.len()) {
            least.iter_mut().zip(distances).for_each(|(least, &moves)| *least = moves.min(*least));
        }
        let cells: Vec<_> = same_tiles[0].tiles.collect();
        for (order, moves) in orders.all.iter().zip(least) {
            let digits =
                order.iter().zip(&cells).map(|(tile, cell)| cell << (BITS_PER_CELL * tile));
            table[digits.sum::<usize>()] = moves;
        }
    }
    table
}

/// Sorted by their tiles.
fn every_layout(shape: &Shape, tile_count: usize) -> Vec<Layout> {
    let mut layouts = Vec::new();
    for tiles in (0..=shape.cells().0).map(Cells).filter(|tiles| tiles.size() == tile_count) {
        let mut free = shape.cells().outside(tiles);
        while let Some(cell) = free.next() {
            let blank = shape.region(cell, tiles);
            layouts.push(Layout { tiles, blank });
            free = free.outside(blank);
        }
    }
    layouts
}

fn position(layouts: &[Layout], tiles: Cells, blank: Cell) -> usize {
    let first = layouts.partition_point(|layout| layout.tiles < tiles);
    first + layouts[first..].iter().take_while(|layout| !layout.blank.contains(blank)).count()
}

/// An order's position in `Orders::all`.
type OrderNumber = u16;

struct Orders {
    /// Sorted, so the goal's is the first.
    all: Vec<Vec<usize>>,
    /// `shifted[from][to][order]` is the order after its tile number `from` becomes number `to`.
    shifted: Vec<Vec<Vec<OrderNumber>>>,
}

impl Orders {
    fn of(tile_count: usize) -> Self {
        let mut all = vec![Vec::new()];
        for _ in 0..tile_count {
            let longer = |order: Vec<usize>| {
                let unused = (0..tile_count).filter(|tile| !order.contains(tile));
                unused.map(|tile| [&order[..], &[tile]].concat()).collect::<Vec<_>>()
            };
            all = all.into_iter().flat_map(longer).collect();
        }
        let shift = |from: usize, to: usize| {
            let shifted = all.iter().cloned().map(|mut order| {
                let tile = order.remove(from);
                order.insert(to, tile);
                all.partition_point(|other| *other < order) as OrderNumber
            });
            shifted.collect()
        };
        let shifts_from = |from| (0..tile_count).map(|to| shift(from, to)).collect();
        Self { shifted: (0..tile_count).map(shifts_from).collect(), all }
    }
}

/// A move into a layout: the layout that it comes from, and what it makes of each order there.
struct Arrival<'a> {
    source: usize,
    orders: &'a [OrderNumber],
}

fn arrivals<'a>(
    layout: Layout,
    shape: &Shape,
    layouts: &[Layout],
    orders: &'a Orders,
) -> Vec<Arrival<'a>> {
    let mut arrivals = Vec::new();
    for from in layout.blank {
        for to in shape.neighbours[from].among(layout.tiles) {
            let others = layout.tiles.without(to);
            arrivals.push(Arrival {
                source: position(layouts, others.with(from), to),
                orders: &orders.shifted[others.before(from)][others.before(to)],
            });
        }
    }
    arrivals
}

/// The distance of every state, by layout and then by order.
fn search_from(goal: Layout, shape: &Shape, layouts: &[Layout], orders: &Orders) -> Vec<Distance> {
    let arrivals: Vec<_> =
        layouts.iter().map(|&layout| arrivals(layout, shape, layouts, orders)).collect();
    let order_count = orders.all.len();
    let mut distances = vec![UNSEEN; layouts.len() * order_count];
    let mut frontier = vec![Vec::new(); layouts.len()];
    let start = layouts.iter().take_while(|&&layout| layout != goal).count();
    distances[start * order_count] = 0;
    frontier[start].push(0);

    let mut depth = 0;
    while frontier.iter().any(|orders| !orders.is_empty()) {
        depth += 1;
        let jobs = distances.chunks_mut(LAYOUTS_PER_JOB * order_count);
        let levels =
            parallel::map(jobs.zip(arrivals.chunks(LAYOUTS_PER_JOB)), |(distances, arrivals)| {
                let mut found = vec![0; order_count + 1];
                let layouts = distances.chunks_mut(order_count).zip(arrivals);
                let level = layouts.map(|(distances, arrivals)| {
                    advance(distances, arrivals, &frontier, depth, &mut found).to_vec()
                });
                level.collect::<Vec<_>>()
            });
        frontier = levels.into_iter().flatten().collect();
    }
    distances
}

/// Marks the states of one layout that are first reached at this depth, and returns their orders.
fn advance<'a>(
    distances: &mut [Distance],
    arrivals: &[Arrival],
    frontier: &[Vec<OrderNumber>],
    depth: Distance,
    found: &'a mut [OrderNumber],
) -> &'a [OrderNumber] {
    let mut count = 0;
    for arrival in arrivals {
        for &before in &frontier[arrival.source] {
            let order = arrival.orders[usize::from(before)];
            let distance = &mut distances[usize::from(order)];
            // Always written and seldom kept: an `if` here is one that the processor cannot predict.
            found[count] = order;
            count += usize::from(*distance == UNSEEN);
            *distance = depth.min(*distance);
        }
    }
    &found[..count]
}
