"""Reads a Python solution as a compiler would, and prints what it finds.

Each finding is a line that starts with its kind. `findings.rs` reads them. The arguments are the
first and the last byte of the marked part, how deep calls may nest, and the function's spellings.
"""

from __future__ import annotations

import ast
import itertools
import os
import sys
import warnings

sys.path.insert(0, os.path.dirname(__file__))
import imports
import needs
from statement import Statement

SOURCE_FILE = "__submission__.py"
OLDEST_VERSION = (3, 9)
FOLDER = os.path.dirname(__file__)
FUNCTIONS = set(sys.argv[4:])
# The user's code gets another standard output than this.
REPORTS = os.fdopen(os.dup(1), "w", encoding="utf-8")


def report(*words: object) -> None:
    print(" ".join(map(str, words)).replace("\n", "\x1f"), file=REPORTS)


def parse(source: bytes, marked: range) -> tuple[list[ast.stmt], range]:
    """The statements and the bytes of the file or, if that has an error, of a part of it."""
    parts = [range(len(source)), range(marked.stop)]
    if not source[marked.start :].lstrip(b"\n").startswith((b" ", b"\t")):
        parts.append(marked)
    for part in dict.fromkeys(parts):
        text = "\n" * source.count(b"\n", 0, part.start) + source[part.start : part.stop].decode()
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", SyntaxWarning)
            try:
                compile(text, SOURCE_FILE, "exec", dont_inherit=True)
            except (SyntaxError, RecursionError, MemoryError) as error:
                failure = error
                continue
            for warning in caught:
                report("warning", warning.lineno, warning.message)
            return ast.parse(text).body, part
    import traceback  # Slow to import, and seldom needed.

    words = "".join(traceback.format_exception_only(type(failure), failure)).strip()
    if "call to 'print'" in words or "types must be parenthesized" in words:
        words += "\nThis looks like Python 2, and only Python 3 is judged."
    report("error", getattr(failure, "lineno", None) or 1, words)
    return [], marked


def report_outline(node: ast.stmt, span: range, line_starts: list[int], owner: str = "") -> None:
    if isinstance(node, ast.FunctionDef) and node.name in FUNCTIONS:
        parameters = [parameter.arg for parameter in node.args.args]
        offset = line_starts[node.lineno - 1]
        report("function", offset, node.name, owner, "|", *parameters)
    elif isinstance(node, ast.ClassDef) and not owner:
        bases = [
            one.id for base in node.bases for one in ast.walk(base) if isinstance(one, ast.Name)
        ]
        report("class", span.start, span.stop, node.name, "|", *bases)
        for member in node.body:
            report_outline(member, span, line_starts, node.name)
    elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Name) and not owner:
        report("class", span.start, span.stop, ast.unparse(node.targets[0]), "|", node.value.id)


def span_of(node: ast.stmt, source: bytes, line_starts: list[int]) -> range:
    """Its bytes, with its decorators and with any semicolon after it."""
    start = line_starts[node.lineno - 1] + node.col_offset
    for decorator in getattr(node, "decorator_list", [])[:1]:
        start = source.rfind(b"@", 0, line_starts[decorator.lineno - 1] + decorator.col_offset)
    stop = line_starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)
    rest = source[stop : line_starts[node.end_lineno or 1]]
    if rest.lstrip().startswith(b";"):
        stop += len(rest) - len(rest.lstrip(b"; \t"))
    return range(start, stop)


def decide_fates(statements: list[Statement]) -> None:
    imports.try_all(statements)
    statements = needs.in_reach(statements, FUNCTIONS)
    found = needs.leave_out_tests(statements, FUNCTIONS)
    if needs.is_in_doubt(statements, found):
        sys.path.insert(0, FOLDER)
        import loading  # Slow to import, and seldom needed.

        sys.path.remove(FOLDER)
        loading.drop_failures(statements, FUNCTIONS, int(sys.argv[3]))
        found = needs.leave_out_tests(statements, FUNCTIONS)
    for one in found.statements:
        if one.is_main_guard:
            report("doubt", one.node.lineno, "it may run your code as the main program")
        elif one.kind == "effect" and found.mentions(one, needs.STANDARD_INPUT):
            report("doubt", one.node.lineno, "it may read the input that is meant for the site")


def report_piece(one: Statement) -> None:
    start = one.span.start
    report("piece", start, one.span.stop, one.kind, one.fate, *one.names, "|", *one.used)
    for line, reason in imports.doubts(one):
        report("doubt", line, reason)
    if one.error:
        report("failure", start, one.error)
    if one.error and one.fate == "kept":
        report("mended", start, one.text)


def main() -> None:
    if sys.version_info < OLDEST_VERSION:
        sys.exit(f"error: this is Python {sys.version.split()[0]}")
    # A launcher such as pyenv's is then passed by on each run.
    report("interpreter", sys.executable)
    sys.path[:] = [folder for folder in sys.path if folder != FOLDER]
    with open(os.path.join(FOLDER, SOURCE_FILE), "rb") as file:
        source, marked = file.read(), range(int(sys.argv[1]), int(sys.argv[2]))
    nodes, readable = parse(source, marked)
    report("readable", readable.start, readable.stop)
    warnings.simplefilter("ignore")
    line_starts = [0, *itertools.accumulate(len(line) + 1 for line in source.split(b"\n"))]
    statements = []
    for node in nodes:
        span = span_of(node, source, line_starts)
        statements.append(Statement(node, source[span.start : span.stop].decode(), span, marked))
        report_outline(node, span, line_starts)
    decide_fates(statements)
    for one in statements:
        report_piece(one)
    REPORTS.flush()
    # The user's code may still be running.
    os._exit(0)


if __name__ == "__main__":
    main()
