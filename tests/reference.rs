//! The reference search against published facts, and the judge's cases that come from it.

use std::collections::HashSet;

use crate::common::{problem::PROBLEMS, published::*, puzzle::Board, puzzle::search::Search, *};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn distance_counts_are_the_published_ones() {
    let facts: [(_, &[usize]); 3] =
        [("12/30", &COUNTS_2X2), ("123/450", &COUNTS_2X3), ("123/456/780", &COUNTS_3X3)];
    for (goal, expected) in facts {
        let cases = cases::every_start(board(goal));
        assert_eq!(counts(cases.iter().filter_map(|case| case.distance)), expected, "{goal}");
        let starts: HashSet<_> = cases.iter().map(|case| case.query.start).collect();
        assert_eq!(starts.len(), (1..=board(goal).cells().len()).product(), "{goal}");
    }
}

#[test]
fn the_hardest_boards_are_the_published_ones() {
    for (hardest, moves, solvable) in [
        ("450/123", 21, 360),
        ("0721/4365", 36, 20_160),
        ("867/254/301", 31, 181_440),
        ("647/850/321", 31, 181_440),
        ("05321/94876", 55, 1_814_400),
    ] {
        let mut search = Search::toward(Board::solved(board(hardest).size()));
        let counts = counts(std::iter::from_fn(|| Some(search.expand_next()?.1)));
        assert_eq!((counts.len() - 1, counts.iter().sum()), (moves.into(), solvable), "{hardest}");
        assert_eq!(search.distance(board(hardest)), Some(moves), "{hardest}");
    }
}

#[test]
fn judged_cases_are_distinct_simplest_first_and_cover_every_distance() {
    for (folder, total, greatest) in [
        ("sliding_puzzle", 720, 21),
        ("sliding_puzzle_ii", 282, 31),
        ("sliding_puzzle_iii", 232, 31),
    ] {
        let cases = cases::judged(problem_in(folder));
        assert_eq!((cases.len(), cases.iter().collect::<HashSet<_>>().len()), (total, total));
        let mut distances: Vec<_> = cases.iter().map(|case| case.distance).collect();
        distances.dedup();
        assert_eq!(distances, (0..=greatest).map(Some).chain([None]).collect::<Vec<_>>());
    }
}

#[test]
fn a_sample_of_goals_has_the_blank_everywhere_and_both_parities() {
    for problem in PROBLEMS.iter().filter(|problem| problem.takes_goal()) {
        let cases = cases::judged(problem);
        let at_goal = cases.iter().filter(|case| case.query.start == case.query.goal);
        let goals: Vec<_> = at_goal.map(|case| case.query.goal).collect();
        let blanks: HashSet<_> = goals.iter().map(Board::blank).collect();
        assert_eq!(blanks.len(), problem.size.cells());

        let mut search = Search::toward(Board::solved(problem.size));
        let parities: HashSet<_> =
            goals.iter().map(|&goal| search.distance(goal).is_some()).collect();
        assert_eq!(parities.len(), 2);
    }
}
