"""Finds the statements that may change a file or start a process, by the modules that they use."""

from __future__ import annotations

import ast

import syntax
from groups import File
from statement import Kind, Statement, reached

# These only compute. Any other package may act, for all that we know.
HARMLESS_PACKAGES = {"__future__", "abc", "array", "bisect", "collections", "copy", "dataclasses"}
HARMLESS_PACKAGES |= {"datetime", "decimal", "enum", "fractions", "functools", "gc", "heapq"}
HARMLESS_PACKAGES |= {"itertools", "json", "math", "operator", "pprint", "queue", "random", "re"}
HARMLESS_PACKAGES |= {"sortedcontainers", "statistics", "string", "sys", "threading", "time"}
HARMLESS_PACKAGES |= {"types", "typing"}
# A solution has these with no import.
WAYS_OUT = {"open", "os", "io", "FileIO", "builtins", "exec", "__import__"}
# These lead to the same by a detour, as `sys.modules["os"]` and `random._os` do.
DETOURS = {"eval", "globals", "vars", "modules", "__builtins__", "_os", "codecs"}


def suspects_in(file: File) -> set[Statement]:
    """`save()` is one if it uses `open`, and so is `LOG.unlink()` after `LOG = Path(name)`."""
    kept = [statement for statement in file.statements if statement.is_kept]
    first = [
        statement
        for statement in kept
        if statement.read_names & WAYS_OUT or other_packages_in(statement)
    ]
    users = reached(first, kept, lambda giver: giver.bound_names, lambda user: user.read_names)
    return {statement for statement in users if statement.kind is Kind.EFFECT}


def may_reach_a_file(statement: Statement) -> bool:
    """Only a paste with such a statement is guarded, since a guard doubles `deepcopy`'s time."""
    # In a class, `os = os` reads the global, which Python's table of symbols does not say.
    read_at_once = syntax.names_loaded_in(syntax.outside_function_bodies(statement.node))
    read = statement.read_names | read_at_once
    has_a_name = bool(read & WAYS_OUT) or statement.mentions(DETOURS)
    # A template's `import os` is not one by itself. Any use of it has that name.
    known_by_name = WAYS_OUT & packages_under_their_own_names(statement.node)
    return has_a_name or bool(other_packages_in(statement) - known_by_name)


def packages_under_their_own_names(node: ast.stmt) -> set[str]:
    """`os` for `import os`, but not for `import os as system`, nor for a block with an import."""
    if not isinstance(node, ast.Import):
        return set()
    renamed = {syntax.package_of(node, alias) for alias in node.names if alias.asname}
    return syntax.packages_of(node) - renamed


def other_packages_in(statement: Statement) -> set[str]:
    """Those that it imports, and that are not known to be harmless."""
    return set().union(*map(syntax.packages_of, statement.nodes)) - HARMLESS_PACKAGES
