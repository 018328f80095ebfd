"""Finds the solution in a Python file, and the groups of statements that share a name.

To change an object, a statement must mention some name that leads to it. So nothing outside the
solution's group can change what the solution reads. A file is the exception, so whatever writes one
for the solution joins that group too.
"""

from __future__ import annotations

import ast
import itertools
from collections.abc import Iterable

import openings
import syntax
from changes import Changes
from statement import (
    Kind,
    Statement,
    names_bound_by,
    names_read_by,
    reached,
    with_helpers,
    with_users,
)

SOLUTION = "Solution"


class File:
    def __init__(self, statements: list[Statement], spellings: set[str]) -> None:
        self.statements = statements
        # The names that the problem's function may have.
        self.spellings = spellings
        self.solution_names = solution_names_in(statements, spellings)
        kept = [statement for statement in statements if statement.is_kept]
        # The solution's classes, or its function.
        self.roots = {
            statement for statement in kept if is_root(statement, self.solution_names, spellings)
        }
        self.members = {name for root in self.roots for name in members_of(root)} - spellings
        # What the rules choose from.
        self.code = [statement for statement in kept if statement.kind is not Kind.IMPORT]
        self.own_names = names_bound_by(
            statement for statement in statements if statement.kind is not Kind.IMPORT
        )
        self.solution_reads = names_read_by_solution(statements, spellings)
        # They write a file that the solution opens.
        self.writers = openings.writers_for(self.roots, self.code)
        self.links = {statement: self.links_of(statement) for statement in statements}
        self.solutions_group = self.groups_of(self.roots)
        self.callers = self.with_users(filter(self.calls_solution, self.code))

    def groups_of(self, first: Iterable[Statement]) -> set[Statement]:
        return reached(first, self.code, self.links.__getitem__, self.links.__getitem__)

    def with_users(self, first: Iterable[Statement]) -> set[Statement]:
        return with_users(first, self.code)

    def from_first_cut(self) -> list[Statement]:
        """The first statement that is left out so far, and all below it."""
        return list(itertools.dropwhile(lambda statement: statement.is_kept, self.statements))

    def links_of(self, statement: Statement) -> set[str]:
        """Statements that share one of these names are in one group."""
        names = (statement.read_names | statement.bound_names) & self.own_names
        links = names - self.solution_names
        if (
            statement in self.roots
            or statement in self.writers
            or self.uses_member(statement)
            or self.holds_class(statement)
            or stores_into_globals(statement)
        ):
            links.add(SOLUTION)
        return links

    def uses_member(self, statement: Statement) -> bool:
        """As `solver.table.clear()` does. The problem's function does not count."""
        return bool(statement.attributes & self.members)

    def holds_class(self, statement: Statement) -> bool:
        """As `setattr(Solution, "table", table)` does, and a bare `Solution()` does not."""
        only_called = set()
        called_spellings = self.spellings - statement.stored_attributes
        for node in statement.nodes:
            if isinstance(node, ast.Call):
                only_called.add(node.func)
            elif isinstance(node, ast.Attribute) and node.attr in called_spellings:
                only_called.add(node.value)
        held = syntax.names_in(node for node in statement.nodes if node not in only_called)
        return bool(held & statement.read_names & self.solution_names)

    def calls_solution(self, statement: Statement) -> bool:
        """It may do so through a string, as `timeit("solver.slidingPuzzle(board)")` does."""
        if statement in self.roots:
            return False
        strings = " ".join(constant_arguments_in(statement))
        is_in_string = any(spelling in strings for spelling in self.spellings)
        return is_in_string or statement.mentions(self.spellings)


def stores_into_globals(statement: Statement) -> bool:
    """As `globals()["TABLE"] = table` does, which may give the solution any name."""
    return "globals" in statement.read_names and "globals" in Changes(statement.nodes, set()).names


def is_root(statement: Statement, solution_names: set[str], spellings: set[str]) -> bool:
    has_function = statement.functions_and_classes & spellings
    return bool(has_function or statement.offered_names & solution_names)


def solution_names_in(statements: list[Statement], spellings: set[str]) -> set[str]:
    """`Solution`, the function, each class that has the function, and the bases of those."""
    names = {SOLUTION, *spellings}
    for statement in reversed(statements):
        if isinstance(statement.node, ast.ClassDef) and is_root(statement, names, spellings):
            names |= {statement.node.name, *syntax.names_in(statement.node.bases)}
    return names


def names_read_by_solution(statements: list[Statement], spellings: set[str]) -> set[str]:
    """By its own code, and by the functions and classes that it uses."""
    solution_names = solution_names_in(statements, spellings)
    roots = [statement for statement in statements if is_root(statement, solution_names, spellings)]
    return names_read_by(with_helpers(roots, statements))


def members_of(statement: Statement) -> set[str]:
    """The methods and the variables of a class and of its objects."""
    if not isinstance(statement.node, ast.ClassDef):
        return set()
    members = statement.functions_and_classes | statement.stored_attributes
    for line in statement.node.body:
        if not isinstance(line, syntax.DEFINITIONS):
            members |= syntax.names_in(ast.walk(line))
    return members - {"__init__"}


def constant_arguments_in(statement: Statement) -> list[str]:
    calls = [node for node in statement.nodes if isinstance(node, ast.Call)]
    arguments = [argument for call in calls for argument in call.args]
    return [str(argument.value) for argument in arguments if isinstance(argument, ast.Constant)]
