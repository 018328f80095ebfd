//! Compiles a C++ or Java file's paste, and changes the paste on the compiler's evidence.

use super::misfit::name_is_taken;
use crate::paste::draft::{Draft, Role};
use crate::program::{BuildError, Built, CompileErrors, Language, Program, Task};
use crate::source::file::Source;
use crate::source::lexicon::Lexicon;
use crate::source::pruning::Piece;
use crate::source::tokens::tokenize;
use crate::source::{classes, pruning};

/// How a language gets from a file to a program.
pub struct Builder<'a> {
    pub language: &'a Language,
    pub draft: fn(Task) -> Draft,
    /// Where it succeeds, it may add to the draft what the compiler has shown it to need.
    pub compile: &'a dyn Fn(Task, &mut Draft) -> Result<Program, BuildError>,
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
        if errors_in(&first.outcome).is_none() {
            return first;
        }
        let is_unclosed =
            |source: &Source| !tokenize(&source.text, self.language.lexicon).is_complete;
        let reaches_outside = |piece: &Piece<Role>| {
            piece.is_unmarked
                || (!piece.bytes.is_empty() && task.source.is_unmarked(piece.bytes.end - 1))
        };
        let may_need_more = match is_unclosed(source) {
            // If the whole file is closed, a marker has cut through something.
            true => !is_unclosed(task.source),
            false => whole.pieces.iter().any(|piece| piece.may_serve() && reaches_outside(piece)),
        };
        if may_need_more { self.build_draft(task, whole) } else { first }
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
        let (mut failures, lexicon) = (Vec::new(), self.language.lexicon);
        loop {
            let mut outcome = (self.compile)(task, draft);
            if let Ok(program) = &mut outcome {
                program.notes.splice(0..0, draft.notes());
            }
            let Some(errors) = errors_in(&outcome).cloned() else {
                return built(draft, lexicon, outcome);
            };
            if let Some(error) = name_is_taken(task.source, self.language) {
                return built(draft, lexicon, Err(error.into()));
            }
            if !draft.drop_faulty(&errors.lines().collect::<Vec<_>>()) {
                let errors = solutions_errors(errors, failures, draft);
                return built(draft, lexicon, Err(errors.into()));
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

pub fn built(
    draft: &Draft,
    lexicon: &Lexicon,
    outcome: Result<Program, BuildError>,
) -> Built<Program> {
    Built { shown: draft.shown(lexicon), numbered: draft.numbered(), outcome }
}

/// The paste that a language drafts before any compiler is asked, and its notes.
#[cfg(test)]
pub fn drafted(text: &str, draft: fn(Task) -> Draft) -> (String, String) {
    let mut source = Source { text: text.to_owned(), ..Source::default() };
    let pairs = crate::source::markers::pairs(text, &crate::source::lexicon::CPP);
    source.marked = pairs.into_iter().map(|pair| pair.bytes).collect();
    let problem = &crate::catalogue::PROBLEMS[0];
    let draft = draft(Task::new(&source, problem, problem.site()));
    (draft.shown(&crate::source::lexicon::CPP), crate::text::joined(draft.notes(), " "))
}
