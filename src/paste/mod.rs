//! Turns a saved file into the text for a site: it cuts what must not go, and adds what is missing.

mod edits;
pub mod items;
pub mod outline;
pub mod pruning;
pub mod stub;

use std::iter;

use crate::note::Note;
use crate::problem::Problem;
use crate::problem::site::Site;
use crate::source::file::Source;
use crate::source::lexicon;
use crate::source::tokens::{Token, Tokens, tokenize};
use crate::text::line_of;
use edits::Edits;
use items::{Item, Kind};
use outline::{Candidate, Owner};
use pruning::{Context, Pieces, Pruning};
use stub::DRIVER_NAMES;

pub struct Paste {
    pub care: Pruning,
    /// The text with the file's line numbers, and without a struct that the file lacks.
    pub numbered: String,
    /// The same text, as it goes into the site.
    pub shown: String,
    /// The line of the file's own `Solution`, if that stays.
    pub own_struct: Option<usize>,
    /// The file's `#![allow(..)]`s, which may be what lets it compile.
    pub allowances: String,
    pub found: Found,
    /// Which function is judged, if there are several.
    pub choice: Option<Note>,
    /// Each of the driver's names that the text has too, with its line.
    pub clashes: Vec<(usize, String)>,
    /// The first line that stays although it is outside an editor's markers.
    pub unmarked: Option<usize>,
    pub allocator: Option<usize>,
}

/// Where the problem's function is.
#[derive(Debug, PartialEq)]
pub enum Found {
    TopLevel,
    InModule,
    OnOtherType(String),
    /// It may still exist: a macro can write one.
    Nowhere,
}

impl Paste {
    pub fn of(file: &Source, problem: &Problem, site: Site, care: Pruning) -> Self {
        // Only a file's first line may name its interpreter, so it becomes a comment.
        let source = &match file.text.strip_prefix("#!/") {
            Some(rest) => format!("// {rest}"),
            None => file.text.clone(),
        };
        let tokens = tokenize(source, &lexicon::RUST);
        // A broken file is left whole, so that the compiler blames what the user wrote.
        let items = if tokens.is_complete { items::parse(source, &tokens) } else { Vec::new() };
        let functions = outline::functions(&items, problem.function, file.marked());
        let function =
            functions.first().filter(|first| !matches!(first.owner, Owner::OtherType(_)));
        let marked = file
            .marked()
            .filter(|marked| function.is_some_and(|function| marked.contains(&function.offset())));
        let context =
            Context { function, marked, care, site_declares_solution: site.declares_solution() };
        let pruning = Pieces::of(&items, &context);

        let mut edits = Edits::default();
        pruning.cut_from(source, &mut edits);
        items.iter().for_each(|item| cut_tests(&item.children, &mut edits));
        mend_characters(source, &tokens, &items, &mut edits);
        mend_paths(&tokens.list, &mut edits);
        let ending =
            function.map(|function| connect(function, problem, &mut edits)).unwrap_or_default();

        let line =
            |item: &Item| line_of(source, item.header.first().map_or(0, |token| token.offset));
        let is_struct =
            |&(item, name): &(&Item, &str)| name == "Solution" && !item.is_conditional();
        let own_struct = pruning.kept().find(is_struct).map(|(item, _)| line(item));
        let lacks_struct = own_struct.is_none() && !site.declares_solution();
        let opening = if lacks_struct { "pub struct Solution;\n\n" } else { "" };
        let is_unmarked =
            |&(item, name): &(&Item, &str)| context.is_unmarked(item) && name != "Solution";
        let is_allowance = |item: &&Item| {
            item.kind == Kind::InnerAttribute && item.words().nth(3) == Some("allow")
        };
        let place = |function: &Candidate| (function.path(), line_of(source, function.offset()));
        let others = functions.iter().skip(1).filter(|other| other.owner != Owner::ParentTrait);
        let clashes = pruning
            .kept()
            .filter(|(item, name)| DRIVER_NAMES.contains(name) && !item.is_conditional());
        Self {
            care,
            numbered: edits.keeping_lines(source) + &ending,
            shown: format!("{opening}{}{ending}", edits.closing_gaps(source)),
            own_struct,
            allowances: items
                .iter()
                .filter(is_allowance)
                .map(|item| &source[item.tokens[0].offset..item.bytes.end])
                .collect(),
            found: match functions.first().map(|first| (&first.owner, first.modules.len())) {
                None => Found::Nowhere,
                Some((Owner::OtherType(name), _)) => Found::OnOtherType(name.clone()),
                Some((_, 0)) => Found::TopLevel,
                Some(_) => Found::InModule,
            },
            choice: function.and_then(|function| {
                Note::on_choice(iter::once(function).chain(others).map(place))
            }),
            clashes: clashes.map(|(item, name)| (line(item), name.to_owned())).collect(),
            unmarked: pruning.kept().find(is_unmarked).map(|(item, _)| line(item)),
            allocator: allocator(&items).map(line),
        }
    }
}

