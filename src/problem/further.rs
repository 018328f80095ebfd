//! The cases that follow the required ones. Their order is fixed.

use std::collections::HashSet;

use super::Problem;
use super::cases::{self, Case};
use super::signature::Query;
use crate::puzzle::random::Random;
use crate::puzzle::search::Search;

const CASES_PER_BLANK: usize = 20_000;
/// A plain search pays most for an unsolvable case, which seldom shows a bug. Where time is short,
/// they come this many times less often.
const UNSOLVABLE_RARITY: usize = 7;
const SECOND_ORDER_CASES: usize = 100;

/// Some of the required cases again, shuffled, with the hardest first. Simplest first, each board
/// follows its neighbours, and that can hide a wrong use of what earlier calls have left behind.
pub fn second_order(required: &[Case]) -> Vec<Case> {
    let hardest = required.iter().max_by_key(|case| case.distance);
    let mut cases = required.to_vec();
    cases.retain(|case| Some(case) != hardest);
    shuffle_with_few_unsolvable_early(&mut cases);
    cases.splice(0..0, hardest.copied());
    cases.truncate(SECOND_ORDER_CASES);
    cases
}

/// Every start that is not required already, shuffled: a bug shows early, and the pace is even.
pub fn toward_usual_goal(problem: &Problem, required: &[Case]) -> Vec<Case> {
    let required: HashSet<_> = required.iter().collect();
    let mut cases = cases::every_start(problem.size.usual_goal());
    cases.retain(|case| !required.contains(case));
    Random(1).shuffle(&mut cases);
    cases
}

/// Random starts toward random goals. There are none if the function takes no goal.
pub fn toward_other_goals(problem: &Problem) -> Vec<Case> {
    let (mut random, mut cases) = (Random(2), Vec::new());
    if !problem.takes_goal() {
        return cases;
    }
    let mut names: Vec<u8> = (0..problem.size.cells() as u8).collect();
    for goal in cases::goals(problem, &mut random) {
        let mut search = Search::toward(goal);
        for _ in 0..CASES_PER_BLANK {
            // Renaming the tiles keeps a distance, so one search serves every goal with this blank.
            random.shuffle(&mut names[1..]);
            let start = random.board(problem.size);
            let query = Query { start: start.renamed(&names), goal: goal.renamed(&names) };
            cases.push(Case { query, distance: search.distance(start) });
        }
    }
    shuffle_with_few_unsolvable_early(&mut cases);
    cases
}

/// Both kinds together.
pub fn mixed(problem: &Problem, required: &[Case]) -> Vec<Case> {
    let mut cases = toward_other_goals(problem);
    cases.append(&mut toward_usual_goal(problem, required));
    shuffle_with_few_unsolvable_early(&mut cases);
    cases
}

fn shuffle_with_few_unsolvable_early(cases: &mut [Case]) {
    let (mut random, count) = (Random(3), cases.len());
    cases.sort_by_cached_key(|case| {
        random.below(if case.distance.is_some() { count } else { count * UNSOLVABLE_RARITY }) as u32
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::PROBLEMS;

    #[test]
    fn the_second_order_is_100_boards_that_start_with_the_hardest() {
        let cases = second_order(&cases::required(&PROBLEMS[0]).unwrap());
        assert_eq!(cases.iter().collect::<HashSet<_>>().len(), 100);
        let first = cases[..3].iter().map(|case| case.query.start.slashed());
        assert_eq!(first.collect::<Vec<_>>(), ["450/123", "234/510", "523/401"]);
        assert!(cases.iter().any(|case| case.distance.is_none()));
    }

    #[test]
    #[ignore = "slow"]
    fn the_first_cases_are_right_varied_and_mostly_solvable() {
        let problem = &PROBLEMS[1];
        let first = &mixed(problem, &[])[..100];
        assert!(first.iter().all(|case| *case == Case::solve(case.query)));
        let count = |is_wanted: &dyn Fn(&&Case) -> bool| first.iter().filter(is_wanted).count();
        assert!((5..25).contains(&count(&|case| case.distance.is_none())));
        assert!((50..80).contains(&count(&|case| case.query.goal == problem.size.usual_goal())));
    }
}
