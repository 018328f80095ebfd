//! Finds the puzzle that a function really solves, from its answers to every board.

use std::collections::{HashMap, VecDeque};

use super::answers::Answers;
use crate::puzzle::{Board, Size};
use crate::text::joined;

/// With more differences than this, only a few are given.
const MOST_LISTED: usize = 4;

/// A move of the blank, from one cell to another.
type Step = (usize, usize);
/// The number of moves from each board that has a path to the goal.
type Distances = HashMap<Board, i32>;

/// How that puzzle's moves differ from the real ones.
pub struct OtherMoves {
    size: Size,
    /// A direction that is missing as a whole. Its steps are not in `missing`.
    lost_direction: Option<&'static str>,
    missing: Vec<Step>,
    added: Vec<Step>,
}

impl OtherMoves {
    /// The moves that give exactly these answers, if there are any.
    ///
    /// It tries each move from one cell to another, and keeps it if the answer before that move is
    /// never more than 1 above the answer after it. It then solves the puzzle of those moves alone.
    pub fn that_give(answers: &Answers) -> Option<Self> {
        if !answers.are_complete {
            return None;
        }
        let (size, given) = (answers.problem.size, distances_in(answers)?);
        let fits = |steps: &[Step]| distances_with(steps, size) == given;
        let mut steps = steps_where(size, &|step| is_possible(step, &given));
        if !fits(&steps) {
            return None;
        }
        let legal = steps_where(size, &|step| direction(step, size).is_some());
        let (mut missing, mut lost_direction) = (without(&legal, &steps), None);
        if let Some(way) = missing.first().and_then(|&step| direction(step, size)) {
            let that_way = steps_where(size, &|step| direction(step, size) == Some(way));
            let others = without(&steps, &that_way);
            if without(&missing, &that_way).is_empty() && fits(&others) {
                (steps, missing, lost_direction) = (others, Vec::new(), Some(way));
            }
        }
        // An illegal step may be possible only because it never helps.
        for illegal in without(&steps, &legal) {
            let others = without(&steps, &[illegal]);
            if fits(&others) {
                steps = others;
            }
        }
        Some(Self { size, lost_direction, missing, added: without(&steps, &legal) })
    }

    pub fn lacks_a_direction(&self) -> bool {
        self.lost_direction.is_some()
    }

    pub fn fact(&self) -> String {
        let count = self.missing.len() + self.added.len();
        let of_each_kind = if count > MOST_LISTED { MOST_LISTED / 2 } else { count };
        let mut clauses =
            Vec::from_iter(self.lost_direction.map(|way| format!("never moves {way}")));
        for (verb, steps, link) in
            [("cannot", &self.missing, " or "), ("can", &self.added, " and ")]
        {
            let words = steps.iter().map(|(from, to)| format!("from cell {from} to cell {to}"));
            if !steps.is_empty() {
                clauses.push(format!("{verb} move {}", joined(words.take(of_each_kind), link)));
            }
        }
        let mut fact = format!(
            "gives exactly the answers of a puzzle in which the blank {}",
            clauses.join(", and ")
        );
        if count > MOST_LISTED {
            fact += &format!(". In all, {count} moves differ from the real ones");
        }
        if count > 0 {
            fact += &format!(". Cells are numbered 0 to {}, row by row", self.size.cells() - 1);
        }
        fact
    }

    pub fn cause(&self) -> String {
        let is_another_shape =
            !self.missing.is_empty() && self.missing.len() + self.added.len() > MOST_LISTED;
        let cause = match self.lost_direction {
            Some(_) => "an entry in the list of directions, or a test of the bounds",
            None if is_another_shape => "that rows are taken for columns",
            None => "an entry in the table of neighbours, or a test of the bounds",
        };
        let is_one_way =
            |steps: &[Step]| steps.iter().any(|&(from, to)| !steps.contains(&(to, from)));
        if self.lacks_a_direction() || is_one_way(&self.missing) || is_one_way(&self.added) {
            format!(
                "{cause}. If your search starts from the goal, each move is the other way round"
            )
        } else {
            cause.to_owned()
        }
    }
}

/// The answers as distances, if each is one or says that there is no path.
fn distances_in(answers: &Answers) -> Option<Distances> {
    // The solved board may have been read apart.
    let mut distances = Distances::from([(answers.problem.size.usual_goal(), 0)]);
    for call in answers.those(|call| !call.gives_up) {
        distances.insert(call.case.query.start, call.count()?);
    }
    Some(distances)
}

fn steps_where(size: Size, is_wanted: &dyn Fn(Step) -> bool) -> Vec<Step> {
    let mut steps = Vec::new();
    for from in 0..size.cells() {
        for to in (0..size.cells()).filter(|&to| to != from && is_wanted((from, to))) {
            steps.push((from, to));
        }
    }
    steps
}

fn without(steps: &[Step], others: &[Step]) -> Vec<Step> {
    steps.iter().copied().filter(|step| !others.contains(step)).collect()
}

/// The way that a step goes, if it is legal.
fn direction((from, to): Step, size: Size) -> Option<&'static str> {
    let row = |cell: usize| (cell / size.columns()) as isize;
    let column = |cell: usize| (cell % size.columns()) as isize;
    match (row(to) - row(from), column(to) - column(from)) {
        (-1, 0) => Some("up"),
        (1, 0) => Some("down"),
        (0, -1) => Some("left"),
        (0, 1) => Some("right"),
        _ => None,
    }
}

/// A function that can make this step never answers more than 1 above its answer after the step.
fn is_possible((from, to): Step, given: &Distances) -> bool {
    given.iter().filter(|(after, _)| after.blank() == to).all(|(after, &moves)| {
        given.get(&after.swapped(from, to)).is_some_and(|&before| before - 1 <= moves)
    })
}

/// Searches back from the goal.
fn distances_with(steps: &[Step], size: Size) -> Distances {
    let mut distances = Distances::from([(size.usual_goal(), 0)]);
    let mut queue = VecDeque::from([(size.usual_goal(), 0)]);
    while let Some((after, moves)) = queue.pop_front() {
        for &(from, to) in steps.iter().filter(|&&(_, to)| to == after.blank()) {
            distances.entry(after.swapped(from, to)).or_insert_with_key(|&before| {
                queue.push_back((before, moves + 1));
                moves + 1
            });
        }
    }
    distances
}
