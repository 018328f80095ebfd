//! Finds what a submission declares, and where, without parsing any function's body.

use std::ops::Range;

use super::tokens::{Token, tokenize};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// A block `impl Solution`, with the type as it is spelled there.
    Solution(String),
    /// A block `impl Trait for Solution`, as `Solution as Trait`.
    Trait(String),
    Free,
}

#[derive(Clone)]
pub struct Module {
    pub name: String,
    /// The offset of its closing brace.
    pub end: usize,
}

pub struct Function {
    pub name: String,
    pub owner: Owner,
    /// `None` at the top of the file.
    pub module: Option<Module>,
}

/// Items under `#[test]` or `#[cfg(..)]` are left out, as the compiler will most likely leave them.
#[derive(Default)]
pub struct Outline {
    /// Those nearer the top level first.
    pub functions: Vec<Function>,
    pub declares_solution: bool,
    /// It implements a trait named `Solution` from outside the file.
    pub has_parent_trait: bool,
    /// It imports from `crate` or `super` at its top level.
    pub has_outer_import: bool,
    pub has_inner_attribute: bool,
    /// The offsets just after each `crate` that means the file itself.
    pub own_crate_paths: Vec<usize>,
    pub odd_spaces: Vec<Range<usize>>,
    pub is_complete: bool,
    pub is_another_language: bool,
}

/// The tokens of a module's or an `impl`'s body.
struct Scope {
    tokens: Range<usize>,
    owner: Owner,
    module: Option<Module>,
}

impl Outline {
    pub fn of(source: &str) -> Self {
        let tokens = tokenize(source);
        let list = &tokens.list[..];
        let is_function =
            |three: &[Token]| three[0].text == "fn" && matches!(three[2].text, "(" | "<");
        let mut outline = Self {
            odd_spaces: tokens.odd_spaces,
            is_complete: tokens.is_complete,
            is_another_language: !list.is_empty()
                && !list.windows(3).any(is_function)
                && !list.iter().any(|token| token.text == "impl"),
            ..Self::default()
        };
        let mut scopes = vec![Scope { tokens: 0..list.len(), owner: Owner::Free, module: None }];
        let mut visited = 0;
        while let Some(scope) = scopes.get(visited) {
            let inner: Vec<_> = items(list, scope.tokens.clone())
                .filter_map(|item| outline.add_item(list, &item, scope))
                .collect();
            scopes.extend(inner);
            visited += 1;
        }
        outline
    }

    /// Returns the item's body if that may hold the wanted function.
    fn add_item(&mut self, list: &[Token], item: &Item, scope: &Scope) -> Option<Scope> {
        let is_top_level = scope.module.is_none();
        self.has_inner_attribute |= item.has_inner_attribute && is_top_level;
        if item.is_conditional {
            return None;
        }
        let header = &item.header[..];
        let after = |keyword| header.iter().skip_while(|&&word| word != keyword).nth(1).copied();
        self.declares_solution |= ["struct", "enum", "type"].map(after).contains(&Some("Solution"));
        let is_outer_import = is_top_level && matches!(after("use"), Some("crate" | "super"));
        self.has_outer_import |= is_outer_import;

        let inner = |owner, module| Some(Scope { tokens: item.body.clone()?, owner, module });
        if let Some(name) = after("mod") {
            let end = list[item.body.clone()?.end].offset;
            return inner(Owner::Free, Some(Module { name: name.to_owned(), end }));
        }
        if let ["impl", path @ ..] = header
            && path.last() == Some(&"Solution")
        {
            let owner = match path.iter().position(|&word| word == "for") {
                None => Owner::Solution(path.concat()),
                Some(at) => {
                    let (name, target) = (path[..at].concat(), path[at + 1..].concat());
                    self.has_parent_trait |=
                        is_top_level && matches!(&name[..], "super::Solution" | "crate::Solution");
                    Owner::Trait(format!("{target} as {name}"))
                }
            };
            return inner(owner, scope.module.clone());
        }
        if let Some(name) = after("fn") {
            let (owner, module) = (scope.owner.clone(), scope.module.clone());
            self.functions.push(Function { name: name.to_owned(), owner, module });
        }
        // At the top level, these imports ask for the `Solution` of a repository around the file.
        let asks_outside = |next| is_outer_import && matches!(next, "*" | "{" | "Solution");
        let paths = list[item.tokens.clone()].windows(4).filter(|path| {
            path[0].text == "crate" && path[1].text == ":" && !asks_outside(path[3].text)
        });
        self.own_crate_paths.extend(paths.map(|path| path[0].end()));
        None
    }

    /// The function that a site would most nearly call.
    pub fn function(&self, name: &str) -> Option<&Function> {
        let named = self.functions.iter().filter(|function| function.name == name);
        named.min_by_key(|function| &function.owner)
    }
}

#[derive(Default)]
struct Item<'a> {
    tokens: Range<usize>,
    /// Its words before the body, with each pair of brackets reduced to the opening one.
    header: Vec<&'a str>,
    /// The tokens between its braces.
    body: Option<Range<usize>>,
    is_conditional: bool,
    has_inner_attribute: bool,
}

fn items<'a>(list: &[Token<'a>], mut tokens: Range<usize>) -> impl Iterator<Item = Item<'a>> {
    std::iter::from_fn(move || {
        let mut item = Item { tokens: tokens.clone(), ..Item::default() };
        while !tokens.is_empty() {
            let token = &list[tokens.start];
            let inside = tokens.start + 1..(token.next_sibling - 1).max(tokens.start + 1);
            tokens.start = token.next_sibling;
            match (&item.header[..], token.text) {
                (["#", "!"], "[") => {
                    item.has_inner_attribute = true;
                    item.header.clear();
                }
                (["#"], "[") => {
                    let words: Vec<_> = list[inside].iter().map(|token| token.text).collect();
                    item.is_conditional |=
                        matches!(words[..], ["test"] | ["cfg", ..]) && !words.contains(&"not");
                    item.header.clear();
                }
                (_, "{" | ";") => {
                    item.body = Some(inside).filter(|body| !body.is_empty());
                    item.tokens.end = tokens.start;
                    return Some(item);
                }
                (_, word) => item.header.push(word),
            }
        }
        None
    })
}
