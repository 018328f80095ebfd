//! What every command is made of, and how it ends.

use std::ffi::OsString;
use std::process::ExitCode;

use super::arguments::{self, Arguments, Flag};
use super::choice::{PROBLEM, SITE};
use super::output::terminal::Output;
use crate::error::Error;
use crate::text::excerpt;

/// The exit codes, of which a greater one is worse.
pub const ACCEPTED: u8 = 0;
pub const NOT_ACCEPTED: u8 = 1;
pub const TROUBLE: u8 = 2;

pub struct Subcommand {
    pub name: &'static str,
    pub summary: &'static str,
    pub flags: &'static [Flag],
    pub max_operands: usize,
    pub help: &'static str,
    /// Does the work. An `Err` is bad usage, bad input or the command's own trouble.
    pub run: fn(&Arguments, &mut Output) -> Result<ExitCode, Error>,
}

impl Subcommand {
    pub fn parse(&self, words: &[OsString]) -> Result<Arguments, Error> {
        if self.flags.contains(&PROBLEM)
            && !self.flags.contains(&SITE)
            && arguments::has_flag(words, SITE)
        {
            return Err(Error(format!(
                "`{0}` has no --site. The problem's number picks the site: for LintCode, try `{0} mine.py --problem 941`",
                self.name
            )));
        }
        let arguments = Arguments::parse(words, self.flags)?;
        if let Some(extra) = arguments.operands.get(self.max_operands) {
            let extra = excerpt(&extra.to_string_lossy(), 40);
            return Err(Error(format!(
                "unexpected argument `{extra}`; see `{} --help`",
                self.name
            )));
        }
        Ok(arguments)
    }
}
