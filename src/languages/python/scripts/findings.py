"""Writes what the check has found. Each finding is a line, which `findings.rs` reads."""

from __future__ import annotations

import ast
import os
import traceback

import doubts
import lintcode
import suspects
import syntax
from cut import Cut
from reading import Reading
from statement import Rule, Statement

# Stands for a line end inside a finding.
LINE_BREAK = "\x1f"
# What the judge is told of a statement that a rule has taken. Each fate has a note of its own.
FATES = {
    Rule.MAIN_BLOCK: "test",
    Rule.OLD_ATTEMPT: "out_of_reach",
    Rule.OUTSIDE_THE_MARKERS: "out_of_reach",
    Rule.SEPARATE_TEST: "test",
    Rule.NEEDLESS_TEST: "test",
    Rule.HARMFUL_TEST: "test",
    Rule.FAILED_IMPORT: "failed",
    Rule.MISSING_NAME: "failed",
    Rule.SIDE_EFFECT: "refused",
    Rule.FAILED_TEST: "failed",
    Rule.EXIT: "test",
    Rule.UNTRIED: "untried",
}


class Findings:
    def __init__(self) -> None:
        # The user's code gets another standard output than this.
        self.output = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")

    def write(self, kind: str, *words: object) -> None:
        line = " ".join(map(str, [kind, *words]))
        print(line.replace("\n", LINE_BREAK), file=self.output, flush=True)

    def write_end_of_check(self) -> None:
        """After this record of the judge's, the findings stand however the process ends."""
        self.write("complete", "but for the trial run")
        print("\n\x1e__judge__ checked", file=self.output, flush=True)

    def write_compile_error(self, error: BaseException) -> None:
        self.write("error", getattr(error, "lineno", None) or 1, in_words(error))

    def write_failure(self, error: BaseException) -> None:
        self.write("failure", in_words(error))

    def write_outline(self, reading: Reading, spellings: set[str]) -> None:
        """The classes, their other names, and each definition of the problem's function."""
        for node in reading.nodes:
            span = reading.span_of(node)
            if isinstance(node, ast.ClassDef):
                bases = syntax.names_in(part for base in node.bases for part in ast.walk(base))
                self.write("class", span.start, span.stop, node.name, "|", *bases)
                for member in node.body:
                    self.write_function(member, node.name, reading, spellings)
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Name):
                for alias in syntax.names_in(node.targets[:1]):
                    self.write("class", span.start, span.stop, alias, "|", node.value.id)
            else:
                self.write_function(node, "", reading, spellings)

    def write_function(
        self, node: ast.stmt, owner: str, reading: Reading, spellings: set[str]
    ) -> None:
        if isinstance(node, ast.FunctionDef) and node.name in spellings:
            parameters = [parameter.arg for parameter in node.args.args]
            offset = reading.start_of_line(node.lineno)
            self.write("function", offset, node.name, owner, "|", *parameters)

    def write_cut(self, statements: list[Statement], cut: Cut) -> None:
        if cut.is_marked_part_enough:
            self.write("marked_part", "is enough")
        for statement in statements:
            span, kind = statement.span, statement.kind.value
            names = [*statement.offered_names, "|", *statement.read_names]
            self.write("piece", span.start, span.stop, kind, *names)
            if suspects.may_reach_a_file(statement):
                self.write("way_out", span.start)
            if statement.is_kept and statement.cause:
                self.write("mended", span.start, statement.text)
            if statement.cause or not statement.is_kept:
                self.write_fate(statement)
        # The trial run may end at any moment, so these are gone until it says otherwise.
        for statement in cut.plan.on_probation:
            self.write("fate", statement.span.start, FATES[Rule.UNTRIED], "")
        for line, reason in doubts.doubts_in(cut.file):
            self.write("doubt", line, reason)

    def write_fate(self, statement: Statement) -> None:
        """It takes the place of any earlier fate. A piece that gets none is kept."""
        if statement.taken_by:
            fate = FATES[statement.taken_by]
        else:
            fate = "kept_though_refused" if statement.act else "kept"
        self.write("fate", statement.span.start, fate, statement.act or statement.cause)

    def write_needs_of_plain_python(self, statements: list[Statement], reading: Reading) -> None:
        for annotation in lintcode.early_annotations(statements):
            span = reading.bytes_of(annotation)
            self.write("annotation", span.start, span.stop, "|", repr(ast.unparse(annotation)))
        for module, name in lintcode.implied_imports(statements):
            self.write("implied", module, "|", name)
            if lintcode.is_newer_than_3_9(module, name):
                self.write("newer", name)
        for statement, names in lintcode.early_names(statements).items():
            self.write("early", statement.span.start, "|", *names)


def in_words(error: BaseException) -> str:
    return "".join(traceback.format_exception_only(type(error), error)).strip()
