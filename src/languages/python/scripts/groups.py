"""Finds the tests in a Python file, by the groups of statements that share a name.

To change an object, a statement must mention some name that leads to it. So nothing outside the
solution's group can change what the solution reads. `pasting-python.md` has the whole rule.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable

from statement import DEFINITIONS, Fate, Kind, Statement

STANDARD_INPUT = {"input", "stdin"}
# A site gives a solution no input and no files, and does not let it end the program.
SURROUNDINGS = STANDARD_INPUT | {"argv", "exit", "quit", "open"}
PLACEHOLDERS = ("None", "{}", "[]", "dict()", "list()", "set()")
Names = Callable[[Statement], set[str]]


def reached(
    first: Iterable[Statement], among: list[Statement], leads_to: Names, is_found_by: Names
) -> set[Statement]:
    """The first ones, and each that has a name to which one that is reached leads."""
    by_name = defaultdict(list)
    for one in among:
        for name in is_found_by(one):
            by_name[name].append(one)
    found, waiting = set(), list(first)
    while waiting:
        one = waiting.pop()
        if one not in found:
            found.add(one)
            waiting += [other for name in leads_to(one) for other in by_name.pop(name, [])]
    return found


def named_by_solution(statements: list[Statement], spellings: set[str]) -> set[str]:
    helpers = [one for one in statements if isinstance(one.node, DEFINITIONS)]
    roots = [one for one in helpers if one.defined & {"Solution", *spellings}]
    in_use = reached(roots, helpers, lambda one: one.used, lambda one: one.names)
    return {name for one in in_use for name in one.used}


def reads_input(one: Statement) -> bool:
    signs = ("open(0", "read(0", "/dev/stdin")
    return one.mentions(STANDARD_INPUT) or any(sign in one.text for sign in signs)


class File:
    def __init__(self, statements: list[Statement], spellings: set[str]) -> None:
        self.statements, self.spellings = statements, spellings
        # The solution's classes or its function, by their names and as statements.
        self.heads = {"Solution", *spellings}
        for one in reversed(statements):
            if isinstance(one.node, ast.ClassDef) and self.is_root(one):
                self.heads |= {one.node.name, *map(ast.unparse, one.node.bases)}
        self.roots = {one for one in statements if one.is_kept and self.is_root(one)}
        self.own = {name for one in statements if one.kind is not Kind.IMPORT for name in one.binds}
        self.members = {name for one in self.roots for name in members(one)} - spellings
        self.code = [one for one in statements if one.is_kept and one.kind is not Kind.IMPORT]
        self.links = {one: self.links_of(one) for one in statements}
        self.group = self.group_of(self.roots)
        self.callers = self.with_users(filter(self.calls_solution, self.code))

    def is_root(self, one: Statement) -> bool:
        return bool(one.defined & self.spellings or one.names & self.heads)

    def links_of(self, one: Statement) -> set[str]:
        """A bare `Solution()` is no link, and nor is its function. Any other member is."""
        bare = {part.func for part in one.parts if isinstance(part, ast.Call)}
        for part in one.parts:
            if isinstance(part, ast.Attribute) and part.attr in self.spellings - one.stored:
                bare.add(part.value)
        named = {part.id for part in one.parts if isinstance(part, ast.Name) and part not in bare}
        is_linked = one in self.roots or named & one.used & self.heads
        links = ((one.used | one.binds) & self.own) - self.heads
        return links | {"Solution"} if is_linked or one.attributes & self.members else links

    def group_of(self, first: Iterable[Statement]) -> set[Statement]:
        return reached(first, self.code, self.links.__getitem__, self.links.__getitem__)

    def calls_solution(self, one: Statement) -> bool:
        """It may do so through a string, as `timeit("solver.slidingPuzzle(board)")` does."""
        values = [value for part in one.parts if isinstance(part, ast.Call) for value in part.args]
        text = " ".join(str(value.value) for value in values if isinstance(value, ast.Constant))
        is_named = one.mentions(self.spellings) or any(name in text for name in self.spellings)
        return is_named and one not in self.roots

    def with_users(self, first: Iterable[Statement]) -> set[Statement]:
        """These, and whatever uses a function or a value that one of them defines."""
        return reached(first, self.code, lambda one: one.gives, lambda one: one.used)

    def looks_like_test(self, one: Statement) -> bool:
        return isinstance(one.node, ast.Assert) or one in self.callers or one.mentions(SURROUNDINGS)

    def leave_out_tests(self) -> None:
        others = [one for one in self.code if one not in self.group]
        mains = [one for one in self.statements if one.kind is Kind.MAIN]
        served = {name for one in mains for name in self.links[one] & one.used - one.binds}
        tests = [one for one in others if self.looks_like_test(one) or self.links[one] & served]
        # A test outside an editor's markers takes nothing from between them.
        has_marked_main = any(one.is_marked for one in mains)
        marked = self.group_of(
            one for one in tests if one.is_marked and (has_marked_main or self.looks_like_test(one))
        )
        going = {one for one in self.group_of(tests) if one in marked or not one.is_marked}
        for one in going | self.harmful_tests():
            one.fate = Fate.TEST

    def harmful_tests(self) -> set[Statement]:
        """Those that give the solution another value, as `for GOAL in goals: print(...)` does,
        or that answer boards from the input in one statement."""
        settled, named = set(), named_by_solution(self.code, self.spellings)
        for one in self.code:
            has_value = getattr(one.node, "value", True) and not one.text.endswith(PLACEHOLDERS)
            if has_value and one not in self.callers:
                settled |= one.names & named
        harmful = self.with_users(one for one in self.callers - self.roots if one.binds & settled)
        harmful |= {one for one in self.code if self.calls_solution(one) and reads_input(one)}
        return {one for one in harmful - self.roots if not isinstance(one.node, DEFINITIONS)}

    def is_in_doubt(self) -> bool:
        """Whether names cannot show that what stays will load."""
        is_whole = True
        needy = self.with_users(one for one in self.code if self.looks_like_test(one))
        needy |= {one for one in self.with_users(self.roots) if one.text.startswith("print(")}
        for one in self.statements:
            is_whole = is_whole and one.is_kept
            is_safe = is_whole and one in self.group and one not in needy
            if one.is_kept and one.kind is Kind.EFFECT and not is_safe:
                return True
        return False


def members(one: Statement) -> set[str]:
    """The methods and the variables of a class and of its objects."""
    body = one.node.body if isinstance(one.node, ast.ClassDef) else []
    lines = [line for line in body if not isinstance(line, DEFINITIONS)]
    variables = {part.id for line in lines for part in ast.walk(line) if isinstance(part, ast.Name)}
    return (one.defined | one.stored | variables) - {"__init__"} if body else set()


def in_reach(statements: list[Statement]) -> list[Statement]:
    """Those that a paste may have: the marked ones if they are enough, and never an old attempt."""
    marked = [one for one in statements if one.is_marked]
    names = {name for one in marked for name in one.names}
    used = {name for one in marked for name in one.used}
    others = {one for one in statements if not (one.is_marked or set() < one.names <= names)}
    if not any(one.names & used for one in others):
        return marked
    return [one for one in statements if one.is_marked or one in others]
