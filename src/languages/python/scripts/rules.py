"""Finds the tests in a Python file by its names. `pasting-python.md` has the same rules."""

from __future__ import annotations

import ast

import needs
import syntax
from groups import File
from statement import Kind, Rule, Statement, names_bound_by

STANDARD_INPUT = {"input", "stdin"}
# A site gives a solution no input and no files, and does not let it end the program.
SURROUNDINGS = STANDARD_INPUT | {"argv", "exit", "quit", "open"}
PRINTERS = {"print", "pprint", "stdout"}
TEST_RUNNERS = {"unittest", "pytest", "doctest"}


def tests_in(file: File) -> dict[Statement, Rule]:
    """Each with the first rule that takes it."""
    tests = dict.fromkeys(harmful_tests(file), Rule.HARMFUL_TEST)
    tests.update(dict.fromkeys(needless_tests(file), Rule.NEEDLESS_TEST))
    tests.update(dict.fromkeys(separate_tests(file), Rule.SEPARATE_TEST))
    return tests


def separate_tests(file: File) -> set[Statement]:
    """Both lines of `solver = Solution()` and `assert solver.slidingPuzzle(board) == 1`.

    A test outside an editor's markers takes nothing from between them.
    """
    marked = [statement for statement in file.statements if statement.is_marked]
    by_any_test = file.groups_of(tests_outside_the_group(file, file.statements))
    by_marked_test = file.groups_of(tests_outside_the_group(file, marked))
    return by_marked_test | {statement for statement in by_any_test if not statement.is_marked}


def tests_outside_the_group(file: File, among: list[Statement]) -> set[Statement]:
    served = names_that_serve_main(among)
    tests = printers(file) | test_runners(file)
    tests |= {
        statement
        for statement in file.code
        if looks_like_test(file, statement) or file.links[statement] & served
    }
    return tests.intersection(among) - file.solutions_group


def printers(file: File) -> set[Statement]:
    """As `print("All done")` and `show_banner()` are. A function that nothing calls is none."""
    users = file.with_users(statement for statement in file.code if statement.mentions(PRINTERS))
    return {user for user in users if user.kind is Kind.EFFECT}


def test_runners(file: File) -> set[Statement]:
    """As `unittest.main()` is, and `main()` after `from unittest import main`."""
    imports = [statement for statement in file.statements if statement.kind is Kind.IMPORT]
    of_runners = [
        statement for statement in imports if syntax.packages_of(statement.node) <= TEST_RUNNERS
    ]
    names = TEST_RUNNERS | names_bound_by(of_runners)
    return {
        statement
        for statement in file.code
        if statement.kind is Kind.EFFECT and statement.read_names & names
    }


def names_that_serve_main(among: list[Statement]) -> set[str]:
    """`CASES`, for a `__main__` block with `for board in CASES:`."""
    names: set[str] = set()
    for statement in among:
        if statement.kind is Kind.MAIN:
            names |= statement.read_names - statement.bound_names
    return names


def looks_like_test(file: File, statement: Statement) -> bool:
    """As `assert answer == 5` and `board = eval(input())` do."""
    is_assert = isinstance(statement.node, ast.Assert)
    return is_assert or statement in file.callers or statement.mentions(SURROUNDINGS)


def needless_tests(file: File) -> set[Statement]:
    """As `print(GOAL, Solution().slidingPuzzle(board))` does, though it is in the group."""
    return file.callers - needs.needed_statements(file)


def harmful_tests(file: File) -> set[Statement]:
    """These go even if they may fill something."""
    harmful = tests_that_replace_a_value(file) | tests_that_answer_input(file)
    return {statement for statement in harmful - file.roots if not statement.is_function_or_class}


def tests_that_replace_a_value(file: File) -> set[Statement]:
    """As `for GOAL in goals: print(Solution().slidingPuzzle(board))` does."""
    settled = needs.names_with_a_value(file) & file.solution_reads
    tests = file.callers - file.roots
    return file.with_users(test for test in tests if test.bound_names & settled)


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
