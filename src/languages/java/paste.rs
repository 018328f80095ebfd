//! The paste of a Java file: it belongs to no project, and has a `Solution` with the site's method.

use super::{imports, starter};
use crate::note::Note;
use crate::paste::draft::{Draft, Role};
use crate::paste::scaffolding;
use crate::problem::site::Site;
use crate::program::Task;
use crate::source::declarations::{self, Declaration};
use crate::source::pruning::{Fate, Piece};
use crate::source::target::{Class, Definition, SOLUTION, Target};
use crate::source::tokens::{Tokens, tokenize};
use crate::source::{classes, lexicon};
use crate::text::line_of;

const MAIN: &str = "Main";
const KINDS_OF_CLASS: [&str; 4] = ["class", "enum", "interface", "record"];

pub fn draft(task: Task) -> Draft {
    let (source, text) = (task.source, &task.source.text);
    let mut outline = classes::outline(text, &lexicon::JAVA, task.problem);
    let target = outline.target(source, &task.problem.function_in_camel_case(), ".");
    let tokens = tokenize(text, &lexicon::JAVA);
    let function = target.as_ref().map(|target| target.function.clone()).unwrap_or_default();
    let declarations = declarations::parse(text, &tokens.list);
    let pieces = scaffolding::pieces(source, &declarations, &function, &|declaration, piece| {
        amend(declaration, &tokens, piece)
    });
    // A broken file is left whole, so that the compiler blames what the user wrote.
    let mut draft = Draft::new(text, if tokens.is_complete { pieces } else { Vec::new() });
    let is_bare = target.is_some() && !function.is_method;
    if !is_bare {
        mend_public(&declarations, task.site, &mut draft);
    }
    // A brace that is not closed hides its class, if the file has one.
    if let Some(target) = target.filter(|_| tokens.is_complete || !tokens.has(&["class"])) {
        cut_private(&declarations, &function, &mut draft);
        if is_bare {
            open_class(&declarations, task.site, &mut draft);
        }
        connect(&target, &outline.classes, task, &mut draft);
        draft.notes.extend(doubts(&function, &declarations, text, &draft));
        draft.notes.extend(target.choice);
        draft.has_function = true;
    }
    draft
}

fn amend(declaration: &Declaration, tokens: &Tokens, piece: &mut Piece<Role>) {
    match declaration.words()[..] {
        ["package", ref name @ .., ";"] if !is_named_again(name, tokens) => piece.fate = Fate::Cut,
        // JDK 25 takes this. An older compiler objects, and then it goes.
        ["import", "module", next, ..] if next != "." => {
            (piece.fate, piece.detail) = (Fate::Spare, Role::Effect);
        }
        ["import", "static", ref path @ .., _, ";"] | ["import", ref path @ .., _, ";"] => {
            let (path, name) = (path.concat(), &piece.names[0]);
            let is_implied = imports::JUDGES.give(path.trim_end_matches('.'), name);
            let is_from_elsewhere = !path.starts_with("java") && !is_own(&path, tokens);
            let mentions = tokens.list.iter().filter(|token| token.text == name).count();
            let is_needless = is_from_elsewhere && (piece.detail == Role::Effect || mentions == 1);
            if is_needless || (is_implied && piece.is_unmarked) {
                piece.fate = Fate::Cut;
            } else if is_from_elsewhere {
                piece.fate = Fate::Spare;
            }
        }
        // A helper that names `Main` would bring that back, and the site may have its own.
        _ if piece.detail == Role::Definition && piece.words.iter().any(|word| word == MAIN) => {
            piece.is_scaffolding = true;
        }
        _ => {}
    }
}

/// Whether the file has a path like `a.b.Solution` through this package to one of its classes.
fn is_named_again(package: &[&str], tokens: &Tokens) -> bool {
    let mut classes = tokens.list.windows(2).filter(|pair| KINDS_OF_CLASS.contains(&pair[0].text));
    classes.any(|pair| tokens.has(&[package, &[".", pair[1].text]].concat()))
}

/// Whether a path like `a.b.Solution.` leads into one of the file's classes.
fn is_own(path: &str, tokens: &Tokens) -> bool {
    path.split('.').any(|name| declares(name, tokens))
}

pub fn declares(class: &str, tokens: &Tokens) -> bool {
    KINDS_OF_CLASS.iter().any(|kind| tokens.has(&[kind, class]))
}

/// `public` ties a class to a file of its name, so only `Solution` may have it.
fn mend_public(globals: &[Declaration], site: Site, draft: &mut Draft) {
    for global in globals {
        let keyword = global.header.iter().find(|token| token.text == "class");
        if global.name() != SOLUTION {
            cut_word("public", global, draft);
        } else if let Some(keyword) = keyword.filter(|_| !global.words().contains(&"public")) {
            draft.mends.insert(keyword.offset, starter::modifier(site));
        }
    }
}

/// Starts a class after the imports of a file that has only methods. `connect` ends it.
fn open_class(globals: &[Declaration], site: Site, draft: &mut Draft) {
    let opening = format!("{}class Solution {{", starter::modifier(site));
    let is_import = |one: &&Declaration| matches!(one.tokens[0].text, "package" | "import");
    match globals.iter().take_while(is_import).last() {
        Some(last) => draft.mends.insert(last.bytes().end, &format!("\n\n{opening}")),
        None => draft.opening = format!("{opening}\n"),
    }
}

