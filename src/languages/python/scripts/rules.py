"""Finds the tests in a Python file by its names. `pasting-python.md` has the same rules."""

from __future__ import annotations

import ast

import syntax
from groups import File
from statement import Kind, Statement, names_read_by, with_helpers

STANDARD_INPUT = {"input", "stdin"}
# A site gives a solution no input and no files, and does not let it end the program.
SURROUNDINGS = STANDARD_INPUT | {"argv", "exit", "quit", "open"}


def tests_in(file: File) -> set[Statement]:
    return groups_that_test(file) | tests_that_harm(file)


def groups_that_test(file: File) -> set[Statement]:
    """Both lines of `solver = Solution()` and `assert solver.slidingPuzzle(board) == 1`.

    A test outside an editor's markers takes nothing from between them.
    """
    marked = [statement for statement in file.statements if statement.is_marked]
    by_any_test = file.groups_of(tests_outside_the_group(file, file.statements))
    by_marked_test = file.groups_of(tests_outside_the_group(file, marked))
    return by_marked_test | {statement for statement in by_any_test if not statement.is_marked}


def tests_outside_the_group(file: File, among: list[Statement]) -> list[Statement]:
    served = names_that_serve_main(file, among)
    others = set(file.code).intersection(among) - file.solutions_group
    return [other for other in others if looks_like_test(file, other) or file.links[other] & served]


def names_that_serve_main(file: File, among: list[Statement]) -> set[str]:
    """`CASES`, for a `__main__` block with `for board in CASES:`."""
    names: set[str] = set()
    for statement in among:
        if statement.kind is Kind.MAIN:
            names |= (file.links[statement] & statement.read_names) - statement.bound_names
    return names


def looks_like_test(file: File, statement: Statement) -> bool:
    """As `assert answer == 5` and `board = eval(input())` do."""
    is_assert = isinstance(statement.node, ast.Assert)
    return is_assert or statement in file.callers or statement.mentions(SURROUNDINGS)


def tests_that_harm(file: File) -> set[Statement]:
    harmful = tests_that_replace_a_value(file) | tests_that_answer_input(file)
    return {statement for statement in harmful - file.roots if not statement.is_function_or_class}


def tests_that_replace_a_value(file: File) -> set[Statement]:
    """As `for GOAL in goals: print(Solution().slidingPuzzle(board))` does."""
    settled = names_with_a_value(file) & names_read_by(with_helpers(file.roots, file.code))
    tests = file.callers - file.roots
    return file.with_users(test for test in tests if test.bound_names & settled)


def names_with_a_value(file: File) -> set[str]:
    """`GOAL` after `GOAL = "123450"`, but not `TABLE` after `TABLE = {}`."""
    names: set[str] = set()
    for statement in file.code:
        node = statement.node
        is_waiting = isinstance(node, syntax.ASSIGNMENTS) and (
            node.value is None or syntax.is_placeholder(node.value)
        )
        if not is_waiting and statement not in file.callers:
            names |= statement.offered_names
    return names


def tests_that_answer_input(file: File) -> set[Statement]:
    """As `for line in sys.stdin: print(Solution().slidingPuzzle(eval(line)))` does."""
    return {test for test in file.code if file.calls_solution(test) and reads_input(test)}


def reads_input(statement: Statement) -> bool:
    """As `input()`, `sys.stdin.read()`, `open(0)` and `open("/dev/stdin")` do."""
    return statement.mentions(STANDARD_INPUT) or any(map(is_input_file, statement.nodes))


def is_input_file(node: ast.AST) -> bool:
    if isinstance(node, ast.Call) and syntax.called_name(node) in {"open", "fdopen", "read"}:
        return bool(node.args) and syntax.is_constant(node.args[0], 0)
    return syntax.is_constant(node, "/dev/stdin")
