"""The program around a Python solution; see judge/protocol.rs."""

from __future__ import annotations
import __future__

import ast
import builtins
import contextlib
import os
import re
import sys
import threading
import time
import traceback
import types
import warnings
from collections.abc import Callable
from typing import Any, NoReturn

SOURCE_FILE = "__submission__.py"
# LeetCode is reported to import these, whole and by name, before a solution.
IMPLIED_MODULES = (
    "string, re, datetime, collections, heapq, bisect, copy, math, random, statistics, "
    "itertools, functools, operator, io, sys, json"
)
RECURSION_LIMIT = 50_000
STACK_BYTES = 200 << 20
FRAMES_SHOWN = 4
# What Python 3 says of a file that was written for Python 2.
LAZY_TYPES = "range|map|filter|zip|dict_keys|dict_values|dict_items"
SIGNS_OF_PYTHON_2 = (
    r"call to 'print'|'(xrange|raw_input|unicode|long|cmp|Queue|iter(items|keys|values)|has_key"
    r"|maxint|maketrans)'|indices must be integers.*float|exception types must be parenthesized"
    rf"|(TypeError|AttributeError): .*['\"]({LAZY_TYPES})['\"]"
)

Grid = list[list[int]]

# A sentence for each statement that failed. It matters only if the solution then fails too.
left_out: list[str] = []


def record(kind: str, text: str = "") -> None:
    with contextlib.suppress(ValueError, OSError, AttributeError):
        sys.stdout.flush()
        sys.stderr.flush()
    line = f"{kind} {text[:2000]}".replace("\n", "\x1f")
    os.write(2, f"\n\x1e__judge__ {line}\n".encode(errors="replace"))


def end(kind: str, text: str = "") -> NoReturn:
    record(kind, with_python_2_hint(text))
    os._exit(0)


def with_python_2_hint(error: str) -> str:
    if re.search(SIGNS_OF_PYTHON_2, error):
        return error + "\nThis looks like Python 2, and only Python 3 is judged."
    return error


def marked_lines() -> range:
    """The lines between an editor's markers, or all of them: the last two arguments."""
    return range(int(sys.argv[-2]), int(sys.argv[-1]))


def new_module() -> types.ModuleType:
    """Has the site's implied names. It is not `__main__`, so the file's own main does not run."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    for name in IMPLIED_MODULES.split(", "):
        exec(f"from {name} import *", vars(module))
    exec(f"import {IMPLIED_MODULES}", vars(module))
    for name in vars(builtins):
        if not name.startswith("_"):
            vars(module).pop(name, None)
    exec("from typing import *", vars(module))
    return module


def calls_main(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and bool(re.search(r"\bmain\(", ast.unparse(statement)))


def is_scaffolding(statement: ast.stmt, error: BaseException, names: set[str]) -> bool:
    """Whether a statement that failed is an import, a test or a `main` without its guard."""
    if getattr(statement, "name", None) in names:
        return False
    mentioned = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    called = {frame.f_code.co_name for frame, _ in traceback.walk_tb(error.__traceback__)}
    return (
        isinstance(error, (ImportError, EOFError, OSError, SystemExit, AssertionError))
        or (isinstance(error, NameError) and bool(left_out))
        or bool(names & (mentioned | called))
    )


def load(module: types.ModuleType, names: set[str]) -> None:
    with open(SOURCE_FILE, encoding="utf-8") as file:
        statements = ast.parse(file.read()).body
    marked, variables = marked_lines(), vars(module)
    run([one for one in statements if one.lineno < marked.start], module, names)
    before = variables.copy()
    run([one for one in statements if one.lineno in marked], module, names)
    own = {name: value for name, value in variables.items() if value is not before.get(name)}
    run([one for one in statements if one.lineno >= marked.stop], module, names)
    # The site gets only the marked part, so an old attempt below it must not take its names.
    variables.update(own)


def run(statements: list[ast.stmt], module: types.ModuleType, names: set[str]) -> None:
    for statement in statements:
        if calls_main(statement):
            continue
        # The site's Python does not evaluate annotations, so a name there may be undefined.
        flags = __future__.annotations.compiler_flag
        code = compile(ast.Module([statement], []), SOURCE_FILE, "exec", flags, dont_inherit=True)
        try:
            exec(code, vars(module))
        except (Exception, SystemExit) as error:
            if isinstance(error, MemoryError) or not is_scaffolding(statement, error, names):
                raise
            what = "The import on line" if isinstance(error, ImportError) else "Line"
            left_out.append(f"{what} {statement.lineno} failed: {str(error) or repr(error)}.")
            if statement.lineno in marked_lines():
                record("left_out", str(statement.lineno))


def function_in(module: types.ModuleType, owner: str, name: str) -> Callable[..., object]:
    found: Any = getattr(module, owner or name)
    if owner:
        return lambda *boards: getattr(found(), name)(*boards)
    import inspect  # Slow to import, and seldom needed.

    if "self" in inspect.signature(found).parameters:
        return lambda *boards: found(None, *boards)
    return lambda *boards: found(*boards)


def read_call(call: str) -> list[Grid]:
    return [[list(map(int, row)) for row in board.split("/")] for board in call.split(",")]


def spelled(answer: object) -> str:
    return f'"{answer[:80]}"' if isinstance(answer, str) else repr(answer)[:80]


def follow(function: Callable[..., object]) -> None:
    with open("plan", encoding="ascii") as plan:
        for batch in plan:
            calls = [read_call(call) for call in batch.split()]
            answer = None
            cpu_start, start = time.process_time_ns(), time.perf_counter_ns()
            for boards in calls:
                answer = function(*boards)
            elapsed, cpu = time.perf_counter_ns() - start, time.process_time_ns() - cpu_start
            record("done", f"{elapsed} {cpu} - - {spelled(answer)}")


def describe(error: BaseException) -> str:
    """A traceback of the user's last frames."""
    frames = traceback.walk_tb(error.__traceback__)
    own = [(frame, line) for frame, line in frames if frame.f_code.co_filename == SOURCE_FILE]
    lines = traceback.StackSummary.extract(iter(own[-FRAMES_SHOWN:])).format()
    lines += traceback.format_exception_only(type(error), error)
    causes = left_out if isinstance(error, NameError) else []
    return "\n".join(["The solution raised an exception:", "".join(lines).rstrip(), *causes])


def main() -> None:
    owner, name = sys.argv[1:3]
    module = new_module()
    record("ready")
    try:
        load(module, {owner, name})
        follow(function_in(module, owner, name))
    except MemoryError:
        end("out_of_memory")
    except BaseException as error:
        end("crash", describe(error))
    os._exit(0)


if __name__ == "__main__":
    # What was printed before the judge ends the process must not stay behind in a buffer.
    sys.stdout = open(1, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    # The check has reported these, and a solution must not import our own files.
    warnings.simplefilter("ignore", SyntaxWarning)
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    sys.setrecursionlimit(RECURSION_LIMIT)
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=main)
    thread.start()
    thread.join()
