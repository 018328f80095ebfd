"""Finds the statements that the solution may need: those that give or fill what it reads.

A group says what may matter at all. This is finer, and can miss a way to fill a table. So it is
asked only about a statement that has a cost: one that calls the solution, or that changes a file.
"""

from __future__ import annotations

import ast

import syntax
from changes import Changes, borrowed_names, members_read_in
from groups import File
from statement import Kind, Statement, names_offered_by, names_read_by, reached, with_users


def needed_statements(file: File) -> set[Statement]:
    needs = Needs(file)
    needed = needs.with_givers(file.roots)
    # What a filler reads is needed too, and may have a filler of its own.
    while more := needs.fillers_for(needed) - needed:
        needed = needs.with_givers(needed | more)
    return needed | imports_for(needed, file)


def imports_for(needed: set[Statement], file: File) -> set[Statement]:
    read = names_read_by(needed)
    imports = [statement for statement in file.statements if statement.kind is Kind.IMPORT]
    return {
        statement
        for statement in imports
        if statement.bound_names & read or statement.is_star_import
    }


def names_with_a_value(file: File) -> set[str]:
    """`GOAL` after `GOAL = "123450"`, but not `TABLE` after `TABLE = {}`. No test counts."""
    others = [statement for statement in file.code if statement not in file.callers]
    return names_offered_by(
        statement for statement in others if not gives_placeholder(statement, file)
    )


def gives_placeholder(statement: Statement, file: File) -> bool:
    node = statement.node
    if not isinstance(node, syntax.ASSIGNMENTS):
        return False
    return node.value is None or syntax.is_placeholder(node.value, file.own_names)


class Needs:
    def __init__(self, file: File) -> None:
        self.file = file
        self.code = [statement for statement in file.code if statement.is_kept]
        classes = [statement for statement in self.code if isinstance(statement.node, ast.ClassDef)]
        methods = {
            name for statement in classes for name in statement.functions_and_classes
        } - file.spellings
        self.changes = {statement: Changes(statement.nodes, methods) for statement in self.code}
        self.names_with_a_value = names_with_a_value(file)

        # The solution calls its own helpers itself, so another call of one is taken to add nothing.
        helpers = {
            statement for statement in self.code if statement.value_names & file.solution_reads
        }
        self.others = set(self.code) - helpers - file.roots
        self.members = file.members | file.spellings
        for root in file.roots:
            self.members |= members_read_in(root.nodes)

    def with_givers(self, first: set[Statement]) -> set[Statement]:
        """These, and what binds or stores into a name that they read, as `TABLE = build()` does."""

        def names_served_by(statement: Statement) -> set[str]:
            return self.names_given_by(statement) | self.names_stored_into_by(statement)

        return reached(first, self.code, self.names_wanted_by, names_served_by)

    def names_wanted_by(self, statement: Statement) -> set[str]:
        """A loop that reads its own variable does not want that from another statement."""
        variables = (
            set() if statement.is_function_or_class else syntax.variables_in(statement.nodes)
        )
        return (statement.read_names - variables) & self.file.own_names

    def names_given_by(self, statement: Statement) -> set[str]:
        """A test gives only what has no value without it."""
        if statement in self.file.callers:
            return statement.bound_names - self.names_with_a_value
        return statement.bound_names

    def fillers_for(self, needed: set[Statement]) -> set[Statement]:
        """Those that may fill what these read, by themselves or through a function."""
        # `globals()["TABLE"] = table` may fill any name.
        names = {"globals", *self.file.solution_names}.union(*map(self.names_wanted_by, needed))
        borrowers = self.fillers_by_another_name(names)
        unfilled = self.unfilled_among(names) - names_read_by(borrowers - self.file.callers)
        fillers = [
            statement
            for statement in self.others
            if self.names_stored_into_by(statement) & names
            or self.stores_into_member(statement)
            or statement.read_names & unfilled
            or statement in self.file.writers
        ]
        return with_users(fillers, self.others) | borrowers

    def names_stored_into_by(self, statement: Statement) -> set[str]:
        """`TABLE`, for `TABLE[key] = 1`, `TABLE[0].append(1)` or a function with `global TABLE`."""
        through_global = self.names_given_by(statement) & statement.bound_by_calls
        changed = self.changes[statement].names & statement.read_names
        return changed | through_global

    def stores_into_member(self, statement: Statement) -> bool:
        """As `solver.table.update(moves)` does, and `Solution.prepare()` may."""
        is_in_group = statement in self.file.solutions_group
        return is_in_group and bool(self.changes[statement].members & self.members)

    def unfilled_among(self, names: set[str]) -> set[str]:
        """`HEAP` after `HEAP = []`, if nothing is seen to fill it. Then any mention may."""
        waiting = names_offered_by(
            statement for statement in self.code if gives_placeholder(statement, self.file)
        )
        unfilled = (names & waiting) - self.names_with_a_value
        for statement in self.code:
            if statement not in self.file.callers:
                unfilled -= self.changes[statement].names | statement.bound_by_calls
        return unfilled

    def fillers_by_another_name(self, names: set[str]) -> set[Statement]:
        """As `fill(TABLE)` is, if `fill` changes its parameter."""
        tables = names - self.names_of_constants()
        aliases = self.borrowed_globals()
        readers, changers = [], []
        for statement in self.others:
            if statement.read_names & tables or statement.attributes & self.file.members:
                readers.append(statement)
            changed = self.changes[statement].names | self.changes[statement].members
            if changed & aliases or changed & borrowed_names(statement.nodes):
                changers.append(statement)
        return with_users(readers, self.others) & with_users(changers, self.others)

    def borrowed_globals(self) -> set[str]:
        """`known` after `known = TABLE` at the top level."""
        names: set[str] = set()
        for statement in self.code:
            if isinstance(statement.node, syntax.ASSIGNMENTS):
                names |= borrowed_names(statement.nodes) & (
                    statement.bound_names | statement.stored_attributes
                )
        return names

    def names_of_constants(self) -> set[str]:
        """Those that nothing can fill: a function's, and `GOAL` after `GOAL = "123450"`."""
        variables = names_offered_by(
            statement for statement in self.code if not gives_constant(statement)
        )
        return (self.file.own_names - variables) | self.file.solution_names


def gives_constant(statement: Statement) -> bool:
    node = statement.node
    if isinstance(node, syntax.ASSIGNMENTS):
        return node.value is None or syntax.is_unchangeable(node.value)
    return statement.is_function_or_class
