"""The trial run: it loads a paste's top level, to see what fails there when names cannot tell.

`check.rs` ends the process when its time or its memory is used up. What was not reached stays.
"""

import os
import sys
import time
from collections.abc import Callable
from types import FunctionType, ModuleType

import guard
from groups import File
from statement import Fate, Kind

# What a test raises without its input, and what it ends with.
SIGNS_OF_A_TEST = (EOFError, OSError, ImportError, SystemExit, AssertionError)
SECONDS_OF_TESTS = 3


def run(file: File, missing: set[str], depth: int, report: Callable[..., None]) -> None:
    sys.path.insert(0, guard.SCRIPTS)
    import driver  # Slow to import, and seldom needed.

    guard.hide_scripts()
    guard.is_in_trial = True
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    driver.start(lambda: load(file, missing, driver, report), depth).join()


def load(file: File, missing: set[str], driver: ModuleType, report: Callable[..., None]) -> None:
    module, follows_a_cut = driver.new_module(), False
    has_cuts = not all(one.is_kept for one in file.statements)
    spelt = missing | {name for one in file.statements for name in one.binds | one.stored}
    with_arguments = file.with_users(one for one in file.code if one.mentions({"argv"}))
    for one in file.statements:
        try:
            if one.is_kept:
                driver.run_code(one.text, driver.SOURCE_FILE, module)
        except MemoryError:
            return
        except BaseException as error:
            is_test = isinstance(error, SIGNS_OF_A_TEST) or one in file.callers
            if one in file.group and not one.text.startswith("print("):
                # It may lack what a test gave, as a summary does. But no test mends a wrong name.
                is_test = is_test or (follows_a_cut and not is_misspelt(error, spelt))
            else:
                is_test = is_test or has_cuts or one in file.with_users(file.roots)
            if not (is_test or one in with_arguments) or one in file.roots:
                return  # Any other error is a bug, which is for the verdict to show.
            if one.kind is not Kind.IMPORT:
                one.fate = Fate.FAILED
                words = f"{type(error).__name__}: {str(error)[:80]}".rstrip(": ")
                report("failure", one.span.start, words)
        if one in file.roots:
            limit_calls(vars(module).get("Solution"), file.spellings)
        if not one.is_kept:
            follows_a_cut = has_cuts = True


def is_misspelt(error: BaseException, spelt: set[str]) -> bool:
    """As in `name 'GAOL' is not defined`, where nothing in the file has that name."""
    is_unknown = str(error).split("'")[-2:][0] not in spelt and "NoneType" not in str(error)
    return isinstance(error, (NameError, AttributeError)) and is_unknown


def limit_calls(solution: object, spellings: set[str]) -> None:
    """Makes a long test fail. It would take its time again in every run, and on the site."""
    first_call: list[float] = []

    def limited(method: Callable[..., object]) -> Callable[..., object]:
        def call(*values: object, **named: object) -> object:
            first_call[:] = first_call or [time.monotonic()]
            if time.monotonic() > first_call[0] + SECONDS_OF_TESTS:
                raise TimeoutError(f"tests have called your function for {SECONDS_OF_TESTS} s")
            return method(*values, **named)

        return call

    for name, method in list(getattr(solution, "__dict__", {}).items()):
        if name in spellings and isinstance(method, FunctionType):
            setattr(solution, name, limited(method))
