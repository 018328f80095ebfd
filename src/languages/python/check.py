"""Reads a Python solution without running it, as a compiler would, and prints what it finds.

Each finding is a line that starts with its kind. `findings.rs` reads them.
"""

from __future__ import annotations

import ast
import builtins
import os
import symtable
import sys
import warnings

# The driver is slow to import, so a function imports it only once it is needed.
SOURCE_FILE = "__submission__.py"
OLDEST_VERSION = (3, 9)


def report(*words: object) -> None:
    print(" ".join(map(str, words)).replace("\n", "\x1f"))


def parse() -> list[ast.stmt]:
    with open(os.path.join(os.path.dirname(__file__), SOURCE_FILE), encoding="utf-8") as file:
        source = file.read()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", SyntaxWarning)
        try:
            compile(source, SOURCE_FILE, "exec", dont_inherit=True)
        except (SyntaxError, RecursionError, MemoryError) as error:
            import traceback

            from driver import with_python_2_hint

            text = "".join(traceback.format_exception_only(type(error), error)).strip()
            report("error", getattr(error, "lineno", None) or 1, with_python_2_hint(text))
            return []
        for warning in caught:
            report("warning", f"{SOURCE_FILE}:{warning.lineno}: {warning.message}")
        return ast.parse(source).body


def report_definitions(statements: list[ast.stmt], owner: str = "") -> None:
    for statement in statements:
        if isinstance(statement, ast.FunctionDef):
            report("function", statement.lineno, statement.name, owner)
        elif isinstance(statement, ast.ClassDef) and not owner:
            names = [node for base in statement.bases for node in ast.walk(base)]
            report("class", statement.name, *(n.id for n in names if isinstance(n, ast.Name)))
            report_definitions(statement.body, statement.name)
        elif isinstance(statement, ast.Assign) and not owner:
            alias, value = statement.targets[0], statement.value
            if isinstance(alias, ast.Name) and isinstance(value, ast.Name):
                report("class", alias.id, value.id)


def symbols(statement: ast.stmt) -> symtable.SymbolTable:
    return symtable.symtable(ast.unparse(statement), SOURCE_FILE, "exec")


def bound_names(statement: ast.stmt) -> set[str]:
    own = symbols(statement).get_symbols()
    return {symbol.get_name() for symbol in own if symbol.is_assigned() or symbol.is_imported()}


def used_globals(table: symtable.SymbolTable) -> set[str]:
    used = {s.get_name() for s in table.get_symbols() if s.is_referenced() and s.is_global()}
    return used.union(*map(used_globals, table.get_children()))


def report_unmarked(statements: list[ast.stmt], marked: range) -> None:
    """Reports the first line outside an editor's markers that the code inside needs."""
    inside = [statement for statement in statements if statement.lineno in marked]
    outside = [statement for statement in statements if statement.lineno not in marked]
    if not outside:
        return
    from driver import new_module

    needed = set[str]().union(*(used_globals(symbols(statement)) for statement in inside))
    needed = needed.difference(*map(bound_names, inside))
    implied = {*vars(new_module()), *vars(builtins)}
    for statement in outside:
        names = bound_names(statement) & needed
        is_import = isinstance(statement, (ast.Import, ast.ImportFrom))
        if names - implied if is_import else names:
            report("unmarked", statement.lineno)
            return


def main() -> None:
    if sys.version_info < OLDEST_VERSION:
        sys.exit(f"error: this is Python {sys.version.split()[0]}")
    # A launcher such as pyenv's is then passed by on each run.
    report("interpreter", sys.executable)
    statements = parse()
    report_definitions(statements)
    report_unmarked(statements, range(int(sys.argv[1]), int(sys.argv[2])))


if __name__ == "__main__":
    main()
