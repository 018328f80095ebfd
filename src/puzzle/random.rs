//! Seeded random choices, the same on every machine.

use super::{Board, Size};

/// A linear congruential generator, with Knuth's MMIX constants. The field is the seed.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        // The low bits of such a generator repeat quickly.
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 1..items.len() {
            items.swap(index, self.below(index + 1));
        }
    }

    /// The board after this many random moves, none of which undoes the last unless it must.
    pub fn walk(&mut self, mut board: Board, moves: usize) -> Board {
        let mut previous = board;
        for _ in 0..moves {
            let next = board.moves().map(|step| step.board());
            let onward: Vec<_> = next.filter(|&next| next != previous).collect();
            let next = if onward.is_empty() { previous } else { self.pick(&onward) };
            (previous, board) = (board, next);
        }
        board
    }

    /// Any arrangement, solvable or not.
    pub fn board(&mut self, size: Size) -> Board {
        let swap_back = |board: Board, cell| board.swapped(cell, self.below(cell + 1));
        (1..size.cells()).fold(size.usual_goal(), swap_back)
    }
}
