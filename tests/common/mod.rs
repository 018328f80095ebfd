//! What the tests and the benchmark share, with the private modules of the binary that they need.
//! Those expect to find `problem`, `puzzle` and `random` at the crate's root.

#![allow(dead_code, unused_imports, unused_macros, reason = "each user needs only a part")]

#[macro_use]
#[path = "../../src/catalogue.rs"]
mod catalogue;
#[path = "../../src/cases.rs"]
pub mod cases;
#[path = "../../src/input.rs"]
pub mod input;
#[path = "../../src/problem.rs"]
pub mod problem;
#[path = "../../src/puzzle/mod.rs"]
pub mod puzzle;
#[path = "../../src/random.rs"]
pub mod random;

pub mod command;
pub mod examples;
pub mod published;

use std::path::{Path, PathBuf};

use problem::{PROBLEMS, Problem, Query};

pub type Grid = Vec<Vec<i32>>;

/// A problem's function with its arguments in an array, whatever their number.
pub type Function<const BOARDS: usize, Answer> = fn([Grid; BOARDS]) -> Answer;

/// Makes a [`Function`] from a path and the catalogue's list of parameters.
macro_rules! function {
    ($path:path, ($($parameter:ident),+)) => {{
        const BOARDS: usize = [$(stringify!($parameter)),+].len();
        (|[$($parameter),+]| $path($($parameter),+)) as Function<BOARDS, _>
    }};
}

pub fn grids<const BOARDS: usize>(query: Query) -> [Grid; BOARDS] {
    std::array::from_fn(|index| [query.start, query.goal][index].into())
}

/// The boards of a call, with a space between them.
pub fn arguments_text(problem: &Problem, query: Query) -> String {
    problem.arguments(query).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

pub fn problem_in(folder: &str) -> &'static Problem {
    PROBLEMS.iter().find(|problem| problem.folder == folder).unwrap()
}

pub fn project_path(relative: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

pub fn problem_path(problem: &Problem, relative: &str) -> PathBuf {
    project_path("problems").join(problem.folder).join(relative)
}

/// A folder's entries, sorted, without the hidden ones that editors leave.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = entries.filter(|path| !stem(path).starts_with('.')).collect();
    paths.sort();
    paths
}

pub fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}
