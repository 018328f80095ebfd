//! Writes a file whole, or not at all.

use std::path::Path;
use std::{fs, process};

use crate::error::Error;
use crate::input;

/// If the write fails, as on a full disk, whatever the path held stays as it was.
pub fn write(path: &Path, text: &str) -> Result<(), Error> {
    // A link to a file stays a link.
    let target = path.canonicalize().ok().filter(|file| file.is_file()).unwrap_or(path.to_owned());
    let draft = target.with_file_name(format!(".sliding-puzzle-{}", process::id()));
    let written = fs::create_dir_all(target.parent().unwrap_or(&target))
        .and_then(|()| fs::write(&draft, text))
        .and_then(|()| fs::rename(&draft, &target));
    written.map_err(|error| {
        let _ = fs::remove_file(&draft);
        Error(format!("cannot write {}: {error}", input::name_of(path)))
    })
}
