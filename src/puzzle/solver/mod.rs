//! Finds shortest paths on boards of any size. `problems/manual/solving.md` describes the method.

mod estimate;
mod ida_star;
mod search;
mod shape;
mod tables;

use std::collections::HashMap;

use super::search::{Distance, Search};
use super::{Board, Move, Size, parity};
use ida_star::IdaStar;

/// Up to here, listing every board takes milliseconds, and then each answer is a look-up.
const MAX_LISTED_CELLS: usize = 9;

/// Keeps its work toward each goal, so that many boards share it.
#[derive(Default)]
pub struct Solver {
    listings: HashMap<Board, Search>,
    searches: HashMap<Board, IdaStar>,
}

impl Solver {
    /// Whether a person would never have to wait for a board of this size.
    pub fn is_quick(size: Size) -> bool {
        size.cells() <= MAX_LISTED_CELLS
    }

    /// The length of [`Self::shortest_moves`], which for a small board needs no path.
    pub fn distance(&mut self, start: Board, goal: Board) -> Option<Distance> {
        if Self::is_quick(start.size()) && parity::obstacle(start, goal).is_none() {
            return self.listing(goal).distance(start);
        }
        self.shortest_moves(start, goal, &|_| ()).map(|moves| moves.len() as Distance)
    }

    /// `None` if the start cannot reach the goal. `on_bound` hears each lower bound that is proved.
    pub fn shortest_moves(
        &mut self,
        start: Board,
        goal: Board,
        on_bound: &dyn Fn(Distance),
    ) -> Option<Vec<Move>> {
        if parity::obstacle(start, goal).is_some() {
            return None;
        }
        if Self::is_quick(start.size()) {
            return self.listing(goal).shortest_moves(start);
        }
        // This keeps the whole within 1 GiB, however many shapes the input has.
        self.searches.retain(|&other, search| other == goal || !search.has_large_tables());
        let search = self.searches.entry(goal).or_insert_with(|| IdaStar::toward(goal));
        Some(search.shortest_moves(start, on_bound))
    }

    fn listing(&mut self, goal: Board) -> &mut Search {
        self.listings.entry(goal).or_insert_with(|| Search::toward(goal))
    }
}

impl Board {
    /// A shortest sequence of moves that puts the tiles in order with the blank last, or `None`
    /// if no sequence does. Of several equally short ones, any may be returned.
    ///
    /// Each call searches afresh. A board of up to 12 cells takes a moment, and a random 4x4 up to a
    /// few seconds. The hardest boards of 16 cells take far longer, on every core and in up to 1 GiB.
    ///
    /// ```
    /// use sliding_puzzle::Board;
    ///
    /// let moves = "[[1,2,3],[0,4,5]]".parse::<Board>()?.shortest_moves().unwrap();
    /// assert_eq!(moves.iter().map(|step| step.tile()).collect::<Vec<_>>(), [4, 5]);
    /// assert_eq!(moves[1].board().to_string(), "[[1,2,3],[4,5,0]]");
    ///
    /// assert_eq!("[[1,2,3],[5,4,0]]".parse::<Board>()?.shortest_moves(), None);
    /// # Ok::<(), sliding_puzzle::BoardError>(())
    /// ```
    pub fn shortest_moves(&self) -> Option<Vec<Move>> {
        Solver::default().shortest_moves(*self, self.size().usual_goal(), &|_| ())
    }
}
