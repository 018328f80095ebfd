//! Runs the commands that the README and the manual show, so that they cannot rot.
//!
//! In a `console` block, `$ cargo run -- ARGUMENTS` is followed by what it prints, where `...`
//! stands for any text. A `python` block is the reader's solution in `mine.py`, and a `diff` block
//! is a change to that.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::{command::*, *};

fn pages() -> Vec<PathBuf> {
    let mut pages = vec![project_path("README.md")];
    for entry in files_in(&project_path("problems")) {
        pages.extend(if entry.is_dir() { files_in(&entry) } else { vec![entry] });
    }
    pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages
}

fn matches(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once("...") else { return shown == printed };
    let Some(printed) = printed.strip_prefix(start) else { return false };
    printed.char_indices().any(|(at, _)| matches(rest, &printed[at..]))
}

/// Runs one command in the reader's folder, and returns all that it prints.
fn printed_by(line: &str, folder: &Path) -> String {
    let in_project =
        |word: &str| if word.starts_with("problems/") { project_path(word) } else { word.into() };
    let (mut command, words) = match line.strip_prefix("cargo run -- ") {
        Some(words) => (command(&[]), words),
        None => (piped(Command::new("python3")), line.strip_prefix("python3 ").unwrap()),
    };
    let outcome = finish(
        command.args(shell_words(words).into_iter().map(in_project)).current_dir(folder),
        "",
    );
    outcome.stdout + &outcome.stderr
}

fn edit_solution(folder: &Path, kind: &str, block: &str) {
    let text = fs::read_to_string(folder.join("mine.py")).unwrap();
    let side = |other| {
        block
            .lines()
            .filter(|line| !line.starts_with(other))
            .map(|line| format!("{}\n", &line[1..]))
            .collect::<String>()
    };
    let (old, new) = match kind {
        "diff" => (side('+'), side('-')),
        _ => (
            text.split("code=start\n").nth(1).unwrap().split("# @lc").next().unwrap().to_owned(),
            block.to_owned(),
        ),
    };
    assert!(text.contains(&old), "no {old:?} in mine.py");
    fs::write(folder.join("mine.py"), text.replace(&old, &new)).unwrap();
}

#[test]
#[ignore = "needs Python"]
fn commands_print_what_the_pages_show() {
    let mut commands_run = 0;
    for page in pages() {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), empty_folder("readme"));
        for (kind, block) in
            text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
        {
            if matches!(kind, "python" | "diff") {
                edit_solution(&folder, kind, block);
            }
            for example in block
                .split("$ ")
                .skip(1)
                .filter(|one| kind == "console" && !one.starts_with("cargo test"))
            {
                let (line, shown) = example.split_once('\n').unwrap();
                let printed = printed_by(line, &folder);
                assert!(
                    matches(shown, &printed),
                    "{}: `{line}` printed:\n{printed}",
                    page.display()
                );
                commands_run += 1;
            }
        }
    }
    assert!(commands_run >= 20, "only {commands_run} commands were found");
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { page.clone() } else { page.parent().unwrap().join(file) };
            let is_there = target.exists()
                && (anchor.is_empty() || anchors(&target).contains(&anchor.to_owned()));
            assert!(is_there || link.starts_with("https://"), "{}: {link}", page.display());
        }
    }
}

/// The name by which a link reaches each heading of the page.
fn anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap().to_lowercase();
    let headings = text.lines().filter_map(|line| line.strip_prefix('#')?.split_once(' '));
    headings
        .map(|(_, title)| {
            title
                .replace(|c: char| !c.is_alphanumeric() && !matches!(c, ' ' | '-'), "")
                .replace(' ', "-")
        })
        .collect()
}
