//! `new`: a package to write a solution in.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use crate::cli::arguments::Arguments;
use crate::cli::choice::{self, PROBLEM};
use crate::cli::output::terminal::Output;
use crate::cli::output::{saving, shell};
use crate::cli::subcommand::Subcommand;
use crate::error::Error;
use crate::input;
use crate::languages::{self, rust};
use crate::program::{Language, StarterFile};
use crate::text::joined;

pub const COMMAND: Subcommand = Subcommand {
    name: "new",
    summary: "Start a solution of your own, with the examples as its tests",
    flags: &[PROBLEM],
    max_operands: 1,
    help: "\
Write the site's stub, with the problem's examples as its tests. Nothing is
overwritten.

Usage: sliding-puzzle new FOLDER | FILE [--problem PROBLEM]

  FOLDER             Gets a Cargo package, for a solution in Rust
  FILE               One file that ends in .py, .cpp or .java
  --problem PROBLEM  A number or a folder name from `list`; by default 773.
                     The number also picks the site: 941 is LintCode's

Examples:
  sliding-puzzle new mine
  sliding-puzzle new mine.py
  sliding-puzzle new mine.py --problem 941
  sliding-puzzle new Sequel.java --problem 794",
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Result<ExitCode, Error> {
    let path = arguments.operands.first().filter(|path| !path.is_empty() && *path != "-");
    let path =
        Path::new(path.ok_or("give the folder for a Rust package, or a file such as mine.py")?);
    let (problem, site) = choice::problem_among(arguments, &[], &[])?;
    let language = language_for(path)?;
    let files = (language.starter.files)(path, problem, site)?;
    write_all(&files)?;
    let commands = (language.starter.commands)(Path::new(&shell::path(path)));

    let on_solution =
        |command: &str| shell::command(&[shell::program(), command.to_owned(), shell::path(path)]);
    output.line(format!(
        "Made a start on {title} for {site}. Next:

1. Write your solution in {solution}
2. Run the examples:
     {commands}
3. Judge it:
     {judge}
4. Print it to paste:
     {show}",
        title = problem.title,
        solution = input::name_of(&files[0].path),
        commands = joined(commands.iter().map(|words| shell::command(words)), "\n     "),
        judge = on_solution("judge"),
        show = on_solution("show"),
    ));
    Ok(ExitCode::SUCCESS)
}

/// The language of the file that the path names. Any other path is a folder, for Rust.
fn language_for(path: &Path) -> Result<&'static Language, Error> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let (name, stem) = (input::name_of(path), input::name_of(&path.with_extension("")));
    // Whoever gives such a name wants a source file, and not a folder.
    if languages::is_other_source(path) {
        return Err(Error(format!(
            "`new` cannot write {name}; choose {stem} for Rust, {stem}.cpp, {stem}.py or {stem}.java"
        )));
    }
    if extension == "rs" {
        return Err(Error(format!(
            "for Rust `new` makes a folder, and not {name}; try `new {stem}`"
        )));
    }
    Ok(languages::of_extension(&extension).unwrap_or(&rust::LANGUAGE))
}

/// Writes all of the files or none, but for a shared one that is there already.
fn write_all(files: &[StarterFile]) -> Result<(), Error> {
    let (taken, new): (Vec<_>, Vec<_>) =
        files.iter().partition(|file| file.path.symlink_metadata().is_ok());
    if let Some(file) = taken.iter().find(|file| !file.is_shared) {
        return Err(Error(format!(
            "{} exists already, and `new` overwrites nothing; choose another name",
            input::name_of(&file.path)
        )));
    }
    for (count, file) in new.iter().enumerate() {
        if let Err(error) = saving::write(&file.path, &file.text) {
            for written in &new[..count] {
                let _ = fs::remove_file(&written.path);
            }
            return Err(error);
        }
    }
    Ok(())
}
