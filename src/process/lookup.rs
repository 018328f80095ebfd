//! Finds a program as the user's shell would.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::error::Error;

/// On Windows a version manager's shim is a batch file, which std does not look for.
const SUFFIXES: &[&str] = if cfg!(windows) { &[".exe", ".bat", ".cmd", ""] } else { &[""] };

/// The program's full path, which means the same in any folder.
pub fn find(program: &OsStr) -> Option<PathBuf> {
    let folders = match Path::new(program).components().count() {
        1 => env::split_paths(&env::var_os("PATH")?).collect(),
        _ => vec![PathBuf::new()],
    };
    for folder in folders {
        for suffix in SUFFIXES {
            let mut path = folder.join(program).into_os_string();
            path.push(suffix);
            if is_program(path.as_ref()) {
                return std::path::absolute(path).ok();
            }
        }
    }
    None
}

#[cfg(unix)]
fn is_program(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    path.metadata().is_ok_and(|file| file.is_file() && file.mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_program(path: &Path) -> bool {
    path.is_file()
}

/// The program that an environment variable names.
pub fn named_by(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|name| !name.is_empty()).map(PathBuf::from)
}

/// The first of a tool's usual names that is installed, or else the first.
pub fn first_installed<'a>(names: &[&'a str]) -> &'a str {
    names.iter().find(|name| find(name.as_ref()).is_some()).unwrap_or(&names[0])
}

/// The result for the first of a tool's usual names that works, or else the trouble with the first
/// that is installed.
pub fn first_working<Tool>(
    names: &[&str],
    try_name: impl Fn(&str) -> Result<Tool, Error>,
) -> Result<Tool, Error> {
    let mut installed = names.iter().filter(|name| find(name.as_ref()).is_some());
    let first = try_name(installed.next().unwrap_or(&names[0]));
    first.or_else(|trouble| installed.find_map(|name| try_name(name).ok()).ok_or(trouble))
}
