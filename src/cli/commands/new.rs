//! `new`: a package to write a solution in.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use crate::cli::arguments::Arguments;
use crate::cli::choice::{self, PROBLEM};
use crate::cli::output::terminal::Output;
use crate::cli::subcommand::Subcommand;
use crate::error::Error;
use crate::languages;
use crate::languages::rust::package;
use crate::text::printable;

pub const COMMAND: Subcommand = Subcommand {
    name: "new",
    summary: "Start a Rust solution of your own, with the examples as its test",
    flags: &[PROBLEM],
    max_operands: 1,
    help: "\
Write a small Cargo package with the site's stub, and the problem's examples as its test.
It is for Rust alone, and overwrites nothing. `judge`, `compare` and `show` take the folder.

Usage: sliding-puzzle new FOLDER [--problem PROBLEM]

  FOLDER             Where the package goes; it is made if it is missing
  --problem PROBLEM  A number or a folder name from `list`; by default the first

Examples:
  sliding-puzzle new mine
  sliding-puzzle new sequel --problem 794",
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Result<ExitCode, Error> {
    let folder = arguments.operands.first().filter(|folder| !folder.is_empty() && *folder != "-");
    let folder = Path::new(folder.ok_or("give the folder to write the package in")?);
    let (problem, site) = choice::problem_for(arguments, &[], &[])?;
    let extension = folder.extension().and_then(|extension| extension.to_str());
    if extension.and_then(languages::of_extension).is_some() {
        return Err(Error(format!(
            "`new` makes a folder, and for Rust alone; {} is a file's name",
            shown(folder)
        )));
    }

    let files = package::files(problem, site)?.map(|(file, text)| (folder.join(file), text));
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Error(format!(
            "{} exists already, and `new` overwrites nothing; name another folder",
            shown(path)
        )));
    }
    for (path, text) in &files {
        fs::create_dir_all(folder.join("src"))
            .and_then(|()| File::create_new(path)?.write_all(text.as_bytes()))
            .map_err(|error| format!("cannot write {}: {error}", shown(path)))?;
    }

    // A problem that two sites list needs its number to tell them apart.
    let listing =
        problem.listings.iter().find(|listing| listing.site == site && site != problem.site());
    let flag = listing.map(|listing| format!(" --problem {}", listing.number)).unwrap_or_default();
    let (manifest, library, folder) = (shown(&files[0].0), shown(&files[1].0), shown(folder));
    output.line(format!(
        "Made a package for {title} on {site}. Next:

  1. Write your solution in {library}
  2. Run the examples:    cargo test --manifest-path {manifest}
  3. Judge it:            sliding-puzzle judge {folder}{flag}
  4. Print it to paste:   sliding-puzzle show {folder}{flag}

If sliding-puzzle is not installed, write `cargo run --` in its place.",
        title = problem.title
    ));
    Ok(ExitCode::SUCCESS)
}

/// As it is typed in a shell.
fn shown(path: &Path) -> String {
    let text = printable(&path.to_string_lossy());
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "/\\._-:".contains(c));
    if is_plain { text } else { format!("\"{text}\"") }
}
