//! The paste of a C++ file: it has no `main`, and has a `Solution` with the site's function.

use std::fs;

use super::{preprocessor, starter};
use crate::note::Note;
use crate::paste::draft::{Draft, Role};
use crate::paste::scaffolding;
use crate::problem::Problem;
use crate::program::Task;
use crate::source::declarations::{self, Declaration};
use crate::source::file::Source;
use crate::source::pruning::{Fate, Piece};
use crate::source::target::Target;
use crate::source::tokens::tokenize;
use crate::source::{classes, lexicon};

pub fn draft(Task { source, problem, .. }: Task) -> Draft {
    let (text, spelling) = (&source.text, problem.function_in_camel_case());
    let mut outline = classes::outline(text, &lexicon::CPP, problem);
    let target = outline.target(source, &spelling, "::");
    let tokens = tokenize(text, &lexicon::CPP);
    let function = target.as_ref().map(|target| target.function.clone()).unwrap_or_default();
    let declarations = declarations::parse(text, &tokens.list);
    let pieces = scaffolding::pieces(source, &declarations, &function, &|declaration, piece| {
        let is_global =
            declarations.binary_search_by_key(&piece.bytes.start, |one| one.bytes().start).is_ok();
        // A broken file is otherwise left whole, so that the compiler blames what the user wrote.
        if !tokens.is_complete {
            (piece.detail, piece.is_scaffolding) = (Role::Solution, false);
        }
        amend(source, declaration, is_global, piece);
    });
    let mut draft = Draft::new(text, pieces);
    if let Some(bytes) =
        starter::choice_of_headers(text).filter(|bytes| source.is_unmarked(bytes.start))
    {
        draft.mends.cut(bytes);
    }
    let macros = preprocessor::lasting_macros(text, &spelling);
    if let Some(target) = target {
        // A brace that is not closed hides its class.
        if tokens.is_complete || !tokens.has(&["class", "Solution"]) {
            connect(&target, problem, macros.iter().any(|name| name == "int"), &mut draft);
        }
        draft.notes.extend(target.choice);
        draft.has_function = true;
    }
    if !macros.is_empty() {
        draft.ending.insert_str(0, &format!("\n\n#undef {}", macros.join("\n#undef ")));
    }
    draft
}

fn amend(source: &Source, declaration: &Declaration, is_global: bool, piece: &mut Piece<Role>) {
    let text = &source.text[piece.bytes.clone()];
    let is_main = is_global && declaration.members.is_empty() && scaffolding::has_main(declaration);
    if is_main || (piece.is_unmarked && starter::is_implied(text)) {
        piece.fate = Fate::Cut;
    } else if let Some(header) = local_header(text) {
        // A repository's own header seldom gives a solution more than the headers of std.
        match source.beside(header).and_then(|path| fs::read(path).ok()) {
            Some(bytes) => (piece.names, piece.fate) = (names_in(&bytes), Fate::Spare),
            None => piece.fate = Fate::Cut,
        }
        piece.detail = Role::Definition;
    } else if is_not_on_a_site(text) {
        (piece.names, piece.fate, piece.detail) = (Vec::new(), Fate::Spare, Role::Definition);
    }
}

fn names_in(header: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(header);
    let tokens = tokenize(&text, &lexicon::CPP).list;
    let mut declarations = declarations::parse(&text, &tokens);
    declarations
        .retain(|one| !matches!(one.words()[..], ["#", "include", ..] | [_, "namespace", ..]));
    declarations.iter().flat_map(scaffolding::names).collect()
}

/// The header in a line like `#include "utils.h"`. Those of std have no extension, or are implied.
fn local_header(line: &str) -> Option<&str> {
    let included = line.strip_prefix('#')?.trim_start().strip_prefix("include")?.trim_start();
    let header = included.strip_prefix('"')?.split('"').next()?;
    (header.contains('.') && header != "bits/stdc++.h").then_some(header)
}

/// Whether the line is like `#include <gtest/gtest.h>`, which may work here.
fn is_not_on_a_site(line: &str) -> bool {
    let signs = ["test", "gmock", "catch", "benchmark", "conio.h", "windows.h"];
    line.starts_with("#include") && signs.iter().any(|sign| line.to_lowercase().contains(sign))
}

/// A note on each local header that the paste needs, and on each that is missing. Under an `#if`,
/// as in `#ifdef LOCAL`, a missing one is usually meant to be.
pub fn header_notes(draft: &Draft, source: &Source) -> Vec<Note> {
    let mut notes = Vec::new();
    for piece @ &Piece { line, .. } in &draft.pieces {
        let text = &source.text[piece.bytes.clone()];
        if local_header(text).is_none() && !is_not_on_a_site(text) {
            continue;
        }
        let is_conditional =
            preprocessor::ends_under_a_condition(&source.text[..piece.bytes.start]);
        if piece.is_kept() {
            let exception = if is_conditional {
                ". It does no harm if the `#if` around it is false there"
            } else {
                ""
            };
            let reason = format!("the site does not have that header{exception}");
            notes.push(Note::MayBeRefused { line, reason });
        } else if let Some(header) = local_header(text)
            && piece.fate == Fate::Cut
            && !is_conditional
        {
            let cause = Some(format!("the local header \"{header}\" is missing"));
            notes.extend(Note::on_left_out(&source.text, [piece.bytes.clone()], cause));
        }
    }
    notes
}

