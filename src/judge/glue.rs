//! Turns a submission into the files of a program.
//!
//! The submission becomes a module, so its inner attributes and its own `main` do no harm. One
//! `include!` inside the module that has the function hands that function to the driver, which
//! works even if it is private. No edit adds a line before the user's last, so line numbers hold.

use super::outline::Owner;
use super::submission::Submission;
use crate::problem::Problem;

pub const ROOT_FILE: &str = "__judge__.rs";
pub const ENTRY_FILE: &str = "__entry__.rs";
pub const SUBMISSION_FILE: &str = "__submission__.rs";

const MODULE: &str = "__submission__";
const INTO_MODULE: &str = "::__submission__";
const INCLUDE_ENTRY: &str = "::std::include!{\"__entry__.rs\"}";

/// Each file's path and text.
pub fn program(problem: &Problem, submission: &Submission) -> [(&'static str, String); 7] {
    [
        (ROOT_FILE, root(problem, submission)),
        (ENTRY_FILE, entry(problem, submission)),
        (SUBMISSION_FILE, module(problem, submission)),
        ("__driver__/mod.rs", include_str!("driver/mod.rs").into()),
        ("__driver__/allocator.rs", include_str!("driver/allocator.rs").into()),
        ("__driver__/deadline.rs", include_str!("driver/deadline.rs").into()),
        ("__driver__/protocol.rs", include_str!("driver/protocol.rs").into()),
    ]
}

/// Rewrites a compiler's or a program's words as if the submission had been compiled alone.
pub fn without_glue(text: &str, submission: &Submission) -> String {
    let clean = |text: &str| {
        text.replace(INCLUDE_ENTRY, "")
            .replace(INTO_MODULE, "")
            .replace(&format!("{MODULE}::"), "")
            .replace(MODULE, "crate")
    };
    text.split(SUBMISSION_FILE).map(clean).collect::<Vec<_>>().join(&submission.name)
}

fn root(problem: &Problem, submission: &Submission) -> String {
    let solution = match submission.outline.has_parent_trait {
        true => format!("pub trait Solution {{ {}; }}", problem.signature()),
        false => "pub struct Solution;".to_owned(),
    };
    let (parameters, columns) = (problem.parameters.join(", "), problem.size.columns());
    let boards = problem.parameters.len();
    format!(
        "mod __driver__;
        mod {MODULE};
        {solution}
        struct __Entry__;
        #[global_allocator]
        static __ALLOCATOR__: __driver__::allocator::Counting = __driver__::allocator::Counting;
        fn main() {{
            __driver__::Driver::<{boards}, _> {{
                columns: {columns},
                function: |[{parameters}]| __Entry__::FUNCTION({parameters}),
            }}.main()
        }}"
    )
}

fn entry(problem: &Problem, submission: &Submission) -> String {
    let (outline, name) = (&submission.outline, problem.function);
    let function = outline.function(name);
    // A function that the outline missed may still exist: a macro can write one.
    let path = match function.map(|function| &function.owner) {
        Some(Owner::Solution(owner) | Owner::Trait(owner)) => format!("<{owner}>::{name}"),
        Some(Owner::Free) => format!("self::{name}"),
        None => format!("Solution::{name}"),
    };
    // The submission may have its own `Vec` or `String`.
    let signature = problem.signature().replacen(name, "", 1).replace("Vec", "::std::vec::Vec");
    let signature = signature.replace("String", "::std::string::String");
    format!("impl crate::__Entry__ {{ pub(crate) const FUNCTION: {signature} = {path}; }}")
}

fn module(problem: &Problem, submission: &Submission) -> String {
    let (source, outline) = (&submission.source, &submission.outline);
    let spaces = outline.odd_spaces.iter().map(|space| (space.clone(), " ".to_owned()));
    let insertion = |offset: usize, text: &str| (offset..offset, text.to_owned());
    let mut edits: Vec<_> = spaces.collect();
    // A broken file gets no glue, or the compiler would blame the glue.
    if outline.is_complete {
        let nested = outline.function(problem.function).and_then(|found| found.module.as_ref());
        edits.push(match nested {
            Some(module) => insertion(module.end, INCLUDE_ENTRY),
            None => insertion(source.len(), &format!("\n{INCLUDE_ENTRY}")),
        });
        // A glob import supplies `Solution` and yields to the file's own, unless that too comes
        // through a glob, from a nested module.
        if nested.is_none() || !outline.declares_solution {
            edits.push(insertion(source.len(), "\nuse crate::*;"));
        }
        edits.extend(outline.own_crate_paths.iter().map(|&offset| insertion(offset, INTO_MODULE)));
    }
    edits.sort_by_key(|(range, _)| (range.start, range.end));

    let (mut text, mut copied) = (String::new(), 0);
    for (range, replacement) in edits {
        text += &source[copied..range.start];
        text += &replacement;
        copied = range.end;
    }
    text + &source[copied..]
}
