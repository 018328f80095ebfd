//! The one type for bad usage, bad input and the program's own trouble. It is never a verdict.

use std::fmt;

/// A message with its cause and, where there is one, its remedy. It ends in exit code 2.
#[derive(Clone, Debug)]
pub struct Error(pub String);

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
