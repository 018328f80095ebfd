//! Reads a problem's `examples.txt`. `problems/manual/testing.md` describes the format.

use super::Problem;
use super::signature::{Answer, Query, Returns};
use crate::error::Error;
use crate::input;
use crate::puzzle::notation::characters::plain;
use crate::text::excerpt;

#[derive(Debug, PartialEq)]
pub struct Example {
    pub line: usize,
    pub query: Query,
    pub answer: Answer,
}

pub fn load(problem: &Problem) -> Result<Vec<Example>, Error> {
    parse(problem, &input::decode(problem.examples).text)
        .map_err(|error| Error(format!("problems/{}/examples.txt: {error}", problem.folder)))
}

pub fn parse(problem: &Problem, text: &str) -> Result<Vec<Example>, Error> {
    let text = plain(text);
    let lines = (1..).zip(text.lines().map(|line| line.split('#').next().unwrap_or(line).trim()));
    let read = |(line, text)| match parse_line(problem, text) {
        Ok((query, answer)) => Ok(Example { line, query, answer }),
        Err(cause) => Err(Error(format!("line {line}: {cause}"))),
    };
    lines.filter(|(_, text)| !text.is_empty()).map(read).collect()
}

fn parse_line(problem: &Problem, line: &str) -> Result<(Query, Answer), Error> {
    let (boards, answer) = line.split_once("->").ok_or("expected `BOARD -> ANSWER`")?;
    let [query] = problem.queries(&problem.read_boards(boards)?)?[..] else {
        return Err("expected one case a line".into());
    };
    let answer = answer.trim();
    let (read, expected) = match problem.returns() {
        Returns::Moves => (answer.parse().ok().map(Answer::Number), "a number"),
        Returns::YesOrNo => {
            let word = answer.trim_matches('"').to_uppercase();
            (matches!(&*word, "YES" | "NO").then_some(Answer::Word(word)), "YES or NO")
        }
    };
    Ok((query, read.ok_or(format!("`{}` is not {expected}", excerpt(answer, 40)))?))
}
