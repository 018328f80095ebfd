//! Reads what `check.py` has found in a file.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::PathBuf;

use crate::paste::draft::Role;
use crate::program::Diagnostic;
use crate::source::file::Source;
use crate::source::pruning::{Fate, Piece};
use crate::source::target::{Class, Definition, Outline};
use crate::text::{LineIndex, printable};

#[derive(Default)]
pub struct Findings {
    pub interpreter: PathBuf,
    pub error: Option<Diagnostic>,
    /// Whether the script has got through all but the trial run.
    pub is_complete: bool,
    /// The exception that has ended the script.
    pub failure: Option<String>,
    /// Each with its line.
    pub warnings: Vec<(usize, String)>,
    /// The text that was read. Any that it lacks is outside the markers, and has a syntax error.
    pub text: String,
    pub outline: Outline,
    /// The names at the top level that methods without a class use, as in `self.flat(board)`.
    pub loose_members: Vec<String>,
    /// Whether the paste takes nothing from outside an editor's markers.
    pub is_marked_part_enough: bool,
    /// The statements at the top level. The tests, and those that fail here, are cut already.
    pub pieces: Vec<Piece<Role>>,
    /// The tests that are inside a marked class, but outside the markers themselves.
    pub strays: Vec<Range<usize>>,
    /// The offsets of the pieces that nobody would miss, such as an import or the `__main__` block.
    pub unremarkable: HashSet<usize>,
    /// By the offset of a piece: why it, or a part of it, gets a note of its own.
    pub reasons: HashMap<usize, Reason>,
    /// By the offset of an import of which a part fails: the rest of it.
    pub mended: HashMap<usize, String>,
    /// The offsets of the pieces that name a way to reach a file.
    pub ways_out: HashSet<usize>,
    /// Each line that a site may refuse, with the reason.
    pub doubts: Vec<(usize, String)>,
    /// Each name that the judge may have given the file, after the module that has it. That is
    /// empty if the name is a module's own. They are sorted.
    pub implied: Vec<(String, String)>,
    /// Those of them that Python 3.9 lacks.
    pub newer_names: Vec<String>,
    /// By the offset of a piece: the names that it needs while the file loads.
    pub early_names: HashMap<usize, Vec<String>>,
    /// Each annotation that Python before 3.14 may fail on, and the same as a string.
    pub early_annotations: Vec<(Range<usize>, String)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Reason {
    /// It fails here, with these words.
    Fails(String),
    /// The guard has kept it from this, such as `delete /home/results`.
    Refused(String),
    /// The trial run could not show that it does no harm.
    Untried,
}

impl Findings {
    /// `readings` are the texts that the script has tried.
    pub fn read(output: &str, source: &Source, readings: &[String]) -> Self {
        let (mut findings, lines) = (Self::default(), LineIndex::of(&source.text));
        for line in output.lines() {
            findings.add(&line.replace('\u{1f}', "\n"), source, readings, &lines);
        }
        findings
    }

    /// Takes in one line. It is `None` for one that is no finding, such as a launcher's warning.
    fn add(
        &mut self,
        line: &str,
        source: &Source,
        readings: &[String],
        lines: &LineIndex,
    ) -> Option<()> {
        let (kind, rest) = line.split_once(' ')?;
        let (head, tail) = rest.split_once('|').unwrap_or((rest, ""));
        let [head, tail] =
            [head, tail].map(|text| Vec::from_iter(text.split_whitespace().map(String::from)));
        let number = |index: usize| head.get(index)?.parse::<usize>().ok();
        let remark = || Some((number(0)?, rest.split_once(' ')?.1.to_owned()));
        match kind {
            "interpreter" => self.interpreter = rest.into(),
            "error" => self.error = Some(Diagnostic { line: number(0), text: remark()?.1 }),
            "complete" => self.is_complete = true,
            "failure" => self.failure = Some(rest.to_owned()),
            "warning" => self.warnings.push(remark()?),
            "doubt" => self.doubts.push(remark()?),
            "way_out" => drop(self.ways_out.insert(number(0)?)),
            "stray" => self.strays.push(number(0)?..number(1)?),
            "marked_part" => self.is_marked_part_enough = true,
            "fate" => {
                let (start, words) = remark()?;
                let (fate, cause) = words.split_once(' ')?;
                self.set_fate(start, fate, cause)?;
            }
            "mended" => self.mended.extend(remark()),
            "reading" => self.text = readings.get(number(0)?)?.clone(),
            "implied" => self.implied.push((head.concat(), tail.concat())),
            "member" => self.loose_members.push(rest.to_owned()),
            "newer" => self.newer_names.push(rest.to_owned()),
            "early" => drop(self.early_names.insert(number(0)?, tail)),
            "annotation" => {
                let quoted = rest.split_once('|')?.1.trim().to_owned();
                self.early_annotations.push((number(0)?..number(1)?, quoted));
            }
            "class" => {
                let (bytes, scopes) = (number(0)?..number(1)?, head[2..].to_vec());
                self.outline.classes.push(Class { scopes, bases: tail, bytes, is_static: true });
            }
            "function" => {
                let (offset, name, scopes) = (number(0)?, head.get(1)?.clone(), head[2..].to_vec());
                let is_method = !scopes.is_empty();
                // Of two with one name, Python keeps the later.
                let function = Definition { scopes, is_method, name, offset, words: tail };
                self.outline.functions.insert(0, function);
            }
            "piece" => {
                let (bytes, kind) = (number(0)?..number(1)?, head.get(2)?.as_str());
                let is_unmarked = source.is_unmarked(bytes.start);
                if matches!((kind, is_unmarked), ("import" | "main", _) | ("definition", true)) {
                    self.unremarkable.insert(bytes.start);
                }
                self.pieces.push(Piece {
                    line: lines.line_at(bytes.start),
                    is_unmarked,
                    bytes,
                    names: head[3..].to_vec(),
                    words: tail,
                    is_scaffolding: false,
                    fate: Fate::Needed,
                    detail: if kind == "effect" { Role::Effect } else { Role::Definition },
                });
            }
            _ => return None,
        }
        Some(())
    }

    /// `findings.py` has the words for the fates.
    fn set_fate(&mut self, start: usize, fate: &str, cause: &str) -> Option<()> {
        let index = self.pieces.binary_search_by_key(&start, |piece| piece.bytes.start).ok()?;
        let piece = &mut self.pieces[index];
        let is_kept = matches!(fate, "kept" | "kept_though_refused");
        piece.fate = if is_kept { Fate::Needed } else { Fate::Cut };
        piece.is_scaffolding = !is_kept && fate != "out_of_reach";
        match fate {
            "untried" => self.reasons.insert(start, Reason::Untried),
            "refused" | "kept_though_refused" => {
                self.reasons.insert(start, Reason::Refused(printable(cause)))
            }
            _ if cause.is_empty() => self.reasons.remove(&start),
            _ => self.reasons.insert(start, Reason::Fails(cause.to_owned())),
        };
        Some(())
    }
}
