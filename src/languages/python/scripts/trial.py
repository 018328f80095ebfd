"""The trial run: it loads a paste's top level, to see what fails there when names cannot tell.

`check.rs` ends the process when its time or its memory is used up. What was not reached stays.
"""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable
from types import FunctionType, ModuleType

import guard
import rules
import syntax
from cut import Cut
from groups import SOLUTION, File
from statement import Fate, Kind, Statement, names_bound_by

# What a test raises without its input, and what it ends with.
SIGNS_OF_A_TEST = (EOFError, OSError, ImportError, SystemExit, AssertionError)
SECONDS_OF_TESTS = 3
# Hears of each statement whose fate has changed.
OnFate = Callable[[Statement], None]


def is_needed(file: File) -> bool:
    """Whether names cannot show that what stays will load. They can for `TABLE = build()`."""
    needy = file.with_users(each for each in file.code if rules.looks_like_test(file, each))
    needy |= {user for user in file.with_users(file.roots) if syntax.is_print(user.node)}
    follows_a_cut = False
    for statement in file.statements:
        if not statement.is_kept:
            follows_a_cut = True
        elif statement.kind is Kind.EFFECT and (
            follows_a_cut or statement in needy or statement not in file.solutions_group
        ):
            return True
    return False


def run(cut: Cut, depth: int, on_fate: OnFate) -> None:
    sys.path.insert(0, guard.SCRIPTS)
    import driver  # Slow to import, and seldom needed.

    guard.hide_scripts()
    guard.is_in_trial = True
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    module = driver.new_module()
    trial = Trial(cut, module, lambda text: driver.run_code(text, driver.SOURCE_FILE, module))
    driver.start(lambda: trial.load(on_fate), depth).join()


class Trial:
    def __init__(self, cut: Cut, module: ModuleType, run_code: Callable[[str], None]) -> None:
        file = self.file = cut.file
        self.module = module
        self.run_code = run_code
        self.has_cuts = not all(statement.is_kept for statement in file.statements)
        self.follows_a_cut = False
        self.known_names = cut.missing_names | names_bound_by(file.statements)
        for statement in file.statements:
            self.known_names |= statement.stored_attributes
        self.users_of_solution = file.with_users(file.roots)
        self.users_of_argv = file.with_users(each for each in file.code if each.mentions({"argv"}))

    def load(self, on_fate: OnFate) -> None:
        for statement in self.file.statements:
            try:
                if statement.is_kept:
                    self.run_code(statement.text)
            except MemoryError:
                return
            except BaseException as error:
                if not self.fails_as_a_test(statement, error):
                    return  # Any other error is a bug, which is for the verdict to show.
                if statement.kind is not Kind.IMPORT:
                    statement.leave_out(Fate.FAILED, in_words(error))
                    on_fate(statement)
            if statement in self.file.roots:
                limit_calls(vars(self.module).get(SOLUTION), self.file.spellings)
            if not statement.is_kept:
                self.follows_a_cut = self.has_cuts = True

    def fails_as_a_test(self, statement: Statement, error: BaseException) -> bool:
        if statement in self.file.roots:
            return False
        return (
            self.lacks_its_surroundings(statement, error)
            or statement in self.file.callers
            or self.tries_the_solution(statement)
            or self.lacks_what_was_cut(statement, error)
        )

    def lacks_its_surroundings(self, statement: Statement, error: BaseException) -> bool:
        """As `GOAL = input()` and `GOAL = sys.argv[1]` do."""
        return isinstance(error, SIGNS_OF_A_TEST) or statement in self.users_of_argv

    def tries_the_solution(self, statement: Statement) -> bool:
        """As `print(Solution().solve(GOAL))` does, after that method was renamed."""
        return self.is_of_no_use_to_solution(statement) and statement in self.users_of_solution

    def lacks_what_was_cut(self, statement: Statement, error: BaseException) -> bool:
        """As `mean = total / calls` does without its test. But no test mends a wrong name."""
        if self.is_of_no_use_to_solution(statement):
            return self.has_cuts
        return self.follows_a_cut and not is_misspelt(error, self.known_names)

    def is_of_no_use_to_solution(self, statement: Statement) -> bool:
        return statement not in self.file.solutions_group or syntax.is_print(statement.node)


def in_words(error: BaseException) -> str:
    return f"{type(error).__name__}: {str(error)[:80]}".rstrip(": ")


def is_misspelt(error: BaseException, known_names: set[str]) -> bool:
    """As in `name 'GAOL' is not defined`, where nothing in the file has that name."""
    if not isinstance(error, (NameError, AttributeError)) or "NoneType" in str(error):
        return False
    # Python 3.9 has the name only in the message, as the last of its words in quotes.
    up_to_name, _, _ = str(error).rpartition("'")
    _, _, name = up_to_name.rpartition("'")
    return name not in known_names


def limit_calls(solution: object, spellings: set[str]) -> None:
    """Makes a long test fail. It would take its time again in every run, and on the site."""
    deadline: float | None = None

    def limited(method: Callable[..., object]) -> Callable[..., object]:
        def call(*values: object, **named: object) -> object:
            nonlocal deadline
            if deadline is None:
                deadline = time.monotonic() + SECONDS_OF_TESTS
            if time.monotonic() > deadline:
                raise TimeoutError(f"tests have called your function for {SECONDS_OF_TESTS} s")
            return method(*values, **named)

        return call

    for name, method in list(getattr(solution, "__dict__", {}).items()):
        if name in spellings and isinstance(method, FunctionType):
            setattr(solution, name, limited(method))
