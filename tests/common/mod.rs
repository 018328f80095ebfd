//! What the tests share.

pub mod command;

use std::path::{Path, PathBuf};

pub use sliding_puzzle::internal::*;
use sliding_puzzle::{Board, Move};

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

pub fn size_of(board: Board) -> Size {
    let rows = Grid::from(board);
    Size::new(rows.len() as u8, rows[0].len() as u8)
}

/// Makes each move by the rules alone.
pub fn check_path(start: Board, moves: &[Move], goal: Board) {
    let rows = Grid::from(start);
    let (mut cells, columns) = (rows.concat(), rows[0].len());
    for step in moves {
        let place = |value| cells.iter().position(|&cell| cell == value).unwrap();
        let (from, to) = (place(step.tile()), place(0));
        let shift = |part: &dyn Fn(usize) -> usize| part(to) as isize - part(from) as isize;
        let direction = match (shift(&|cell| cell / columns), shift(&|cell| cell % columns)) {
            (-1, 0) => "up",
            (1, 0) => "down",
            (0, -1) => "left",
            (0, 1) => "right",
            _ => panic!("{start}: {step} is not a legal move"),
        };
        assert_eq!(step.to_string(), format!("{} {direction}", step.tile()), "{start}");
        cells.swap(from, to);
        assert_eq!(Grid::from(step.board()).concat(), cells, "{start}");
    }
    assert_eq!(cells, Grid::from(goal).concat(), "{start}");
}

/// A right answer in few lines, for sources that are about something else.
pub const TABLE: &str = include_str!("../../problems/sliding_puzzle/accepted/const_table.rs");

/// Gives a source the function `burn`, which uses so many milliseconds of processor time on Unix.
pub const BURN: &str = "
    unsafe extern \"C\" { fn clock() -> std::os::raw::c_long; }
    fn burn(millis: std::os::raw::c_long) {
        unsafe { let start = clock(); while clock() - start < 1000 * millis {} }
    }";

/// The Rust files, as people save them, that must be accepted.
pub fn right_samples() -> Vec<PathBuf> {
    let mut samples = files_in(&project_path("tests/fixtures/submissions"));
    samples.retain(|path| stem(path).starts_with("ac_"));
    samples
}

/// The source with this code at the start of its function.
pub fn starting_with(source: &str, code: &str) -> String {
    let body =
        source.find("    pub fn ").and_then(|start| Some(start + source[start..].find('{')? + 1));
    let (head, rest) = source.split_at(body.unwrap());
    format!("{head} {code}{rest}")
}
