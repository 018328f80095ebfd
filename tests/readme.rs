//! Runs the commands that the README and the manual show, so that they cannot rot.
//!
//! In a `console` block, `$ cargo run -- ARGUMENTS` is followed by what it prints, where `...`
//! stands for any text.

use std::fs;
use std::path::PathBuf;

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

#[test]
#[ignore = "slow"]
fn commands_print_what_the_pages_show() {
    let (mut commands_run, mine) = (0, empty_folder("readme").join("mine"));
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let blocks =
            text.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("$ ").skip(1)) {
            let (line, shown) = example.split_once('\n').unwrap();
            if line.starts_with("cargo test") {
                continue;
            }
            let mut words = shell_words(line.strip_prefix("cargo run -- ").unwrap());
            // The reader's own folder is not made among the project's files.
            words
                .iter_mut()
                .filter(|word| **word == "mine")
                .for_each(|word| *word = mine.to_str().unwrap());
            let outcome = run(&words);
            let printed = outcome.stdout + &outcome.stderr;
            assert!(matches(shown, &printed), "{}: `{line}` printed:\n{printed}", page.display());
            commands_run += 1;
        }
    }
    assert!(commands_run >= 10, "only {commands_run} commands were found");
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            assert!(page.parent().unwrap().join(target).exists(), "{}: {target}", page.display());
        }
    }
}
