"""Finds the lines that work here, and that a site may refuse."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator

import leetcode
import rules
import syntax
from groups import File
from statement import Kind, Statement

LIBRARY: set[str] = getattr(sys, "stdlib_module_names", set())  # Python 3.9 does not know them.
# The number of a line, and the reason.
Doubt = tuple[int, str]


def doubts_in(file: File) -> Iterator[Doubt]:
    readers = file.with_users(filter(rules.reads_input, file.statements))
    for statement in file.statements:
        yield from doubts_on_imports(statement)
        line = statement.node.lineno
        if syntax.is_main_guard(statement.node):
            yield line, "the site may run your code as the main program"
        elif statement.kind is Kind.EFFECT and statement.is_kept and statement in readers:
            yield line, "that line may read the input that is for the site"


def doubts_on_imports(statement: Statement) -> Iterator[Doubt]:
    """As on `import numpy`, unless it is under a `try`."""
    has_try = any(isinstance(node, ast.Try) for node in statement.nodes)
    if has_try and statement.kind is Kind.EFFECT:
        return
    # Of an import that fails in part, only the rest is in the paste.
    nodes = ast.parse(statement.text).body if statement.kind is Kind.IMPORT else statement.nodes
    for node in nodes:
        if not isinstance(node, syntax.IMPORTS):
            continue
        line = statement.node.lineno if statement.kind is Kind.IMPORT else node.lineno
        for package in sorted(syntax.packages_of(node) - {leetcode.PACKAGE}):
            if package == "__future__":
                yield line, "the site's own imports may come before that line"
            elif LIBRARY and package not in LIBRARY:
                yield line, f"`{package}` is not in Python's standard library"
