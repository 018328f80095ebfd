//! Imports run one way: down the layers of `src/`, and never between two files in a circle.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::*;

/// Each may import only those before it.
const LAYERS: &str = "error text lines input parallel puzzle problem variants solution catalogue \
                      process note source paste program languages judge cli";

fn rust_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        return files_in(path).iter().flat_map(|entry| rust_files(entry)).collect();
    }
    let file = path.with_extension("rs");
    if file.is_file() && !file.ends_with("variants/checks.rs") { vec![file] } else { Vec::new() }
}

/// The file's `use` statements, without those of its tests.
fn imports(file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    text.split("\nuse ").skip(1).map(|rest| rest.split(';').next().unwrap().to_owned()).collect()
}

fn has_word(import: &str, word: &str) -> bool {
    import.split(|c: char| !c.is_alphanumeric() && c != '_').any(|other| other == word)
}

/// The first name of each path that starts at the crate, such as `cli` in `crate::{cli::a, b}`.
fn layers_in(import: &str) -> Vec<&str> {
    let Some(paths) = import.strip_prefix("crate::") else { return Vec::new() };
    let mut depth = 0;
    let paths = paths.trim_start_matches('{').split(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth == 0
    });
    paths.filter_map(|path| path.trim().split([':', '}', ' ']).next()).collect()
}

#[test]
fn every_layer_in_a_list_of_imports_is_seen() {
    assert_eq!(layers_in("crate::{cli, text::{a, paste},\n judge}"), ["cli", "text", "judge"]);
    assert_eq!(layers_in("crate::text::{a, paste}"), ["text"]);
}

#[test]
fn a_layer_imports_only_those_before_it() {
    let layers: Vec<_> = LAYERS.split(' ').collect();
    for entry in files_in(&project_path("src")) {
        assert!([&layers[..], &["lib", "main"]].concat().contains(&stem(&entry)), "{entry:?}");
    }
    for (index, layer) in layers.iter().enumerate() {
        for file in rust_files(&project_path("src").join(layer)) {
            for import in imports(&file) {
                let later =
                    layers_in(&import).into_iter().find(|name| layers[index + 1..].contains(name));
                assert_eq!(later, None, "{file:?}: {import}");
            }
        }
    }
}

#[test]
fn no_two_files_of_a_folder_import_each_other() {
    let files = rust_files(&project_path("src"));
    let imports_sibling = |file: &Path, sibling: &Path| {
        imports(file)
            .iter()
            .any(|path| path.starts_with("super::") && has_word(path, stem(sibling)))
    };
    for one in &files {
        for other in files.iter().filter(|other| other.parent() == one.parent()) {
            assert!(
                !(imports_sibling(one, other) && imports_sibling(other, one)),
                "{one:?} {other:?}"
            );
        }
    }
}
