//! The three signatures that a problem's function can have, and what it can answer.

use std::fmt;

use crate::puzzle::Board;
use crate::puzzle::search::Distance;

/// A board as the sites pass it.
pub type Grid = Vec<Vec<i32>>;

/// What a problem's function is asked about. The goal is an argument only if the function has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Query {
    pub start: Board,
    pub goal: Board,
}

/// What a problem's function returns.
#[derive(Clone, Copy)]
pub enum Returns {
    /// The fewest moves, or -1.
    Moves,
    YesOrNo,
}

impl Returns {
    /// Of two spellings, the one for this kind of answer.
    pub fn pick<Spelling>(self, for_moves: Spelling, for_word: Spelling) -> Spelling {
        match self {
            Self::Moves => for_moves,
            Self::YesOrNo => for_word,
        }
    }
}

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
    /// Any other value, as its own language prints it. A number that is only too large has no type.
    Other { value: String, type_name: Option<String> },
}

impl Answer {
    /// Whether it means yes or no, in any spelling, if it means either.
    pub fn as_yes_or_no(&self) -> Option<bool> {
        let text = match self {
            Self::Number(number) => &number.to_string(),
            Self::Word(text) | Self::Other { value: text, .. } => text,
        };
        match &*text.trim_matches(|c: char| !c.is_alphanumeric() && c != '-').to_lowercase() {
            "yes" | "y" | "true" | "1" => Some(true),
            "no" | "n" | "false" | "0" => Some(false),
            _ => None,
        }
    }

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
            Self::Other { value, .. } => write!(f, "{value}"),
        }
    }
}
