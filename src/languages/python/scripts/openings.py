"""Finds the statements that write a file which the solution opens, since no name joins the two."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator

import syntax
from statement import Statement, reached

READING_CALLS = {"open", "read_text", "read_bytes"}
WRITING_CALLS = {"write_text", "write_bytes"}
FOLDER_CALLS = {"mkdir", "makedirs"}


class Opening:
    """A call that reads a file, writes one or makes a folder."""

    def __init__(self, call: ast.Call, constants: dict[str, set[str]]) -> None:
        name = syntax.called_name(call)
        values = [*call.args, *(keyword.value for keyword in call.keywords)]
        has_writing_mode = name == "open" and any(map(is_writing_mode, values))
        # `shelve.open(path)` needs no mode to write.
        is_shelf = "shelve" in syntax.names_in(ast.walk(call.func))
        self.reads = name in READING_CALLS and not has_writing_mode
        self.writes = name in WRITING_CALLS or has_writing_mode or is_shelf
        self.makes_folder = name in FOLDER_CALLS
        # The path is the first argument of `open(path)`, and the object of `path.write_text(text)`.
        arguments = [] if name in WRITING_CALLS else call.args[:1]
        path = [call.func, *(value for value in arguments if not is_writing_mode(value))]
        self.strings = strings_in(path, constants)

    def may_serve(self, other: Opening) -> bool:
        is_of_use = (self.writes and other.reads) or (self.makes_folder and not other.makes_folder)
        return is_of_use and self.may_share_path(other)

    def may_share_path(self, other: Opening) -> bool:
        """`"cache"` and `"cache/table"` may. So may a path that is a parameter, and any other."""
        pairs = [(one, two) for one in self.strings for two in other.strings]
        return not pairs or any(one in two or two in one for one, two in pairs)


def writers_for(roots: set[Statement], code: list[Statement]) -> set[Statement]:
    """`save()`'s definition, if it has `open(CACHE, "w")` and the solution has `open(CACHE)`."""
    sources = reached(roots, code, lambda user: user.read_names, lambda giver: giver.bound_names)
    openings = openings_by_statement(code)
    wanted = [(source, opening) for source in sources for opening in openings[source]]
    writers = set()
    for statement in code:
        # The solution calls such a function itself, so another call of it adds nothing.
        if statement in sources and statement.is_function_or_class:
            continue
        for own in openings[statement]:
            if any(source is not statement and own.may_serve(other) for source, other in wanted):
                writers.add(statement)
    return writers


def openings_by_statement(code: list[Statement]) -> dict[Statement, list[Opening]]:
    # The strings in the value of each global, such as `cache` for `FOLDER = Path("cache")`.
    constants: dict[str, set[str]] = {}
    for statement in code:
        if isinstance(statement.node, syntax.ASSIGNMENTS):
            strings = strings_in([statement.node], constants)
            constants.update(dict.fromkeys(statement.bound_names, strings))
    return {
        statement: [Opening(call, constants) for call in calls_on_files(statement)]
        for statement in code
    }


def calls_on_files(statement: Statement) -> Iterator[ast.Call]:
    names = READING_CALLS | WRITING_CALLS | FOLDER_CALLS
    for node in statement.nodes:
        if isinstance(node, ast.Call) and syntax.called_name(node) in names:
            yield node


def strings_in(roots: Iterable[ast.AST], constants: dict[str, set[str]]) -> set[str]:
    strings = set()
    for node in (part for root in roots for part in ast.walk(root)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            strings.add(node.value)
        elif isinstance(node, ast.Name):
            strings |= constants.get(node.id, set())
    return strings


def is_writing_mode(value: ast.expr) -> bool:
    """As `"wb"` and `"r+"` are."""
    letters = set(str(value.value)) if isinstance(value, ast.Constant) else set()
    return letters <= set("rwaxbt+") and bool(letters & set("wax+"))
