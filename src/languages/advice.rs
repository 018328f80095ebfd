//! Adds to a compiler's errors what the compiler cannot know about a saved file.

use crate::languages;
use crate::note::HOW_TO_CHOOSE;
use crate::program::{CompileErrors, Diagnostic, Language};
use crate::source::file::Source;
use crate::source::prose;

/// Prose gives an error on nearly every line, and the first few are enough to see that.
const ERRORS_IN_PROSE: usize = 3;
/// What the compilers say of a second class `Solution`.
const SECOND_CLASS: [&str; 4] = [
    "duplicate class: Solution\n",
    "redefinition of 'Solution'",
    "redefinition of 'class Solution'",
    "redefinition of 'struct Solution'",
];
/// What they say of a second function of one name.
const SECOND_FUNCTION: [&str; 6] = [
    ") is already defined",
    "redefinition of",
    "cannot be overloaded",
    "cannot be redeclared",
    "duplicate definitions",
    "is defined multiple times",
];

/// `function` is the name of the problem's function in this language.
pub fn added_to(
    mut errors: CompileErrors,
    source: &Source,
    language: &Language,
    function: &str,
) -> CompileErrors {
    let name = &source.name;
    if let Some(line) = prose::first_line(&source.text, language.lexicon) {
        errors.list.truncate(ERRORS_IN_PROSE);
        errors.warnings.clear();
        return errors.ended(format!(
            "Line {line} reads like prose. If {name} is a saved page, keep only the code."
        ));
    }
    if errors.list.iter().any(|error| is_second_attempt(error, function)) {
        return errors.ended(format!("{name} seems to hold several attempts. {HOW_TO_CHOOSE}"));
    }
    match languages::of_text(&source.text) {
        Some(other) if other != language => errors.headed(format!(
            "{name} was taken for {}, but looks like {}; --language settles it.",
            language.name, other.name
        )),
        _ => errors,
    }
}

fn is_second_attempt(error: &Diagnostic, function: &str) -> bool {
    let headline = error.text.lines().next().unwrap_or_default();
    let says = |signs: &[&str]| signs.iter().any(|sign| format!("{headline}\n").contains(sign));
    says(&SECOND_CLASS) || (says(&SECOND_FUNCTION) && error.text.contains(function))
}
