//! The `sliding-puzzle` command.

#[macro_use]
mod catalogue;
mod cases;
mod cli;
mod input;
mod judge;
mod problem;
mod puzzle;
mod random;

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    match &env::args_os().skip(1).collect::<Vec<_>>()[..] {
        [first, program, rest @ ..] if first == judge::guard::ARGUMENT => {
            judge::guard::main(program, rest)
        }
        arguments => cli::main(arguments),
    }
}
