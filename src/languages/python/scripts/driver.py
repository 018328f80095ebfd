"""The program around a Python solution; see judge/protocol.rs.

Its arguments are the function's name, how deep calls may nest, and `guarded` or `free`.
"""

from __future__ import annotations
import __future__

import contextlib
import linecache
import os
import sys
import threading
import time
import traceback
import types
import warnings
from collections.abc import Callable
from typing import Any, NoReturn

# `PYTHONSAFEPATH` keeps a script's own folder off the path.
sys.path.insert(0, os.path.dirname(__file__))
import places
from guard import Guard
from places import FOLDER, SCRIPTS

SOURCE_FILE = "__submission__.py"
STACK_BYTES = 200 << 20
FRAMES_SHOWN = 4


def flush() -> None:
    with contextlib.suppress(ValueError, OSError, AttributeError):
        sys.stdout.flush()
        sys.stderr.flush()


def record(kind: str, text: str = "") -> None:
    flush()
    line = f"{kind} {text[:2000]}".replace("\n", "\x1f")
    os.write(2, f"\n\x1e__judge__ {line}\n".encode(errors="replace"))


def end(kind: str, text: str = "") -> NoReturn:
    record(kind, text)
    os._exit(0)


def refuse_breakpoint(*_: object, **__: object) -> NoReturn:
    raise RuntimeError("breakpoint() was called")


def run_code(text: str, file: str, module: types.ModuleType) -> None:
    # The site's Python does not evaluate annotations, so a name there may be undefined.
    flags = __future__.annotations.compiler_flag
    exec(compile(text, file, "exec", flags, dont_inherit=True), vars(module))


def text_of(path: str) -> str:
    with open(path, encoding="utf-8") as file:
        return file.read()


def run_script(name: str, module: types.ModuleType) -> None:
    run_code(text_of(os.path.join(SCRIPTS, name)), name, module)


def new_module(folder: str) -> types.ModuleType:
    """A module with the site's imports, as for a file that is run without arguments."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = os.path.join(folder, SOURCE_FILE)
    sys.argv = [SOURCE_FILE]
    run_script("implied.py", module)
    return module


def copy_source_to(folder: str) -> str:
    source = text_of(os.path.join(FOLDER, SOURCE_FILE))
    with open(os.path.join(folder, SOURCE_FILE), "w", encoding="utf-8") as copy:
        copy.write(source)
    # A traceback would look for its lines in the current folder.
    lines = [f"{line}\n" for line in source.split("\n")]
    linecache.cache[SOURCE_FILE] = (len(source), None, lines, SOURCE_FILE)
    return source


def load_solution(is_guarded: bool) -> Any:
    folders = places.OwnFolders()
    source = copy_source_to(folders.of_source)
    module = new_module(folders.of_source)
    folders.move_in()
    if is_guarded:
        Guard(folders.home, folders.of_source).start()
    record("ready")
    run_code(source, SOURCE_FILE, module)
    run_script("ending.py", module)
    return module.Solution


def read_call(call: str) -> list[list[list[int]]]:
    return [[list(map(int, row)) for row in board.split("/")] for board in call.split(",")]


def spelled(answer: object) -> str:
    if isinstance(answer, str):
        return f'"{answer[:80]}"'
    text = repr(answer)[:80]
    return text if text.lstrip("-").isdigit() else f"{type(answer).__name__} {text}"


def follow(solution: Any, function: str) -> None:
    with open(os.path.join(FOLDER, "plan"), encoding="ascii") as plan:
        for batch in plan:
            calls = [read_call(call) for call in batch.split()]
            answer = None
            cpu_start, start = time.process_time_ns(), time.perf_counter_ns()
            for boards in calls:
                answer = getattr(solution(), function)(*boards)
            elapsed, cpu = time.perf_counter_ns() - start, time.process_time_ns() - cpu_start
            record("done", f"{elapsed} {cpu} - - {spelled(answer)}")


def describe(error: BaseException, function: str) -> str:
    """A traceback of the user's last frames, or else the place of the function."""
    frames = traceback.walk_tb(error.__traceback__)
    own = [(frame, line) for frame, line in frames if frame.f_code.co_filename == SOURCE_FILE]
    lines = traceback.StackSummary.extract(iter(own[-FRAMES_SHOWN:])).format()
    heading = "The solution raised an exception:\n"
    function_line = None if own else line_of(function)
    if function_line:
        heading = "The call of your function failed, before its first line ran:\n"
        lines = traceback.format_list([(SOURCE_FILE, function_line, function, None)])
    lines += traceback.format_exception_only(type(error), error)
    return heading + "".join(lines).rstrip()


def line_of(function: str) -> int | None:
    """The line of the function's `def`, under any decorators, if it is the user's own."""
    import inspect  # Slow to import, and seldom needed.

    solution = getattr(sys.modules.get("solution"), "Solution", None)
    method: Any = getattr(solution, function, None)
    code = getattr(inspect.unwrap(method), "__code__", None)
    if not code or code.co_filename != SOURCE_FILE:
        return None
    number: int = code.co_firstlineno
    while linecache.getline(SOURCE_FILE, number).lstrip().startswith("@"):
        number += 1
    return number


def main(function: str, is_guarded: bool) -> None:
    try:
        follow(load_solution(is_guarded), function)
    except MemoryError:
        end("out_of_memory")
    except BaseException as error:
        end("crash", describe(error, function))
    os._exit(0)


def start(work: Callable[[], None], recursion_limit: int) -> threading.Thread:
    """Starts a thread that has room for calls which nest this deep."""
    sys.breakpointhook = refuse_breakpoint
    sys.setrecursionlimit(recursion_limit)
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=work)
    thread.start()
    return thread


if __name__ == "__main__":
    sys.stdout = open(1, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    # The check has reported these, and a solution must not import our own files.
    warnings.simplefilter("ignore", SyntaxWarning)
    places.hide_scripts()
    _, function_name, limit, mode = sys.argv
    thread = start(lambda: main(function_name, mode == "guarded"), int(limit))
    # What was printed before the judge ends the process must not stay behind in a buffer.
    while thread.is_alive():
        thread.join(0.05)
        flush()
