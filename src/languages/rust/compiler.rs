//! Runs `rustc` on a paste, joined to the driver.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::error::Error;
use crate::paste::rust::pieces::Declarer;
use crate::paste::rust::{Found, Paste, stub};
use crate::problem::Problem;
use crate::process::lookup;
use crate::process::temp_dir::TempDir;
use crate::process::tool::{self, Finished};
use crate::program::Checks;

pub const TIME_LIMIT: Duration = Duration::from_secs(20);

pub const SOURCE_FILE: &str = "__submission__.rs";
pub const ROOT_FILE: &str = "__judge__.rs";
pub const PROGRAM: &str = "solution";

/// Warnings that seldom point to a bug, and would crowd out those that do.
const QUIET: [&str; 4] =
    ["-Anonstandard_style", "-Aunused_imports", "-Aunused_mut", "-Aunused_parens"];
/// With these, a panic inside std can name the user's line.
const LINE_TABLES: &str = "-Cdebuginfo=line-tables-only";

#[derive(Clone, Copy, PartialEq)]
pub enum Product {
    /// As LeetCode is reported to compile. With checks, it panics where arithmetic overflows.
    Program(Checks),
    /// Only the errors.
    CheckOnly,
}

pub fn path() -> PathBuf {
    lookup::named_by("RUSTC").unwrap_or("rustc".into())
}

/// A compiler's command for a file in the temporary folder. Its messages leave that folder out.
pub fn command(compiler: &Path, temp_dir: &TempDir, file: &str, edition: &str) -> Command {
    let (mut command, mut remap) =
        (tool::as_the_user_would(compiler), OsString::from(temp_dir.path()));
    remap.push("=");
    command.arg(temp_dir.path().join(file)).arg("--out-dir").arg(temp_dir.path());
    command.arg("--remap-path-prefix").arg(remap);
    command.args(["--edition", edition, "--crate-name", PROGRAM, "--color=never"]);
    command
}

pub fn compile(
    paste: &Paste,
    declarer: Declarer,
    problem: &Problem,
    edition: &str,
    product: Product,
) -> Result<(TempDir, Finished), Error> {
    let temp_dir = TempDir::new()?;
    temp_dir.write(ROOT_FILE, &root(paste, declarer, problem))?;
    temp_dir.write(SOURCE_FILE, &paste.numbered())?;
    temp_dir.write("__driver__/mod.rs", include_str!("driver/mod.rs"))?;
    temp_dir.write("__driver__/allocator.rs", include_str!("driver/allocator.rs"))?;

    let mut command = command(&path(), &temp_dir, ROOT_FILE, edition);
    command.args(QUIET);
    match product {
        Product::Program(Checks::Off) => {
            command.args(["-Copt-level=2", "-Coverflow-checks=off", LINE_TABLES])
        }
        Product::Program(Checks::On) => {
            command.args(["-Copt-level=2", "-Coverflow-checks=on", LINE_TABLES])
        }
        Product::CheckOnly => command.arg("--emit=metadata"),
    };
    let mut finished = tool::run(&command, &temp_dir, TIME_LIMIT)?;
    // The compiler names a missing file by its full path.
    let folder = format!("{}{MAIN_SEPARATOR}", temp_dir.path().display());
    finished.output = finished.output.replace(&folder, "");
    finished.is_success &= product == Product::CheckOnly || temp_dir.program(PROGRAM).exists();
    Ok((temp_dir, finished))
}

/// The paste is at the crate's root, as on a site. Including it keeps its errors in its own file,
/// and its macros out of the driver.
fn root(paste: &Paste, declarer: Declarer, problem: &Problem) -> String {
    let solution = match (paste.own_struct, declarer) {
        (Some(_), _) => "",
        // A glob import yields to a struct that one of the file's macros declares.
        (None, Declarer::File) if paste.found != Found::InModule => {
            "mod __site__ { pub struct Solution; } use __site__::*;"
        }
        (None, _) => "pub struct Solution;",
    };
    let arguments = ["__start", "__goal"][..problem.parameters.len()].join(", ");
    format!(
        "{allowances}
        mod __driver__;
        {solution}
        ::std::include!(\"{SOURCE_FILE}\");
        #[global_allocator]
        static __ALLOCATOR__: __driver__::allocator::Counting = __driver__::allocator::Counting;
        fn main() {{
            const __FUNCTION__: {function_type} = Solution::{function};
            __driver__::main(|[{arguments}]| __FUNCTION__({arguments}))
        }}",
        allowances = paste.allowances,
        function_type = stub::function_type(problem),
        function = problem.function,
    )
}
