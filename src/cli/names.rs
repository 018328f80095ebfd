//! Matches a name that a user typed against the valid ones.

use crate::error::Error;
use crate::text::excerpt;

/// Ignores case, and takes `-` for `_`. The error lists the valid names.
pub fn by_name<'a, T>(
    kind: &str,
    typed: &str,
    choices: &'a [T],
    name_of: impl Fn(&T) -> String,
) -> Result<&'a T, Error> {
    let fold = |name: &str| name.to_lowercase().replace('-', "_");
    choices.iter().find(|choice| fold(&name_of(choice)) == fold(typed)).ok_or_else(|| {
        let valid: Vec<_> = choices.iter().map(&name_of).collect();
        Error(format!("unknown {kind} `{}`; choose from {}", excerpt(typed, 40), valid.join(", ")))
    })
}
