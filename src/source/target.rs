//! Chooses the function that a site would call, in a language with classes.

use std::ops::Range;

use super::file::Source;
use crate::note::Note;
use crate::text::{joined, line_of};

/// The class that a site makes.
pub const SOLUTION: &str = "Solution";

/// A function that has the problem's name.
#[derive(Clone, Default)]
pub struct Definition {
    /// The namespaces and classes around it, outermost first.
    pub scopes: Vec<String>,
    pub is_method: bool,
    /// As the file spells it.
    pub name: String,
    pub offset: usize,
    /// The words of its header, such as `static`.
    pub words: Vec<String>,
}

/// A class, or another name for one.
#[derive(Clone, Default)]
pub struct Class {
    /// Its own name is the last.
    pub scopes: Vec<String>,
    /// The words of what it inherits from, or stands for.
    pub bases: Vec<String>,
    /// From its start to its closing brace, or to its end where it has none.
    pub bytes: Range<usize>,
    pub is_static: bool,
}

#[derive(Default)]
pub struct Outline {
    /// Of two that are otherwise alike, the first is judged.
    pub functions: Vec<Definition>,
    pub classes: Vec<Class>,
}

/// The function that is judged.
pub struct Target {
    /// Its scopes are those of the object to make, which may only inherit it.
    pub function: Definition,
    pub choice: Option<Note>,
    /// The end of the file's own `Solution`, if it has one where a site looks for that.
    pub solution_end: Option<usize>,
}

impl Definition {
    pub fn has_word(&self, word: &str) -> bool {
        self.words.iter().any(|other| other == word)
    }

    pub fn is_on_solution(&self) -> bool {
        self.is_method && self.scopes == [SOLUTION]
    }
}

impl Outline {
    /// The function that `Solution` has or inherits, else that of any class, else a free one.
    /// `spelling` is the site's, and `separator` is the language's, as in `Solution.function`.
    pub fn target(&mut self, source: &Source, spelling: &str, separator: &str) -> Option<Target> {
        if !source.marked.is_empty() {
            let is_marked = |bytes: &Range<usize>| {
                source.marked.iter().any(|part| bytes.start < part.end && bytes.end > part.start)
            };
            self.functions.retain(|function| !source.is_unmarked(function.offset));
            self.classes.retain(|class| is_marked(&class.bytes));
        }
        let mut functions: Vec<_> = self.functions.iter().collect();
        functions.sort_by_key(|function| {
            let steps = self.heir_of(function).map_or(usize::MAX, |(steps, _)| steps);
            (steps, !function.is_method, function.scopes.len(), function.name != spelling)
        });
        let mut function = (*functions.first()?).clone();
        if let Some((_, scopes)) = self.heir_of(&function) {
            function.scopes = scopes;
        }
        let places = functions.iter().map(|function| {
            let path = joined(function.scopes.iter().chain([&function.name]), separator);
            (path, line_of(&source.text, function.offset))
        });
        let solution = self.classes.iter().find(|class| class.scopes == [SOLUTION]);
        let solution_end = solution.map(|class| class.bytes.end);
        Some(Target { function, choice: Note::on_choice(places), solution_end })
    }

    /// The scopes of the outermost `Solution` that has the function, after how many steps of
    /// inheritance.
    fn heir_of(&self, function: &Definition) -> Option<(usize, Vec<String>)> {
        let (mut generation, mut heirs) = (vec![&function.scopes], Vec::new());
        let mut others: Vec<_> = self.classes.iter().collect();
        for steps in 0.. {
            let parents: Vec<_> = generation.iter().filter_map(|scopes| scopes.last()).collect();
            if parents.is_empty() {
                break;
            }
            heirs.extend(generation.iter().map(|&scopes| (steps, scopes.clone())));
            let children = others
                .extract_if(.., |class| class.bases.iter().any(|base| parents.contains(&base)));
            generation = children.map(|class| &class.scopes).collect();
        }
        heirs.retain(|(_, scopes)| scopes.last().is_some_and(|name| name == SOLUTION));
        heirs.into_iter().min_by_key(|(_, scopes)| scopes.len())
    }
}
