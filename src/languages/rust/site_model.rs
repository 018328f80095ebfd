//! Tells why a site would not compile a paste that compiles here.

use std::env;
use std::path::{Path, PathBuf};

use super::check::{self, Objection};
use super::compiler::{self, SOURCE_FILE, TIME_LIMIT};
use crate::note::Note;
use crate::paste::rust::Paste;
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

pub fn notes(paste: &Paste, task: Task) -> Vec<Note> {
    let (site, mut notes) = (task.site, Vec::new());
    let (checker, objections) = ask_best(paste, task).unwrap_or((Checker::OwnCompiler, Vec::new()));
    for Objection { line, message: error, .. } in objections.into_iter().take(MAX_ERRORS) {
        notes.push(Note::WouldNotCompile { site, line, error });
    }
    notes.extend(paste.notes());
    if checker == Checker::OwnCompiler {
        notes.push(Note::OnlyOwnCompiler { site, compiler: own_version() });
    }
    notes
}

/// Asks the best checker that works here.
fn ask_best(paste: &Paste, task: Task) -> Option<(Checker, Vec<Objection>)> {
    let (rust, temp_dir) = (task.site.rust(), TempDir::new().ok()?);
    temp_dir.write(SOURCE_FILE, &check::with_main(&paste.numbered(), paste, task.problem)).ok()?;
    temp_dir.write("clippy.toml", &format!("msrv = \"{}\"", rust.version)).ok()?;

    let sites = [lookup::named_by(&task.site.rustc_variable()), rustup_compiler(rust.version)];
    let sites = sites.into_iter().flatten().map(|path| (Checker::SitesCompiler, path));
    let others =
        [(Checker::Clippy, "clippy-driver".into()), (Checker::OwnCompiler, compiler::path())];
    let (checker, mut objections) = sites.chain(others).find_map(|(checker, path)| {
        Some((checker, ask(checker, &path, &temp_dir, rust.edition)?))
    })?;
    if checker != Checker::SitesCompiler && rust.version < LET_ELSE_VERSION {
        objections.extend(let_else(&paste.numbered()));
    }
    objections.sort_by_key(|objection| objection.line);
    objections.dedup_by_key(|objection| objection.line);
    Some((checker, objections))
}

/// A checker's objections to the file in the folder, or `None` if it does not work.
fn ask(checker: Checker, path: &Path, temp_dir: &TempDir, edition: &str) -> Option<Vec<Objection>> {
    let mut command = check::command(path, temp_dir, edition);
    if checker == Checker::Clippy {
        command.args(["-Aclippy::all", "--force-warn=clippy::incompatible_msrv"]);
        command.env("CLIPPY_CONF_DIR", temp_dir.path());
    }
    let finished = tool::run(&command, temp_dir, TIME_LIMIT).ok()?;
    let objections: Vec<_> = check::objections(&finished.output).map(in_plain_words).collect();
    (finished.is_success || !objections.is_empty()).then_some(objections)
}

fn in_plain_words(objection: Objection) -> Objection {
    let message = match objection.message.split_once("but this item is ") {
        Some((_, since)) => format!("it uses a part of std that is {since}"),
        None => excerpt(&objection.message, 200),
    };
    Objection { message, ..objection }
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

const LET_ELSE_VERSION: &str = "1.65";

/// The new syntax that solutions use most. Any other `else` follows a block.
fn let_else(text: &str) -> Option<Objection> {
    let tokens = tokenize(text, &lexicon::RUST).list;
    let pair = tokens.windows(2).find(|pair| pair[0].text != "}" && pair[1].text == "else")?;
    let message = format!("`let ... else` needs Rust {LET_ELSE_VERSION}");
    Some(Objection { line: line_of(text, pair[1].offset), message, is_error: true })
}

fn own_version() -> String {
    let mut command = tool::as_the_user_would(compiler::path());
    let answer =
        TempDir::new().and_then(|folder| tool::run(command.arg("--version"), &folder, TIME_LIMIT));
    answer.map_or("your own compiler".to_owned(), |finished| excerpt(finished.output.trim(), 80))
}
