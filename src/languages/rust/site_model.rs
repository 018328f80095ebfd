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
    for objection in objections.iter().take(MAX_ERRORS) {
        let error = in_plain_words(objection, &paste.numbered());
        notes.push(Note::WouldNotCompile { site, line: objection.line, error });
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
    let objections: Vec<_> = check::objections(&finished.output).collect();
    (finished.is_success || !objections.is_empty()).then_some(objections)
}

/// Neither clippy nor an old compiler names the item that is too new, but both point at it.
fn in_plain_words(Objection { line, column, message, .. }: &Objection, text: &str) -> String {
    let code = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    let from_column = code.chars().skip(column.saturating_sub(1));
    let path: String =
        from_column.take_while(|&c| c.is_alphanumeric() || "_:".contains(c)).collect();
    let item = match path.trim_matches(':') {
        "" => "a part of it".to_owned(),
        path => format!("`{path}`"),
    };
    match message.split_once("but this item is ") {
        Some((_, since)) => format!("{item} is too new, as it is {since}"),
        None if message.contains("unstable library feature") => format!("{item} is too new"),
        None => excerpt(message, 200),
    }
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
    Some(Objection { line: line_of(text, pair[1].offset), column: 1, message, is_error: true })
}

fn own_version() -> String {
    let mut command = tool::as_the_user_would(compiler::path());
    let answer =
        TempDir::new().and_then(|folder| tool::run(command.arg("--version"), &folder, TIME_LIMIT));
    answer.map_or("your own compiler".to_owned(), |finished| excerpt(finished.output.trim(), 80))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_names_the_item_that_is_too_new() {
        let clippys = "current MSRV is `1.58.1` but this item is stable since `1.82.0`";
        for (column, message, words) in [
            (8, clippys, "`is_none_or` is too new, as it is stable since `1.82.0`"),
            (19, "use of unstable library feature 'iter_zip'", "`iter::zip` is too new"),
        ] {
            let objection = Objection { line: 2, column, message: message.into(), is_error: true };
            assert_eq!(in_plain_words(&objection, "\n  größ.is_none_or(iter::zip(a, b))"), words);
        }
    }
}
