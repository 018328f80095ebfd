//! The commands. They alone print.

mod arguments;
mod choice;
mod commands;
mod entrants;
mod folders;
mod judge_flags;
mod names;
mod output;
mod subcommand;
mod unjudged;

use std::ffi::OsString;
use std::process::ExitCode;

use crate::error::Error;
use crate::process::guard;
use commands::{compare, judge, list, new, show, solve};
use output::terminal::{self, Output};
use subcommand::{Subcommand, TROUBLE};

/// For the tests, which make up results.
pub mod views {
    pub use super::output::summary::{Failure, Summary};
    pub use super::output::{chart, json, row::Row, table};
    pub use crate::error::Error;
    pub use crate::judge::{benchmark::Score, timing::Times, verdict::Usage};
}

const COMMANDS: [Subcommand; 6] =
    [solve::COMMAND, show::COMMAND, list::COMMAND, judge::COMMAND, compare::COMMAND, new::COMMAND];

/// Runs the command that the arguments name.
pub fn main(arguments: &[OsString]) -> ExitCode {
    if let [first, program, rest @ ..] = arguments
        && first == guard::ARGUMENT
    {
        return guard::main(program, rest);
    }
    let mut output = Output::new();
    let outcome = dispatch(arguments, &mut output);
    output.finish().and(outcome).unwrap_or_else(|message| {
        terminal::tell_error(&message);
        ExitCode::from(TROUBLE)
    })
}

fn dispatch(arguments: &[OsString], output: &mut Output) -> Result<ExitCode, Error> {
    let Some((first, rest)) = arguments.split_first() else {
        return Err(Error(format!("no command was given\n\n{}", overview())));
    };
    let command_named =
        |name: &str| names::by_name("command", name, &COMMANDS, |command| command.name.into());
    match (&*first.to_string_lossy(), rest) {
        ("help", [name, ..]) => output.line(command_named(&name.to_string_lossy())?.help),
        ("help" | "--help" | "-h", _) => output.line(overview()),
        ("--version" | "-V", _) => {
            output.line(concat!("sliding-puzzle ", env!("CARGO_PKG_VERSION")))
        }
        (name, _) => {
            let command = command_named(name)?;
            if !arguments::asks_for_help(rest) {
                return (command.run)(&command.parse(rest)?, output);
            }
            output.line(command.help);
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn overview() -> String {
    let commands = COMMANDS.map(|command| format!("  {:9}{}\n", command.name, command.summary));
    format!(
        "{}.

Usage: sliding-puzzle COMMAND [ARGUMENTS]

Commands:
{}
Options:
  -h, --help     Print this, or after a command its own help
  -V, --version  Print the version

Examples:
  sliding-puzzle solve \"[[4,1,2],[5,0,3]]\"
  sliding-puzzle show --site lintcode
  sliding-puzzle new mine
  sliding-puzzle judge mine

Exit codes: 0 an answer or Accepted; 1 another verdict; 2 bad usage, bad input
or other trouble.
judge and compare are not a sandbox: a file runs with your rights.",
        env!("CARGO_PKG_DESCRIPTION"),
        commands.concat()
    )
}
