//! The `sliding-puzzle` command.

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    sliding_puzzle::internal::main(&arguments)
}
