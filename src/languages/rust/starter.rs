//! The Cargo package that a learner starts from.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use crate::error::Error;
use crate::languages::template;
use crate::paste::rust::stub;
use crate::problem::Problem;
use crate::problem::site::Site;
use crate::program::{Check, Starter, StarterFile};
use crate::puzzle::Board;
use crate::source::lexicon;
use crate::source::tokens::tokenize;
use crate::text::{joined, words};

/// It stands between the cases, in the name of a test that has several.
const THEN: &str = "_then_";
/// The files in `src` that Cargo builds by itself. The first that exists stands for the package.
pub const ROOTS: [&str; 2] = ["lib.rs", "main.rs"];
/// Every release of `new` has written this comment in the manifest.
const STANDS_ALONE: &str =
    "# This makes the package stand alone, even inside another one's folder.";

pub const STARTER: Starter =
    Starter { files, case_lines, commands: |folder| vec![cargo_test(folder)], command_for_several };

/// Whether `new` has written the package. Its user may have replaced all of its source.
pub fn is_from_new(folder: &Path) -> bool {
    let manifest = fs::read_to_string(folder.join("Cargo.toml"));
    manifest.is_ok_and(|manifest| manifest.contains(STANDS_ALONE))
}

fn cargo_test(folder: &Path) -> Vec<String> {
    words(&["cargo", "test", "--manifest-path", &folder.join("Cargo.toml").to_string_lossy()])
}

/// The path is the package's, or that of a file in it.
fn command_for_several(path: &Path) -> Option<Vec<String>> {
    let folder = if path.is_dir() { path.to_owned() } else { package_that_builds(path)? };
    folder.join("Cargo.toml").is_file().then(|| [cargo_test(&folder), words(&[THEN])].concat())
}

/// For a file that Cargo does not build, such as a loose `src/second.rs`, a command would run no
/// test, and pass.
fn package_that_builds(file: &Path) -> Option<PathBuf> {
    let (folder, module) = (file.parent()?, file.file_stem()?.to_str()?);
    let declares_it = |root: &str| {
        let text = fs::read_to_string(folder.join(root)).unwrap_or_default();
        tokenize(&text, &lexicon::RUST).has(&["mod", module, ";"])
    };
    let is_built = match Path::new(".").join(folder).canonicalize().ok()?.file_name()?.to_str()? {
        "src" => ROOTS.iter().any(|root| file.ends_with(root) || declares_it(root)),
        "tests" => file.extension()? == "rs",
        _ => false,
    };
    let package =
        if folder.file_name().is_some() { folder.parent()?.to_owned() } else { folder.join("..") };
    is_built.then_some(package)
}

fn files(folder: &Path, problem: &Problem, site: Site) -> Result<Vec<StarterFile>, Error> {
    Ok(vec![
        StarterFile {
            path: folder.join("src").join("lib.rs"),
            text: library(problem, site)?,
            is_shared: false,
        },
        StarterFile { path: folder.join("Cargo.toml"), text: manifest(site), is_shared: false },
        StarterFile { path: folder.join(".gitignore"), text: "/target\n".into(), is_shared: true },
    ])
}

fn manifest(site: Site) -> String {
    let (version, edition) = (site.rust().version, site.rust().edition);
    let number = RandomState::new().hash_one(()) as u32;
    format!(
        r#"[package]
# Packages of one name would run each other's tests, if they shared a target folder.
name = "solution_{number:08x}"
version = "0.1.0"
# As we take {site}'s compiler to be, so that Cargo and clippy warn of anything newer.
edition = "{edition}"
rust-version = "{version}"

{STANDS_ALONE}
[workspace]
"#
    )
}

fn library(problem: &Problem, site: Site) -> Result<String, Error> {
    let (rows, columns) = (problem.size.rows(), problem.size.columns());
    let body = format!("todo!(\"{}\")", problem.parameter_list("$ = {$:?}"));
    let answer = problem.returns().pick("i32", "&str");
    let values = [
        ("$stub", &*stub::around(problem, &body)),
        ("$function", problem.function),
        ("$parameters", &problem.parameter_list(&format!("$: [[i32; {columns}]; {rows}]"))),
        ("$grids", &problem.parameter_list("grid(&$)")),
        ("$columns", &columns.to_string()),
        ("$answer", answer),
    ];
    template::fill(include_str!("starter.rs.template"), problem, site, case_lines, &values)
}

/// One test with a name like `board_412_503`, since Cargo runs several tests in any order.
fn case_lines(problem: &Problem, checks: &[Check]) -> String {
    let boards =
        |(query, _): &Check| joined(problem.arguments(*query).iter().map(Board::slashed), "_to_");
    let name = joined(checks.iter().map(boards), THEN).replace('/', "_");
    let calls = template::calls("check($);", problem, checks, |board| board).replace('\n', " ");
    format!("#[test] fn board_{name}() {{ {calls} }}")
}

#[cfg(test)]
#[test]
fn only_a_file_that_cargo_builds_gets_a_command() {
    let folder = crate::process::temp_dir::TempDir::new().unwrap();
    let package = folder.path();
    folder.write("Cargo.toml", "").unwrap();
    for (file, is_built) in [
        ("src/lib.rs", true),
        ("src/main.rs", true),
        ("src/first.rs", true),
        ("tests/old.rs", true),
        ("src/second.rs", false),
        ("old/lib.rs", false),
        ("old.rs", false),
    ] {
        folder.write(file, "pub mod first; // mod second;").unwrap();
        let expected = [cargo_test(package), words(&[THEN])].concat();
        assert_eq!(
            command_for_several(&package.join(file)),
            is_built.then_some(expected),
            "{file}"
        );
    }
}
