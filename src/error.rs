//! The one type for bad usage, bad input and the program's own trouble. It is never a verdict.

use std::fmt;

/// A message with its cause and, where there is one, its remedy. It ends in exit code 2.
#[derive(Clone, Debug)]
pub struct Error(pub String);

impl Error {
    /// The same error, with the file's name before it unless it has that.
    pub fn about(self, name: &str) -> Self {
        if self.0.contains(name) { self } else { Self(format!("{name}: {self}")) }
    }
}

impl<Text: Into<String>> From<Text> for Error {
    fn from(message: Text) -> Self {
        Self(message.into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
