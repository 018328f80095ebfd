//! Compiles a C++ or Java file's paste, and changes the paste on the compiler's evidence.

use crate::paste::draft::Draft;
use crate::program::{BuildError, Built, CompileErrors, Diagnostic, Language, Program, Task};
use crate::source::file::{STEM, Source};
use crate::source::target::SOLUTION;
use crate::source::tokens::tokenize;
use crate::source::{classes, declarations, pruning};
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

/// How a language gets from a file to a program.
pub struct Builder<'a> {
    pub language: &'a Language,
    pub draft: fn(Task) -> Draft,
    pub compile: &'a dyn Fn(Task, &Draft) -> Result<Program, BuildError>,
}

impl Builder<'_> {
    /// Builds the marked part if that is enough, and otherwise what the file has for it.
    pub fn build(&self, task: Task) -> Built<Program> {
        let whole = (self.draft)(task);
        let alone = task.source.marked_alone();
        let Some(source) = &alone.filter(|alone| !self.has_lost_its_class(alone, task)) else {
            return self.build_draft(task, whole);
        };
        let alone = Task { source, ..task };
        let first = self.build_draft(alone, (self.draft)(alone));
        let may_need_more = whole.pieces.iter().any(|piece| piece.is_unmarked && piece.may_serve());
        let is_unclosed =
            |source: &Source| !tokenize(&source.text, self.language.lexicon).is_complete;
        match errors_in(&first.outcome) {
            Some(_) if may_need_more && !(is_unclosed(source) && is_unclosed(task.source)) => {
                self.build_draft(task, whole)
            }
            _ => first,
        }
    }

    /// Whether the markers are inside a class, so that the marked part has only its method.
    fn has_lost_its_class(&self, alone: &Source, task: Task) -> bool {
        let functions = |source: &Source| {
            classes::outline(&source.text, self.language.lexicon, task.problem).functions
        };
        let free = functions(alone).into_iter().find(|function| !function.is_method);
        free.is_some_and(|free| {
            functions(task.source).iter().any(|same| same.offset == free.offset && same.is_method)
        })
    }

    /// Names can miss a use, so a paste that fails gets a second try with its unused pieces.
    fn build_draft(&self, task: Task, mut draft: Draft) -> Built<Program> {
        let first = self.build_pruned(task, &mut draft);
        if errors_in(&first.outcome).is_some()
            && draft.restore_unused()
            && let second @ Built { outcome: Ok(_), .. } = self.build_pruned(task, &mut draft)
        {
            return second;
        }
        first
    }

    /// Compiles again and again, each time without the spare pieces that had errors.
    fn build_pruned(&self, task: Task, draft: &mut Draft) -> Built<Program> {
        let mut failures = Vec::new();
        loop {
            let mut outcome = (self.compile)(task, draft);
            if let Ok(program) = &mut outcome {
                program.notes.splice(0..0, draft.notes());
            }
            let Some(errors) = errors_in(&outcome).cloned() else {
                return built(draft, outcome);
            };
            if let Some(error) = name_is_taken(task.source, self.language) {
                return built(draft, Err(error.into()));
            }
            if !draft.drop_faulty(&errors.lines().collect::<Vec<_>>()) {
                let errors = solutions_errors(errors, failures, draft);
                return built(draft, Err(errors.into()));
            }
            failures.push(errors);
        }
    }
}

/// The errors of a build that is worth another try.
pub fn errors_in(outcome: &Result<Program, BuildError>) -> Option<&CompileErrors> {
    match outcome {
        Err(BuildError::CompileError(errors)) if !errors.is_out_of_time => Some(errors),
        _ => None,
    }
}

/// The errors to report. If the solution needs a piece that was dropped, the last ones only say
/// that it is gone, and the real ones are those for which it went.
fn solutions_errors(
    last: CompileErrors,
    earlier: Vec<CompileErrors>,
    draft: &mut Draft,
) -> CompileErrors {
    if !pruning::restore(&mut draft.pieces) {
        return last;
    }
    for mut errors in earlier {
        errors.list.retain(|error| error.line.is_none_or(|line| draft.keeps_line(line)));
        if errors.lines().next().is_some() {
            return errors;
        }
    }
    last
}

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
fn name_is_taken(source: &Source, language: &Language) -> Option<CompileErrors> {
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

pub fn built(draft: &Draft, outcome: Result<Program, BuildError>) -> Built<Program> {
    Built { shown: draft.shown(), numbered: draft.numbered(), outcome }
}

/// The paste that a language drafts before any compiler is asked, and its notes.
#[cfg(test)]
pub fn drafted(text: &str, draft: fn(Task) -> Draft) -> (String, String) {
    let mut source = Source { text: text.to_owned(), ..Source::default() };
    source.marked = source.marked_parts().pop();
    let problem = &crate::catalogue::PROBLEMS[0];
    let draft = draft(Task { source: &source, problem, site: problem.site() });
    (draft.shown(), crate::text::joined(draft.notes(), " "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::LANGUAGES;

    #[test]
    fn only_an_error_about_the_arguments_is_called_another_signature() {
        let problem = &crate::catalogue::PROBLEMS[0];
        let task = Task { source: &Source::default(), problem, site: problem.site() };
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