/// Lets the site call the function, if it cannot yet.
fn connect(target: &Target, problem: &Problem, is_int_a_macro: bool, draft: &mut Draft) {
    let Target { function, solution_end, .. } = target;
    let (scope, name) = (function.scopes.join("::"), &function.name);
    let callee = if function.is_on_solution() {
        name.clone()
    } else if function.is_method {
        // Its members may be too large for the stack.
        format!("std::make_unique<::{scope}>()->{name}")
    } else {
        format!("{scope}::{name}")
    };
    if callee == problem.function_in_camel_case() {
        return;
    }
    let call = format!("{callee}({})", problem.parameter_list("$"));
    draft.ending = match *solution_end {
        None => format!("\n\n{}", starter::class_returning(problem, &call)),
        // The body comes last, where all that it may call is declared.
        Some(end) => {
            let mut declaration = format!("\npublic:\n    {};\n", starter::signature(problem, ""));
            if is_int_a_macro {
                declaration = declaration.replace("int>", "signed>").replace(" int ", " signed ");
            }
            draft.mends.insert(end, &declaration);
            let signature = starter::signature(problem, "Solution::");
            format!("\n\n{signature} {{\n    return {call};\n}}")
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::builder::drafted;

    const CLASS: &str = "class Solution { public: int slidingPuzzle(Grid& b) { return help(); } };";

    #[test]
    fn main_goes_with_what_only_it_needs() {
        for (kept, tests) in [
            (CLASS.to_owned(), "void show(int) {}\nint main() try { show(1); } catch (...) {}"),
            (format!("int help() {{}}\n{CLASS}"), "int main() { help(); }"),
            (format!("struct Fill {{ Fill() {{}} }} fill;\n{CLASS}"), "int main() { Fill(); }"),
            (format!("namespace p773 {{ {CLASS} }}\nusing namespace p773;"), ""),
            (format!("#if 0\n{CLASS}\n#endif\n{CLASS}"), "int main() {}"),
        ] {
            assert_eq!(drafted(&format!("{kept}\n{tests}"), draft), (kept, String::new()));
        }
    }

    #[test]
    fn a_macro_that_may_change_a_driver_is_ended_wherever_it_is() {
        let inside = CLASS.replace("{ return", "{\n#  define endl '\\n'\nreturn");
        for (source, ending) in [
            (format!("#define int long long\n#define N 6\n{CLASS}"), "\n\n#undef int\n#undef N"),
            (
                format!("{CLASS}\n#ifndef LOCAL\n#define cout if (0) cout\n#endif"),
                "\n\n#undef cout",
            ),
            (format!("#define int long\n{CLASS}\n#ifdef A\n#undef int\n#endif"), "\n\n#undef int"),
            (
                format!(
                    "#ifdef _MSC_VER\n#define and &&\n#define __has_include(x) 0\n#endif\n{CLASS}"
                ),
                "",
            ),
            (
                format!("#define \\\n  int long\n#define en\\\ndl 0\n{CLASS}"),
                "\n\n#undef int\n#undef endl",
            ),
            (format!("#define NAME(define) \\\n#define s\n{CLASS}"), ""),
            (inside, "\n\n#undef endl"),
            (format!("#define int long\n{CLASS}\n#undef int"), ""),
            (format!("#define MAX_STATES 720\n// #define int long\n{CLASS}"), ""),
        ] {
            assert_eq!(drafted(&source, draft).0, source + ending);
        }
    }

    #[test]
    fn a_missing_header_gets_no_note_under_a_condition() {
        let problem = &crate::catalogue::PROBLEMS[0];
        for (before, after, count) in [
            ("#ifdef LOCAL", "#endif", 0),
            ("#if __has_include(\"debug.h\")", "#endif", 0),
            ("#ifndef A\n#if B > 1\n#endif\n#else", "#endif", 0),
            ("#ifdef LOCAL\n#endif // LOCAL", "", 1),
            ("// #if", "", 1),
        ] {
            let text = format!("{before}\n#include \"debug.h\"\n{after}\n{CLASS}");
            let source = Source { text, ..Source::default() };
            let draft = draft(Task::new(&source, problem, problem.site()));
            assert_eq!(header_notes(&draft, &source).len(), count, "{before}");
        }
    }

    #[test]
    fn the_note_on_a_header_that_stays_under_a_condition_is_true_either_way() {
        let problem = &crate::catalogue::PROBLEMS[0];
        let text = format!("#ifdef _WIN32\n#include <windows.h>\n#endif\n{CLASS}");
        let source = Source { text, ..Source::default() };
        let mut draft = draft(Task::new(&source, problem, problem.site()));
        draft.restore_unused();
        let [note] = &header_notes(&draft, &source)[..] else { panic!("not one note") };
        assert!(note.to_string().ends_with("if the `#if` around it is false there."), "{note}");
    }

    #[test]
    fn outside_the_markers_only_what_is_mentioned_stays() {
        let marked = format!("int help() {{}}\n// @lc code=start\n{CLASS}\n// @lc code=end");
        assert_eq!(drafted(&format!("{marked}\nint other() {{}}"), draft).0, marked);
    }
}
