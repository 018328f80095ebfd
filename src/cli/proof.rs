//! Explains an answer: the moves that reach the goal, or why none do.

use super::Output;
use crate::problem::Query;
use crate::puzzle::{parity, search::Search};

/// `search` is the one toward the query's goal.
pub fn print(query: Query, search: &mut Search, output: &mut Output) {
    if let Some(obstacle) = parity::obstacle(query.start, query.goal) {
        return output.line(format!("  Unsolvable: {obstacle}."));
    }
    let moves = search.shortest_moves(query.start).unwrap_or_default();
    output.line(format!("      start    {}", query.start));
    for (number, step) in (1..).zip(moves) {
        output.line(format!("  {number:2}. {step:7}  {}", step.board()));
    }
}