fn cut_word(word: &str, declaration: &Declaration, draft: &mut Draft) {
    for pair in declaration.header.windows(2).filter(|pair| pair[0].text == word) {
        draft.mends.cut(pair[0].offset..pair[1].offset);
    }
}

/// Opens the way to the function, its classes and their constructors, unless an overload is open.
fn cut_private(siblings: &[Declaration], function: &Definition, draft: &mut Draft) {
    for declaration in siblings {
        let name = declaration.name();
        let mut namesakes = siblings.iter().filter(|other| other.name() == name);
        if (name == function.name || function.scopes.contains(&name))
            && namesakes.all(|other| other.words().contains(&"private"))
        {
            cut_word("private", declaration, draft);
        }
        cut_private(&declaration.members, function, draft);
    }
}

/// Lets the site call the function, if it cannot yet.
fn connect(target: &Target, classes: &[Class], task: Task, draft: &mut Draft) {
    let Target { function, solution_end, .. } = target;
    let owner = match function.is_on_solution() || !function.is_method {
        true => String::new(),
        false if function.has_word("static") => function.scopes.join(".") + ".",
        false => new_object(&function.scopes, classes) + ".",
    };
    let mut method = String::new();
    if !owner.is_empty() || function.name != task.problem.function_in_camel_case() {
        let call = format!("{owner}{}({})", function.name, task.problem.parameter_list("$"));
        let answer = return_type(function);
        let throws = if function.has_word("throws") { " throws Exception" } else { "" };
        method = starter::method(task.problem, answer, throws, &call);
    }
    match *solution_end {
        _ if !function.is_method => draft.ending = format!("\n{method}}}"),
        _ if method.is_empty() => {}
        Some(end) => draft.mends.insert(end, &format!("\n{method}")),
        None => draft.ending = format!("\n\n{}", starter::class(task.site, &method)),
    }
}

/// As in `new Outer().new Inner()`, where the inner class is not static.
fn new_object(scopes: &[String], classes: &[Class]) -> String {
    let is_static = classes.iter().any(|class| class.scopes == scopes && class.is_static);
    match scopes {
        [outer @ .., inner] if !outer.is_empty() && !is_static => {
            format!("{}.new {inner}()", new_object(outer, classes))
        }
        _ => format!("new {}()", scopes.join(".")),
    }
}

fn return_type(function: &Definition) -> &str {
    let before_name = function.words.iter().take_while(|&word| *word != function.name);
    before_name.last().map_or("", |word| word)
}

/// What works here only because our driver is more lenient than the site's may be.
fn doubts(function: &Definition, globals: &[Declaration], text: &str, draft: &Draft) -> Vec<Note> {
    let mut doubts = Vec::new();
    if function.has_word("throws") {
        doubts.push((function.offset, "the site's own code may not expect `throws`"));
    }
    if !["int", "Integer", "short", "byte", "String"].contains(&return_type(function)) {
        doubts.push((function.offset, "the site expects the return type of its stub"));
    }
    for global in globals {
        let start = global.bytes().start;
        if global.words()[0] == "package" && draft.keeps_piece_at(start) {
            doubts
                .push((start, "the site has no packages, and your code uses this package's name"));
        } else if global.name() == MAIN && draft.keeps_piece_at(start) {
            doubts.push((start, "the site's own code may have a class `Main` too"));
        }
    }
    let note = |(offset, reason): (_, &str)| Note::MayBeRefused {
        line: line_of(text, offset),
        reason: reason.into(),
    };
    doubts.into_iter().map(note).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::languages::builder::drafted;

    const CLASS: &str = "class Solution { public int slidingPuzzle(int[][] b) { return 0; } }";
    const MAIN_METHOD: &str = "public static void main(String[] words) {}";

    #[test]
    fn the_package_and_main_go_with_what_only_they_need() {
        for source in [
            format!("package a.b;\nimport org.junit.Test;\nimport util.*;\n{CLASS}"),
            format!("{CLASS}\nclass Log {{ Main owner; }} public class Main {{ {MAIN_METHOD} }}"),
            CLASS.replace("} }", &format!("}} {MAIN_METHOD}}}")),
        ] {
            assert_eq!(drafted(&source, draft), (CLASS.to_owned(), String::new()));
        }
    }

    #[test]
    fn an_import_of_a_module_stays() {
        let source = format!("import module java.base;\n{CLASS}");
        assert_eq!(drafted(&source, draft), (source, String::new()));
    }

    #[test]
    fn what_a_site_may_refuse_gets_a_note() {
        for (source, reason) in [
            (CLASS.replace("Solution", "Main"), "a class `Main` too"),
            (CLASS.replace("0;", "Main.calls;") + "class Main { static int calls; }", "`Main` too"),
            (CLASS.replace("b)", "b) throws Exception"), "may not expect `throws`"),
            (CLASS.replace("public int", "public long"), "the return type of its stub"),
        ] {
            assert!(drafted(&source, draft).1.contains(reason), "{source}");
        }
    }
}
