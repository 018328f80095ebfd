"""Decides what a paste may take from outside an editor's markers. `markers.md` has the rules."""

from __future__ import annotations

import ast

import rules
import syntax
from groups import File
from reading import Reading
from statement import Statement, names_offered_by, names_read_by


def old_attempts(statements: list[Statement]) -> set[Statement]:
    """Those outside whose every name the marked part has too, as a second `class Solution` has."""
    marked_names = names_offered_by(statement for statement in statements if statement.is_marked)
    outside = [
        statement for statement in statements if not statement.is_marked and statement.offered_names
    ]
    return {statement for statement in outside if statement.offered_names <= marked_names}


def is_enough(marked: list[Statement], outside: list[Statement], spellings: set[str]) -> bool:
    """It is not if the solution reads a `GOAL` from outside. It is if only a test does."""
    offered = names_offered_by(statement for statement in outside if statement.is_kept)
    if not offered & names_read_by(marked):
        return True
    tests = rules.tests_in(File(marked, spellings))
    staying = [statement for statement in marked if statement.is_kept and statement not in tests]
    return not offered & names_read_by(staying)


def stray_lines(reading: Reading, between_markers: list[range]) -> list[range]:
    """The tests that stand in a marked class, but outside the markers themselves."""
    strays: list[range] = []
    for node in reading.nodes:
        if not isinstance(node, ast.ClassDef):
            continue
        spans = {line: reading.span_of(line) for line in node.body}
        inside = {line for line, span in spans.items() if overlaps(span, between_markers)}
        if inside:
            outside = {line for line in node.body if reading.is_alone(line)} - inside
            strays += [spans[line] for line in tests_in_class(node, outside)]
    return strays


def tests_in_class(owner: ast.ClassDef, candidates: set[ast.stmt]) -> list[ast.stmt]:
    """As `print("done")` is, which uses nothing of the class and gives it nothing.

    So is `solver = Solution()`, which needs the class before that exists.
    """
    tests = []
    variables: set[str] = set()
    missing = {owner.name}
    for line in owner.body:
        read = syntax.names_loaded_in(syntax.always_run([line]))
        given = syntax.names_given_by(line)
        is_idle = not given and not syntax.names_in(ast.walk(line)) & variables
        if line in candidates and not syntax.is_docstring(line) and (is_idle or read & missing):
            tests.append(line)
            missing |= given - variables
        else:
            variables |= given
    return tests


def overlaps(span: range, parts: list[range]) -> bool:
    return any(span.start < part.stop and part.start < span.stop for part in parts)
