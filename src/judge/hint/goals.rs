//! The pattern of a function that is given a goal, and searches for another.

use super::answers::{Answers, Call};
use super::finding::Finding;
use crate::problem::examples;
use crate::puzzle::parity;
use crate::puzzle::search::Search;

pub fn ignores_the_goal(answers: &Answers) -> Option<Finding> {
    let problem = Some(answers.problem).filter(|problem| problem.takes_goal())?;
    let usual = problem.size.usual_goal();
    let blank_first = (1..problem.size.cells()).fold(usual, |board, cell| board.swapped(0, cell));
    let mut goals = vec![usual, blank_first];
    goals.extend(examples::load(problem).ok()?.first().map(|example| example.query.goal));
    let is_shortcut = |call: &Call| call.is_solved() && !call.is_wrong();
    let calls = || answers.calls.iter().filter(|call| !is_shortcut(call));
    // Parity rules out most goals, and saves a search of every board for each.
    goals.retain(|&goal| {
        calls().all(|call| call.gives_up == parity::obstacle(call.case.query.start, goal).is_some())
    });
    let goal = goals.into_iter().find(|&goal| {
        let mut search = Search::toward(goal);
        let mut counted = calls().filter(|call| !call.gives_up);
        counted.all(|call| call.count() == search.distance(call.case.query.start).map(i32::from))
    })?;
    let cases = match answers.calls.iter().any(is_shortcut) {
        true => "whenever the start is not the goal that it is given",
        false => "whatever goal it is given",
    };
    let fact = format!("returns the fewest moves to {goal}, {cases}");
    let has_found_one = answers.wrong().any(|call| call.count().is_some());
    has_found_one.then(|| {
        Finding::new(&fact, "a goal that is fixed in the code, in place of the second argument")
    })
}
