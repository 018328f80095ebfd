//! Sorts a command's arguments into flags and operands.

use std::ffi::{OsStr, OsString};

use super::names;
use crate::error::Error;

#[derive(Clone, Copy, PartialEq)]
pub enum Flag {
    Switch(&'static str),
    Value(&'static str),
    Repeated(&'static str),
}

impl Flag {
    pub fn name(self) -> &'static str {
        let (Self::Switch(name) | Self::Value(name) | Self::Repeated(name)) = self;
        name
    }
}

#[derive(Default)]
pub struct Arguments {
    pub operands: Vec<OsString>,
    flags: Vec<(Flag, OsString)>,
}

pub fn asks_for_help(arguments: &[OsString]) -> bool {
    possible_flags(arguments).any(|word| word.eq_ignore_ascii_case("--help") || word == "-h")
}

/// Whether the words have this flag, which their command need not know.
pub fn has_flag(arguments: &[OsString], flag: Flag) -> bool {
    let mut names = possible_flags(arguments).filter_map(|word| word.to_str()?.split('=').next());
    names.any(|name| name.eq_ignore_ascii_case(flag.name()))
}

/// Whatever follows `--` is an operand.
fn possible_flags(arguments: &[OsString]) -> impl Iterator<Item = &OsString> {
    arguments.iter().take_while(|&word| word != "--")
}

impl Arguments {
    pub fn parse(arguments: &[OsString], flags: &[Flag]) -> Result<Self, Error> {
        let mut parsed = Self::default();
        let mut rest = arguments.iter().cloned();
        while let Some(argument) = rest.next() {
            if argument == "--" {
                parsed.operands.extend(rest.by_ref());
            } else if is_flag(&argument) {
                parsed.add_flag(&argument.to_string_lossy(), &mut rest, flags)?;
            } else {
                parsed.operands.push(argument);
            }
        }
        Ok(parsed)
    }

    fn add_flag(
        &mut self,
        argument: &str,
        rest: &mut impl Iterator<Item = OsString>,
        flags: &[Flag],
    ) -> Result<(), Error> {
        let (name, attached) = match argument.split_once('=') {
            Some((name, value)) => (name, Some(OsString::from(value))),
            None => (argument, None),
        };
        let known = [flags, &[Flag::Switch("--help")]].concat();
        let flag = *names::by_name("flag", name, &known, |flag| flag.name().into())?;
        let value = match (flag, attached) {
            (Flag::Switch(_), None) => OsString::new(),
            (Flag::Switch(_), Some(_)) => return Err(Error(format!("{name} takes no value"))),
            (Flag::Value(_), _) if self.has(flag) => {
                return Err(Error(format!("{name} is given twice")));
            }
            (_, Some(value)) => value,
            (_, None) => rest
                .next()
                .filter(|value| !is_flag(value))
                .ok_or(format!("{name} needs a value"))?,
        };
        self.flags.push((flag, value));
        Ok(())
    }

    pub fn values(&self, wanted: Flag) -> impl Iterator<Item = &OsStr> {
        self.flags.iter().filter(move |(flag, _)| *flag == wanted).map(|(_, value)| &**value)
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.values(flag).next().is_some()
    }

    pub fn text(&self, flag: Flag) -> Option<String> {
        self.values(flag).next().map(|value| value.to_string_lossy().into_owned())
    }
}

/// `-` is standard input, and `-5` is a cell, if a bad one.
fn is_flag(argument: &OsStr) -> bool {
    matches!(argument.as_encoded_bytes(), [b'-', second, ..] if !second.is_ascii_digit())
}
