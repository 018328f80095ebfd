//! Tells why a site would not compile a paste that compiles here.

use std::env;
use std::path::{Path, PathBuf};

use super::compiler::{self, SOURCE_FILE, TIME_LIMIT};
use crate::note::Note;
use crate::paste::{Paste, stub};
use crate::process::temp_dir::TempDir;
use crate::process::{lookup, tool};
use crate::program::Task;
use crate::source::lexicon;
use crate::source::tokens::tokenize;
use crate::text::{excerpt, line_of};

const MAX_ERRORS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Checker {
    SitesCompiler,
    /// Knows when each item of std came, but not each piece of syntax.
    Clippy,
    /// Can check only the edition.
    OwnCompiler,
}

/// A line, and what is wrong on it.
type Objection = (usize, String);

pub fn notes(paste: &Paste, task: Task) -> Vec<Note> {
    let (site, mut notes) = (task.site, Vec::new());
    let (checker, objections) = check(paste, task).unwrap_or((Checker::OwnCompiler, Vec::new()));
    for (line, error) in objections.into_iter().take(MAX_ERRORS) {
        notes.push(Note::WouldNotCompile { site, line, error });
    }
    for clashes in paste.clashes.chunk_by(|one, other| one.0 == other.0) {
        let names = clashes.iter().map(|(_, name)| name.clone()).collect();
        notes.push(Note::ClashesWithDriver { site, line: clashes[0].0, names });
    }
    let own_struct = paste.own_struct.filter(|_| site.declares_solution());
    notes.extend(own_struct.map(|line| Note::OwnStruct { site, line }));
    notes.extend(paste.unmarked.map(|line| Note::OutsideMarkers { line }));
    if checker == Checker::OwnCompiler {
        notes.push(Note::OnlyOwnCompiler { site, compiler: own_version() });
    }
    notes
}

/// Asks the best checker that works here.
fn check(paste: &Paste, task: Task) -> Option<(Checker, Vec<Objection>)> {
    let (rust, problem) = (task.site.rust(), task.problem);
    let solution = if paste.own_struct.is_some() { "" } else { "pub struct Solution;" };
    let call = format!("let _: {} = Solution::{};", stub::function_type(problem), problem.function);
    let temp_dir = TempDir::new().ok()?;
    temp_dir
        .write(SOURCE_FILE, &format!("{}\n{solution}\nfn main() {{ {call} }}", paste.numbered))
        .ok()?;
    temp_dir.write("clippy.toml", &format!("msrv = \"{}\"", rust.version)).ok()?;

    let sites = [lookup::named_by(&task.site.rustc_variable()), rustup_compiler(rust.version)];
    let sites = sites.into_iter().flatten().map(|path| (Checker::SitesCompiler, path));
    let others =
        [(Checker::Clippy, "clippy-driver".into()), (Checker::OwnCompiler, compiler::path())];
    let (checker, mut objections) = sites.chain(others).find_map(|(checker, path)| {
        Some((checker, ask(checker, &path, &temp_dir, rust.edition)?))
    })?;
    if checker != Checker::SitesCompiler && rust.version < LET_ELSE_VERSION {
        objections.extend(let_else(&paste.numbered));
    }
    objections.sort_by_key(|(line, _)| *line);
    objections.dedup_by_key(|(line, _)| *line);
    Some((checker, objections))
}

/// A checker's objections to the file in the folder, or `None` if it does not work.
fn ask(checker: Checker, path: &Path, temp_dir: &TempDir, edition: &str) -> Option<Vec<Objection>> {
    let mut command = compiler::command(path, temp_dir, SOURCE_FILE, edition);
    command.args(["--emit=metadata", "--error-format=short", "-Awarnings"]);
    if checker == Checker::Clippy {
        command.args(["-Aclippy::all", "--force-warn=clippy::incompatible_msrv"]);
        command.env("CLIPPY_CONF_DIR", temp_dir.path());
    }
    let finished = tool::run(&command, temp_dir, TIME_LIMIT).ok()?;
    let objections: Vec<_> = finished.output.lines().filter_map(read_objection).collect();
    (finished.is_success || !objections.is_empty()).then_some(objections)
}

/// Looks in rustup's folder, since asking rustup for a toolchain may download it.
fn rustup_compiler(version: &str) -> Option<PathBuf> {
    let home = env::var_os("RUSTUP_HOME")
        .map(PathBuf::from)
        .or(env::home_dir().map(|home| home.join(".rustup")))?;
    let (release, _) = version.rsplit_once('.')?;
    let mut toolchains = home.join("toolchains").read_dir().ok()?.flatten();
    let toolchain = toolchains.find(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        name.strip_prefix(release).is_some_and(|rest| rest.starts_with(['.', '-']))
    })?;
    Some(toolchain.path().join("bin").join("rustc"))
}

/// Reads `file:4:30: error[E0658]: message`.
fn read_objection(line: &str) -> Option<Objection> {
    let [_, number, _, _, message] =
        line.strip_prefix(SOURCE_FILE)?.splitn(5, ':').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let message = match message.split_once("but this item is ") {
        Some((_, since)) => format!("it uses a part of std that is {since}"),
        None => excerpt(message.trim(), 200),
    };
    Some((number.parse().ok()?, message))
}

const LET_ELSE_VERSION: &str = "1.65";

/// The new syntax that solutions use most. Any other `else` follows a block.
fn let_else(text: &str) -> Option<Objection> {
    let tokens = tokenize(text, &lexicon::RUST).list;
    let pair = tokens.windows(2).find(|pair| pair[0].text != "}" && pair[1].text == "else")?;
    Some((line_of(text, pair[1].offset), format!("`let ... else` needs Rust {LET_ELSE_VERSION}")))
}

fn own_version() -> String {
    let mut command = tool::as_the_user_would(compiler::path());
    let answer =
        TempDir::new().and_then(|folder| tool::run(command.arg("--version"), &folder, TIME_LIMIT));
    answer.map_or("your own compiler".to_owned(), |finished| excerpt(finished.output.trim(), 80))
}
