"""Runs the top level of a Python paste, to see what fails there when names cannot tell."""

from __future__ import annotations

import os

import driver
from statement import Statement

SECONDS = 5
# What a test raises without its input, and what it ends with.
SIGNS_OF_A_TEST = (EOFError, OSError, ImportError, SystemExit, AssertionError)


def drop_failures(statements: list[Statement], spellings: set[str], recursion_limit: int) -> None:
    """Marks each test that fails. What is not reached in time stays."""
    os.chdir(os.path.dirname(__file__))
    silence = os.open(os.devnull, os.O_WRONLY)
    os.dup2(silence, 1)
    os.dup2(silence, 2)
    errors: dict[Statement, str] = {}
    driver.start(lambda: load(statements, spellings, errors), recursion_limit).join(SECONDS)
    for one, error in errors.copy().items():
        one.fate, one.error = "failed", error


def load(statements: list[Statement], spellings: set[str], errors: dict[Statement, str]) -> None:
    module, is_whole = driver.new_module(), True
    for one in statements:
        if one.fate != "kept":
            is_whole = False
            continue
        try:
            driver.run_code(one.text, driver.SOURCE_FILE, module)
        except BaseException as error:
            is_test = isinstance(error, SIGNS_OF_A_TEST) or "argv" in one.text or not is_whole
            # Any other error is a bug, which is for the verdict to show.
            if not is_test or one.defined & spellings:
                return
            if one.kind != "import":
                errors[one] = f"{type(error).__name__}: {str(error)[:80]}".rstrip(": ")
            is_whole = False
