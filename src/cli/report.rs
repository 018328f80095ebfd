//! Writes a judgement for a person to read.

use super::{Output, proof, terminal, units};
use crate::input::excerpt;
use crate::judge::{Fault, Judgement, Limits, Printed, Submission, Verdict, without_glue};
use crate::problem::Problem;
use crate::problem::cases::{self, Case};
use crate::puzzle::search::Search;

/// How much of a solution's or a compiler's text is shown.
#[derive(Clone, Copy)]
struct Window {
    lines: usize,
    columns: usize,
}

const SCREEN: Window = Window { lines: 20, columns: 120 };
const ERRORS: Window = Window { lines: 80, columns: 300 };
const DEBUGGING: Window = Window { lines: 1000, columns: 1000 };

pub struct Report<'a> {
    pub problem: &'a Problem,
    pub submission: &'a Submission,
    pub cases: &'a [Case],
    /// The user chose the cases.
    pub is_chosen: bool,
    pub limits: Limits,
    pub judgement: &'a Judgement,
}

impl Report<'_> {
    pub fn print(&self, output: &mut Output) {
        let verdict = &self.judgement.verdict;
        output.line(terminal::coloured(verdict.name(), matches!(verdict, Verdict::Accepted(_))));
        let failed = match verdict {
            Verdict::CompileError(errors) => {
                return print_within(ERRORS, "", errors, false, output);
            }
            Verdict::Accepted(usage) => {
                let time = units::time(usage.time.as_nanos() as f64);
                let memory = units::memory(usage.peak_bytes);
                output.line(format!("{} Time {time}, peak heap {memory}.", self.tally()));
                None
            }
            Verdict::WrongAnswer { case } => {
                output.line(self.tally());
                self.print_failure(*case, output);
                Some(*case)
            }
            Verdict::Stopped { case, fault } => {
                output.line(self.tally());
                print_within(SCREEN, "", &self.describe(fault), false, output);
                self.print_failure(*case, output);
                Some(*case)
            }
        };
        if self.is_chosen {
            self.print_other_cases(failed, output);
        }
    }

    fn tally(&self) -> String {
        let Judgement { passed, answers, verdict, .. } = self.judgement;
        let (total, description) = (self.cases.len(), describe_cases(self.problem, self.cases));
        let cases = if self.is_chosen { "the cases you chose".to_owned() } else { description };
        let answered = answers.len();
        let hides_a_fault = answered < total && matches!(verdict, Verdict::WrongAnswer { .. });
        let early =
            if hides_a_fault { format!(" The run ended after {answered}.") } else { String::new() };
        format!("{passed} of {total} passed ({cases}).{early}")
    }

    fn describe(&self, fault: &Fault) -> String {
        let Limits { time, time_per_case, memory_mib } = self.limits;
        let (total, each) = (time.as_secs_f64(), time_per_case.as_secs_f64());
        match fault {
            Fault::OutOfTime => {
                let or_one =
                    if each < total { format!(", or {each} s for one,") } else { String::new() };
                format!("The limit of {total} s for all cases{or_one} ran out on this one.")
            }
            Fault::OutOfMemory => {
                format!("The heap outgrew {memory_mib} MiB, or what the system would give.")
            }
            Fault::Crash(how) => without_glue(how, self.submission),
        }
    }

    fn print_failure(&self, index: usize, output: &mut Output) {
        let query = self.cases[index].query;
        self.print_case(index, output);
        if index < self.judgement.answers.len() {
            output.line("Proof:");
            let moves = Search::toward(query.goal).shortest_moves(query.start);
            proof::print(query, &moves.unwrap_or_default(), output);
        }
        self.print_prints(&self.judgement.printed[index], output);
    }

    fn print_other_cases(&self, failed: Option<usize>, output: &mut Output) {
        // The case after the last answer is the one that a fault ended.
        let started = self.cases.len().min(self.judgement.answers.len() + 1);
        for index in (0..started).filter(|&index| Some(index) != failed) {
            self.print_case(index, output);
            self.print_prints(&self.judgement.printed[index], output);
        }
    }

    fn print_case(&self, index: usize, output: &mut Output) {
        let case = self.cases[index];
        output.line("");
        for (label, board) in ["Board:", "Goal:"].iter().zip(self.problem.arguments(case.query)) {
            output.line(format!("{label:11}{board}"));
        }
        output.line(format!("Expected:  {}", self.problem.answer(case.distance)));
        let got = self.judgement.answers.get(index).map_or("no answer", String::as_str);
        output.line(format!("Got:       {got}"));
    }

    fn print_prints(&self, printed: &Printed, output: &mut Output) {
        if !printed.start.is_empty() {
            let text = without_glue(&String::from_utf8_lossy(&printed.start), self.submission);
            let window = if self.is_chosen { DEBUGGING } else { SCREEN };
            output.line("Printed:");
            print_within(window, "  ", &text, printed.is_cut, output);
        }
    }
}

/// Says whether the judge's cases are all there are.
pub fn describe_cases(problem: &Problem, cases: &[Case]) -> String {
    match cases::is_exhaustive(problem) {
        true => format!("every {} board", problem.size),
        false => format!("a fixed sample of {} cases, not every board", cases.len()),
    }
}

fn print_within(window: Window, indent: &str, text: &str, is_cut: bool, output: &mut Output) {
    let mut lines = text.lines();
    for line in lines.by_ref().take(window.lines) {
        output.line(format!("{indent}{}", excerpt(&line.replace('\t', "    "), window.columns)));
    }
    if is_cut || lines.next().is_some() {
        output.line(format!("{indent}... (cut)"));
    }
}
