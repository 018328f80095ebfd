//! The problems: what each asks, where it is listed, its variants and its cases.

pub mod cases;
pub mod examples;
pub mod further;
pub mod signature;
pub mod site;

use crate::error::Error;
use crate::puzzle::notation::read_boards;
use crate::puzzle::search::Distance;
use crate::puzzle::{Board, Size};
use crate::text::joined;
use signature::{Answer, Function, Query, Returns};
use site::{Listing, Site};

pub struct Variant {
    pub name: &'static str,
    pub source: &'static str,
    pub function: Function,
}

impl Variant {
    pub fn idea(&self) -> &'static str {
        let header = self.source.lines().next().unwrap_or_default();
        header.trim_start_matches("// Idea: ")
    }
}

pub struct Problem {
    /// Its folder under `problems/`.
    pub folder: &'static str,
    pub title: &'static str,
    /// What to solve, in lines that fit a comment.
    pub statement: &'static [&'static str],
    /// The first is the default site.
    pub listings: &'static [Listing],
    pub size: Size,
    /// The names in the site's Rust stub.
    pub function: &'static str,
    pub parameters: &'static [&'static str],
    /// The library's own function, which also tells the signature.
    pub checked: Function,
    pub variants: &'static [Variant],
    pub default_variant: &'static str,
    /// The bytes of `examples.txt`, which a user's editor may save in any encoding.
    pub examples: &'static [u8],
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.folder == other.folder
    }
}

impl Problem {
    pub fn site(&self) -> Site {
        self.listings[0].site
    }

    pub fn listing(&self, site: Site) -> &Listing {
        self.listings.iter().find(|listing| listing.site == site).unwrap_or(&self.listings[0])
    }

    pub fn takes_goal(&self) -> bool {
        matches!(self.checked, Function::MovesBetween(_))
    }

    pub fn returns(&self) -> Returns {
        match self.checked {
            Function::MovesToUsualGoal(_) | Function::MovesBetween(_) => Returns::Moves,
            Function::IsSolvable(_) => Returns::YesOrNo,
        }
    }

    /// The right answer for a start at this distance from its goal.
    pub fn answer(&self, distance: Option<Distance>) -> Answer {
        match self.returns() {
            Returns::Moves => Answer::moves(distance),
            Returns::YesOrNo => Answer::Word(if distance.is_some() { "YES" } else { "NO" }.into()),
        }
    }

    /// The parameters with commas between them. In `pattern`, `$` stands for each name.
    pub fn parameter_list(&self, pattern: &str) -> String {
        joined(self.parameters.iter().map(|name| pattern.replace('$', name)), ", ")
    }

    /// The function's name as the sites write it in languages other than Rust.
    pub fn function_in_camel_case(&self) -> String {
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
        let mut words = self.function.split('_');
        words.next().map(String::from).into_iter().chain(words.map(capitalised)).collect()
    }

    pub fn arguments(&self, query: Query) -> Vec<Board> {
        [query.start, query.goal][..self.parameters.len()].to_vec()
    }

    /// The start and, if the function takes one, `to` and the goal.
    pub fn boards_in_words(&self, query: Query) -> String {
        joined(self.arguments(query), " to ")
    }

    /// The boards in the text, which must be of this problem's size.
    pub fn read_boards(&self, text: &str) -> Result<Vec<Board>, Error> {
        let boards = read_boards(text).map_err(|error| error.cause.to_string())?.boards;
        let check = |(_, board): (usize, Board)| match board.size() {
            size if size == self.size => Ok(board),
            size => Err(Error(format!("{board} is {size}, but {} is {}", self.title, self.size))),
        };
        boards.into_iter().map(check).collect()
    }

    /// Takes the boards as the arguments of one call after another.
    pub fn queries(&self, boards: &[Board]) -> Result<Vec<Query>, Error> {
        let calls = boards.chunks_exact(self.parameters.len());
        if !calls.remainder().is_empty() {
            return Err(Error(format!(
                "{} takes two boards: the start, then the goal",
                self.title
            )));
        }
        let goal = |call: &[Board]| call.get(1).copied().unwrap_or(self.size.usual_goal());
        Ok(calls.map(|call| Query { start: call[0], goal: goal(call) }).collect())
    }
}
