//! The three signatures that a problem's function can have, and what it can answer.

use std::fmt;

use super::Query;
use crate::puzzle::search::Distance;

/// A board as the sites pass it.
pub type Grid = Vec<Vec<i32>>;

/// A problem's function, by its signature.
#[derive(Clone, Copy)]
pub enum Function {
    /// The fewest moves from a board to the tiles in order.
    MovesToUsualGoal(fn(Grid) -> i32),
    /// The fewest moves from the first board to the second.
    MovesBetween(fn(Grid, Grid) -> i32),
    /// Whether any moves put the tiles in order.
    IsSolvable(fn(Grid) -> String),
}

impl Function {
    /// Asks the function about the query.
    pub fn call(self, Query { start, goal }: Query) -> Answer {
        match self {
            Self::MovesToUsualGoal(function) => Answer::Number(function(start.into())),
            Self::MovesBetween(function) => Answer::Number(function(start.into(), goal.into())),
            Self::IsSolvable(function) => Answer::Word(function(start.into())),
        }
    }
}

/// What a function returned, or should return. It prints as source code would write it.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// A number of moves, or -1.
    Number(i32),
    /// `YES` or `NO`, if it is right.
    Word(String),
    /// A value of a type that no problem asks for, as its own language prints it.
    Other(String),
}

impl Answer {
    /// The distance, with -1 for a goal that cannot be reached.
    pub fn moves(distance: Option<Distance>) -> Self {
        Self::Number(distance.map_or(-1, i32::from))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Word(word) => write!(f, "{word:?}"),
            Self::Other(value) => write!(f, "{value}"),
        }
    }
}