fn allocator<'a>(items: &'a [Item<'a>]) -> Option<&'a Item<'a>> {
    let mut present = items.iter().filter(|item| !item.is_conditional());
    present.find_map(|item| {
        if item.has_attribute("global_allocator") { Some(item) } else { allocator(&item.children) }
    })
}

fn cut_tests(items: &[Item], edits: &mut Edits) {
    for item in items {
        if item.is_test() {
            edits.cut(item.bytes.clone());
        }
        cut_tests(&item.children, edits);
    }
}

/// Mends what only a whole file may start with, and the spaces of a web page.
fn mend_characters(source: &str, tokens: &Tokens, items: &[Item], edits: &mut Edits) {
    for space in &tokens.odd_spaces {
        edits.replace(space.clone(), " ");
    }
    let first_item = items.iter().find(|item| item.kind != Kind::InnerAttribute);
    let top = first_item.map_or(0, |item| item.tokens[0].offset);
    for comment in tokens.comments.iter().take_while(|comment| comment.start < top) {
        if source[comment.start + 2..].starts_with('!') {
            edits.cut(comment.start + 2..comment.start + 3);
        }
    }
}

/// The file may have been a module. On a site it is the crate, and no `super` leads out of it.
fn mend_paths(tokens: &[Token], edits: &mut Edits) {
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let mut module_ends = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        module_ends.pop_if(|end| *end <= index);
        if token.text == "mod" && text(index + 2) == "{" {
            module_ends.push(tokens[index + 2].next_sibling);
        }
        let before = text(index.wrapping_sub(1));
        // With its `::`, each `super` is three tokens.
        let supers =
            (index..).step_by(3).take_while(|&at| before != ":" && text(at) == "super").count();
        if supers <= module_ends.len() {
            continue;
        }
        if before == "(" && text(index + 1) == ")" {
            edits.cut(tokens[index - 1].offset..tokens[index + 1].end());
        } else if before == "use" && supers == 1 {
            edits.replace(token.offset..token.end(), "self");
        } else if matches!(text(index + 3 * supers), "Solution" | "*") {
            edits.cut(token.offset..tokens[index + 2].end());
        }
    }
}

