//! Cuts C++ or Java into its declarations, without parsing any function's body.

use std::ops::Range;

use super::tokens::Token;

/// Scopes deeper than this are not looked into.
const MAX_DEPTH: usize = 32;

pub struct Declaration<'a> {
    pub tokens: &'a [Token<'a>],
    /// The tokens up to its body or its end, with each pair of brackets reduced to the opening one.
    pub header: Vec<&'a Token<'a>>,
    /// Those of a class or a namespace.
    pub members: Vec<Declaration<'a>>,
}

/// What a class or a namespace is called, and the words after that, among which are its bases.
pub struct Scope {
    pub name: Option<String>,
    pub is_class: bool,
    pub bases: Vec<String>,
}

impl<'a> Declaration<'a> {
    pub fn words(&self) -> Vec<&'a str> {
        self.header.iter().map(|token| token.text).collect()
    }

    pub fn bytes(&self) -> Range<usize> {
        self.tokens[0].offset..self.tokens[self.tokens.len() - 1].end()
    }

    pub fn scope(&self) -> Option<Scope> {
        let words = self.words();
        let at = words
            .iter()
            .rposition(|word| matches!(*word, "class" | "struct" | "interface" | "namespace"))?;
        let (&"{", rest) = words[at + 1..].split_last()? else { return None };
        if rest.contains(&"(") || rest.contains(&"=") {
            return None;
        }
        let is_class = words[at] != "namespace";
        // A namespace's name may be several words, as `a::b` is.
        let (name, bases) = rest.split_at(if is_class { rest.len().min(1) } else { rest.len() });
        let bases = bases.iter().map(|&base| base.to_owned()).collect();
        let is_named = !name.is_empty() && words[0] != "inline";
        Some(Scope { name: is_named.then(|| name.concat()), is_class, bases })
    }

    /// What it declares: the last word before its parameters, its value or its end.
    pub fn name(&self) -> String {
        if let Some(scope) = self.scope() {
            return scope.name.unwrap_or_default();
        }
        let (mut name, mut before) = ("", "");
        for word in self.words() {
            match word {
                _ if before == "define" => return word.to_owned(),
                "(" | "=" | "{" | ";" if !name.is_empty() => break,
                // The brackets of `@Test(timeout = 5)` are not the method's.
                _ if before == "@" => name = "",
                _ if word.starts_with(|c: char| c.is_alphabetic() || c == '_') => name = word,
                _ => {}
            }
            before = word;
        }
        name.to_owned()
    }
}

pub fn parse<'a>(source: &str, tokens: &'a [Token<'a>]) -> Vec<Declaration<'a>> {
    parse_within(source, tokens, 0..tokens.len(), 0)
}

fn parse_within<'a>(
    source: &str,
    tokens: &'a [Token<'a>],
    range: Range<usize>,
    depth: usize,
) -> Vec<Declaration<'a>> {
    let (mut declarations, mut start) = (Vec::new(), range.start);
    while start < range.end {
        let siblings = siblings(source, &tokens[..range.end], start);
        let end = tokens[siblings[siblings.len() - 1]].next_sibling.min(range.end);
        let body = siblings.iter().position(|&index| tokens[index].text == "{");
        let header = siblings[..body.map_or(siblings.len(), |body| body + 1)]
            .iter()
            .map(|&index| &tokens[index])
            .collect();
        let mut declaration =
            Declaration { tokens: &tokens[start..end], header, members: Vec::new() };
        if let Some(body) = body
            && depth < MAX_DEPTH
            && declaration.scope().is_some()
        {
            let inside = siblings[body] + 1..tokens[siblings[body]].next_sibling - 1;
            declaration.members = parse_within(source, tokens, inside, depth + 1);
        }
        declarations.push(declaration);
        start = end;
    }
    declarations
}

/// The indices of the outermost tokens of the declaration that starts here. There is at least one.
fn siblings(source: &str, tokens: &[Token], start: usize) -> Vec<usize> {
    let (mut siblings, mut has_value) = (Vec::new(), false);
    let mut at = start;
    while let Some(token) = tokens.get(at) {
        siblings.push(at);
        at = token.next_sibling;
        let next = tokens.get(at);
        let is_last = match (tokens[start].text, token.text) {
            // A directive such as `#include <map>` ends with its line.
            ("#", last) => {
                last != "\\"
                    && next
                        .is_none_or(|next| source[tokens[at - 1].end()..next.offset].contains('\n'))
            }
            ("public" | "private" | "protected", ":") => siblings.len() == 2,
            (_, "{") => !has_value && !goes_on(&tokens[at.min(tokens.len())..]),
            (_, last) => last == ";" || next.is_some_and(|next| next.text == "#"),
        };
        if is_last {
            break;
        }
        // The braces of `int table[] = {1, 2};` are not its end, but those of `operator==` are.
        if token.text == "=" && !has_value {
            has_value = !siblings
                .iter()
                .any(|&index| matches!(tokens[index].text, "operator" | "template"));
        }
    }
    siblings
}

/// Whether a declaration goes on with these tokens after its braces, as `struct Grid {} goal;`,
/// `Grid() : rows{2}, columns{3} {}` and `int main() try {} catch (...) {}` do.
fn goes_on(rest: &[Token]) -> bool {
    let words: Vec<_> = rest.iter().take(2).map(|token| token.text).collect();
    matches!(words[..], [";" | "," | "{" | "catch", ..] | [_, ";"])
}
