//! `solve`: the fewest moves for each board.

use std::{collections::HashMap, ffi::OsString, path::Path, process::ExitCode};

use super::{Arguments, Command, Flag, Output, proof, terminal};
use crate::input::{self, STANDARD_INPUT};
use crate::problem::{Answer, Query};
use crate::puzzle::{Board, notation::read_boards, search::Search};

const FILE: Flag = Flag::Value("--file");
const STEPS: Flag = Flag::Switch("--steps");
const TO: Flag = Flag::Value("--to");
const LIMIT_MIB: u64 = 16;

pub const COMMAND: Command = Command {
    name: "solve",
    summary: "Print the fewest moves for each board, or -1",
    flags: &[FILE, STEPS, TO],
    max_operands: usize::MAX,
    help: "\
Print the fewest moves for each board, or -1 if it cannot be solved.

Usage: sliding-puzzle solve [BOARD] [--file FILE] [--steps] [--to GOAL]

  BOARD        Any rectangle of up to 10 cells, with 0, _ or x for the blank
  --file FILE  Read boards from a file of up to 16 MiB; with neither, standard input is read
  --steps      Show each move and the board after it, or why there are none
  --to GOAL    Solve toward this board, not the tiles in order with the blank last

Examples:
  sliding-puzzle solve '[[4,1,2],[5,0,3]]'
  sliding-puzzle solve 412/503 --steps
  sliding-puzzle solve 283/104/765 --to 123/804/765
  sliding-puzzle solve --file boards.txt",
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Result<ExitCode, String> {
    let queries = read_queries(arguments)?;
    let mut searches = HashMap::new();
    for query in queries {
        let search = searches.entry(query.goal).or_insert_with(|| Search::toward(query.goal));
        output.line(Answer::moves(search.distance(query.start)));
        if arguments.has(STEPS) {
            proof::print(query, search, output);
        }
        if !output.is_open() {
            break;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Reads everything before anything is answered, so that bad input prints no numbers.
fn read_queries(arguments: &Arguments) -> Result<Vec<Query>, String> {
    let goal = arguments.text(TO).map(|text| text.parse::<Board>()).transpose();
    let goal = goal.map_err(|error| format!("--to: {error}"))?;
    let boards =
        read_boards(&read_text(arguments)?).map_err(|error| match &arguments.operands[..] {
            [path] if Path::new(path).is_file() => {
                "to read boards from a file, use --file".to_owned()
            }
            _ => error.to_string(),
        })?;
    let query = |(line, start): (usize, Board)| {
        let goal = goal.unwrap_or(start.size().usual_goal());
        let (size, goal_size) = (start.size(), goal.size());
        if size != goal_size {
            return Err(format!("line {line}: the board is {size}, but the goal is {goal_size}"));
        }
        Ok(Query { start, goal })
    };
    boards.into_iter().map(query).collect()
}

fn read_text(arguments: &Arguments) -> Result<String, String> {
    let path = match (&arguments.operands[..], arguments.values(FILE).next()) {
        ([], Some(path)) => Path::new(path),
        (_, Some(_)) => return Err("give boards or --file, not both".to_owned()),
        ([], None) => Path::new(STANDARD_INPUT),
        ([only], None) if only == STANDARD_INPUT => Path::new(STANDARD_INPUT),
        (operands, None) => return Ok(join(operands)),
    };
    terminal::prompt_for("boards", path);
    input::read_text(path, LIMIT_MIB)
}

/// Arguments that stand by themselves are a line each. Otherwise the shell has cut up one line.
fn join(operands: &[OsString]) -> String {
    let words: Vec<_> = operands.iter().map(|word| word.to_string_lossy()).collect();
    let are_lines = words.iter().any(|word| word.contains(' ') || word.ends_with("]]"));
    words.join(if are_lines { "\n" } else { " " })
}
