//! Java: from a saved file to the paste, and from the paste to a program.

mod assembly;
mod imports;
mod jdk;
mod lintcode;
mod paste;
mod starter;

use std::time::Duration;

use super::builder::Builder;
use crate::paste::draft::Draft;
use crate::problem::site::Site;
use crate::program::{Built, Language, Program, Task};
use crate::source::tokens::tokenize;
use crate::source::{classes, lexicon};

pub static LANGUAGE: Language = Language {
    name: "Java",
    extensions: &["java"],
    lexicon: &lexicon::JAVA,
    time_factor: 2,
    // Until the virtual machine has compiled the solution.
    warm_up: Duration::from_millis(600),
    has_strict_checks: false,
    is_written_in,
    attempts: |text, problem| classes::attempts(text, &lexicon::JAVA, problem),
    build: |task, _| build(task),
    paste: |task| Ok(build(task).with_notes_alone()),
    control: |problem| starter::stub(problem, Site::LeetCode),
    remedy: jdk::REMEDY,
    starter: starter::STARTER,
    blames_checks: |_| None,
};

/// C# looks the same, but starts its methods with capitals.
fn is_written_in(text: &str) -> bool {
    let tokens = tokenize(text, &lexicon::JAVA).list;
    tokens.windows(5).any(|five| {
        let name = five[0].text;
        name.starts_with(char::is_lowercase)
            && five[1..].iter().map(|token| token.text).eq(["(", "int", "[", "]"])
    }) && !text.contains("using System")
}

fn build(task: Task) -> Built<Program> {
    let compile = &|task: Task, draft: &mut Draft| assembly::compile(task, draft, &LANGUAGE);
    Builder { language: &LANGUAGE, draft: paste::draft, compile }.build(task)
}
