//! `solve`: the fewest moves for each board.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use crate::cli::arguments::{Arguments, Flag};
use crate::cli::output::progress::Progress;
use crate::cli::output::steps;
use crate::cli::output::terminal::{self, Output};
use crate::cli::subcommand::Subcommand;
use crate::error::Error;
use crate::input::{self, STANDARD_INPUT};
use crate::problem::signature::{Answer, Query};
use crate::puzzle::Board;
use crate::puzzle::notation::{Reading, read_boards};
use crate::puzzle::search::Distance;
use crate::puzzle::solver::Solver;

const FILE: Flag = Flag::Value("--file");
const STEPS: Flag = Flag::Switch("--steps");
const TO: Flag = Flag::Value("--to");
const LIMIT_MIB: u64 = 16;
const BOARDS_LISTED: usize = 10;
/// How long a board may take before a terminal shows how far the search is.
const PROGRESS_DELAY: Duration = Duration::from_secs(1);

pub const COMMAND: Subcommand = Subcommand {
    name: "solve",
    summary: "Print the fewest moves for each board, or -1",
    flags: &[FILE, STEPS, TO],
    max_operands: usize::MAX,
    help: "\
Print the fewest moves for each board, or -1 if it cannot be solved.

Usage: sliding-puzzle solve [BOARD] [--file FILE] [--steps] [--to GOAL]

  BOARD        Any rectangle of up to 16 cells, with 0, _ or x for the blank
  --file FILE  Read boards from a file of up to 16 MiB; with no board and no
               file, standard input is read
  --steps      Show each move and the board after it, or why there are none
  --to GOAL    Solve toward this board, and not toward the tiles in order

Examples:
  sliding-puzzle solve \"[[4,1,2],[5,0,3]]\"
  sliding-puzzle solve 412/503 --steps
  sliding-puzzle solve 283/104/765 --to 123/804/765
  sliding-puzzle solve \"6 9 0 3/2 5 1 4/13 11 7 8/10 14 15 12\"
  sliding-puzzle solve --file boards.txt",
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Result<ExitCode, Error> {
    let goal = arguments.text(TO).map(|text| text.parse::<Board>()).transpose();
    let goal = goal.map_err(|error| format!("--to: {error}"))?;
    let reading = read(arguments, goal)?;
    if reading.has_skipped_text && reading.boards.len() > 1 {
        terminal::tell(&inventory(&reading));
    }

    let mut solver = Solver::default();
    for (number, &(_, start)) in (1..).zip(&reading.boards) {
        let goal = goal.unwrap_or(start.size().usual_goal());
        let is_quick = Solver::is_quick(start.size());
        if !is_quick {
            output.flush();
        }
        if !output.is_open() {
            break;
        }
        if is_quick && !arguments.has(STEPS) {
            output.line(Answer::moves(solver.distance(start, goal)));
            continue;
        }
        let moves = {
            let progress = Progress::after(PROGRESS_DELAY);
            let total = reading.boards.len();
            let show =
                |bound| progress.show(format!("Board {number} of {total}: at least {bound} moves"));
            solver.shortest_moves(start, goal, &show)
        };
        output.line(Answer::moves(moves.as_ref().map(|moves| moves.len() as Distance)));
        if arguments.has(STEPS) {
            steps::print(Query { start, goal }, &moves.unwrap_or_default(), output);
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Reads everything before anything is answered, so that bad input prints no numbers.
fn read(arguments: &Arguments, goal: Option<Board>) -> Result<Reading, Error> {
    let reading =
        read_boards(&read_text(arguments)?).map_err(|error| match &arguments.operands[..] {
            [path] if Path::new(path).is_file() => {
                "to read boards from a file, use --file".to_owned()
            }
            _ => error.to_string(),
        })?;
    for (line, start) in &reading.boards {
        let (size, goal_size) = (start.size(), goal.unwrap_or(*start).size());
        if size != goal_size {
            return Err(Error(format!(
                "line {line}: the board is {size}, but the goal is {goal_size}"
            )));
        }
    }
    Ok(reading)
}

/// Lets the user see whether some of their other text was taken for a board.
fn inventory(reading: &Reading) -> String {
    let count = reading.boards.len();
    let mut text = format!("note: found {count} boards, and skipped the other text\n");
    for (line, board) in reading.boards.iter().take(BOARDS_LISTED) {
        text += &format!("  line {line}: {board}\n");
    }
    if count > BOARDS_LISTED {
        text += &format!("  and {} more\n", count - BOARDS_LISTED);
    }
    text
}

fn read_text(arguments: &Arguments) -> Result<String, Error> {
    let path = match (&arguments.operands[..], arguments.values(FILE).next()) {
        ([], Some(path)) => Path::new(path),
        (_, Some(_)) => return Err("give boards or --file, not both".into()),
        ([], None) => Path::new(STANDARD_INPUT),
        ([only], None) if only == STANDARD_INPUT => Path::new(STANDARD_INPUT),
        (operands, None) => return Ok(join(operands)),
    };
    terminal::prompt_for("boards", path);
    Ok(input::read_text(path, LIMIT_MIB)?.text)
}

/// Arguments that stand by themselves are a line each. Otherwise the shell has cut up one line.
fn join(operands: &[OsString]) -> String {
    let words: Vec<_> = operands.iter().map(|word| word.to_string_lossy()).collect();
    let are_lines = words.iter().any(|word| word.contains(' ') || word.ends_with("]]"));
    words.join(if are_lines { "\n" } else { " " })
}
