//! The languages that are judged, and a file in one of them.

mod advice;
mod builder;
mod cpp;
mod heading;
mod java;
mod marking;
mod misfit;
mod page;
mod python;
pub mod rust;
mod starter_comments;
pub mod submission;
pub mod template;

use std::path::Path;

use crate::program::Language;

/// In the order in which a text is tried against them.
pub static LANGUAGES: [&Language; 4] =
    [&rust::LANGUAGE, &cpp::LANGUAGE, &python::LANGUAGE, &java::LANGUAGE];

pub fn of_text(text: &str) -> Option<&'static Language> {
    LANGUAGES.into_iter().find(|language| (language.is_written_in)(text))
}

pub fn of_extension(extension: &str) -> Option<&'static Language> {
    let extension = extension.to_lowercase();
    LANGUAGES.into_iter().find(|language| language.extensions.contains(&&*extension))
}

/// Whether the file's name is that of a header, or of source code in a language that is not judged.
pub fn is_other_source(file: &Path) -> bool {
    has_extension(file, "c h hpp hh hxx js mjs ts go cs kt swift rb php scala dart")
}

/// A file that may have a solution in it, but not as plain text.
#[derive(Clone, Copy, PartialEq)]
pub enum Container {
    Archive,
    Notebook,
}

impl Container {
    pub fn of(file: &Path) -> Option<Self> {
        match has_extension(file, "zip 7z rar tar gz tgz bz2 xz zst") {
            true => Some(Self::Archive),
            false => has_extension(file, "ipynb").then_some(Self::Notebook),
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::Archive => "Unpack an archive, and judge the files that were in it.",
            Self::Notebook => "Export a notebook as a Python script, and judge that .py file.",
        }
    }
}

/// `extensions` has spaces between them.
fn has_extension(file: &Path, extensions: &str) -> bool {
    let extension = file.extension().unwrap_or_default();
    extensions.split(' ').any(|other| extension.eq_ignore_ascii_case(other))
}
