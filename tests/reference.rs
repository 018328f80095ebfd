//! The reference search against published facts, and the judge's cases that come from it.

use std::collections::HashSet;

use crate::common::*;
use sliding_puzzle::Board;

// How many boards lie 0, 1, 2, ... moves from the usual goal.
const COUNTS_2X2: [usize; 7] = [1, 2, 2, 2, 2, 2, 1];

/// OEIS A090034.
const COUNTS_2X3: [usize; 22] =
    [1, 2, 3, 5, 6, 7, 10, 12, 12, 16, 23, 25, 28, 39, 44, 40, 29, 21, 18, 12, 6, 1];

/// OEIS A089473.
const COUNTS_3X3: [usize; 32] = [
    1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878,
    16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
];

fn counts(distances: impl Iterator<Item = u8>) -> Vec<usize> {
    let mut counts = Vec::new();
    for distance in distances.map(usize::from) {
        counts.resize(counts.len().max(distance + 1), 0);
        counts[distance] += 1;
    }
    counts
}

fn cells(board: Board) -> Vec<i32> {
    Grid::from(board).concat()
}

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
        assert_eq!(starts.len(), (1..=cells(board(goal)).len()).product(), "{goal}");
    }
}

#[test]
#[ignore = "slow"]
fn the_hardest_boards_are_the_published_ones() {
    for (hardest, moves, solvable) in [
        ("450/123", 21, 360),
        ("0721/4365", 36, 20_160),
        ("867/254/301", 31, 181_440),
        ("647/850/321", 31, 181_440),
        ("05321/94876", 55, 1_814_400),
    ] {
        let mut search = Search::toward(size_of(board(hardest)).usual_goal());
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
        let cases = cases::sample(problem_in(folder));
        assert_eq!((cases.len(), cases.iter().collect::<HashSet<_>>().len()), (total, total));
        let mut distances: Vec<_> = cases.iter().map(|case| case.distance).collect();
        distances.dedup();
        assert_eq!(distances, (0..=greatest).map(Some).chain([None]).collect::<Vec<_>>());
    }
}

#[test]
fn easy_is_up_to_5_moves_and_hardest_is_the_three_greatest_distances() {
    let groups = cases::Groups::of(&cases::sample(&PROBLEMS[0]));
    let sizes =
        [groups.all, groups.easy, groups.hardest, groups.unsolvable].map(|cases| cases.len());
    assert_eq!(sizes, [720, COUNTS_2X3[..=5].iter().sum(), COUNTS_2X3[19..].iter().sum(), 360]);
}

#[test]
fn a_sample_of_goals_has_the_blank_everywhere_and_both_parities() {
    for problem in PROBLEMS.iter().filter(|problem| problem.takes_goal()) {
        let cases = cases::sample(problem);
        let at_goal = cases.iter().filter(|case| case.query.start == case.query.goal);
        let goals: Vec<_> = at_goal.map(|case| case.query.goal).collect();
        let blanks: HashSet<_> =
            goals.iter().map(|&goal| cells(goal).iter().position(|&tile| tile == 0)).collect();
        assert_eq!(blanks.len(), problem.size.cells());

        let mut search = Search::toward(problem.size.usual_goal());
        let parities: HashSet<_> =
            goals.iter().map(|&goal| search.distance(goal).is_some()).collect();
        assert_eq!(parities.len(), 2);
    }
}
