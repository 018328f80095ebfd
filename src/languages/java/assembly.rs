//! Joins a Java paste to the site's imports and to a class that calls `Solution`, and compiles that.

use super::starter::IMPLIED;
use super::{jdk, lintcode};
use crate::languages::misfit;
use crate::paste::additions::Additions;
use crate::paste::draft::Draft;
use crate::problem::Problem;
use crate::problem::site::Site;
use crate::process::temp_dir::TempDir;
use crate::program::{
    BuildError, CompileErrors, Diagnostic, Fault, Language, MemoryLimit, Program, Task,
};
use crate::source::lexicon;
use crate::source::tokens::tokenize;
use crate::text::{blank, joined};

/// The virtual machine does not start with less.
const LEAST_HEAP_MIB: u64 = 8;

pub fn compile(task: Task, draft: &mut Draft, language: &Language) -> Result<Program, BuildError> {
    let (folder, mut text) = (TempDir::new()?, draft.numbered());
    let last_line = text.lines().count();
    // Whatever must come first shares one line, before the file's first.
    let name = take_package(&mut text);
    let package = name.as_ref().map(|name| format!("package {name};")).unwrap_or_default();
    let imports = IMPLIED.replace('\n', " ");
    let text = format!("{package} {imports} {}\n{text}{}", draft.opening.trim(), draft.ending);
    let call = format!("{package}{}", call(task.problem, last_line));

    let is_for_lintcode = task.site == Site::LintCode;
    let jdk::Compiled { mut command, loaded } =
        jdk::compile(&text, &call, &folder, is_for_lintcode, |errors| {
            let additions = draft.additions();
            let (mut users, ours): (Vec<_>, Vec<_>) =
                errors.into_iter().partition(|error| is_users(error, &additions, last_line));
            for error in &mut users {
                error.text = additions.hidden_in(&error.text);
            }
            match users.is_empty() {
                true => misfit::failed_call(task, language, draft, headline(&ours[0])),
                false => with_note_on_neighbour(users, task),
            }
        })?;
    if is_for_lintcode {
        lintcode::add_imports(draft, &loaded);
    }
    command.arg(joined(name.as_deref().into_iter().chain(["__Call__"]), "."));
    Ok(Program {
        folder,
        command,
        remedy: language.remedy,
        memory_limit: MemoryLimit::Argument(|mib| format!("-Xmx{}m", mib.max(LEAST_HEAP_MIB))),
        cause_of_death: |_, words| words.contains("OutOfMemoryError").then_some(Fault::OutOfMemory),
        with_advice: |words| words,
        runtime_words: &[],
        notes: Vec::new(),
        warnings: Vec::new(),
    })
}

/// A method of ours may share a line with the user's closing brace, so the caret's column decides.
fn is_users(error: &Diagnostic, additions: &Additions, last_line: usize) -> bool {
    let column = error.text.lines().nth(2).map_or(0, str::len);
    error.line.is_some_and(|line| line <= last_line && !additions.has_method_at(line, column))
}

/// The error's first line, without its place.
fn headline(error: &Diagnostic) -> &str {
    let first = error.text.lines().next().unwrap_or_default();
    first.split_once(": ").unwrap_or_default().1
}

fn with_note_on_neighbour(mut errors: Vec<Diagnostic>, task: Task) -> CompileErrors {
    let lines = errors.iter().flat_map(|error| error.text.lines());
    let missing = lines.filter(|line| line.contains("symbol:") || line.ends_with("does not exist"));
    let note = task.source.note_on_neighbour(&joined(missing, " "), "java");
    errors.extend(note.map(|note| Diagnostic { line: None, text: format!("Note: {note}") }));
    CompileErrors::on_lines(errors)
}

/// Takes the `package` line out of the text, in the rare paste that keeps it, and returns its name.
fn take_package(text: &mut String) -> Option<String> {
    let tokens = tokenize(text, &lexicon::JAVA).list;
    let keyword = tokens.first().filter(|first| first.text == "package")?;
    let end = tokens.iter().position(|token| token.text == ";")?;
    let name = joined(tokens[1..end].iter().map(|token| token.text), "");
    let bytes = keyword.offset..tokens[end].end();
    blank(text, bytes);
    Some(name)
}

/// The class that hands `Solution` to the driver, which cannot name it from its own package.
fn call(problem: &Problem, last_line: usize) -> String {
    let function = problem.function_in_camel_case();
    let arguments = ["boards[0]", "boards[1]"][..problem.parameters.len()].join(", ");
    format!(
        "class __Call__ {{ public static void main(java.lang.String[] words) throws java.lang.Exception {{
            __judge__.Driver.run({last_line}, boards -> new Solution().{function}({arguments}));
        }} }}"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_is_read_however_it_is_spaced() {
        for line in ["package a.b;", "package\ta.b;", "package /* mine */ a\n.b ;"] {
            let mut text = format!("{line} class A {{}}");
            assert_eq!(take_package(&mut text).as_deref(), Some("a.b"));
            assert_eq!(text.trim(), "class A {}");
        }
    }
}
