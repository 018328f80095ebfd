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

    /// Any arrangement, solvable or not.
    pub fn board(&mut self, size: Size) -> Board {
        let swap_back = |board: Board, cell| board.swapped(cell, self.below(cell + 1));
        (1..size.cells()).fold(size.usual_goal(), swap_back)
    }
}
