//! The paste of a Python file: it runs no test, and has a `Solution` with the site's method.

use std::collections::{HashMap, HashSet};

use super::findings::{Findings, Reason};
use super::{python_2, starter};
use crate::lines::Lines;
use crate::note::Note;
use crate::paste::draft::{Draft, Role};
use crate::program::Task;
use crate::source::file::Source;
use crate::source::pruning::{Fate, Piece};
use crate::source::target::{SOLUTION, Target};
use crate::text::{LineIndex, joined};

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
    mend_imports(findings, &mut draft);
    findings.strays.iter().for_each(|bytes| draft.mends.cut(bytes.clone()));
    draft.notes.extend(notes_on_reasons(source, findings, &draft));
    draft.notes.extend(notes_on_cuts(source, findings, &draft));
    for (line, reason) in findings.doubts.drain(..) {
        if draft.keeps_line(line) {
            draft.notes.push(Note::MayBeRefused { line, reason });
        }
    }
    draft.ending = ending(&target, &spelling, task);
    if !target.function.is_method {
        draft.ending += &loose_members(findings, &draft, &spelling);
    }
    draft.notes.extend(target.choice);
    Some(draft)
}

/// Keeps the rest of each import that fails in part.
fn mend_imports(findings: &Findings, draft: &mut Draft) {
    for piece in draft.pieces.iter().filter(|piece| piece.is_kept()) {
        if let Some(rest) = findings.mended.get(&piece.bytes.start) {
            draft.mends.replace(piece.bytes.clone(), rest);
        }
    }
}

/// A note on each piece that has a reason. Those that went for the same one share a note.
fn notes_on_reasons(source: &Source, findings: &Findings, draft: &Draft) -> Vec<Note> {
    let (mut reasons, mut parts, mut others) =
        (Vec::new(), HashMap::<_, Vec<_>>::new(), Vec::new());
    for piece @ &Piece { ref bytes, line, .. } in &draft.pieces {
        let Some(reason) = findings.reasons.get(&bytes.start) else { continue };
        match (piece.fate, reason) {
            (Fate::Unused, _) => continue,
            (Fate::Cut, _) => {
                reasons.extend((!parts.contains_key(reason)).then_some(reason));
                parts.entry(reason).or_default().push(bytes.clone());
            }
            (_, Reason::Fails(cause)) => {
                others.push(Note::PartLeftOut { line, cause: cause.clone() })
            }
            (_, Reason::Refused(act)) => others.push(Note::ActsOutside { line, act: act.clone() }),
            (_, Reason::Untried) => {}
        }
        if let Reason::Fails(cause) = reason
            && findings.unremarkable.contains(&bytes.start)
        {
            others.extend(python_2::note_on_import(line, cause, &piece.names));
            others.extend(source.note_on_neighbour(&source.text[bytes.clone()], "py"));
        }
    }
    let index = LineIndex::of(&source.text);
    let note = |reason: &Reason| {
        let lines = Lines::indexed(&source.text, &index, &parts[reason])?;
        Some(match reason.clone() {
            Reason::Fails(cause) => Note::LeftOut { lines, cause: Some(cause) },
            Reason::Refused(act) => Note::WouldActOutside { lines, act },
            Reason::Untried => Note::Untried(lines),
        })
    };
    reasons.into_iter().filter_map(note).chain(others).collect()
}

/// Names all the other code that was left out, since names may have misled the cut.
fn notes_on_cuts(source: &Source, findings: &Findings, draft: &Draft) -> Vec<Note> {
    let kept = draft.pieces.iter().filter(|piece| piece.is_kept()).map(|piece| piece.bytes.start);
    let mut passed_over: HashSet<_> = kept.collect();
    passed_over.extend(findings.unremarkable.iter().chain(findings.reasons.keys()));
    let gone = findings.pieces.iter().filter(|piece| !passed_over.contains(&piece.bytes.start));
    let (mut inside, mut outside) = (Vec::new(), findings.strays.clone());
    for piece in gone {
        if piece.is_unmarked { &mut outside } else { &mut inside }.push(piece.bytes.clone());
    }
    outside.sort_by_key(|bytes| bytes.start);
    let taken_for_tests = Lines::of(&source.text, inside).map(Note::TakenForTests);
    taken_for_tests.into_iter().chain(Lines::of(&source.text, outside).map(Note::NotRun)).collect()
}

/// Gives `Solution` what its methods use, if they were saved without their class.
fn loose_members(findings: &Findings, draft: &Draft, spelling: &str) -> String {
    let is_kept = |name: &String| {
        findings
            .pieces
            .iter()
            .any(|piece| piece.names.contains(name) && draft.keeps_piece_at(piece.bytes.start))
    };
    let names = findings.loose_members.iter().filter(|&name| name != spelling && is_kept(name));
    let lines = joined(names.map(|name| format!("{SOLUTION}.{name} = {name}")), "\n");
    if lines.is_empty() { lines } else { format!("\n\n\n{lines}") }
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
