"""Finds what a paste needs in plain Python, since LintCode seems to import next to nothing."""

from __future__ import annotations

import ast
from collections.abc import Iterator

import leetcode
import syntax
from statement import Statement, names_bound_by, names_read_by


def implied_imports(statements: list[Statement]) -> list[tuple[str, str]]:
    """The module and the name of each import that may have to stand in for LeetCode's.

    They are `("collections", "deque")` for `deque()`, and `("", "heapq")` for `heapq.heapify`.
    """
    given = leetcode.given_names()
    starred = names_bound_by(each for each in statements if each.is_marked and each.is_star_import)
    # A `Solution` that the paste adds has `List` in its signature.
    names = (names_read_by(statements) | {"List"}) & (given.keys() - starred)
    imports = [(given[name].module or "", name) for name in names]
    return sorted((module, name) for module, name in imports if module != "builtins")


def early_annotations(statements: list[Statement]) -> Iterator[ast.expr]:
    """Those that an older Python fails on: `other: Node` inside `Node`, and `int | None`."""
    known = set(leetcode.given_names())
    for statement in statements:
        for annotation in annotations_in(statement):
            nodes = list(ast.walk(annotation))
            unknown = (syntax.names_in(nodes) & statement.read_names) - known
            if unknown or any(isinstance(node, ast.BitOr) for node in nodes):
                yield annotation
        if statement.is_kept:
            known |= statement.bound_names


def annotations_in(statement: Statement) -> Iterator[ast.expr]:
    for node in statement.nodes:
        if isinstance(node, (ast.arg, ast.AnnAssign)) and node.annotation:
            yield node.annotation
        elif isinstance(node, syntax.FUNCTIONS) and node.returns:
            yield node.returns
