//! Reads a problem's `examples.txt`. `problems/README.md` describes the format.

use super::problem::{Problem, Query, Question};
use super::puzzle::notation::characters::plain;
use super::{input, problem_path};

#[derive(Debug, PartialEq)]
pub struct Example {
    pub line: usize,
    pub query: Query,
    /// As Rust would write it.
    pub answer: String,
}

pub fn load(problem: &Problem) -> Vec<Example> {
    let path = problem_path(problem, "examples.txt");
    let examples = input::read_text(&path, 16).and_then(|text| parse(problem, &text));
    examples.unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

pub fn parse(problem: &Problem, text: &str) -> Result<Vec<Example>, String> {
    let text = plain(text);
    let lines = (1..).zip(text.lines().map(|line| line.split('#').next().unwrap_or(line).trim()));
    let read = |(line, text)| match parse_line(problem, text) {
        Ok((query, answer)) => Ok(Example { line, query, answer }),
        Err(cause) => Err(format!("line {line}: {cause}")),
    };
    lines.filter(|(_, text)| !text.is_empty()).map(read).collect()
}

fn parse_line(problem: &Problem, line: &str) -> Result<(Query, String), String> {
    let (boards, answer) = line.split_once("->").ok_or("expected `BOARD -> ANSWER`")?;
    let [query] = problem.queries(&problem.read_boards(boards)?)?[..] else {
        return Err("expected one case a line".to_owned());
    };
    let answer = answer.trim();
    let (read, expected) = match problem.question {
        Question::FewestMoves => {
            (answer.parse().ok().map(|moves: i32| moves.to_string()), "a number")
        }
        Question::IsSolvable => {
            let word = answer.trim_matches('"').to_uppercase();
            (matches!(&*word, "YES" | "NO").then(|| format!("{word:?}")), "YES or NO")
        }
    };
    Ok((query, read.ok_or(format!("`{}` is not {expected}", input::excerpt(answer, 40)))?))
}
