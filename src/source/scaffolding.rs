//! Sorts a C++ or Java file's pieces by whether only its `main` or its tests may need them.

use std::ops::Range;

use super::declarations::{self, Declaration};
use super::file::Source;
use super::lexicon::Lexicon;
use super::pruning::{self, Fate, Piece};
use super::target::Definition;
use super::tokens::tokenize;
use crate::text::LineIndex;

/// What the macros and annotations of the usual test libraries have in their names.
const TEST_MARKS: [&str; 7] =
    ["TEST", "Test", "SCENARIO", "BENCHMARK", "Before", "After", "RunWith"];

struct Context<'a> {
    lines: LineIndex,
    marked: Option<Range<usize>>,
    function: &'a Definition,
}

pub fn pieces(file: &Source, lexicon: &Lexicon, function: &Definition) -> Vec<Piece<()>> {
    let tokens = tokenize(&file.text, lexicon);
    let mut pieces = Vec::new();
    // A broken file is left whole, so that the compiler blames what the user wrote.
    if tokens.is_complete {
        let context =
            Context { lines: LineIndex::of(&file.text), marked: file.marked.clone(), function };
        collect(&context, &declarations::parse(&file.text, &tokens.list), &mut pieces);
    }
    pruning::spare_what_serves_scaffolding(&mut pieces);
    let has_scaffolding = pieces.iter().any(|piece| piece.is_scaffolding);
    for piece in &mut pieces {
        let is_import = piece
            .words
            .first()
            .is_some_and(|word| ["import", "include", "using"].contains(&&**word));
        if piece.is_unmarked || (is_import && has_scaffolding) {
            piece.fate = Fate::Spare;
        }
    }
    pieces
}

/// Adds a piece for each declaration. It looks inside the scopes that hold the function.
fn collect(context: &Context, declarations: &[Declaration], pieces: &mut Vec<Piece<()>>) {
    let Context { marked, function, .. } = context;
    for declaration in declarations {
        let (bytes, name) = (declaration.bytes(), name(declaration));
        let lines = context.lines.line_at(bytes.start)..=context.lines.line_at(bytes.end);
        let is_fixed = name == function.name || function.scopes.contains(&name);
        if !declaration.members.is_empty() && (is_fixed || lines.contains(&function.line)) {
            pieces.extend(annotations(&context.lines, declaration));
            collect(context, &declaration.members, pieces);
            continue;
        }
        pieces.push(Piece {
            line: *lines.start(),
            words: pruning::words(declaration.tokens),
            is_scaffolding: !is_fixed && is_scaffolding(declaration),
            is_unmarked: !is_fixed
                && marked.as_ref().is_some_and(|marked| !marked.contains(&bytes.start)),
            names: if is_fixed { Vec::new() } else { vec![name] },
            bytes,
            fate: Fate::Needed,
            detail: (),
        });
    }
}

/// A spare piece for each annotation of a Java class, such as `@RunWith(..)` or `@Slf4j`.
fn annotations(lines: &LineIndex, class: &Declaration) -> Vec<Piece<()>> {
    let starts = class.header.windows(4).filter(|four| four[0].text == "@");
    let pieces = starts.map(|four| Piece {
        bytes: four[0].offset..if four[2].text == "(" { four[3].offset } else { four[1].end() },
        line: lines.line_at(four[0].offset),
        names: Vec::new(),
        words: Vec::new(),
        is_scaffolding: false,
        is_unmarked: false,
        fate: Fate::Spare,
        detail: (),
    });
    pieces.collect()
}

/// A `main`, a test, or a class that holds one.
fn is_scaffolding(declaration: &Declaration) -> bool {
    let (name, words) = (name(declaration), declaration.words());
    let mut annotations = words.windows(2).filter(|pair| pair[0] == "@").map(|pair| pair[1]);
    let has_mark = |word: &str| TEST_MARKS.iter().any(|mark| word.contains(mark));
    name == "main"
        || name.starts_with("test")
        || has_mark(&name)
        || annotations.any(has_mark)
        || declaration.members.iter().any(is_scaffolding)
}

/// What the declaration declares: the last word before its parameters, its value or its end.
fn name(declaration: &Declaration) -> String {
    if let Some(scope) = declaration.scope() {
        return scope.name.unwrap_or_default();
    }
    let (mut name, mut before) = ("", "");
    for word in declaration.words() {
        match word {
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
