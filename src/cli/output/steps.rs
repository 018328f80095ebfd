//! Explains an answer: the moves that reach the goal, or why none do.

use super::terminal::Output;
use crate::problem::signature::Query;
use crate::puzzle::{Move, parity};

/// `moves` is a shortest path, if there is one.
pub fn print(query: Query, moves: &[Move], output: &mut Output) {
    if let Some(obstacle) = parity::obstacle(query.start, query.goal) {
        return output.paragraph(&format!("  Unsolvable: {obstacle}."), 2);
    }
    output.line(format!("      start    {}", query.start));
    for (number, step) in (1..).zip(moves) {
        output.line(format!(" {number:3}. {step:7}  {}", step.board()));
    }
}
