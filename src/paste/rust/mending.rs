//! The small changes by which a saved file comes to fit a site.

use super::items::{Item, Kind};
use super::outline::{Candidate, Owner};
use super::stub;
use crate::paste::edits::Edits;
use crate::problem::Problem;
use crate::source::tokens::{Token, Tokens};

pub fn cut_tests(items: &[Item], edits: &mut Edits) {
    for item in items {
        if item.is_test() {
            edits.cut(item.bytes.clone());
        }
        cut_tests(&item.children, edits);
    }
}

/// Mends what only a whole file may start with, and the spaces of a web page.
pub fn characters(source: &str, tokens: &Tokens, items: &[Item], edits: &mut Edits) {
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
pub fn paths(tokens: &[Token], edits: &mut Edits) {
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
pub fn connect(function: &Candidate, problem: &Problem, edits: &mut Edits) -> String {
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
