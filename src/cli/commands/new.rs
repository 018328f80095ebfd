//! `new`: a package to write a solution in.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::cli::arguments::Arguments;
use crate::cli::choice::{self, PROBLEM};
use crate::cli::output::shell;
use crate::cli::output::terminal::Output;
use crate::cli::subcommand::Subcommand;
use crate::error::Error;
use crate::input;
use crate::languages::rust::starter::GITIGNORE;
use crate::languages::{self, rust};
use crate::problem::Problem;
use crate::problem::site::Site;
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
  --problem PROBLEM  A number or a folder name from `list`; by default the first

Examples:
  sliding-puzzle new mine
  sliding-puzzle new mine.py
  sliding-puzzle new Sequel.java --problem 794",
    run,
};

fn run(arguments: &Arguments, output: &mut Output) -> Result<ExitCode, Error> {
    let path = arguments.operands.first().filter(|path| !path.is_empty() && *path != "-");
    let path =
        Path::new(path.ok_or("give the folder for a Rust package, or a file such as mine.py")?);
    let (problem, site) = choice::problem_for(arguments, &[], &[])?;
    let extension = path.extension().and_then(|extension| extension.to_str());
    let (solution, commands) = match extension.and_then(languages::of_extension) {
        None => write_package(path, problem, site)?,
        Some(language) if language == &rust::LANGUAGE => {
            return Err(Error(format!(
                "for Rust `new` makes a folder, and {} is a file's name",
                input::name_of(path)
            )));
        }
        Some(language) => {
            write_all(&[(path.to_owned(), (language.starter.text)(problem, site)?)])?;
            (path.to_owned(), (language.starter.commands)(&shell::path(path)))
        }
    };

    let on_solution = |command: &str| {
        let mut words = vec![shell::program(), command.to_owned(), shell::path(path)];
        // A problem that two sites list needs its number to tell them apart.
        if site != problem.site() {
            words.extend([PROBLEM.name().to_owned(), problem.listing(site).number.to_string()]);
        }
        shell::command(&words)
    };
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
        solution = input::name_of(&solution),
        commands = joined(commands.iter().map(|words| shell::command(words)), "\n     "),
        judge = on_solution("judge"),
        show = on_solution("show"),
    ));
    Ok(ExitCode::SUCCESS)
}

/// Returns the file for the solution, and the commands that run its examples.
fn write_package(
    folder: &Path,
    problem: &Problem,
    site: Site,
) -> Result<(PathBuf, Vec<Vec<String>>), Error> {
    let starter = &rust::LANGUAGE.starter;
    let (manifest, library) = (folder.join("Cargo.toml"), folder.join("src").join("lib.rs"));
    let mut files = vec![
        (manifest.clone(), rust::starter::manifest(site)),
        (library.clone(), (starter.text)(problem, site)?),
    ];
    // The folder may be a repository that has its own.
    files.extend(
        Some((folder.join(".gitignore"), GITIGNORE.to_owned())).filter(|(path, _)| !is_taken(path)),
    );
    write_all(&files)?;
    Ok((library, (starter.commands)(&shell::path(&manifest))))
}

/// Writes none of the files if one exists.
fn write_all(files: &[(PathBuf, String)]) -> Result<(), Error> {
    if let Some((path, _)) = files.iter().find(|(path, _)| is_taken(path)) {
        return Err(Error(format!(
            "{} exists already, and `new` overwrites nothing; choose another name",
            input::name_of(path)
        )));
    }
    for (path, text) in files {
        fs::create_dir_all(path.parent().unwrap_or(path))
            .and_then(|()| File::create_new(path)?.write_all(text.as_bytes()))
            .map_err(|error| format!("cannot write {}: {error}", input::name_of(path)))?;
    }
    Ok(())
}

fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
