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

/// Whether the compiler passes over whatever follows this start of a file, as after `#ifdef LOCAL`.
pub fn is_passed_over_after(start: &str) -> bool {
    let text = with_lines_joined(start);
    // For each open `#if`: whether its branch is taken, if that is known.
    let (mut branches, mut defined) = (Vec::new(), vec!["ONLINE_JUDGE"]);
    for line in lines_of_code(&text) {
        match line[..] {
            ["#", "ifdef", name] => branches.push(truth_of(&["defined", name], &defined)),
            ["#", "ifndef", name] => branches.push(truth_of(&["!", "defined", name], &defined)),
            ["#", "if", ref condition @ ..] => branches.push(truth_of(condition, &defined)),
            ["#", "else"] => {
                let before = branches.pop().flatten();
                branches.push(before.map(|is_taken: bool| !is_taken));
            }
            ["#", "elif", ..] => {
                branches.pop();
                branches.push(None);
            }
            ["#", "endif"] => drop(branches.pop()),
            ["#", "define", name, ..] if !branches.contains(&Some(false)) => defined.push(name),
            _ => {}
        }
    }
    branches.contains(&Some(false))
}

/// Whether the condition of an `#if` holds, if that is known.
fn truth_of(condition: &[&str], defined: &[&str]) -> Option<bool> {
    // One true side decides an `||`, and one false side decides an `&&`.
    for (operator, deciding) in [("|", true), ("&", false)] {
        if let Some(at) = condition.windows(2).position(|pair| pair == [operator; 2]) {
            let (left, right) = (&condition[..at], &condition[at + 2..]);
            let count = |bracket| left.iter().filter(|&&word| word == bracket).count();
            if count("(") != count(")") {
                return None;
            }
            let (left, right) = (truth_of(left, defined), truth_of(right, defined));
            return if [left, right].contains(&Some(deciding)) {
                Some(deciding)
            } else {
                left.and(right)
            };
        }
    }
    let is_defined = |name: &str| (!name.starts_with("__")).then(|| defined.contains(&name));
    match *condition {
        ["defined", name] | ["defined", "(", name, ")"] => is_defined(name),
        ["!", ref rest @ ..] => truth_of(rest, defined).map(|is_so| !is_so),
        // A name that is defined may still stand for 0.
        [name] if can_be_undefined(name) && name != "true" => {
            is_defined(name).filter(|&is_so| !is_so)
        }
        _ => None,
    }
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

#[cfg(test)]
#[test]
fn code_for_the_users_own_machine_is_passed_over() {
    for (start, is_passed_over) in [
        ("#ifdef LOCAL", true),
        ("#if defined(LOCAL) // mine", true),
        ("#if DEBUG", true),
        ("#if defined(LOCAL) && __cplusplus > 1", true),
        ("#if defined(LOCAL) || !defined ONLINE_JUDGE", true),
        ("#if defined(LOCAL) || defined(__GNUC__)", false),
        ("#if !(defined(LOCAL) && DEBUG)", false),
        ("#ifndef ONLINE_JUDGE", true),
        ("#ifdef ONLINE_JUDGE\n#else", true),
        ("#ifdef LOCAL\n#if 1\n#endif", true),
        ("#ifdef LOCAL\n#else", false),
        ("#ifdef LOCAL\n#endif", false),
        ("#define LOCAL\n#ifdef LOCAL", false),
        ("#ifndef MINE_H\n#define MINE_H", false),
        ("#ifdef __GNUC__", false),
    ] {
        assert_eq!(is_passed_over_after(start), is_passed_over, "{start}");
    }
}
