"""Decides which statements of a Python file its solution needs, and which go with its tests."""

from __future__ import annotations

import ast
from collections import defaultdict

from effects import File
from statement import ASSIGNMENTS, DEFINITIONS, FUNCTION_DEFINITIONS, Statement


def in_any_module(*names: str) -> set[str]:
    return {*names, *("." + name for name in names)}


STANDARD_INPUT = in_any_module("input", "stdin")
# A site gives a solution no input, and does not let it end the program.
SURROUNDINGS = STANDARD_INPUT | in_any_module("argv", "exit", "quit") | {"open"}
# These matter although the solution reads no name of theirs.
SETTINGS = in_any_module("setrecursionlimit", "stack_size", "setrlimit", "seed", "gc", "exec")
PLACEHOLDERS = {"None", "{}", "[]", "dict()", "list()", "set()"}


class Needs:
    """A statement is needed if it may give or change what the solution reads, or what another
    needed one does."""

    def __init__(self, statements: list[Statement], spellings: set[str]) -> None:
        self.statements = [one for one in statements if one.fate == "kept"]
        self.file = File(self.statements, spellings)
        self.effects = {one: self.file.of_running(one) for one in self.statements}
        self.callers = {one for one in self.statements if self.mentions(one, self.file.entries)}
        self.start = min(
            (one.span.start for one in statements if one.defined & spellings), default=0
        )
        self.needed = self.find_needed()

    def mentions(self, statement: Statement, names: set[str]) -> bool:
        return bool(self.effects[statement].mentioned & names)

    def find_needed(self) -> set[Statement]:
        binders, changers = defaultdict(list), defaultdict(list)
        for one in self.statements:
            bound, changed = self.gives(one)
            for name in bound:
                binders[name].append(one)
            for name in changed:
                changers[name].append(one)

        waiting = [one for one in self.statements if self.is_needed_anyway(one)]
        waiting += binders["Solution"] + changers["Solution"] + changers["globals()"]
        waiting += [one for name in self.file.entries for one in changers[name]]
        needed = set()
        while waiting:
            one = waiting.pop()
            if one in needed:
                continue
            needed.add(one)
            # A function reads a global when it is called, and so may get a later value.
            reads_later = one.has(*FUNCTION_DEFINITIONS, ast.Lambda)
            attributes = {"." + part.attr for part in one.parts if isinstance(part, ast.Attribute)}
            for name in one.used | attributes:
                waiting += changers.pop(name, [])
                waiting += [
                    other
                    for other in binders[name]
                    if reads_later or other.span.start < one.span.start
                ]
        return needed

    def is_needed_anyway(self, statement: Statement) -> bool:
        is_setting = self.mentions(statement, SETTINGS) and not self.is_test(statement)
        return is_setting or statement.is_main_guard or bool(statement.defined & self.file.entries)

    def gives(self, statement: Statement) -> tuple[set[str], set[str]]:
        """The names that it binds and those that it changes, where that counts."""
        if statement not in self.callers:
            effects = self.effects[statement]
            # What runs above the solution is nearly always for it, however it does its work.
            is_setup = statement.span.start < self.start and statement.kind == "effect"
            touched = effects.mentioned if is_setup and not self.is_test(statement) else set()
            return statement.names | effects.bound, effects.changed | set(
                filter(self.file.owns, touched)
            )
        # A test counts only if the solution would lack something without it. One that resets a
        # counter, fills a memo or tries another goal does not.
        effects = self.file.of_running(statement, follows_variables=False)
        solution = self.file.of_solution
        scratch = solution.bound | solution.changed
        bound = {name for name in statement.names | effects.bound if self.lacks(name, scratch)}
        return bound, effects.changed - scratch

    def lacks(self, name: str, scratch: set[str]) -> bool:
        """Whether the global has no useful value without the tests."""
        for one in self.file.binders[name]:
            is_empty = isinstance(one.node, ASSIGNMENTS) and (
                not one.node.value or ast.unparse(one.node.value) in PLACEHOLDERS
            )
            if one not in self.callers and (name in scratch or not is_empty):
                return False
        return True

    def is_test(self, statement: Statement) -> bool:
        """Whether it calls the solution, reads input or asserts, or is a function that does."""
        signs = self.file.entries | SURROUNDINGS
        if isinstance(statement.node, DEFINITIONS):
            return bool(self.file.of_calling(statement).mentioned & signs)
        return self.mentions(statement, signs) or isinstance(statement.node, ast.Assert)


def leave_out_tests(statements: list[Statement], spellings: set[str]) -> Needs:
    """If the file has a test, all that runs and is not needed goes with it."""
    needs = Needs(statements, spellings)
    for one in needs.needed:
        if one.kind == "definition" and needs.effects[one].changed:
            one.kind = "effect"  # As a function is whose decorator puts it in a table.
    idle = [one for one in needs.statements if one not in needs.needed and one.kind != "import"]
    tests = {one for one in statements if one.fate != "kept" and one.kind != "import"}
    tests |= {one for one in idle if needs.is_test(one) or needs.mentions(one, {"Solution"})}
    gone = {name for one in tests for name in one.names}
    has_marked_test = any(one.is_marked for one in tests)
    for one in idle if tests else []:
        is_inert = isinstance(one.node, DEFINITIONS) or (one.kind == "definition" and not one.used)
        goes = one in tests or one.used & gone or not is_inert
        # A test outside an editor's markers takes nothing from between them.
        if goes and (has_marked_test or not one.is_marked):
            one.fate = "test"
            gone |= one.names
    return needs


def is_in_doubt(statements: list[Statement], needs: Needs) -> bool:
    """Whether names cannot show that what stays will load."""
    is_whole = True
    for one in statements:
        if one.fate == "failed":
            return True
        if one.fate == "test":
            is_whole = False
        elif one.kind == "effect" and (
            not is_whole or one not in needs.needed or needs.is_test(one)
        ):
            return True
    return False


def in_reach(statements: list[Statement], spellings: set[str]) -> list[Statement]:
    """Those that a paste may have: the marked ones if they are enough, and never an old attempt."""
    marked = [one for one in statements if one.is_marked]
    names = {name for one in marked for name in one.names}
    used = {name for one in marked for name in one.used}
    others = {
        one for one in statements if not (one.is_marked or (one.names and one.names <= names))
    }
    has_function = any(one.defined & spellings for one in marked)
    if has_function and not any(one.names & used for one in others):
        return marked
    return [one for one in statements if one.is_marked or one in others]
