//! A catalogue entry as data: what a problem asks, where it is listed, and its variants' text.

use std::{fmt, time::Duration};

use crate::puzzle::{Board, Size, notation::read_boards, search::Distance};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    LeetCode,
    LintCode,
}

impl Site {
    pub const ALL: [Self; 2] = [Self::LeetCode, Self::LintCode];

    /// Whether the site declares `struct Solution`, so that a paste must not.
    pub fn declares_solution(self) -> bool {
        self == Self::LeetCode
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

#[derive(Clone, Copy)]
pub struct Listing {
    pub site: Site,
    pub number: u32,
}

#[derive(Clone, Copy)]
pub enum Question {
    FewestMoves,
    IsSolvable,
}

impl Question {
    /// The right answer, as Rust would write it.
    pub fn answer(self, distance: Option<Distance>) -> String {
        match self {
            Self::FewestMoves => distance.map_or(-1, i32::from).to_string(),
            Self::IsSolvable => format!("{:?}", if distance.is_some() { "YES" } else { "NO" }),
        }
    }
}

pub struct Variant {
    pub name: &'static str,
    pub source: &'static str,
}

impl Variant {
    pub fn idea(&self) -> &'static str {
        let header = self.source.lines().next().unwrap_or_default();
        header.trim_start_matches("// Idea: ")
    }
}

/// What a problem's function is asked about. The goal is an argument only if the function has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Query {
    pub start: Board,
    pub goal: Board,
}

pub struct Problem {
    pub folder: &'static str,
    pub title: &'static str,
    /// The first is the default site.
    pub listings: &'static [Listing],
    pub function: &'static str,
    pub parameters: &'static [&'static str],
    pub answer_type: &'static str,
    pub question: Question,
    pub size: Size,
    pub variants: &'static [Variant],
    pub default_variant: &'static str,
    /// For all of the judge's cases together.
    pub time_limit: Duration,
}

macro_rules! problem_table {
    ($($folder:ident {
        $(#[$doc:meta])*
        fn $function:ident($($parameter:ident),+) -> $answer:ty;
        variants: [$($variant:ident),+],
        default: $default:ident,
        size: $rows:literal x $columns:literal,
        title: $title:literal,
        listings: [$($site:ident $number:literal),+],
        question: $question:ident,
        time_limit_seconds: $seconds:literal,
    })+) => {
        /// The first is the default problem.
        pub static PROBLEMS: &[Problem] = &[$(Problem {
            folder: stringify!($folder),
            title: $title,
            listings: &[$(Listing { site: Site::$site, number: $number }),+],
            function: stringify!($function),
            parameters: &[$(stringify!($parameter)),+],
            answer_type: stringify!($answer),
            question: Question::$question,
            size: Size::new($rows, $columns),
            variants: &[$(Variant {
                name: stringify!($variant),
                source: include_str!(variant_path!($folder, $variant)),
            }),+],
            default_variant: stringify!($default),
            time_limit: Duration::from_secs($seconds),
        }),+];
    };
}

catalogue!(problem_table);

impl Problem {
    pub fn site(&self) -> Site {
        self.listings[0].site
    }

    pub fn takes_goal(&self) -> bool {
        self.parameters.len() == 2
    }

    pub fn signature(&self) -> String {
        let parameters = self.parameters.iter().map(|name| format!("{name}: Vec<Vec<i32>>"));
        let parameters = parameters.collect::<Vec<_>>().join(", ");
        format!("fn {}({parameters}) -> {}", self.function, self.answer_type)
    }

    pub fn arguments(&self, query: Query) -> Vec<Board> {
        [query.start, query.goal][..self.parameters.len()].to_vec()
    }

    /// The boards in the text, which must be of this problem's size.
    pub fn read_boards(&self, text: &str) -> Result<Vec<Board>, String> {
        let boards = read_boards(text).map_err(|error| error.cause.to_string())?;
        let check = |(_, board): (usize, Board)| match board.size() {
            size if size == self.size => Ok(board),
            size => Err(format!("{board} is {size}, but {} is {}", self.title, self.size)),
        };
        boards.into_iter().map(check).collect()
    }

    /// Takes the boards as the arguments of one call after another.
    pub fn queries(&self, boards: &[Board]) -> Result<Vec<Query>, String> {
        let calls = boards.chunks_exact(self.parameters.len());
        if !calls.remainder().is_empty() {
            return Err(format!("{} takes two boards: the start, then the goal", self.title));
        }
        let goal = |call: &[Board]| call.get(1).copied().unwrap_or(Board::solved(self.size));
        Ok(calls.map(|call| Query { start: call[0], goal: goal(call) }).collect())
    }
}
