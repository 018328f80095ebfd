//! The paste of a Python file: it runs no test, and has a `Solution` with the site's method.

use std::collections::{HashMap, HashSet};

use super::findings::Findings;
use super::starter;
use crate::lines::Lines;
use crate::note::Note;
use crate::paste::draft::{Draft, Role};
use crate::program::Task;
use crate::source::file::Source;
use crate::source::pruning::Piece;
use crate::source::target::{SOLUTION, Target};
use crate::text::LineIndex;

/// The paste, or `None` if the file lacks the function.
pub fn draft(task: Task, findings: &mut Findings) -> Option<Draft> {
    let (source, spelling) = (task.source, starter::function(task.problem, task.site));
    let target = findings.outline.target(source, &spelling, ".")?;
    let mut pieces = findings.pieces.clone();
    for piece in &mut pieces {
        let is_class = !piece.is_unmarked
            && piece.names.iter().any(|name| target.function.scopes.contains(name));
        if is_class || piece.bytes.contains(&target.function.offset) {
            piece.detail = Role::Solution;
        }
    }
    let mut draft = match source.marked_alone().filter(|_| findings.is_marked_part_enough) {
        Some(alone) => {
            pieces.retain(|piece| !piece.is_unmarked);
            Draft::new(&alone.text, pieces)
        }
        None => Draft::new(&findings.text, pieces),
    };
    findings.warnings.retain(|(line, _)| draft.keeps_line(*line));
    mend_failures(source, findings, &mut draft);
    draft.notes.extend(notes_on_cuts(source, findings, &draft));
    for (line, reason) in findings.doubts.drain(..) {
        if draft.keeps_line(line) {
            draft.notes.push(Note::MayBeRefused { line, reason });
        }
    }
    draft.ending = ending(&target, &spelling, task);
    draft.notes.extend(target.choice);
    Some(draft)
}

/// Gives a note on each cause of failure, and keeps the rest of an import that fails in part.
fn mend_failures(source: &Source, findings: &Findings, draft: &mut Draft) {
    let (mut causes, mut parts) = (Vec::new(), HashMap::<_, Vec<_>>::new());
    for piece @ Piece { bytes, .. } in &draft.pieces {
        let Some(cause) = findings.failures.get(&bytes.start) else { continue };
        match findings.mended.get(&bytes.start) {
            Some(_) if !piece.is_kept() => continue,
            Some(rest) => {
                draft.mends.replace(bytes.clone(), rest);
                draft.notes.push(Note::PartLeftOut { line: piece.line, cause: cause.clone() });
            }
            None => {
                causes.extend((!parts.contains_key(cause)).then_some(cause));
                parts.entry(cause).or_default().push(bytes.clone());
            }
        }
        if findings.unremarkable.contains(&bytes.start) {
            draft.notes.extend(source.note_on_neighbour(&source.text[bytes.clone()], "py"));
        }
    }
    let lines = LineIndex::of(&source.text);
    let note = |cause: &String| {
        let lines = Lines::indexed(&source.text, &lines, &parts[cause])?;
        Some(Note::LeftOut { lines, cause: Some(cause.clone()) })
    };
    draft.notes.splice(0..0, causes.into_iter().filter_map(note));
}

/// Names all the other code that was left out, since names may have misled the cut.
fn notes_on_cuts(source: &Source, findings: &Findings, draft: &Draft) -> Vec<Note> {
    let kept = draft.pieces.iter().filter(|piece| piece.is_kept()).map(|piece| piece.bytes.start);
    let mut passed_over: HashSet<_> = kept.collect();
    passed_over.extend(findings.unremarkable.iter().chain(findings.failures.keys()));
    let lines = |is_unmarked| {
        let pieces = findings.pieces.iter().filter(|piece| piece.is_unmarked == is_unmarked);
        let parts = pieces.map(|piece| piece.bytes.clone());
        Lines::of(&source.text, parts.filter(|bytes| !passed_over.contains(&bytes.start)))
    };
    lines(false).map(Note::TakenForTests).into_iter().chain(lines(true).map(Note::NotRun)).collect()
}

/// What lets the site call the function, if it cannot yet.
fn ending(Target { function, solution_end, .. }: &Target, spelling: &str, task: Task) -> String {
    let (name, boards) = (&function.name, task.problem.parameter_list("$"));
    let call = match &function.scopes[..] {
        [class] if class == SOLUTION && name == spelling => return String::new(),
        [class] if class == SOLUTION => format!("self.{name}({boards})"),
        [class] => format!("{class}().{name}({boards})"),
        _ if function.has_word("self") => format!("{name}(self, {boards})"),
        _ => format!("{name}({boards})"),
    };
    match solution_end {
        Some(_) => format!("\n\n\nSolution.{spelling} = lambda self, {boards}: {call}"),
        None => format!("\n\n\n{}", starter::class_returning(task.problem, task.site, &call)),
    }
}
