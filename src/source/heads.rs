//! Tells a function that can solve a problem from a declaration or a test of the same name.

use std::iter;

use super::lexicon::Lexicon;
use super::tokens::{Token, tokenize};

/// A place where a function of the wanted name is declared or defined.
pub struct Head {
    /// It has a body, takes a board, and is not marked as a test.
    pub can_solve: bool,
    /// As C++'s `int Solution::slidingPuzzle(Grid& board) { ... }` is.
    pub is_outside_its_class: bool,
}

pub fn named(names: &[&str], text: &str, lexicon: &Lexicon) -> Vec<Head> {
    // Most files in a large folder have no such name, and reading their tokens is the slow part.
    if !names.iter().any(|name| text.contains(name)) {
        return Vec::new();
    }
    let tokens = tokenize(text, lexicon);
    let mut heads = Vec::new();
    for (at, token) in tokens.list.iter().enumerate() {
        let (before, after) = tokens.list.split_at(at);
        if !names.contains(&token.text) || !is_head(before, lexicon) {
            continue;
        }
        // Only Rust and Python have generic parameters between the name and the bracket.
        let open = after.iter().position(|token| token.text == "(");
        let Some(open) = open.filter(|&open| open == 1 || lexicon.function_keyword.is_some())
        else {
            continue;
        };
        // A bracket that is not closed hides the rest, and the verdict should show that.
        let can_solve = !tokens.is_complete || {
            let end = after[open].next_sibling;
            takes_a_board(&tokens.list[at + open + 1..end - 1])
                && has_body(&tokens.list, end, lexicon)
                && !is_marked_as_test_or_abstract(&text[..token.offset])
        };
        heads.push(Head { can_solve, is_outside_its_class: ends_with(before, ":") });
    }
    heads
}

fn ends_with(tokens: &[Token], text: &str) -> bool {
    tokens.last().is_some_and(|last| last.text == text)
}

/// Whether a name after these tokens is declared, and not called as in `solver.slidingPuzzle(b)`.
fn is_head(before: &[Token], lexicon: &Lexicon) -> bool {
    match (lexicon.function_keyword, before.last()) {
        (Some(keyword), _) => ends_with(before, keyword),
        (None, Some(last)) => last.text == ":" || last.text.starts_with(char::is_alphabetic),
        (None, None) => false,
    }
}

fn takes_a_board(parameters: &[Token]) -> bool {
    parameters.iter().any(|token| !matches!(token.text, "self" | "void" | "&"))
}

/// `start` is the index after the parameters. In Python, a body of `...` is none.
fn has_body(tokens: &[Token], start: usize, lexicon: &Lexicon) -> bool {
    let siblings = iter::successors(tokens.get(start), |token| tokens.get(token.next_sibling));
    let mut rest = siblings.map(|token| token.text);
    if lexicon.has_indented_blocks {
        return rest.skip_while(|&text| text != ":").nth(1) != Some(".");
    }
    rest.find(|&text| matches!(text, "{" | ";" | ")")) == Some("{")
}

/// As after `@ParameterizedTest`, `@pytest.mark.parametrize` or `@abstractmethod`. The text ends
/// at the function's name.
fn is_marked_as_test_or_abstract(text: &str) -> bool {
    let mut lines = text.lines().rev().map(str::trim);
    let own_line = lines.next();
    let annotations = own_line.into_iter().chain(lines.take_while(|line| line.starts_with('@')));
    let mut names = annotations
        .flat_map(|line| line.split('@').skip(1))
        .filter_map(|rest| rest.split(['(', ' ']).next());
    names.any(|name| {
        name.ends_with("Test") || name.starts_with("pytest") || name.ends_with("abstractmethod")
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::lexicon::{CPP, JAVA, PYTHON, RUST};

    #[test]
    fn only_a_body_that_takes_a_board_can_solve() {
        for (lexicon, text, can_solve) in [
            (CPP, "struct Solution { int solve(Grid& b); };", false),
            (CPP, "struct Base { virtual int solve(Grid& b) = 0; int other() {} };", false),
            (CPP, "void solve(void) { if (Solution::solve(b) == 1) {} }", false),
            (CPP, "auto Solution::solve(Grid& b) const -> int { return 0; }", true),
            (CPP, "struct Solution { int solve(Grid& b) { return 0; };", true),
            (JAVA, "interface Solver { int solve(int[][] b); }", false),
            (JAVA, "class Tests { @Test void solve() { } }", false),
            (JAVA, "@ParameterizedTest\n@MethodSource(\"all\")\nvoid solve(int[][] b) { }", false),
            (
                JAVA,
                "@Test void other() {}\nint a;\n@Override int solve(int[][] b) throws A, B { }",
                true,
            ),
            (PYTHON, "def solve(self):\n  assert Solution().solve(board)", false),
            (PYTHON, "@pytest.mark.parametrize('b', ALL)\ndef solve(b): assert b", false),
            (PYTHON, "@abc.abstractmethod\ndef solve(self, b): pass", false),
            (PYTHON, "def solve(self, b: Grid) -> int: ...", false),
            (PYTHON, "@cache\ndef solve(self, b: Grid) -> int: pass", true),
            (RUST, "trait Solver { fn solve(b: Grid) -> i32; }", false),
            (RUST, "#[test] fn solve() { if Solution::solve(b) == 1 {} }", false),
            (RUST, "fn solve<T>(b: T) -> i32 { 0 }", true),
        ] {
            let heads = named(&["solve"], text, &lexicon);
            assert!(!heads.is_empty(), "{text}");
            assert_eq!(heads.iter().any(|head| head.can_solve), can_solve, "{text}");
        }
    }
}
