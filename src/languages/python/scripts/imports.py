"""Tries a Python file's imports, and leaves out what cannot run without those that fail."""

from __future__ import annotations

import ast
import functools
import os
import sys
from collections.abc import Iterator

import guard
from statement import FUNCTIONS, IMPORTS, Fate, Kind, Statement

# LeetCode is reported to have this package, so its import stays even where it fails here.
SITES_PACKAGE = "sortedcontainers"
DRAWING = {"matplotlib", "pylab", "seaborn", "plotly", "IPython"}
LIBRARY: set[str] = getattr(sys, "stdlib_module_names", set())  # Python 3.9 does not know them.
NOTEBOOKS_NAMES = {"get_ipython", "display"}
with open(os.path.join(guard.SCRIPTS, "implied.py"), encoding="utf-8") as file:
    IMPLIED_LINES = file.read().splitlines()


@functools.cache
def implied() -> dict[str, tuple[object, str]]:
    """Each name that LeetCode gives a solution, with its value and the line that imports it."""
    names: dict[str, tuple[object, str]] = {}
    for line in IMPLIED_LINES:
        given: dict[str, object] = {}
        exec(line, {}, given)
        for name, value in given.items():
            # `typing.Counter` only stands for `collections.Counter`.
            if name not in names or getattr(value, "__origin__", None) is not names[name][0]:
                names[name] = (value, line)
    return names


def implied_imports(statements: list[Statement]) -> list[tuple[str, str]]:
    """The module and the name of each import that stands in for LeetCode's."""
    starred = {name for one in statements if one.is_marked and not one.names for name in one.binds}
    names = {"List"}.union(*(one.used for one in statements)) & implied().keys() - starred
    lines = [(implied()[name][1].split(), name) for name in names]
    pairs = [(words[1] if words[0] == "from" else "", name) for words, name in lines]
    return sorted(pair for pair in pairs if pair[0] != "builtins")


def package(node: ast.Import | ast.ImportFrom, alias: ast.alias) -> str:
    module = alias.name if isinstance(node, ast.Import) else node.module or alias.name
    return module.split(".")[0]


def packages(node: ast.AST) -> set[str]:
    return {package(node, alias) for alias in node.names} if isinstance(node, IMPORTS) else set()


class Importer:
    def __init__(self, named_by_solution: set[str]) -> None:
        self.named_by_solution = named_by_solution
        self.tried: set[Statement] = set()
        # The names that failed. A failed `from absent import *` puts `*` here.
        self.missing: set[str] = set()

    def try_all(self, statements: list[Statement], users: list[Statement]) -> None:
        """Outside an editor's markers, it tries only those whose names the users may need."""
        used = {name for one in users for name in one.used}
        for one in statements:
            is_wanted = one.is_marked or one.names & used or not one.names
            if not one.is_marked and (
                one.text in IMPLIED_LINES or "__future__" in packages(one.node)
            ):
                one.names = set()
            elif isinstance(one.node, IMPORTS) and is_wanted and one not in self.tried:
                self.tried.add(one)
                self.try_import(one, one.node, used)

    def try_import(self, one: Statement, node: ast.Import | ast.ImportFrom, used: set[str]) -> None:
        """Of `import os, absent`, only the part that fails is left out."""
        given: dict[str, object] = {}
        working = []
        for alias in node.names:
            name, node.names = alias.asname or alias.name.split(".")[0], [alias]
            try:
                if package(node, alias) in DRAWING and name not in self.named_by_solution:
                    raise ImportError("a site shows no plots")
                exec(ast.unparse(node), {"__name__": "solution", "__package__": ""}, given)
            except guard.Stop:
                given[name] = None
            except Exception as error:
                if name not in implied() and name != "*":
                    given[name] = error
                if package(node, alias) != SITES_PACKAGE or name not in {"*", *used}:
                    one.error = str(error).split(" (")[0]
                    self.missing |= {name} - implied().keys()
                    continue
            working.append(alias)
        node.names, one.binds = working, one.binds | given.keys()
        if not working:
            one.fate = Fate.FAILED
        elif one.error:
            one.text = ast.unparse(node)
        if not one.is_marked:
            # What the site gives too is no reason to keep it.
            one.names = {name for name in given if given[name] is not implied().get(name, [0])[0]}

    def leave_out_users(self, statements: list[Statement], roots: set[Statement]) -> None:
        """Leaves out what is sure to fail for want of a failed import, or of a notebook."""
        bound = {name for one in statements for name in one.binds}
        unknown = {name for one in statements for name in one.used} - bound
        lacking = unknown - implied().keys() if "*" in self.missing else unknown & NOTEBOOKS_NAMES
        self.missing |= lacking
        lacking, given = set(self.missing), set[str]()
        for one in statements if lacking else []:
            absent = lacking & always_read(one.node, one.used)
            if isinstance(one.node, ast.If) and not one.node.orelse:
                # As in `if SHOW: plt.show()`, which is of no use whether it fails or not.
                lines = [lacking & always_read(line, one.used) for line in one.node.body]
                absent |= lines[0] if all(lines) else set()
            if absent and one.is_kept and one not in roots:
                one.fate, one.error = Fate.FAILED, f"it needs `{min(absent)}`"
            if one.fate is Fate.FAILED:
                lacking |= one.names - given - implied().keys()
            elif one.is_kept:
                given |= one.binds
                lacking -= one.binds - (self.missing if one.error else set())
                if isinstance(one.node, FUNCTIONS) and lacking & read_by(one.node.body, one.used):
                    lacking.add(one.node.name + "()")


def always_read(node: ast.AST, used: set[str]) -> set[str]:
    """The globals that running it reads under no condition. A call of `draw` adds `draw()`."""
    if isinstance(node, ast.Name):
        return {node.id} & used if isinstance(node.ctx, ast.Load) else set()
    parts = list(ast.iter_child_nodes(node))
    if isinstance(node, (ast.If, ast.IfExp, ast.While)):
        parts = [node.test]
    elif isinstance(node, ast.BoolOp):
        parts = parts[:1]
    elif isinstance(node, FUNCTIONS):
        parts = list(node.decorator_list)
    elif isinstance(node, ast.AnnAssign):
        parts = [node.value] if node.value else []
    elif type(node).__name__ in {"Try", "TryStar", "Match", "Lambda", "GeneratorExp"}:
        parts = []
    callee = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
    return read_by(parts, used) | ({callee + "()"} if callee in used else set())


def read_by(parts: list[ast.AST] | list[ast.stmt], used: set[str]) -> set[str]:
    """The same for parts that run in turn, up to one that may leave the rest out."""
    names: set[str] = set()
    for part in parts:
        names |= always_read(part, used)
        jumps = (ast.Return, ast.Break, ast.Continue, ast.Yield)
        if isinstance(part, ast.stmt) and any(isinstance(one, jumps) for one in ast.walk(part)):
            break
    return names


def doubts(statement: Statement) -> Iterator[tuple[int, str]]:
    """The line of each import that a site may refuse, with the reason. `try` is a way around."""
    has_try = any(isinstance(part, ast.Try) for part in statement.parts)
    parts = [] if has_try and statement.kind is Kind.EFFECT else statement.parts
    for node in (part for part in parts if isinstance(part, IMPORTS)):
        for name in sorted(packages(node) - {SITES_PACKAGE}):
            if name == "__future__":
                yield node.lineno, "the site's own imports may come before that line"
            elif LIBRARY and name not in LIBRARY:
                yield node.lineno, f"`{name}` is not in Python's standard library"
