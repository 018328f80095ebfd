"""The trial run: it loads a paste's top level, to see what fails there when names cannot tell.

`check.rs` ends the process when its time or its memory is used up.
"""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable
from types import FunctionType

import driver
import guard
from cut import Cut
from failures import Failures
from groups import SOLUTION
from statement import Kind, Rule, Statement
from watcher import Watcher

SECONDS_OF_TESTS = 3
# Hears of each statement whose fate is settled.
OnFate = Callable[[Statement], None]


def run(cut: Cut, watcher: Watcher, depth: int, on_fate: OnFate) -> None:
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    driver.start(Trial(cut, watcher, on_fate).load, depth).join()


class Trial:
    def __init__(self, cut: Cut, watcher: Watcher, on_fate: OnFate) -> None:
        self.file = cut.file
        self.plan = cut.plan
        self.watcher = watcher
        self.on_fate = on_fate
        self.module = driver.new_module(os.getcwd())
        self.failures = Failures(cut)
        self.writing_for_solution = self.file.with_users(self.file.writers)
        self.in_doubt = set(cut.plan.in_doubt)
        # Whether the guard has ended a statement that stays. The judge's run will then get further.
        self.is_incomplete = False
        # By the path that each would have made.
        self.writers: dict[str, tuple[Statement, guard.Refusal]] = {}

    def load(self) -> None:
        """It ends when nothing is left in doubt, so that a table further down is not built."""
        for statement in self.file.statements:
            if not self.in_doubt:
                return
            self.in_doubt.discard(statement)
            if statement.is_kept and not self.try_statement(statement):
                return
            if statement in self.file.roots:
                limit_calls(vars(self.module).get(SOLUTION), self.file.spellings)

    def try_statement(self, statement: Statement) -> bool:
        """Settles its fate, and returns whether the trial run can go on."""
        self.watcher.forget()
        error = self.error_in_running(statement)
        if isinstance(error, MemoryError):
            return False
        reads_what_was_refused = self.keep_writers_for(statement)
        if self.watcher.refusals:
            self.settle_refused(statement, self.watcher.refusals[-1])
        elif error is None and self.watcher.own_files and statement in self.writing_for_solution:
            # It does no harm here, but the paste now depends on a write.
            statement.act = f"write {self.watcher.own_files[0]}"
            self.on_fate(statement)
        elif error is None or reads_what_was_refused:
            self.settle_harmless(statement)
        elif self.is_incomplete:
            self.settle_failure_after_refusal(statement, error)
        elif self.failures.is_a_tests(statement, error):
            self.leave_out_failed(statement, error)
        else:
            # Any other error is a bug, which is for the verdict to show.
            self.settle_harmless(statement)
            return False
        return True

    def error_in_running(self, statement: Statement) -> BaseException | None:
        threads_before = set(threading.enumerate())
        try:
            driver.run_code(statement.text, driver.SOURCE_FILE, self.module)
        except BaseException as error:
            return error
        if statement in self.plan.on_probation:
            # It is not shown to be harmless while a thread of its own still runs.
            for thread in set(threading.enumerate()) - threads_before:
                thread.join()
        return None

    def settle(self, statement: Statement, rule: Rule | None, cause: str = "") -> None:
        """With no rule, it stays."""
        statement.taken_by, statement.cause = rule, cause
        self.on_fate(statement)
        # Whatever follows may fail now, so the run goes on to the end.
        self.in_doubt.add(self.file.statements[-1])

    def settle_harmless(self, statement: Statement) -> None:
        """This ends its probation, if it had one."""
        self.on_fate(statement)

    def settle_refused(self, statement: Statement, refusal: guard.Refusal) -> None:
        """`save_results()` goes. `TABLE = build_and_save()` stays."""
        if refusal.new_path:
            self.writers[refusal.new_path] = (statement, refusal)
        if statement in self.plan.needed:
            self.keep_though_refused(statement, refusal)
        else:
            statement.act = str(refusal)
            self.settle(statement, Rule.SIDE_EFFECT)

    def keep_though_refused(self, statement: Statement, refusal: guard.Refusal) -> None:
        self.is_incomplete = True
        statement.act = str(refusal)
        self.settle(statement, None)

    def keep_writers_for(self, statement: Statement) -> bool:
        """`os.mkdir(CACHE)` is needed after all, if `TABLE = load(CACHE)` opens a file in there.

        Returns whether there was such a statement.
        """
        opened = self.watcher.opened_paths if statement in self.plan.needed else []
        made = [new for new in self.writers if any(guard.is_within(path, new) for path in opened)]
        for new_path in made:
            self.keep_though_refused(*self.writers[new_path])
        return bool(made)

    def settle_failure_after_refusal(self, statement: Statement, error: BaseException) -> None:
        """`print(len(TABLE))` may fail only because the guard has ended `TABLE = build()`."""
        if self.failures.lacks_input_or_file(statement, error):
            self.leave_out_failed(statement, error)
        elif statement not in self.plan.needed and self.failures.is_of_no_use(statement):
            self.settle(statement, Rule.UNTRIED)

    def leave_out_failed(self, statement: Statement, error: BaseException) -> None:
        if statement.kind is Kind.IMPORT:
            return  # `imports.py` has kept it for the site.
        giver = self.failures.giver_for(statement, error)
        if isinstance(error, SystemExit) and not error.code:
            self.settle(statement, Rule.EXIT)  # It has ended well, as a test runner does.
        elif giver and statement not in self.plan.needed:
            statement.act = giver.act
            self.settle(statement, giver.taken_by)
        else:
            words = f"{type(error).__name__}: {str(error)[:80]}".rstrip(": ")
            self.settle(statement, Rule.FAILED_TEST, words)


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
