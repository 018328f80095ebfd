//! Compiles a file's paste in each way that may work, until one does.

use super::compiler::{self, Product};
use super::{check, diagnostics};
use crate::error::Error;
use crate::paste::rust::Paste;
use crate::paste::rust::pieces::Declarer;
use crate::process::temp_dir::TempDir;
use crate::process::tool::Finished;
use crate::program::{BuildError, Task};

/// Oldest first. A file that needs a newer one than its site has is still judged.
const EDITIONS: [&str; 3] = ["2018", "2021", "2024"];
/// The compiler's codes for a name that has two meanings, as `Solution` may.
const DEFINED_TWICE: [&str; 2] = ["[E0428]", "[E0255]"];

pub struct Attempt {
    pub paste: Paste,
    pub folder: TempDir,
    pub finished: Finished,
}

impl Attempt {
    pub fn outcome(&self, task: Task) -> Result<(), BuildError> {
        match self.finished.is_success {
            true => Ok(()),
            false => Err(diagnostics::errors(&self.finished.output, task, &self.paste).into()),
        }
    }

    /// Whether to try no other way: it compiled, or the compiler was too slow.
    fn is_final(&self) -> bool {
        let finished = &self.finished;
        finished.is_success
            || finished.is_out_of_time
            || finished.mentions(&["long_running_const_eval"])
    }
}

/// The attempt that compiled, or else the one whose errors to report.
pub fn best(task: Task, product: Product) -> Result<Attempt, Error> {
    if let Some(source) = &task.source.marked_alone()
        && !Paste::of(task.source, task.problem, task.site, Declarer::Site).is_block_unmarked
    {
        let (alone, edition) = (Task { source, ..task }, task.site.rust().edition);
        let attempt = compile(alone, Declarer::Site, edition, product)?;
        if attempt.is_final() {
            return Ok(attempt);
        }
    }
    with_best_struct(task, product)
}

fn with_best_struct(task: Task, product: Product) -> Result<Attempt, Error> {
    let first = in_best_edition(task, Declarer::Site, product)?;
    if first.is_final() {
        return Ok(first);
    }
    // The code may need its own struct for what that derives, or a macro may declare one.
    let own_struct = Paste::of(task.source, task.problem, task.site, Declarer::File).own_struct;
    if own_struct == first.paste.own_struct && !first.finished.mentions(&DEFINED_TWICE) {
        return Ok(first);
    }
    let second = in_best_edition(task, Declarer::File, product)?;
    Ok(if second.finished.is_success { second } else { first })
}

fn in_best_edition(task: Task, declarer: Declarer, product: Product) -> Result<Attempt, Error> {
    let mut editions =
        EDITIONS.into_iter().skip_while(|&edition| edition != task.site.rust().edition).skip(1);
    let mut best = compile(task, declarer, task.site.rust().edition, product)?;
    while !best.is_final()
        && let Some(edition) = editions.next()
    {
        // In the wrong edition, a file has false errors beside its true ones.
        let next = compile(task, declarer, edition, product)?;
        if next.finished.is_success || error_count(&next) < error_count(&best) {
            best = next;
        }
    }
    Ok(best)
}

fn error_count(attempt: &Attempt) -> usize {
    attempt.finished.output.matches("\nerror").count()
}

fn compile(
    task: Task,
    declarer: Declarer,
    edition: &str,
    product: Product,
) -> Result<Attempt, Error> {
    let paste = Paste::of(task.source, task.problem, task.site, declarer);
    let mut paste = check::pruned(paste, task.problem, edition)?;
    paste.hide_clashing_traits();
    let (folder, mut finished) =
        compiler::compile(&paste, declarer, task.problem, edition, product)?;
    finished.output = paste.additions().hidden_in(&finished.output);
    Ok(Attempt { paste, folder, finished })
}
