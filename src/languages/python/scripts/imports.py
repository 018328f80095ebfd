"""Tries a Python file's imports, and leaves out each name that fails here."""

from __future__ import annotations

import ast
import copy

import guard
import leetcode
import syntax
from statement import Rule, Statement, names_read_by

DRAWING = {"matplotlib", "pylab", "seaborn", "plotly", "IPython"}


class Importer:
    def __init__(self, solution_reads: set[str]) -> None:
        self.solution_reads = solution_reads
        self.tried: set[Statement] = set()
        # The guard has ended these. They stay for now, and the trial run decides.
        self.refused: set[Statement] = set()
        self.failed_names: set[str] = set()
        # After `from absent import *`, any name that nothing else gives may be one that failed.
        self.has_failed_star = False

    def try_all(self, statements: list[Statement], users: list[Statement]) -> None:
        """Outside an editor's markers, it tries only those whose names the users may need."""
        read = names_read_by(users)
        for statement in statements:
            node = statement.node
            if not isinstance(node, syntax.IMPORTS) or statement in self.tried:
                continue
            if not statement.is_marked and is_sites_own(statement):
                statement.offered_names = set()
            elif statement.is_marked or statement.is_star_import or statement.offered_names & read:
                self.tried.add(statement)
                self.try_each_name(statement, node, read)

    def try_each_name(
        self, statement: Statement, node: ast.Import | ast.ImportFrom, read: set[str]
    ) -> None:
        """Of `import os, absent`, only the part that fails is left out."""
        values: dict[str, object] = {}
        working = []
        cause = ""
        for alias in node.names:
            try:
                self.run(node, alias, values)
            except guard.Refusal:
                self.refused.add(statement)
                values[syntax.imported_name(alias)] = None
            except (Exception, SystemExit) as error:
                values.update(dict.fromkeys(names_lost_with(alias), error))
                if not site_has_it(node, alias, read):
                    cause = str(error).split(" (")[0]
                    self.failed_names |= names_lost_with(alias)
                    self.has_failed_star |= syntax.is_star(alias)
                    continue
            working.append(alias)
        # Only trying `from math import *` shows its names.
        statement.bound_names = set(values)
        if not statement.is_marked:
            # What the site gives too is not a reason to keep it.
            statement.offered_names = names_new_to_site(values)
        if not working:
            statement.leave_out(Rule.FAILED_IMPORT, cause)
        elif len(working) < len(node.names):
            statement.keep_part(text_with(node, working), cause)

    def run(
        self, node: ast.Import | ast.ImportFrom, alias: ast.alias, values: dict[str, object]
    ) -> None:
        if self.only_draws(node, alias):
            raise ImportError("a site shows no plots")
        exec(text_with(node, [alias]), {"__name__": "solution", "__package__": ""}, values)

    def only_draws(self, node: ast.Import | ast.ImportFrom, alias: ast.alias) -> bool:
        """As `import matplotlib.pyplot as plt` does, unless the solution names `plt`."""
        is_named = syntax.imported_name(alias) in self.solution_reads
        return syntax.package_of(node, alias) in DRAWING and not is_named


def is_sites_own(statement: Statement) -> bool:
    """As the imports above a starter's markers are."""
    return ast.unparse(statement.node) in leetcode.IMPORT_LINES


def site_has_it(node: ast.Import | ast.ImportFrom, alias: ast.alias, read: set[str]) -> bool:
    """`from sortedcontainers import SortedList` stays if it is used, even where it fails."""
    is_used = syntax.is_star(alias) or syntax.imported_name(alias) in read
    return syntax.package_of(node, alias) == leetcode.PACKAGE and is_used


def names_lost_with(alias: ast.alias) -> set[str]:
    """None for `from absent import deque`, since the site gives that name."""
    return {syntax.imported_name(alias)} - leetcode.given_names().keys()


def names_new_to_site(values: dict[str, object]) -> set[str]:
    return {name for name, value in values.items() if not leetcode.gives(name, value)}


def text_with(node: ast.Import | ast.ImportFrom, aliases: list[ast.alias]) -> str:
    part = copy.copy(node)
    part.names = aliases
    return ast.unparse(part)
