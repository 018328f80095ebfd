//! Sorts a C++ or Java file's pieces by whether only its `main` or its tests may need them.

use std::collections::HashSet;

use super::draft::Role;
use crate::source::declarations::Declaration;
use crate::source::file::Source;
use crate::source::pruning::{self, Fate, Piece};
use crate::source::target::Definition;
use crate::text::LineIndex;

/// What the macros and annotations of the usual test libraries have in their names.
const TEST_MARKS: [&str; 7] =
    ["TEST", "Test", "SCENARIO", "BENCHMARK", "Before", "After", "RunWith"];
/// What a library calls, although the file never does.
const CALLED_UNSEEN: [&str; 5] = ["operator", "Override", "equals", "hashCode", "toString"];
const IMPORTS: [&str; 3] = ["import", "include", "using"];

struct Context<'a> {
    file: &'a Source,
    lines: LineIndex,
    function: &'a Definition,
    /// A language's own rules, which have the last word on each piece.
    amend: &'a dyn Fn(&Declaration, &mut Piece<Role>),
}

pub fn pieces(
    file: &Source,
    declarations: &[Declaration],
    function: &Definition,
    amend: &dyn Fn(&Declaration, &mut Piece<Role>),
) -> Vec<Piece<Role>> {
    let mut pieces = Vec::new();
    Context { file, lines: LineIndex::of(&file.text), function, amend }
        .collect(declarations, &mut pieces);
    let has_scaffolding = pieces.iter().any(|piece| piece.is_scaffolding);
    for piece in &mut pieces {
        // Nothing need name what an import brings, so it may serve a test unseen.
        let is_import = piece.words.first().is_some_and(|word| IMPORTS.contains(&&**word));
        if has_scaffolding && is_import && piece.fate == Fate::Needed {
            piece.fate = Fate::Spare;
        }
    }
    forget_old_attempts(&mut pieces);
    pieces
}

/// A piece outside an editor's markers is an old attempt if the marked part has each of its names.
fn forget_old_attempts(pieces: &mut [Piece<Role>]) {
    let marked = pieces.iter().filter(|piece| !piece.is_unmarked);
    let marked_names: HashSet<_> = marked.flat_map(|piece| piece.names.clone()).collect();
    for piece in pieces {
        let is_old_attempt = piece.is_unmarked
            && piece.detail != Role::Solution
            && !piece.names.is_empty()
            && piece.names.iter().all(|name| marked_names.contains(name));
        if is_old_attempt {
            (piece.names, piece.detail) = (Vec::new(), Role::Definition);
        }
    }
}

impl Context<'_> {
    /// Adds a piece for each declaration. It looks inside the scopes that hold the function.
    fn collect(&self, declarations: &[Declaration], pieces: &mut Vec<Piece<Role>>) {
        for declaration in declarations {
            let mut piece = self.piece(declaration);
            if piece.detail == Role::Solution && !declaration.members.is_empty() {
                pieces.extend(annotations(&piece, declaration, &self.lines));
                let header = piece.bytes.start..piece.bytes.start;
                pieces.push(Piece {
                    bytes: header,
                    words: pruning::words(declaration.header.iter().copied()),
                    ..piece
                });
                self.collect(&declaration.members, pieces);
            } else if !is_conditional(declaration) {
                (self.amend)(declaration, &mut piece);
                pieces.push(piece);
            }
        }
    }

    fn piece(&self, declaration: &Declaration) -> Piece<Role> {
        let (bytes, name) = (declaration.bytes(), declaration.name());
        let (words, is_unmarked) =
            (pruning::words(declaration.tokens), self.file.is_unmarked(bytes.start));
        let is_namesake = name == self.function.name || self.function.scopes.contains(&name);
        // Outside the markers a namesake is an old attempt, unless it is a constructor.
        let is_constructor = self.function.scopes.contains(&name) && declaration.scope().is_none();
        let detail = if bytes.contains(&self.function.offset)
            || is_constructor
            || (is_namesake && !is_unmarked)
        {
            Role::Solution
        } else {
            role(declaration)
        };
        let calls_solution = is_unmarked && !is_namesake && words.contains(&self.function.name);
        Piece {
            line: self.lines.line_at(bytes.start),
            bytes,
            names: names(declaration),
            words,
            is_scaffolding: detail != Role::Solution
                && (calls_solution || is_scaffolding(declaration)),
            is_unmarked,
            fate: Fate::Needed,
            detail,
        }
    }
}

/// Only a function, a class or an import of one name is sure to do nothing by itself.
fn role(declaration: &Declaration) -> Role {
    let words = declaration.words();
    let is_definition = match words[..] {
        ["namespace", "std", ..] | ["template", "<", ">", ..] | ["#", ..] => false,
        ["import", .., last, ";"] => last != "*",
        // As in `namespace { bool is_ready = fill(); }`.
        ["namespace", ..] => !declaration
            .members
            .iter()
            .any(|member| member.words().contains(&"(") && role(member) == Role::Effect),
        _ if words.iter().any(|word| CALLED_UNSEEN.contains(word)) => false,
        // As in `struct Filler { .. } filler;`.
        _ if declaration.tokens.iter().rev().take(2).all(|token| token.text != "}") => false,
        _ => declaration.scope().is_some() || is_function(&words),
    };
    if is_definition { Role::Definition } else { Role::Effect }
}

fn is_function(words: &[&str]) -> bool {
    words.contains(&"(") && words.ends_with(&["{"]) && !words.contains(&"=")
}

/// Its own name and, for a namespace, those of its members.
pub fn names(declaration: &Declaration) -> Vec<String> {
    let mut names = vec![declaration.name()];
    if declaration.scope().is_some_and(|scope| !scope.is_class) {
        names.extend(declaration.members.iter().flat_map(self::names));
    }
    names
}

/// A line such as `#endif`, which must stay with its partners.
fn is_conditional(declaration: &Declaration) -> bool {
    matches!(
        declaration.words()[..],
        ["#", "if" | "ifdef" | "ifndef" | "elif" | "else" | "endif", ..]
    )
}

/// A spare piece for each annotation of a Java class, such as `@RunWith(..)` or `@Slf4j`.
fn annotations(whole: &Piece<Role>, class: &Declaration, lines: &LineIndex) -> Vec<Piece<Role>> {
    let starts = class.header.windows(4).filter(|four| four[0].text == "@");
    let pieces = starts.map(|four| Piece {
        bytes: four[0].offset..if four[2].text == "(" { four[3].offset } else { four[1].end() },
        line: lines.line_at(four[0].offset),
        names: Vec::new(),
        words: vec![four[1].text.to_owned()],
        fate: Fate::Spare,
        detail: Role::Effect,
        ..*whole
    });
    pieces.collect()
}

/// Whether it is a `main`, or a class that holds one.
pub fn has_main(declaration: &Declaration) -> bool {
    let words = declaration.words();
    (words.windows(2).any(|pair| pair == ["main", "("]) && words.ends_with(&["{"]))
        || declaration.members.iter().any(has_main)
}

/// A `main`, a test, or a class that holds one.
fn is_scaffolding(declaration: &Declaration) -> bool {
    let (name, words) = (declaration.name(), declaration.words());
    let mut annotations = words.windows(2).filter(|pair| pair[0] == "@").map(|pair| pair[1]);
    let has_mark = |word: &str| TEST_MARKS.iter().any(|mark| word.contains(mark));
    has_main(declaration)
        || name.starts_with("test")
        || has_mark(&name)
        || annotations.any(has_mark)
        || declaration.members.iter().any(is_scaffolding)
}
