//! The languages that are judged, and a file in one of them.

mod advice;
mod builder;
mod cpp;
mod java;
mod marking;
mod misfit;
mod python;
pub mod rust;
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
    let extension = file.extension().unwrap_or_default();
    let mut others = "c h hpp hh hxx js mjs ts go cs kt swift rb php scala dart".split(' ');
    others.any(|other| extension.eq_ignore_ascii_case(other))
}
