//! The tests that every variant gets, and those that only some can afford.

use std::panic;

use crate::catalogue::PROBLEMS;
use crate::problem::cases::{self, Case};
use crate::problem::signature::{Answer, Function, Query};
use crate::problem::{Problem, examples};
use crate::puzzle::Board;

/// A function under test, with the name that its failures carry.
struct Subject {
    problem: &'static Problem,
    name: &'static str,
    function: Function,
}

impl Subject {
    fn variant(folder: &str, name: &'static str) -> Self {
        let problem = PROBLEMS.iter().find(|problem| problem.folder == folder).unwrap();
        let variant = problem.variants.iter().find(|variant| variant.name == name).unwrap();
        Self { problem, name, function: variant.function }
    }

    fn checked(problem: &'static Problem) -> Self {
        Self { problem, name: "checked", function: problem.checked }
    }

    fn check(&self, query: Query, expected: &Answer, source: &str) {
        let answer = panic::catch_unwind(|| self.function.call(query));
        let answer =
            answer.unwrap_or(Answer::Other { value: "a panic".to_owned(), type_name: None });
        assert!(
            answer == *expected,
            "{}::{} on {:?}: got {answer}, but {source} says {expected}",
            self.problem.folder,
            self.name,
            self.problem.arguments(query),
        );
    }

    fn check_examples(&self) {
        let examples = examples::load(self.problem).unwrap_or_else(|error| panic!("{error}"));
        assert!(!examples.is_empty(), "{} has no examples", self.problem.folder);
        for example in examples {
            let source = format!("examples.txt line {}", example.line);
            self.check(example.query, &example.answer, &source);
        }
    }

    fn check_cases(&self, cases: &[Case]) {
        for case in cases {
            self.check(case.query, &self.problem.answer(case.distance), "the reference search");
        }
    }

    fn check_every_start(&self, goal: &str) {
        self.check_cases(&cases::every_start(goal.parse().unwrap()));
    }
}

pub fn examples(folder: &str, variant: &'static str) {
    Subject::variant(folder, variant).check_examples();
}

/// All 720 boards for 2x3, and a seeded sample for 3x3.
pub fn sample(folder: &str, variant: &'static str) {
    let subject = Subject::variant(folder, variant);
    subject.check_cases(&cases::sample(subject.problem));
}

#[test]
fn checked_examples() {
    for problem in PROBLEMS {
        Subject::checked(problem).check_examples();
    }
}

#[test]
fn checked_agrees_with_the_reference() {
    for problem in PROBLEMS {
        Subject::checked(problem).check_cases(&cases::sample(problem));
    }
}

#[test]
fn generic_dirs_takes_other_rectangles() {
    let subject = Subject::variant("sliding_puzzle", "generic_dirs");
    subject.check_every_start("12/30");
    subject.check_every_start("12/34/50");
    let others = ["[[0]]", "[[0,1,2]]", "[[2,1,0]]", "[[1],[0],[2]]", "0721/4365", "2134/5670"];
    for text in others.into_iter().chain(["12/34/56/07", "867/254/301", "12340/67895"]) {
        let start: Board = text.parse().unwrap();
        subject.check_cases(&[Case::solve(Query { start, goal: start.size().usual_goal() })]);
    }
}

#[test]
fn inversion_parity_on_every_board() {
    Subject::variant("sliding_puzzle_iii", "inversion_parity").check_every_start("123/456/780");
}

/// The reference search has the published distance counts toward the last of these goals.
#[test]
#[ignore = "slow"]
fn cached_table_on_every_start_for_a_corner_an_edge_the_centre_and_the_usual_goal() {
    for goal in ["087/654/321", "527/086/413", "123/804/765", "123/456/780"] {
        Subject::variant("sliding_puzzle_ii", "cached_table").check_every_start(goal);
    }
}
