//! The paste of a Python file: it runs no test, and has a `Solution` with the site's method.

use super::findings::Findings;
use super::starter;
use crate::lines::Lines;
use crate::note::Note;
use crate::paste::draft::{Draft, Role};
use crate::program::Task;
use crate::source::pruning::{self, Fate};
use crate::source::target::{SOLUTION, Target};

/// LeetCode is reported to have this package, so its import stays even where it fails here.
const SITES_PACKAGE: &str = "sortedcontainers";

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
    let mut draft = Draft::new(&source.only(&findings.readable), pieces);
    findings.warnings.retain(|(line, _)| draft.keeps_line(*line));
    let named = pruning::needed(&draft.pieces);
    if let Some(alone) = source.marked_alone()
        && named.iter().all(|&index| !draft.pieces[index].is_unmarked)
    {
        let mut effects = draft.pieces.iter().filter(|piece| piece.detail == Role::Effect);
        if let Some(piece) = effects.find(|piece| piece.is_unmarked) {
            let text = "this line is outside the editor's markers, so it was not run";
            findings.warnings.push((piece.line, text.to_owned()));
        }
        draft.pieces.retain(|piece| !piece.is_unmarked);
        draft = Draft::new(&alone.text, draft.pieces);
    }
    note_remarks(task, findings, &mut draft);
    draft.ending = ending(&target, &spelling, task);
    draft.notes.extend(target.choice);
    Some(draft)
}

fn note_remarks(task: Task, findings: &Findings, draft: &mut Draft) {
    let named = pruning::needed(&draft.pieces);
    for (index, piece) in draft.pieces.iter_mut().enumerate() {
        let (line, text) = (piece.line, &task.source.text[piece.bytes.clone()]);
        let Some(remark) = findings.remarks.get(&piece.bytes.start).cloned() else { continue };
        if text.contains(SITES_PACKAGE) && named.contains(&index) {
            piece.fate = Fate::Needed;
        } else if piece.fate == Fate::Dropped {
            piece.fate = Fate::Cut;
            let lines = Lines::of(&task.source.text, [piece.bytes.clone()]);
            draft.notes.extend(lines.map(|lines| Note::LeftOut { lines, cause: Some(remark) }));
            draft.notes.extend(task.source.note_on_neighbour(text, "py"));
        } else if piece.is_kept() {
            draft.notes.push(Note::MayBeRefused { line, reason: remark });
        }
    }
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
