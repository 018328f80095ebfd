//! Every variant against the examples and the reference search.

use std::{fmt::Debug, panic};

use crate::common::{cases::Case, problem::Query, puzzle::Board, *};
use ::sliding_puzzle::{Solution, variants};

/// A function under test, with the name that its failures carry.
struct Subject<const BOARDS: usize, Answer> {
    folder: &'static str,
    name: &'static str,
    function: Function<BOARDS, Answer>,
}

macro_rules! subject {
    ($folder:ident :: $variant:ident :: $function:ident $parameters:tt) => {
        Subject {
            folder: stringify!($folder),
            name: stringify!($variant),
            function: function!(variants::$folder::$variant::Solution::$function, $parameters),
        }
    };
}

impl<const BOARDS: usize, Answer: Debug> Subject<BOARDS, Answer> {
    fn check(&self, query: Query, expected: &str, source: &str) {
        let function = self.function;
        let answer = panic::catch_unwind(|| format!("{:?}", function(grids(query))));
        let answer = answer.unwrap_or("a panic".to_owned());
        assert!(
            answer == expected,
            "{}::{} on {}: got {answer}, but {source} says {expected}",
            self.folder,
            self.name,
            arguments_text(problem_in(self.folder), query),
        );
    }

    fn check_examples(&self) {
        let examples = examples::load(problem_in(self.folder));
        assert!(!examples.is_empty(), "{} has no examples", self.folder);
        for example in examples {
            let source = format!("examples.txt line {}", example.line);
            self.check(example.query, &example.answer, &source);
        }
    }

    fn check_cases(&self, cases: &[Case]) {
        let question = problem_in(self.folder).question;
        for case in cases {
            self.check(case.query, &question.answer(case.distance), "the reference search");
        }
    }

    /// All 720 boards for 2x3, and a seeded sample for 3x3.
    fn check_judged_cases(&self) {
        self.check_cases(&cases::judged(problem_in(self.folder)));
    }
}

macro_rules! tests_of {
    ($name:ident, $subject:expr) => {
        mod $name {
            use crate::variants::*;

            #[test]
            fn examples() {
                $subject.check_examples();
            }

            #[test]
            fn agrees_with_the_reference() {
                $subject.check_judged_cases();
            }
        }
    };
}

macro_rules! variant_tests {
    ($($folder:ident {
        $(#[$doc:meta])*
        fn $function:ident $parameters:tt -> $answer:ty;
        variants: [$($variant:ident),+],
        $($rest:tt)*
    })+) => {$(
        mod $folder {
            $(tests_of!($variant, subject!($folder::$variant::$function $parameters));)+
            tests_of!(checked, Subject {
                folder: stringify!($folder),
                name: "checked",
                function: function!(Solution::$function, $parameters),
            });
        }
    )+};
}

catalogue!(variant_tests);

fn every_start(goal: &str) -> Vec<Case> {
    cases::every_start(goal.parse::<Board>().unwrap())
}

#[test]
fn generic_dirs_takes_other_rectangles() {
    let subject = subject!(sliding_puzzle::generic_dirs::sliding_puzzle(board));
    subject.check_cases(&every_start("12/30"));
    subject.check_cases(&every_start("12/34/50"));
    let others = ["[[0]]", "[[0,1,2]]", "[[2,1,0]]", "[[1],[0],[2]]", "0721/4365", "2134/5670"];
    let others = others.into_iter().chain(["12/34/56/07", "867/254/301", "12340/67895"]);
    for start in others.map(|text| text.parse::<Board>().unwrap()) {
        subject.check_cases(&[Case::solve(Query { start, goal: Board::solved(start.size()) })]);
    }
}

#[test]
fn inversion_parity_on_every_board() {
    let subject = subject!(sliding_puzzle_iii::inversion_parity::jigsaw_puzzle(matrix));
    subject.check_cases(&every_start("123/456/780"));
}

#[test]
fn cached_table_on_every_start_for_a_corner_an_edge_and_the_centre() {
    let subject = subject!(sliding_puzzle_ii::cached_table::min_move_step(start, goal));
    for goal in ["087/654/321", "527/086/413", "123/804/765"] {
        subject.check_cases(&every_start(goal));
    }
}

#[test]
fn cached_table_has_the_published_distance_counts() {
    let subject = subject!(sliding_puzzle_ii::cached_table::min_move_step(start, goal));
    let cases = every_start("123/456/780");
    let answers = cases.iter().map(|case| (subject.function)(grids(case.query)));
    let distances = answers.filter_map(|moves| u8::try_from(moves).ok());
    assert_eq!(published::counts(distances), published::COUNTS_3X3);
}
