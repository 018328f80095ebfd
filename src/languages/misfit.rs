//! The errors for a C++ or Java file that the site's call of its function does not fit.

use crate::paste::draft::Draft;
use crate::program::{CompileErrors, Diagnostic, Language, Task};
use crate::source::declarations;
use crate::source::file::{STEM, Source};
use crate::source::target::SOLUTION;
use crate::source::tokens::tokenize;
use crate::text::line_of;

/// What the compilers say of a call whose arguments or result do not fit.
const OTHER_SIGNATURE: [&str; 10] = [
    "no matching",
    "no suitable",
    "arguments",
    "convert",
    "conversion",
    "cannot bind",
    "cannot be applied",
    "initializ",
    "void value",
    "incompatible",
];

/// What to report if the only errors are in our own code, of which this is the first.
pub fn failed_call(task: Task, language: &Language, draft: &Draft, error: &str) -> CompileErrors {
    let (function, stub) =
        (task.problem.function_in_camel_case(), (language.control)(task.problem));
    let tokens = tokenize(&task.source.text, language.lexicon);
    if let Some(last) = tokens.list.last().filter(|_| !tokens.is_complete) {
        return error_at(last.offset, "a `{` is never closed", task.source, language);
    }
    let is_about_constructor = error.contains("constructor") || error.ends_with("()'");
    if !draft.has_function {
        task.mismatch(&function, false, &stub)
    } else if !is_about_constructor && OTHER_SIGNATURE.iter().any(|sign| error.contains(sign)) {
        task.mismatch(&function, true, &stub)
    } else {
        task.failed_call(&function, error, &stub)
    }
}

/// The error, if the file gives the name `Solution` to what a site cannot make an object of.
pub fn name_is_taken(source: &Source, language: &Language) -> Option<CompileErrors> {
    let tokens = tokenize(&source.text, language.lexicon).list;
    let globals = declarations::parse(&source.text, &tokens);
    let mut headers = globals.iter().filter(|one| one.words().last() == Some(&"{"));
    let keyword = headers.find_map(|global| {
        let pair = global.header.windows(2).find(|pair| pair[1].text == SOLUTION)?;
        let is_no_class = matches!(pair[0].text, "namespace" | "interface" | "enum");
        (is_no_class && !source.is_unmarked(pair[0].offset)).then_some(pair[0])
    })?;
    let words = format!(
        "the site needs the name `{SOLUTION}` for a class. Give this {} another name.",
        keyword.text
    );
    Some(error_at(keyword.offset, &words, source, language))
}

fn error_at(offset: usize, words: &str, source: &Source, language: &Language) -> CompileErrors {
    let (line, extension) = (line_of(&source.text, offset), language.extensions[0]);
    let text = format!("{STEM}.{extension}:{line}: error: {words}");
    CompileErrors::on_lines(vec![Diagnostic { line: Some(line), text }])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::LANGUAGES;

    #[test]
    fn only_an_error_about_the_arguments_is_called_another_signature() {
        let problem = &crate::catalogue::PROBLEMS[0];
        let source = Source::default();
        let task = Task::new(&source, problem, problem.site());
        let mut draft = Draft::default();
        draft.has_function = true;
        for (error, words) in [
            ("no matching function for call to 'Solution::Solution()'", "The site's call"),
            ("no matching constructor for initialization of 'Solution'", "The site's call"),
            (
                "no matching function for call to 'Solution::slidingPuzzle(Board)'",
                "another signature",
            ),
        ] {
            assert!(failed_call(task, LANGUAGES[1], &draft, error).to_string().contains(words));
        }
    }
}
