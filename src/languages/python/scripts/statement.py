"""One statement at the top level of a Python file: its names, and what becomes of it."""

from __future__ import annotations

import ast
import enum
from collections import defaultdict
from collections.abc import Callable, Iterable

import syntax
from scopes import Globals


class Kind(enum.Enum):
    IMPORT = "import"
    DEFINITION = "definition"  # It only gives a name its value.
    EFFECT = "effect"
    MAIN = "main"


class Rule(enum.Enum):
    """What takes a statement out of the paste. The manual has the same names."""

    MAIN_BLOCK = "main block"
    OLD_ATTEMPT = "old attempt"
    OUTSIDE_THE_MARKERS = "outside the markers"
    SEPARATE_TEST = "separate test"
    NEEDLESS_TEST = "needless test"
    HARMFUL_TEST = "harmful test"
    FAILED_IMPORT = "failed import"
    MISSING_NAME = "missing name"
    # These are the trial run's.
    SIDE_EFFECT = "side effect"
    FAILED_TEST = "failed test"
    EXIT = "exit"
    UNTRIED = "untried"


class Statement:
    def __init__(self, node: ast.stmt, text: str, span: range, is_marked: bool) -> None:
        self.node = node
        self.text = text
        self.span = span
        self.is_marked = is_marked
        self.nodes = list(ast.walk(node))
        self.kind = kind_of(node)
        self.taken_by = Rule.MAIN_BLOCK if self.kind is Kind.MAIN else None
        # Why it fails here, or why a part of an import does.
        self.cause = ""
        # What it would do to a file or a process, as in "write /home/results".
        self.act = ""

        names = Globals(text, node, self.nodes)
        self.read_names = names.read
        # The globals that it may bind, by itself or in a function that it defines.
        self.bound_names = names.bound_anywhere
        # Those that only a call of its function binds, after a `global`.
        self.bound_by_calls = names.bound_anywhere - names.bound_at_once
        # A paste that reads one of these needs it. Outside the markers, a function that only
        # makes a global is needed too.
        self.offered_names = names.bound_at_once if is_marked else names.bound_anywhere
        # Those that stand for its value, as a function's name does, and a loop's variable does not.
        has_value = isinstance(node, (*syntax.DEFINITIONS, *syntax.ASSIGNMENTS, *syntax.IMPORTS))
        self.value_names = self.offered_names if has_value else set()

        definitions = [part for part in self.nodes if isinstance(part, syntax.DEFINITIONS)]
        self.functions_and_classes = {definition.name for definition in definitions}
        attributes = [part for part in self.nodes if isinstance(part, ast.Attribute)]
        self.attributes = {attribute.attr for attribute in attributes}
        self.stored_attributes = {
            attribute.attr for attribute in attributes if syntax.is_store_into_object(attribute)
        }

    @property
    def is_kept(self) -> bool:
        return self.taken_by is None

    @property
    def is_function_or_class(self) -> bool:
        return isinstance(self.node, syntax.DEFINITIONS)

    @property
    def is_star_import(self) -> bool:
        return isinstance(self.node, ast.ImportFrom) and any(map(syntax.is_star, self.node.names))

    def mentions(self, names: set[str]) -> bool:
        """Whether it has one of them as a global, as an attribute or in an import."""
        imported = {part.name for part in self.nodes if isinstance(part, ast.alias)}
        return bool(names & (self.read_names | self.attributes | imported))

    def leave_out(self, rule: Rule, cause: str = "") -> None:
        self.taken_by = rule
        self.cause = cause

    def keep_part(self, text: str, cause: str) -> None:
        self.text = text
        self.cause = cause


def kind_of(node: ast.stmt) -> Kind:
    if isinstance(node, syntax.IMPORTS):
        return Kind.IMPORT
    if isinstance(node, ast.If) and syntax.is_main_guard(node) and not node.orelse:
        return Kind.MAIN
    gives_a_name = isinstance(node, (*syntax.DEFINITIONS, *syntax.ASSIGNMENTS))
    if syntax.is_docstring(node) or (gives_a_name and not syntax.acts(node)):
        return Kind.DEFINITION
    return Kind.EFFECT


NamesOf = Callable[[Statement], set[str]]


def names_read_by(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for name in statement.read_names}


def names_bound_by(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for name in statement.bound_names}


def names_offered_by(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for name in statement.offered_names}


def reached(
    first: Iterable[Statement], among: Iterable[Statement], leads_to: NamesOf, found_by: NamesOf
) -> set[Statement]:
    """The first ones, and each that is found by a name to which one that is reached leads."""
    by_name = defaultdict(list)
    for statement in among:
        for name in found_by(statement):
            by_name[name].append(statement)
    found = set()
    waiting = list(first)
    while waiting:
        statement = waiting.pop()
        if statement not in found:
            found.add(statement)
            for name in leads_to(statement):
                waiting += by_name.pop(name, [])
    return found


def with_users(first: Iterable[Statement], among: Iterable[Statement]) -> set[Statement]:
    """These, and whatever uses a function or a value that one of them defines."""
    return reached(first, among, lambda giver: giver.value_names, lambda user: user.read_names)


def with_helpers(first: Iterable[Statement], among: Iterable[Statement]) -> set[Statement]:
    """These, and the functions and classes that they use."""
    helpers = [statement for statement in among if statement.is_function_or_class]
    return reached(first, helpers, lambda user: user.read_names, lambda giver: giver.offered_names)
