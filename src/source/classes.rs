//! Finds a problem's function, and the classes around it, in C++ or Java.

use super::declarations::{self, Declaration, Scope};
use super::lexicon::Lexicon;
use super::target::{Class, Definition, Outline, SOLUTION};
use super::tokens::{Token, tokenize};
use crate::problem::Problem;

pub fn outline(source: &str, lexicon: &Lexicon, problem: &Problem) -> Outline {
    let tokens = tokenize(source, lexicon).list;
    let names = [problem.function_in_camel_case(), problem.function.to_owned()];
    let mut finder = Finder { names, outline: Outline::default() };
    finder.visit(&declarations::parse(source, &tokens), &[], false);
    finder.outline
}

/// The offset of each definition of the problem's function.
pub fn attempts(source: &str, lexicon: &Lexicon, problem: &Problem) -> Vec<usize> {
    outline(source, lexicon, problem).functions.iter().map(|function| function.offset).collect()
}

struct Finder {
    names: [String; 2],
    outline: Outline,
}

impl Finder {
    fn visit(&mut self, declarations: &[Declaration], scopes: &[String], is_method: bool) {
        let mut found = Vec::new();
        for declaration in declarations {
            let words = declaration.words();
            if let Some(Scope { name, is_class, bases }) = declaration.scope() {
                let scopes: Vec<_> = scopes.iter().cloned().chain(name).collect();
                self.visit(&declaration.members, &scopes, is_class);
                let brace = declaration.tokens.iter().rfind(|token| token.text == "}");
                let bytes = declaration.bytes().start..brace.map_or(0, |brace| brace.offset);
                let is_static = words.contains(&"static");
                self.outline.classes.push(Class { scopes, bases, bytes, is_static });
            } else if let Some((alias, class)) = self.alias_in(&words) {
                let (scopes, bases) = ([scopes, &[alias.into()]].concat(), class.scopes.clone());
                self.outline.classes.push(Class { scopes, bases, ..class.clone() });
            } else if let Some(name) = self.function_in(declaration, is_method)
                // Of several overloads, the compiler picks one.
                && !found.contains(&name.text)
            {
                found.push(name.text);
                self.outline.functions.push(Definition {
                    scopes: scopes.to_vec(),
                    is_method,
                    name: name.text.to_owned(),
                    offset: name.offset,
                    words: words.into_iter().map(String::from).collect(),
                });
            }
        }
    }

    /// The name that these words give to one of the file's classes, and that class.
    fn alias_in<'a>(&self, words: &[&'a str]) -> Option<(&'a str, &Class)> {
        let (alias, path) = match *words {
            ["using", "namespace", ref path @ .., ";"] => {
                (SOLUTION, path.concat() + "::" + SOLUTION)
            }
            ["using", alias, "=", .., class, ";"] | ["typedef", .., class, alias, ";"] => {
                (alias, class.to_owned())
            }
            ["using", .., class, ";"] => (class, class.to_owned()),
            _ => return None,
        };
        let mut classes = self.outline.classes.iter();
        Some((alias, classes.rfind(|class| class.scopes.join("::").ends_with(&path))?))
    }

    /// The name, if this declares the problem's function. A method's body may stand elsewhere.
    fn function_in<'a>(
        &self,
        declaration: &Declaration<'a>,
        is_method: bool,
    ) -> Option<&'a Token<'a>> {
        let has_body = declaration.header.last().is_some_and(|last| last.text == "{");
        let is_function = |three: &&[&Token]| {
            three[0].text.starts_with(char::is_alphabetic)
                && self.names.iter().any(|name| name == three[1].text)
                && three[2].text == "("
        };
        let three = declaration.header.windows(3).find(is_function)?;
        (has_body || is_method).then_some(three[1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::PROBLEMS;
    use crate::note::HOW_TO_CHOOSE;
    use crate::source::file::Source;
    use crate::source::lexicon;
    use crate::source::target::Target;

    fn target(source: &str) -> Target {
        let file = Source { text: source.to_owned(), ..Source::default() };
        outline(source, &lexicon::CPP, &PROBLEMS[0]).target(&file, "slidingPuzzle", "::").unwrap()
    }

    #[test]
    fn solution_comes_first_and_a_call_is_no_definition() {
        let source = "int slidingPuzzle(Grid& b) { return slidingPuzzle(b); }
            class Old { int sliding_puzzle(Grid b) { return 0; } };
            template <class T> int f(T t) { int slidingPuzzle(t); }
            namespace mine { struct Solution : Base { public: int slidingPuzzle(Grid& b); }; }
            int mine::Solution::slidingPuzzle(Grid& b) { return 0; }";
        assert_eq!(
            target(source).choice.unwrap().to_string(),
            format!(
                "`mine::Solution::slidingPuzzle` on line 4 was judged, \
             and not `Old::sliding_puzzle` on line 2, `slidingPuzzle` on line 1. {HOW_TO_CHOOSE}"
            )
        );
    }

    #[test]
    fn the_object_is_the_solution_that_inherits_the_function() {
        let classes = "struct Old { int slidingPuzzle(Grid b); }; struct Base { int slidingPuzzle(Grid b); };";
        for (rest, object) in [
            ("struct Middle : Base {}; class Solution final : public Middle {};", "Solution"),
            ("namespace a::b { using Solution = Base; }", "a::b::Solution"),
            ("typedef Base Solution;", "Solution"),
            ("struct Solution : Solution {};", "Old"),
        ] {
            assert_eq!(target(&format!("{classes} {rest}")).function.scopes.join("::"), object);
        }
    }
}