/// Lets the site call the function. Returns what goes after the file's last line.
fn connect(function: &Candidate, problem: &Problem, edits: &mut Edits) -> String {
    if function.owner == Owner::ParentTrait {
        let header = &function.block.header;
        edits.cut(header[1].offset..header[header.len() - 1].offset);
    }
    if function.is_on_sites_struct() {
        if !function.modules.is_empty() && function.item.header[0].text != "pub" {
            edits.insert(function.offset(), "pub ");
        }
        return String::new();
    }
    let callee = match &function.owner {
        Owner::Solution(path) => format!("{path}::"),
        Owner::Trait(cast) => format!("<{cast}>::"),
        _ => String::new(),
    };
    let call = format!("{callee}{}({})", problem.function, problem.parameters.join(", "));
    let block = stub::around(problem, &call);
    let Some(module) = function.modules.last() else { return format!("\n\n{block}") };
    // Inside the module, where even a private function is in reach.
    let depth = function.modules.len();
    let block = block.replacen("impl ", &format!("impl {}", "super::".repeat(depth)), 1);
    let lines: String =
        block.lines().map(|line| format!("{}{line}\n", "    ".repeat(depth))).collect();
    edits.insert(module.bytes.end - 1, &format!("\n{lines}{}", "    ".repeat(depth - 1)));
    String::new()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::PROBLEMS;

    const BLOCK: &str =
        "impl Solution {\n    pub fn sliding_puzzle(b: Grid) -> i32 { helper(b) }\n}";

    fn paste(source: &str, site: Site) -> Paste {
        let file =
            &Source { name: String::new(), folder: None, text: source.replace("BLOCK", BLOCK) };
        let paste = Paste::of(file, &PROBLEMS[0], site, Pruning::Tidy);
        let line = |text: &str| text.lines().position(|line| line.contains("fn sliding_puzzle"));
        assert_eq!(line(&paste.numbered), line(&file.text), "{source}");
        paste
    }

    #[track_caller]
    fn check(source: &str, shown: &str) {
        assert_eq!(paste(source, Site::LeetCode).shown, shown.replace("BLOCK", BLOCK));
    }

    #[test]
    fn what_a_site_rejects_is_cut_and_comments_stay() {
        check(
            "//! Mine\n#![allow(unused)]\nuse super::Solution;\nuse crate::{util::*, ListNode};\n\n\
             /// The site's.\n#[derive(Debug)]\nstruct Solution {}\n\n// Idea\nBLOCK\n\n\n// End\n\
             #[cfg(test)]\nmod tests;\n#[test]\nfn one() {}\n\n/// Runs\nfn main() {}\n",
            "// Mine\n\n// Idea\nBLOCK\n\n\n// End",
        );
    }

    #[test]
    fn what_only_main_needs_leaves_with_it() {
        check(
            "use std::{io::{self, BufRead}, collections::HashSet};\nuse rand::Rng;\nmod util;\nBLOCK\n\
             fn helper() { HashSet::new() }\nfn unused() {}\nstruct Input;\nimpl Input { fn new() { serde::read() } }\n\
             fn main() { Input::new(); helper(); io::stdin(); util::go() }",
            "use std::collections::HashSet;\nBLOCK\nfn helper() { HashSet::new() }\nfn unused() {}",
        );
        check("use itertools::Itertools;\nBLOCK", "use itertools::Itertools;\nBLOCK");
        check("use crate::util::Grid;\nBLOCK", "use crate::util::Grid;\nBLOCK");
    }

    #[test]
    fn outside_an_editors_markers_only_what_is_needed_stays() {
        let source = "use plugin::*;\nfn helper() {}\nfn other() {}\n// @lc code=start\nBLOCK\n// @lc code=end\nrun!();";
        check(source, "fn helper() {}\n// @lc code=start\nBLOCK\n// @lc code=end");
        assert_eq!(paste(source, Site::LeetCode).unmarked, Some(2));
    }

    #[test]
    fn no_path_leads_out_of_the_file() {
        check(
            "impl super::Solution {\u{a0}pub(super) fn sliding_puzzle() { super::Solution::a() } }\n\
             mod b { use super::*; pub(super) fn c() { super::super::Solution::a() } }",
            "impl Solution { pub fn sliding_puzzle() { Solution::a() } }\n\
             mod b { use super::*; pub(super) fn c() { super::Solution::a() } }",
        );
        check(
            "impl super::Solution for Solution { fn sliding_puzzle() {} }",
            "impl Solution { fn sliding_puzzle() {} }",
        );
    }

    #[test]
    fn what_is_missing_is_added() {
        assert_eq!(
            paste("fn sliding_puzzle() {}\n", Site::LintCode).shown,
            "pub struct Solution;\n\nfn sliding_puzzle() {}\n\nimpl Solution {\n    \
             pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {\n        sliding_puzzle(board)\n    }\n}"
        );
        assert_eq!(
            paste("struct Solution;\nBLOCK", Site::LintCode).shown,
            format!("struct Solution;\n{BLOCK}")
        );
    }
}
