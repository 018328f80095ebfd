//! A private folder that lasts as long as its value.

use std::fs::{self, DirBuilder};
use std::hash::{BuildHasher, RandomState};
use std::path::{self, Path, PathBuf};
use std::{env, io};

use crate::error::Error;

pub struct TempDir(PathBuf);

impl TempDir {
    pub fn new() -> Result<Self, Error> {
        // A random name cannot be foreseen, nor clash with one that a killed judge left.
        let name = format!("sliding-puzzle-{:016x}", RandomState::new().hash_one(()));
        let path = path::absolute(env::temp_dir().join(name)).map_err(cannot_write)?;
        let builder = &mut DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(&path).map_err(cannot_write)?;
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The path of a program that a compiler has made here.
    pub fn program(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}{}", env::consts::EXE_SUFFIX))
    }

    pub fn write(&self, file: &str, text: &str) -> Result<(), Error> {
        let path = self.0.join(file);
        let folder = path.parent().unwrap_or(&self.0);
        fs::create_dir_all(folder).and_then(|()| fs::write(&path, text)).map_err(cannot_write)
    }
}

impl Drop for TempDir {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

pub const ROOM_REMEDY: &str = if cfg!(windows) {
    "make room, or set TMP to a folder that can hold and run programs"
} else {
    "make room, or set TMPDIR to a folder that can hold and run programs"
};

fn cannot_write(error: io::Error) -> Error {
    Error(format!("cannot write in {}: {error}; {ROOM_REMEDY}", env::temp_dir().display()))
}
