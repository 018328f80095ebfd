//! The reference search, which every expected answer comes from.
//!
//! It shares no code with a variant and knows nothing of parity: a board is unsolvable only
//! because the search ran out of boards without meeting it.

use super::{Board, Move};

/// A number of moves. No board within the size limit needs more than fit in this.
pub type Distance = u8;

/// Breadth-first search outward from a goal. It goes only as far as each question needs, and
/// resumes for the next, so many boards share the work.
///
/// It is for boards of up to 10 cells, where it keeps about 40 MiB. Twelve would take gigabytes.
pub struct Search {
    /// By rank.
    distances: Vec<Option<Distance>>,
    /// Nearest first.
    reached: Vec<Board>,
    expanded: usize,
}

impl Search {
    pub fn toward(goal: Board) -> Self {
        let mut distances = vec![None; (1..=goal.size().cells()).product()];
        distances[rank(&goal)] = Some(0);
        Self { distances, reached: vec![goal], expanded: 0 }
    }

    /// The fewest moves from a board of the goal's size, or `None` if it is unsolvable.
    pub fn distance(&mut self, board: Board) -> Option<Distance> {
        assert_eq!(board.size(), self.reached[0].size());
        let wanted = rank(&board);
        while self.distances[wanted].is_none() {
            self.expand_next()?;
        }
        self.distances[wanted]
    }

    pub fn shortest_moves(&mut self, mut board: Board) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        for remaining in (0..self.distance(board)?).rev() {
            let is_closer = |step: &Move| self.distances[rank(&step.board())] == Some(remaining);
            let step = board.moves().find(is_closer).expect("a board is reached from a closer one");
            board = step.board();
            moves.push(step);
        }
        Some(moves)
    }

    /// Expands one more board and returns it, so repeated calls list every solvable board,
    /// nearest first.
    pub fn expand_next(&mut self) -> Option<(Board, Distance)> {
        let board = *self.reached.get(self.expanded)?;
        let distance = self.distances[rank(&board)]?;
        self.expanded += 1;
        for next in board.moves().map(|step| step.board()) {
            let entry = &mut self.distances[rank(&next)];
            if entry.is_none() {
                *entry = Some(distance + 1);
                self.reached.push(next);
            }
        }
        Some((board, distance))
    }
}

/// The board's place among all arrangements of its cells, in sorted order.
fn rank(board: &Board) -> usize {
    let cells = board.cells();
    let mut unused = u16::MAX;
    cells.iter().enumerate().fold(0, |rank, (cell, &tile)| {
        unused ^= 1 << tile;
        let smaller = (unused & ((1 << tile) - 1)).count_ones();
        rank * (cells.len() - cell) + smaller as usize
    })
}
