//! Writes a judgement for a person to read.

use std::time::Duration;

use super::terminal::{self, Output};
use super::{steps, units};
use crate::catalogue::PROBLEMS;
use crate::judge::budget::TimeLimit;
use crate::judge::settings::{Coverage, Settings};
use crate::judge::verdict::{CaseResult, EarlyEnd, Judgement, Usage, Verdict};
use crate::languages::submission::Submission;
use crate::problem::cases;
use crate::program::Fault;
use crate::puzzle::search::Search;
use crate::text::{counted, excerpt};

/// How much of a solution's or a compiler's text is shown.
#[derive(Clone, Copy)]
struct Window {
    lines: usize,
    columns: usize,
}

const SCREEN: Window = Window { lines: 20, columns: 120 };
const CRASH: Window = Window { lines: 20, columns: 300 };
const WARNING: Window = Window { lines: 8, columns: 200 };
const ERRORS: Window = Window { lines: 80, columns: 300 };
const WHOLE: Window = Window { lines: usize::MAX, columns: usize::MAX };

const SECOND_ORDER: &str = " Every answer was right with the simplest boards first. \
    The failure came when some boards were run again, in another order.";
const NOTE_CHARACTERS: usize = 2000;
const WARNINGS_SHOWN: usize = 3;

pub struct Report<'a> {
    pub submission: &'a Submission,
    pub settings: Settings<'a>,
    pub judgement: &'a Judgement,
}

