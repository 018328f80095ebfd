//! Finds a problem's function in a language whose classes and functions have bodies in braces.

use std::ops::Range;

use super::lexicon::Lexicon;
use super::tokens::{Token, tokenize};
use crate::note::Note;
use crate::problem::Problem;
use crate::text::line_of;

/// Scopes deeper than this are not looked into.
const MAX_DEPTH: usize = 32;

#[derive(Debug, PartialEq)]
pub struct Definition {
    /// The namespaces and classes around it, outermost first.
    pub scopes: Vec<String>,
    pub is_method: bool,
    /// As the file spells it.
    pub name: String,
    line: usize,
}

/// The one to judge comes first: in a class `Solution`, else in any class, nearest the top level.
pub fn functions(source: &str, lexicon: &Lexicon, problem: &Problem) -> Vec<Definition> {
    let tokens = tokenize(source, lexicon).list;
    let names = [problem.function_in_camel_case(), problem.function.to_owned()];
    let mut found = Vec::new();
    let mut waiting: Vec<(Range<usize>, Vec<String>, bool)> =
        vec![(0..tokens.len(), Vec::new(), false)];
    while let Some((Range { start: mut at, end }, scopes, is_class)) = waiting.pop() {
        let mut statement: Vec<&Token> = Vec::new();
        while at < end {
            let token = &tokens[at];
            if let [.., before, name] = statement[..]
                && token.text == "("
                && names.iter().any(|wanted| wanted == name.text)
                && before.text.starts_with(char::is_alphabetic)
                && has_body_or_may_declare(&tokens[token.next_sibling..], is_class)
            {
                let (name, line) = (name.text.to_owned(), line_of(source, name.offset));
                found.push(Definition { scopes: scopes.clone(), is_method: is_class, name, line });
            }
            if token.text == "{"
                && scopes.len() < MAX_DEPTH
                && let Some((name, is_class)) = opened_scope(&statement)
            {
                let scopes = scopes.iter().cloned().chain(name).collect();
                let inside = at + 1..token.next_sibling - 1;
                waiting.push((inside, scopes, is_class));
            }
            statement.push(token);
            if matches!(token.text, "{" | ";") {
                statement.clear();
            }
            at = token.next_sibling;
        }
    }
    found.sort_by_key(|function| {
        let is_solution = function.scopes.last().is_some_and(|class| class == "Solution");
        (!is_solution, !function.is_method, function.scopes.len(), function.line)
    });
    found.dedup_by(|later, earlier| later.scopes == earlier.scopes);
    found
}

/// A method's body may stand outside its class.
fn has_body_or_may_declare(after_parameters: &[Token], is_class: bool) -> bool {
    let next = after_parameters.first().map_or("", |token| token.text);
    matches!(next, "{" | "const" | "noexcept" | "throws" | "-") || is_class
}

/// The name of the scope that a brace after these tokens opens, and whether it is a class.
fn opened_scope(statement: &[&Token]) -> Option<(Option<String>, bool)> {
    let words: Vec<_> = statement.iter().map(|token| token.text).collect();
    let at = words.iter().rposition(|word| matches!(*word, "class" | "struct" | "namespace"))?;
    let is_scope = !words[at..].contains(&"(") && !words[at..].contains(&"=");
    is_scope.then(|| (words.get(at + 1).map(|&name| name.to_owned()), words[at] != "namespace"))
}

/// Says which of several was judged. `separator` is the language's, as in `Solution.function`.
pub fn choice(functions: &[Definition], separator: &str) -> Option<Note> {
    let places = functions.iter().map(|function| {
        let scopes: String =
            function.scopes.iter().map(|scope| format!("{scope}{separator}")).collect();
        (scopes + &function.name, function.line)
    });
    Note::on_choice(places)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::PROBLEMS;
    use crate::source::lexicon;

    #[test]
    fn solution_comes_first_and_a_call_is_no_definition() {
        let source = "int slidingPuzzle(Grid& b) { return slidingPuzzle(b); }
            class Old { int sliding_puzzle(Grid b) { return 0; } };
            template <class T> int f(T t) { int slidingPuzzle(t); }
            namespace mine { struct Solution : Base { public: int slidingPuzzle(Grid& b); }; }
            int mine::Solution::slidingPuzzle(Grid& b) { return 0; }";
        assert_eq!(
            choice(&functions(source, &lexicon::CPP, &PROBLEMS[0]), "::").unwrap().to_string(),
            "`mine::Solution::slidingPuzzle` on line 4 was judged, \
             and not `Old::sliding_puzzle` on line 2, `slidingPuzzle` on line 1."
        );
    }
}
