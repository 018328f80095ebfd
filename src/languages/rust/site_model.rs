//! Tells why a site would not compile a paste that compiles here.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use super::LEXICON;
use super::compiler::{self, SOURCE_FILE, TIME_LIMIT};
use crate::paste::{Paste, stub};
use crate::problem::site::Site;
use crate::process::temp_dir::TempDir;
use crate::process::tool;
use crate::program::Task;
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

pub fn notes(paste: &Paste, task: Task) -> Vec<String> {
    let (site, rust) = (task.site, task.site.rust());
    let (has, imports) = match rust.is_reported {
        true => ("is reported to have", "seems to import"),
        false => ("we assume to have", "we assume imports"),
    };
    let described = format!("{site}, which {has} Rust {}, edition {}", rust.version, rust.edition);

    let mut notes = Vec::new();
    let (checker, objections) = check(paste, task).unwrap_or((Checker::OwnCompiler, Vec::new()));
    for (line, error) in objections.into_iter().take(MAX_ERRORS) {
        notes.push(format!("line {line} would not compile on {described}: {error}."));
    }
    for clashes in paste.clashes.chunk_by(|one, other| one.0 == other.0) {
        let names: Vec<_> = clashes.iter().map(|(_, name)| format!("`{name}`")).collect();
        notes.push(format!(
            "line {} may not compile on {described}. Its driver {imports} {} too: \
             move the `use` into your function, or rename it with `as`.",
            clashes[0].0,
            names.join(" and ")
        ));
    }
    if let Some(line) = paste.own_struct.filter(|_| site.declares_solution()) {
        notes.push(format!(
            "line {line} would not compile on {described}. The site declares `Solution` itself, \
             and your code needs more than that empty struct: give your type another name."
        ));
    }
    if let Some(line) = paste.unmarked {
        notes.push(format!("line {line} is outside the editor's markers, so its plug-in would not submit it. `show` keeps it."));
    }
    if checker == Checker::OwnCompiler {
        notes.push(format!(
            "this was compiled only with {}. To check it for {described}, install clippy or set {}.",
            own_version(),
            variable(site)
        ));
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

    let sites =
        [tool::named_by(&variable(task.site)), rustup_compiler(rust.version)].into_iter().flatten();
    let others =
        [(Checker::Clippy, "clippy-driver".into()), (Checker::OwnCompiler, compiler::path())];
    sites.map(|path| (Checker::SitesCompiler, path)).chain(others).find_map(|(checker, path)| {
        let mut command = Command::new(path);
        command.args([
            SOURCE_FILE,
            "--edition",
            rust.edition,
            "--emit=metadata",
            "--error-format=short",
            "--color=never",
            "-Awarnings",
        ]);
        if checker == Checker::Clippy {
            command
                .args(["-Aclippy::all", "--force-warn=clippy::incompatible_msrv"])
                .env("CLIPPY_CONF_DIR", temp_dir.path());
        }
        let finished = tool::run(&command, &temp_dir, TIME_LIMIT).ok()?;
        let mut objections: Vec<_> = finished.output.lines().filter_map(read_objection).collect();
        let has_worked = finished.is_success || !objections.is_empty();
        if checker != Checker::SitesCompiler && rust.version < LET_ELSE_VERSION {
            objections.extend(let_else(&paste.numbered));
        }
        objections.sort_by_key(|(line, _)| *line);
        objections.dedup_by_key(|(line, _)| *line);
        has_worked.then_some((checker, objections))
    })
}

fn variable(site: Site) -> String {
    format!("{}_RUSTC", site.to_string().to_uppercase())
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
    Some(tool::located(toolchain.path().join("bin").join("rustc").as_os_str()))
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
    let tokens = tokenize(text, &LEXICON).list;
    let pair = tokens.windows(2).find(|pair| pair[0].text != "}" && pair[1].text == "else")?;
    Some((line_of(text, pair[1].offset), format!("`let ... else` needs Rust {LET_ELSE_VERSION}")))
}

fn own_version() -> String {
    let ask = |temp_dir| {
        tool::run(Command::new(compiler::path()).arg("--version"), &temp_dir, TIME_LIMIT)
    };
    TempDir::new()
        .and_then(ask)
        .map_or("your own compiler".to_owned(), |finished| finished.headline())
}
