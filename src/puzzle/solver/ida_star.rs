//! IDA*: rounds of search under a rising bound, with larger tables as the work justifies them.

use super::estimate::{self, PARTITIONS, Partition, Strength};
use super::search::{Node, Round};
use super::shape::{Cell, Shape};
use crate::puzzle::{Board, Move, search::Distance};

/// Each strength of estimate, and after how many nodes in all it gives way to the next. That is
/// about what the next costs to build, so an easy board never waits for a large table.
const TIERS: [(Strength, u64); 5] = [
    (Strength::Manhattan, 200_000),
    (Strength::Patterns(4), 1_000_000),
    (Strength::Patterns(5), 8_000_000),
    (Strength::Patterns(6), 300_000_000),
    (Strength::Patterns(7), u64::MAX),
];
/// From this tier on, the tables take tens of MiB or more.
const FIRST_LARGE_TIER: usize = 3;

/// Solves boards toward one goal, which share its tables.
pub struct IdaStar {
    goal: Board,
    shape: Shape,
    tier: usize,
    partitions: [Partition; PARTITIONS],
    nodes: u64,
}

impl IdaStar {
    pub fn toward(goal: Board) -> Self {
        let shape = Shape::new(goal.size());
        let partitions = estimate::partitions(&shape, goal, TIERS[0].0);
        Self { goal, shape, tier: 0, partitions, nodes: 0 }
    }

    pub fn has_large_tables(&self) -> bool {
        self.tier >= FIRST_LARGE_TIER
    }

    /// Never ends if the start is unsolvable. `on_bound` hears each lower bound that is proved.
    pub fn shortest_moves(&mut self, start: Board, on_bound: &dyn Fn(Distance)) -> Vec<Move> {
        let (mut bound, mut last_round_nodes) = (0, 0);
        loop {
            let root = Node::root(start, &self.partitions);
            bound = bound.max(root.estimate());
            on_bound(bound);
            let node_limit = TIERS[self.tier].1.saturating_sub(self.nodes);
            let round =
                Round::new(&self.shape, &self.partitions, bound, last_round_nodes, node_limit);
            let path = round.run(root);
            last_round_nodes = round.nodes();
            self.nodes += last_round_nodes;
            if let Some(path) = path {
                return moves_along(start, path);
            } else if last_round_nodes >= node_limit {
                self.strengthen();
            } else {
                // Every path between two boards has the same parity, which the estimate has too.
                bound += 2;
            }
        }
    }

    fn strengthen(&mut self) {
        self.tier += 1;
        // The old tables go first, so that the two tiers are never in memory together.
        self.partitions = Default::default();
        self.partitions = estimate::partitions(&self.shape, self.goal, TIERS[self.tier].0);
    }
}

fn moves_along(mut board: Board, blank_path: Vec<Cell>) -> Vec<Move> {
    let step_to = |cell| {
        let step = board.moves().find(|step| step.board().blank() == cell);
        let step = step.expect("the blank goes from neighbour to neighbour");
        board = step.board();
        step
    };
    blank_path.into_iter().map(step_to).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Size, parity, random::Random, search::Search};

    fn check_shapes(cell_counts: std::ops::RangeInclusive<u8>, goals: usize) {
        let mut random = Random(13);
        let sizes = cell_counts.flat_map(|cells| {
            let heights = (1..=cells).filter(move |rows| cells % rows == 0);
            heights.map(move |rows| Size::new(rows, cells / rows))
        });
        for size in sizes {
            for _ in 0..goals {
                check_every_tier(random.board(size), &mut random);
            }
        }
    }

    fn check_every_tier(goal: Board, random: &mut Random) {
        let (mut reference, mut solver) = (Search::toward(goal), IdaStar::toward(goal));
        for tier in 0..TIERS.len() {
            if solver.tier < tier {
                solver.strengthen();
            }
            for _ in 0..10 {
                for start in [random.board(goal.size()), random.walk(goal, 25)] {
                    let is_solvable = parity::obstacle(start, goal).is_none();
                    let moves = is_solvable.then(|| solver.shortest_moves(start, &|_| ()).len());
                    assert_eq!(
                        moves,
                        reference.distance(start).map(usize::from),
                        "{start} to {goal}"
                    );
                }
            }
        }
    }

    #[test]
    fn agrees_with_the_reference_on_every_shape_of_up_to_7_cells() {
        check_shapes(1..=7, 2);
    }

    #[test]
    #[ignore = "slow"]
    fn agrees_with_the_reference_on_every_shape_of_8_to_10_cells() {
        check_shapes(8..=10, 4);
    }

    #[test]
    fn the_bounds_that_it_reports_rise_to_the_answer() {
        let start: Board = "0 3 2 1/8 7 6 5/4 11 10 9".parse().unwrap();
        let bounds = std::cell::RefCell::new(Vec::new());
        let mut solver = IdaStar::toward(start.size().usual_goal());
        solver.shortest_moves(start, &|bound| bounds.borrow_mut().push(bound));
        let bounds = bounds.into_inner();
        assert!(bounds.is_sorted() && bounds[0] < 53 && bounds.ends_with(&[53]), "{bounds:?}");
    }
}