impl Report<'_> {
    pub fn print(&self, output: &mut Output) {
        let Judgement { verdict, stats, notes, .. } = self.judgement;
        let is_accepted = matches!(verdict, Verdict::Accepted(_));
        output.line(terminal::coloured(verdict.kind().name(), is_accepted));
        let Settings { problem, site, .. } = self.settings;
        if *problem != PROBLEMS[0] {
            output.line(format!("Problem: {} ({})", problem.title, problem.listing(site)));
        }
        match verdict {
            Verdict::CompileError(errors) => self.print_within(ERRORS, "", errors, output),
            Verdict::Accepted(usage) => {
                output.paragraph(&format!("{} {}", self.count(), self.cost(*usage)), 0);
            }
            Verdict::WrongAnswer(_) => output.paragraph(&self.count(), 0),
            Verdict::Stopped(_, fault) => {
                output.paragraph(&self.count(), 0);
                self.print_within(CRASH, "", &self.describe(fault), output);
            }
        }
        for note in notes {
            output.paragraph(&excerpt(&format!("Note: {note}"), NOTE_CHARACTERS), 2);
        }
        let failed = verdict.failed_case();
        if let Some(result) = failed {
            self.print_case(result, true, output);
            if let Some(hint) = &self.judgement.hint {
                output.paragraph(&format!("\nHint: {hint}"), 2);
            }
        }
        let failed_at = stats
            .results
            .iter()
            .position(|result| failed.is_some_and(|failed| failed.case == result.case));
        for (_, result) in
            stats.results.iter().enumerate().filter(|&(index, _)| Some(index) != failed_at)
        {
            self.print_case(result, false, output);
        }
        if !is_accepted {
            self.print_warnings(output);
        }
    }

    fn count(&self) -> String {
        let (stats, required) = (&self.judgement.stats, self.settings.required.len());
        let scope = match stats.tried.saturating_sub(required) {
            _ if self.settings.coverage == Coverage::Chosen => "the cases you chose".to_owned(),
            _ if cases::is_exhaustive(self.settings.problem) => {
                format!("every {} board", self.settings.problem.size)
            }
            0 => "the examples and a fixed sample".to_owned(),
            further => {
                format!("the examples, a fixed sample and {}", counted(further, "further case"))
            }
        };
        let (passed, cases) = (stats.passed, stats.tried.max(required));
        let remark = match stats.has_failed_second_order {
            true => SECOND_ORDER.to_owned(),
            false => self.early_end().unwrap_or_default(),
        };
        format!("{passed} of {cases} passed ({scope}).{remark}")
    }

    fn early_end(&self) -> Option<String> {
        let (stats, Settings { problem, limits, .. }) = (&self.judgement.stats, self.settings);
        let untried = match stats.untried {
            0 => return None,
            1 => "1 case was".to_owned(),
            count => format!("{count} cases were"),
        };
        let cause = match stats.early_end? {
            EarlyEnd::Fault => "the run ends at this failure".to_owned(),
            EarlyEnd::LaterFault(case, verdict) => {
                let boards = problem.boards_in_words(case.query);
                format!("the run ended with {} on {boards}", verdict.name())
            }
            EarlyEnd::Time => {
                let seconds = limits.time_after_wrong_answer.as_secs();
                format!("the run goes on for at most {seconds} s after a wrong answer")
            }
        };
        Some(format!(" {untried} not tried, because {cause}."))
    }

    fn cost(&self, usage: Usage) -> String {
        let time = units::time(usage.time.as_nanos() as f64);
        let heap = usage.peak_bytes.map(|bytes| format!(", peak heap {}", units::memory(bytes)));
        let has_more = self.judgement.stats.tried > usage.calls;
        let share = if has_more { format!(" on the first {}", usage.calls) } else { String::new() };
        format!("Time {time}{}{share}.", heap.unwrap_or_default())
    }

    fn describe(&self, fault: &Fault) -> String {
        let seconds = |time: Duration| time.as_millis() as f64 / 1000.0;
        let cause = match (fault, self.judgement.stats.time_limit) {
            (Fault::Crash(words), _) => return words.clone(),
            (Fault::OutOfMemory, _) => {
                let limit = self.settings.limits.memory_mib;
                return format!(
                    "The solution ran out of memory. The limit is {limit} MiB, and --memory-limit sets another."
                );
            }
            (_, Some(TimeLimit::AllCases(time))) => {
                format!(
                    "All cases together may take {} s, and that time ran out on this one.",
                    seconds(time)
                )
            }
            (_, Some(TimeLimit::OneCase(time))) => {
                format!("One case may take {} s, and this one took longer.", seconds(time))
            }
            (_, None) => String::new(),
        };
        format!("{cause} --time-limit sets another limit.")
    }

    fn print_case(
        &self,
        CaseResult { case, answer, printed }: &CaseResult,
        has_failed: bool,
        output: &mut Output,
    ) {
        let problem = self.settings.problem;
        output.line("");
        for (label, board) in ["Board:", "Goal:"].iter().zip(problem.arguments(case.query)) {
            output.line(format!("{label:11}{board}"));
        }
        output.line(format!("Expected:  {}", problem.answer(case.distance)));
        let got = answer.as_ref().map_or("no answer".to_owned(), |answer| answer.to_string());
        output.line(format!("Got:       {}", excerpt(&got, SCREEN.columns)));
        if has_failed && answer.is_some() && case.distance != Some(0) {
            let moves = Search::toward(case.query.goal).shortest_moves(case.query.start);
            output.line(if moves.is_some() { "A shortest path:" } else { "Why:" });
            steps::print(case.query, &moves.unwrap_or_default(), output);
        }
        if !printed.is_empty() {
            output.line("Printed:");
            let window = if self.settings.coverage == Coverage::Chosen { WHOLE } else { SCREEN };
            self.print_within(window, "  ", printed, output);
        }
    }

    fn print_warnings(&self, output: &mut Output) {
        if !self.judgement.warnings.is_empty() {
            output.line("\nThe compiler also gave warnings, which may be about something else:");
        }
        for warning in self.judgement.warnings.iter().take(WARNINGS_SHOWN) {
            self.print_within(WARNING, "  ", warning, output);
        }
        if self.judgement.warnings.len() > WARNINGS_SHOWN {
            output
                .line(format!("  ... and {} more", self.judgement.warnings.len() - WARNINGS_SHOWN));
        }
    }

    fn print_within(&self, window: Window, indent: &str, text: &str, output: &mut Output) {
        let text = self.submission.named_in(text);
        let mut lines = text.lines();
        for line in lines.by_ref().take(window.lines) {
            let line = format!("{indent}{}", excerpt(&line.replace('\t', "    "), window.columns));
            // What is indented is a solution's prints or a quote of its source, and keeps its shape.
            if line.starts_with(|c: char| c == ' ' || c.is_ascii_digit()) {
                output.line(line);
            } else {
                output.paragraph(&line, 2);
            }
        }
        if lines.next().is_some() {
            output.line(format!("{indent}... (cut)"));
        }
    }
}
