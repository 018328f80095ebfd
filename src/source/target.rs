//! Chooses the function that a site would call, in a language with classes.

use crate::note::Note;
use crate::text::joined;

/// The class that a site makes.
const SOLUTION: &str = "Solution";

/// A function that has the problem's name.
#[derive(Clone)]
pub struct Definition {
    /// The namespaces and classes around it, outermost first.
    pub scopes: Vec<String>,
    pub is_method: bool,
    /// As the file spells it.
    pub name: String,
    pub line: usize,
}

/// A class, or another name for one.
pub struct Class {
    /// Its own name is the last.
    pub scopes: Vec<String>,
    /// The words of what it inherits from, or stands for.
    pub bases: Vec<String>,
}

#[derive(Default)]
pub struct Outline {
    /// Of two that are otherwise alike, the first is judged.
    pub functions: Vec<Definition>,
    pub classes: Vec<Class>,
}

/// What the driver calls.
pub struct Target {
    /// Its scopes are those of the object to make, which may only inherit it.
    pub function: Definition,
    pub choice: Option<Note>,
}

impl Outline {
    /// The function that `Solution` has or inherits, else that of any class, else a free one.
    /// `separator` is the language's, as in `Solution.function`.
    pub fn target(&self, separator: &str) -> Option<Target> {
        let mut functions: Vec<_> = self.functions.iter().collect();
        functions.sort_by_key(|function| {
            let steps = self.heir_of(function).map_or(usize::MAX, |(steps, _)| steps);
            (steps, !function.is_method, function.scopes.len())
        });
        let mut function = (*functions.first()?).clone();
        if let Some((_, scopes)) = self.heir_of(&function) {
            function.scopes = scopes;
        }
        let places = functions.iter().map(|function| {
            (joined(function.scopes.iter().chain([&function.name]), separator), function.line)
        });
        Some(Target { function, choice: Note::on_choice(places) })
    }

    /// The scopes of the `Solution` that has the function, after how many steps of inheritance.
    fn heir_of(&self, function: &Definition) -> Option<(usize, Vec<String>)> {
        let mut generation = vec![&function.scopes];
        for steps in 0..=self.classes.len() {
            if let Some(&scopes) =
                generation.iter().find(|scopes| scopes.last().is_some_and(|name| name == SOLUTION))
            {
                return Some((steps, scopes.clone()));
            }
            let parents: Vec<_> = generation.iter().filter_map(|scopes| scopes.last()).collect();
            let heirs = self
                .classes
                .iter()
                .filter(|class| class.bases.iter().any(|base| parents.contains(&base)));
            generation = heirs.map(|class| &class.scopes).collect();
        }
        None
    }
}
