"""Tries a Python file's imports, and sees which of them a site may refuse."""

from __future__ import annotations

import ast
import copy
import functools
import os
import sys
from collections.abc import Iterator

from statement import IMPORTS, Statement

# LeetCode is reported to have this package, so its import stays even where it fails here.
SITES_PACKAGE = "sortedcontainers"


@functools.cache
def implied_text() -> str:
    with open(os.path.join(os.path.dirname(__file__), "implied.py"), encoding="utf-8") as file:
        return file.read()


@functools.cache
def implied() -> dict[str, object]:
    """The names that the site gives a solution."""
    names: dict[str, object] = {}
    exec(implied_text(), names)
    return names


def package(node: ast.Import | ast.ImportFrom, alias: ast.alias) -> str:
    module = alias.name if isinstance(node, ast.Import) else node.module or alias.name
    return module.split(".")[0]


def with_only(node: ast.Import | ast.ImportFrom, aliases: list[ast.alias]) -> str:
    part = copy.copy(node)
    part.names = aliases
    return ast.unparse(part)


def try_all(statements: list[Statement]) -> None:
    """Outside an editor's markers, it tries only those that the marked part may use."""
    used = {name for one in statements if one.is_marked for name in one.used}
    implied_lines = [*implied_text().splitlines(), "from __future__ import annotations"]
    for one in statements:
        if not one.is_marked and one.text in implied_lines:
            one.names = set()
        elif isinstance(one.node, IMPORTS) and (one.is_marked or one.names & used or not one.names):
            try_import(one, one.node, used)


def try_import(statement: Statement, node: ast.Import | ast.ImportFrom, used: set[str]) -> None:
    """Of `import os, absent`, only the part that fails is left out."""
    given: dict[str, object] = {}
    working = []
    for alias in node.names:
        name = alias.asname or alias.name.split(".")[0]
        try:
            exec(with_only(node, [alias]), {"__name__": "solution", "__package__": ""}, given)
        except Exception as error:
            if name not in implied() and name != "*":
                given[name] = error
            if package(node, alias) != SITES_PACKAGE or name not in {"*", *used}:
                statement.error = str(error).split(" (")[0]
                continue
        working.append(alias)
    if not working:
        statement.fate = "failed"
    elif statement.error:
        node.names, statement.text = working, with_only(node, working)
    if not statement.is_marked:
        # What the site gives too is no reason to keep it.
        statement.names = {name for name in given if given[name] is not implied().get(name)}


def doubts(statement: Statement) -> Iterator[tuple[int, str]]:
    """The line of each import that a site may refuse, with the reason. `try` is a way around."""
    for node in [] if statement.has(ast.Try) and statement.kind == "effect" else statement.parts:
        if isinstance(node, IMPORTS):
            packages = {package(node, alias) for alias in node.names} - {SITES_PACKAGE}
            if "__future__" in packages:
                yield node.lineno, "its own imports may come before it"
            for name in sorted(packages - getattr(sys, "stdlib_module_names", packages)):
                yield node.lineno, f"`{name}` is not in Python's standard library"
