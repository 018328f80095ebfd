"""Finds what is sure to fail without an import that has failed, or without a notebook."""

from __future__ import annotations

import ast
from collections.abc import Iterable

import leetcode
import syntax
from groups import File
from imports import Importer
from statement import Rule, Statement, names_bound_by, names_read_by

NOTEBOOKS_NAMES = {"get_ipython", "display"}


def missing_names(file: File, importer: Importer) -> set[str]:
    """`plt` after `import absent as plt`, and `display` if nothing defines it."""
    unknown = names_read_by(file.statements) - names_bound_by(file.statements)
    if importer.has_failed_star:
        # Python itself gives a module names such as `__name__`.
        unknown = {name for name in unknown if not name.startswith("__")}
        return importer.failed_names | (unknown - leetcode.given_names().keys())
    return importer.failed_names | (unknown & NOTEBOOKS_NAMES)


def leave_out_users(file: File, missing: set[str]) -> None:
    """As `axes = plt.axes()` and then `axes.plot(moves)` are, if `plt` is missing."""
    lack = Lack(missing)
    for statement in file.statements:
        if statement.is_kept and statement not in file.roots:
            needed = lack.needed_by(statement)
            if needed:
                statement.leave_out(Rule.MISSING_NAME, f"it needs `{min(needed)}`")
        lack.pass_by(statement)


class Lack:
    """What is missing at one point, on a way through the file from its top."""

    def __init__(self, missing: set[str]) -> None:
        self.missing_at_first = missing
        self.names = set(missing)
        self.given_names: set[str] = set()
        # Each of these is there, but fails whenever it is called.
        self.functions: set[str] = set()

    def pass_by(self, statement: Statement) -> None:
        if statement.taken_by in (Rule.FAILED_IMPORT, Rule.MISSING_NAME):
            lost = statement.offered_names - self.given_names
            self.names |= lost - leetcode.given_names().keys()
        elif statement.is_kept:
            self.given_names |= statement.bound_names
            # Of `import os, absent`, the second name is still missing.
            still_missing = self.missing_at_first if statement.cause else set()
            self.names -= statement.bound_names - still_missing
            node = statement.node
            if isinstance(node, syntax.FUNCTIONS) and self.needed_in(node.body, statement):
                self.functions.add(node.name)

    def needed_by(self, statement: Statement) -> set[str]:
        needed = self.needed_in([statement.node], statement)
        return needed or self.needed_by_every_line_under_if(statement)

    def needed_by_every_line_under_if(self, statement: Statement) -> set[str]:
        """As in `if SHOW: plt.show()`, which is of no use whether it fails or not."""
        node = statement.node
        if not isinstance(node, ast.If) or node.orelse:
            return set()
        needs = [self.needed_in([line], statement) for line in node.body]
        return needs[0] if all(needs) else set()

    def needed_in(self, lines: Iterable[ast.AST], statement: Statement) -> set[str]:
        """What these lines lack and use under no condition, in the words of a note."""
        nodes = list(syntax.always_run(lines))
        read = syntax.names_loaded_in(nodes) & statement.read_names
        called = read & syntax.names_in(node.func for node in nodes if isinstance(node, ast.Call))
        return (read & self.names) | {f"{name}()" for name in called & self.functions}
