//! A private folder that lasts as long as its value.

use std::fs::{self, DirBuilder};
use std::hash::{BuildHasher, RandomState};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::{env, io};

use crate::error::Error;

/// The folder that holds every other, while there are any. So a judge that is killed leaves one.
static PARENT: Mutex<Weak<Folder>> = Mutex::new(Weak::new());
static NEXT_NUMBER: AtomicUsize = AtomicUsize::new(0);

pub struct TempDir {
    // Fields are dropped in this order.
    own: Folder,
    _parent: Arc<Folder>,
}

/// Dropping it deletes it.
struct Folder(PathBuf);

impl Folder {
    fn create(path: PathBuf) -> io::Result<Self> {
        let builder = &mut DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(&path)?;
        Ok(Self(path))
    }

    fn parent() -> io::Result<Arc<Self>> {
        let mut shared = PARENT.lock().unwrap();
        if let Some(parent) = shared.upgrade() {
            return Ok(parent);
        }
        // A random name cannot be foreseen, nor clash with one that a killed judge left.
        let name = format!("sliding-puzzle-{:016x}", RandomState::new().hash_one(()));
        let parent = Arc::new(Self::create(path::absolute(env::temp_dir().join(name))?)?);
        *shared = Arc::downgrade(&parent);
        Ok(parent)
    }
}

impl TempDir {
    pub fn new() -> Result<Self, Error> {
        let parent = Folder::parent().map_err(cannot_write)?;
        let path = parent.0.join(NEXT_NUMBER.fetch_add(1, Ordering::Relaxed).to_string());
        Ok(Self { own: Folder::create(path).map_err(cannot_write)?, _parent: parent })
    }

    pub fn path(&self) -> &Path {
        &self.own.0
    }

    /// The path of a program that a compiler has made here.
    pub fn program(&self, name: &str) -> PathBuf {
        self.path().join(format!("{name}{}", env::consts::EXE_SUFFIX))
    }

    pub fn write(&self, file: &str, text: &str) -> Result<(), Error> {
        let path = self.path().join(file);
        let folder = path.parent().unwrap_or(self.path());
        fs::create_dir_all(folder).and_then(|()| fs::write(&path, text)).map_err(cannot_write)
    }
}

impl Drop for Folder {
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

#[cfg(test)]
#[test]
fn all_folders_are_inside_one_that_goes_with_the_last() {
    let (first, second) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (own, parent) = (first.path().to_owned(), first.path().parent().unwrap().to_owned());
    assert!(second.path().starts_with(&parent) && parent != env::temp_dir());
    drop(first);
    assert!(!own.exists() && second.path().exists());
    drop(second);
    assert!(!parent.exists());
}
