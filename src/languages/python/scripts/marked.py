"""Decides what a paste may take from outside an editor's markers. `markers.md` has the rules."""

from __future__ import annotations

import rules
from groups import File
from statement import Statement, names_offered_by, names_read_by


def old_attempts(statements: list[Statement]) -> set[Statement]:
    """Those outside whose every name the marked part has too, as a second `class Solution` has."""
    marked_names = names_offered_by(each for each in statements if each.is_marked)
    outside = [each for each in statements if not each.is_marked and each.offered_names]
    return {statement for statement in outside if statement.offered_names <= marked_names}


def is_enough(marked: list[Statement], outside: list[Statement], spellings: set[str]) -> bool:
    """It is not if the solution reads a `GOAL` from outside. It is if only a test does."""
    offered = names_offered_by(statement for statement in outside if statement.is_kept)
    if not offered & names_read_by(marked):
        return True
    tests = rules.tests_in(File(marked, spellings))
    staying = [statement for statement in marked if statement.is_kept and statement not in tests]
    return not offered & names_read_by(staying)
