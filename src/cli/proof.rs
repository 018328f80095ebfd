//! Explains an answer: the moves that reach the goal, or why none do.

use super::Output;
use crate::problem::Query;
use crate::puzzle::{Board, search::Search};

/// `search` is the one toward the query's goal.
pub fn print(query: Query, search: &mut Search, output: &mut Output) {
    let Some(moves) = search.shortest_moves(query.start) else {
        return output.line(format!("  {}", why_unsolvable(query)));
    };
    output.line(format!("      start    {}", query.start));
    for (number, step) in (1..).zip(moves) {
        output.line(format!("  {number:2}. {step:7}  {}", step.board()));
    }
}

fn why_unsolvable(Query { start, goal }: Query) -> String {
    let size = start.size();
    if size.rows() == 1 || size.columns() == 1 {
        return "Unsolvable: in a single row or column, tiles cannot pass each other.".to_owned();
    }
    // On an even width, a move up or down takes a tile past an odd number of others.
    let counts_row = size.columns() % 2 == 0;
    let plus = if counts_row { " plus the blank's row" } else { "" };
    let count = |board: Board| {
        inversions(board) + if counts_row { board.blank() / size.columns() + 1 } else { 0 }
    };
    format!(
        "Unsolvable: no move changes the parity of the number of tile pairs out of order{plus}, \
         which is {} here and {} in the goal.",
        count(start),
        count(goal)
    )
}

fn inversions(board: Board) -> usize {
    let cells = board.cells();
    let smaller_after = |cell: usize| {
        cells[cell..].iter().filter(|&&other| other != 0 && other < cells[cell]).count()
    };
    (0..cells.len()).map(smaller_after).sum()
}
