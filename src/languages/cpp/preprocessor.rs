//! What a C++ file's directives do, as far as its paste must know.

use crate::source::lexicon;
use crate::source::target::SOLUTION;
use crate::source::tokens::tokenize;

/// C++ takes these for operators, so no `#undef` can have one. A file may still define one for
/// another compiler, under an `#ifdef`.
const OPERATORS: [&str; 11] =
    ["and", "and_eq", "bitand", "bitor", "compl", "not", "not_eq", "or", "or_eq", "xor", "xor_eq"];

/// The macros that would go on to change the site's driver, as `#define int long long` does.
/// A driver has no word like `MAX_STATES`, but it may need a macro that renames our two names.
pub fn lasting_macros(text: &str, function: &str) -> Vec<String> {
    let text = with_lines_joined(text);
    let lines = lines_of_code(&text);
    let mut names = Vec::new();
    for line in &lines {
        let ["#", "define", name, ..] = line[..] else { continue };
        let may_be_drivers = name.len() == 1 || name.contains(char::is_lowercase);
        let is_ours = name == function || name == SOLUTION;
        if may_be_drivers && can_be_undefined(name) && !is_ours && !names.contains(&name) {
            names.push(name);
        }
    }
    // An `#undef` anywhere but at the end may be under an `#if`, or in a `main` that is cut.
    for line in lines.iter().rev() {
        let ["#", "undef", ended] = line[..] else { break };
        names.retain(|&name| name != ended);
    }
    names.into_iter().map(String::from).collect()
}

/// A name such as `__has_include` is the compiler's own.
fn can_be_undefined(name: &str) -> bool {
    name.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && !name.starts_with("__")
        && !OPERATORS.contains(&name)
        && name != "defined"
}

/// Whether this start of a file leaves an `#if` open. The compiler may not read what follows.
pub fn ends_under_a_condition(start: &str) -> bool {
    let mut depth = 0;
    for line in lines_of_code(&with_lines_joined(start)) {
        match line[..] {
            ["#", "if" | "ifdef" | "ifndef", ..] => depth += 1,
            ["#", "endif", ..] => depth -= 1,
            _ => {}
        }
    }
    depth > 0
}

/// A backslash at the end of a line joins the next one to it.
fn with_lines_joined(text: &str) -> String {
    let mut joined = String::new();
    for line in text.split_inclusive('\n') {
        joined += line.trim_end().strip_suffix('\\').unwrap_or(line);
    }
    joined
}

/// The tokens of each line that has any.
fn lines_of_code(text: &str) -> Vec<Vec<&str>> {
    let tokens = tokenize(text, &lexicon::CPP).list;
    let lines = tokens.chunk_by(|one, next| !text[one.end()..next.offset].contains('\n'));
    lines.map(|line| line.iter().map(|token| token.text).collect()).collect()
}
