"""The program around a Python solution; see judge/protocol.rs."""

from __future__ import annotations
import __future__

import ast
import builtins
import contextlib
import inspect
import os
import re
import sys
import threading
import time
import traceback
import types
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
SIGNS_OF_PYTHON_2 = re.compile(
    r"call to 'print'|'(xrange|raw_input|unicode|long|Queue|iteritems|itervalues|has_key|maxint)'"
    r"|indices must be integers.*float"
)

Grid = list[list[int]]

# A sentence for each import that failed. It matters only if the solution then fails too.
missing_imports: list[str] = []


def record(kind: str, text: str = "") -> None:
    with contextlib.suppress(ValueError, OSError, AttributeError):
        sys.stdout.flush()
        sys.stderr.flush()
    line = f"{kind} {text[:2000]}".replace("\n", "\x1f")
    os.write(2, f"\n\x1e__judge__ {line}\n".encode(errors="replace"))


def end(kind: str, text: str = "") -> NoReturn:
    if SIGNS_OF_PYTHON_2.search(text):
        text += "\nThis looks like Python 2, and only Python 3 is judged."
    record(kind, text)
    os._exit(0)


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


def parse() -> list[ast.stmt]:
    with open(SOURCE_FILE, encoding="utf-8") as file:
        source = file.read()
    try:
        compile(source, SOURCE_FILE, "exec", dont_inherit=True)
    except SyntaxError as error:
        end("load_error", "".join(traceback.format_exception_only(type(error), error)).strip())
    return ast.parse(source).body


def calls_main(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and bool(re.search(r"\bmain\(", ast.unparse(statement)))


def load(statements: list[ast.stmt], module: types.ModuleType) -> None:
    for statement in statements:
        if calls_main(statement):
            continue
        # The site's Python does not evaluate annotations, so a name there may be undefined.
        flags = __future__.annotations.compiler_flag
        code = compile(ast.Module([statement], []), SOURCE_FILE, "exec", flags, dont_inherit=True)
        try:
            exec(code, vars(module))
        except ImportError as error:
            if not isinstance(statement, (ast.Import, ast.ImportFrom)):
                raise
            missing_imports.append(f"The import on line {statement.lineno} failed: {error}.")


def find_function(statements: list[ast.stmt], module: types.ModuleType) -> Callable[..., object]:
    """Takes the class `Solution`, else another class, else a free function."""
    names, absence = sys.argv[1:3], sys.argv[3]
    places: list[tuple[str, ast.FunctionDef]] = []
    for statement in statements:
        owner, body = "", [statement]
        if isinstance(statement, ast.ClassDef):
            owner, body = statement.name, statement.body
        places += [(owner, f) for f in body if isinstance(f, ast.FunctionDef) and f.name in names]
    if not places:
        end("load_error", absence)
    # Of two with one name, Python keeps the later.
    places.sort(key=lambda place: (place[0] != "Solution", not place[0], -place[1].lineno))
    judged, *others = [
        f"`{owner}{'.' if owner else ''}{f.name}` on line {f.lineno}" for owner, f in places
    ]
    if others:
        record("remark", f"{judged} was judged, and not {', '.join(others)}.")

    owner, name = places[0][0], places[0][1].name
    found: Any = getattr(module, owner or name)
    if owner:
        return lambda *boards: getattr(found(), name)(*boards)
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
    causes = missing_imports if isinstance(error, NameError) else []
    return "\n".join(["The solution raised an exception:", "".join(lines).rstrip(), *causes])


def main() -> None:
    module = new_module()
    record("ready")
    statements = parse()
    try:
        load(statements, module)
        follow(find_function(statements, module))
    except MemoryError:
        end("out_of_memory")
    except BaseException as error:
        end("crash", describe(error))
    os._exit(0)


if __name__ == "__main__":
    # What was printed before the judge ends the process must not stay behind in a buffer.
    sys.stdout = open(1, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    sys.setrecursionlimit(RECURSION_LIMIT)
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=main)
    thread.start()
    thread.join()
