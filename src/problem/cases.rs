//! The cases that a problem is judged and timed on, answered by the reference search.

use std::iter;
use std::ops::RangeInclusive;
use std::sync::Mutex;

use super::signature::Query;
use super::{Problem, examples};
use crate::error::Error;
use crate::puzzle::Board;
use crate::puzzle::random::Random;
use crate::puzzle::search::{Distance, Search};

/// The difficulty of a case that has no distance.
const UNSOLVABLE: Distance = Distance::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub query: Query,
    /// The fewest moves, or `None` if the goal cannot be reached.
    pub distance: Option<Distance>,
}

impl Case {
    pub fn solve(query: Query) -> Self {
        Self { query, distance: Search::toward(query.goal).distance(query.start) }
    }

    /// Sorts the simplest first, and the unsolvable last.
    pub fn difficulty(&self) -> Distance {
        self.distance.unwrap_or(UNSOLVABLE)
    }
}

/// Whether a problem has few enough inputs to judge them all.
pub fn is_exhaustive(problem: &Problem) -> bool {
    problem.size.cells() * problem.parameters.len() <= 6
}

pub fn is_every_input(problem: &Problem, count: usize) -> bool {
    is_exhaustive(problem) && count == start_count(problem)
}

/// How many boards there are of the problem's size.
pub fn start_count(problem: &Problem) -> usize {
    (1..=problem.size.cells()).product()
}

/// The cases that every solution is judged and timed on, simplest first.
pub fn sample(problem: &Problem) -> Vec<Case> {
    // Choosing one searches every board toward each goal, and each file of a folder needs it.
    static CHOSEN: Mutex<Vec<(&str, Vec<Case>)>> = Mutex::new(Vec::new());
    if is_exhaustive(problem) {
        return every_start(problem.size.usual_goal());
    }
    let mut chosen = CHOSEN.lock().unwrap();
    if let Some((_, cases)) = chosen.iter().find(|(folder, _)| *folder == problem.folder) {
        return cases.clone();
    }
    let cases = spread_over_distances(problem);
    chosen.push((problem.folder, cases.clone()));
    cases
}

/// The sample and the problem's examples, which a solution must answer in time. The simplest come
/// first, but one unsolvable case follows the easy ones: a search that never ends shows there.
pub fn required(problem: &Problem) -> Result<Vec<Case>, Error> {
    let mut cases = sample(problem);
    if !is_exhaustive(problem) {
        for example in examples::load(problem)? {
            if cases.iter().all(|case| case.query != example.query) {
                cases.push(Case::solve(example.query));
            }
        }
        cases.sort_by_key(Case::difficulty);
    }
    let easy = cases.partition_point(|case| EASY.contains(&case.difficulty()));
    let solvable = cases.partition_point(|case| case.distance.is_some());
    cases[easy..=solvable].rotate_right(1);
    Ok(cases)
}

/// The cases after the first `done`, in rounds. A round has one case of each distance, and a
/// distance that has had its turns among the first sits out as many rounds.
pub fn across_distances(cases: &[Case], done: usize) -> Vec<Case> {
    let mut turns = [0; UNSOLVABLE as usize + 1];
    let mut rounds = vec![Vec::new(); cases.len()];
    for (index, &case) in cases.iter().enumerate() {
        let turn = &mut turns[usize::from(case.difficulty())];
        if index >= done {
            rounds[*turn].push(case);
        }
        *turn += 1;
    }
    rounds.concat()
}

/// Every start for a goal of at least two rows and columns, simplest first.
pub fn every_start(goal: Board) -> Vec<Case> {
    let case = |start, distance| Case { query: Query { start, goal }, distance };
    let mut search = Search::toward(goal);
    let solvable = iter::from_fn(|| search.expand_next());
    let mut cases: Vec<_> = solvable.map(|(start, moves)| case(start, Some(moves))).collect();
    // Exchanging two tiles pairs each solvable board with one from the other half.
    for index in 0..cases.len() {
        let start = cases[index].query.start;
        let twin = if start.blank() < 2 { start.swapped(2, 3) } else { start.swapped(0, 1) };
        cases.push(case(twin, search.distance(twin)));
    }
    cases
}

/// Some cases at every distance, and some unsolvable, spread evenly over the goals.
fn spread_over_distances(problem: &Problem) -> Vec<Case> {
    let cells = problem.size.cells();
    // A plain search pays for most boards of its half on each deep or unsolvable case.
    let quota = |difficulty| match difficulty {
        0..=12 => 2 * cells,
        13..=16 => cells,
        UNSOLVABLE => 6,
        _ => 1,
    };
    let mut random = Random(794);
    let goals = goals(problem, &mut random);
    let mut candidates = vec![Vec::new(); usize::from(UNSOLVABLE) + 1];
    for &goal in &goals {
        for level in every_start(goal).chunk_by(|one, other| one.distance == other.distance) {
            let difficulty = level[0].difficulty();
            let chosen = &mut candidates[usize::from(difficulty)];
            let wanted = chosen.len() + quota(difficulty).div_ceil(goals.len()).min(level.len());
            while chosen.len() < wanted {
                let case = random.pick(level);
                if !chosen.contains(&case) {
                    chosen.push(case);
                }
            }
        }
    }
    let mut cases = Vec::new();
    for mut level in candidates.into_iter().filter(|level| !level.is_empty()) {
        // Where there is room for only some goals, they take turns.
        let difficulty = level[0].difficulty();
        let turn = usize::from(difficulty) % level.len();
        level.rotate_left(turn);
        level.truncate(quota(difficulty));
        cases.append(&mut level);
    }
    cases
}

/// The usual goal or, if the goal is an argument, a shuffled one for each place of the blank.
pub fn goals(problem: &Problem, random: &mut Random) -> Vec<Board> {
    if !problem.takes_goal() {
        return vec![problem.size.usual_goal()];
    }
    let with_blank_at = |cell| {
        let goal = random.board(problem.size);
        goal.swapped(goal.blank(), cell)
    };
    (0..problem.size.cells()).map(with_blank_at).collect()
}

pub const EASY: RangeInclusive<Distance> = 0..=5;

/// The three greatest distances among the cases.
pub fn hardest(cases: &[Case]) -> RangeInclusive<Distance> {
    let greatest = cases.iter().filter_map(|case| case.distance).max().unwrap_or(0);
    greatest.saturating_sub(2)..=greatest
}

/// Cases that are timed together.
pub struct Groups {
    pub all: Vec<Case>,
    pub easy: Vec<Case>,
    pub hardest: Vec<Case>,
    pub unsolvable: Vec<Case>,
    /// The solvable cases of each distance, nearest first, if they are to be timed too.
    pub by_moves: Vec<Vec<Case>>,
}

impl Groups {
    pub fn of(cases: &[Case]) -> Self {
        let within = |range: RangeInclusive<Distance>| {
            cases.iter().filter(|case| range.contains(&case.difficulty())).copied().collect()
        };
        Self {
            all: cases.to_vec(),
            easy: within(EASY),
            hardest: within(hardest(cases)),
            unsolvable: within(UNSOLVABLE..=UNSOLVABLE),
            by_moves: Vec::new(),
        }
    }

    pub fn with_each_distance(self) -> Self {
        let mut by_moves = vec![Vec::new(); usize::from(UNSOLVABLE)];
        for &case in self.all.iter().filter(|case| case.distance.is_some()) {
            by_moves[usize::from(case.difficulty())].push(case);
        }
        by_moves.retain(|level| !level.is_empty());
        Self { by_moves, ..self }
    }
}
