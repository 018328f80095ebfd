"""Reads a Python solution as a compiler would, and prints what it finds.

Each finding is a line that starts with its kind. `findings.rs` reads them. The arguments are the
limits of the marked parts, how deep calls may nest, the site, and the function's spellings.
"""

import ast
import itertools
import os
import site
import sys
import warnings

if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit(f"error: this is Python {sys.version.split()[0]}")
sys.path.insert(0, os.path.dirname(__file__))
import groups
import guard
import imports
import trial
from statement import Kind, Statement

SOURCE_FILE = "__submission__.py"
FUNCTIONS = set(sys.argv[4:])
# The user's code gets another standard output than this.
REPORTS = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")


def report(*words: object) -> None:
    print(" ".join(map(str, words)).replace("\n", "\x1f"), file=REPORTS, flush=True)


def parse(readings: list[str]) -> tuple[list[ast.stmt], str]:
    """The statements of the first text that compiles, and that text."""
    for number, text in enumerate(readings):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", SyntaxWarning)
            try:
                compile(text, SOURCE_FILE, "exec", dont_inherit=True)
            except (SyntaxError, RecursionError, MemoryError) as error:
                failure = error
                continue
            report("reading", number)
            for warning in caught:
                report("warning", warning.lineno, warning.message)
            return ast.parse(text).body, text
    import traceback  # Slow to import, and seldom needed.

    words = "".join(traceback.format_exception_only(type(failure), failure)).strip()
    if "call to 'print'" in words or "types must be parenthesized" in words:
        words += "\nThis looks like Python 2, and only Python 3 is judged."
    report("error", getattr(failure, "lineno", None) or 1, words)
    return [], ""


def report_outline(node: ast.stmt, span: range, line_starts: list[int], owner: str = "") -> None:
    if isinstance(node, ast.FunctionDef) and node.name in FUNCTIONS:
        parameters = [parameter.arg for parameter in node.args.args]
        report("function", line_starts[node.lineno - 1], node.name, owner, "|", *parameters)
    elif isinstance(node, ast.ClassDef) and not owner:
        bases = [getattr(part, "id", "") for base in node.bases for part in ast.walk(base)]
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


def report_pieces(statements: list[Statement], file: groups.File) -> None:
    readers = file.with_users(filter(groups.reads_input, file.statements))
    for one in statements:
        start, kind, fate = one.span.start, one.kind.value, one.fate.value
        report("piece", start, one.span.stop, kind, fate, *one.names, "|", *one.used)
        for line, reason in imports.doubts(one):
            report("doubt", line, reason)
        if one.is_main_guard:
            report("doubt", one.node.lineno, "the site may run your code as the main program")
        elif one.kind is Kind.EFFECT and one.is_kept and one in readers:
            report("doubt", one.node.lineno, "that line may read the input that is for the site")
        if one.error:
            report("failure", start, one.error)
        if one.error and one.is_kept:
            report("mended", start, one.text)


def report_needs_of_plain_python(statements: list[Statement], line_starts: list[int]) -> None:
    known = set(imports.implied())
    for one in statements:
        for part in one.parts:
            node = getattr(part, "annotation", None) or getattr(part, "returns", None)
            names = {getattr(inner, "id", "") for inner in ast.walk(node)} if node else set()
            # Python 3.9 has no `int | None` either.
            if node and (names & one.used - known or " | " in ast.unparse(node)):
                start = line_starts[node.lineno - 1] + node.col_offset
                stop = line_starts[node.end_lineno - 1] + node.end_col_offset
                report("annotation", start, stop, "|", repr(ast.unparse(node)))
        known |= one.binds if one.is_kept else set()
    for module, name in imports.implied_imports(statements):
        report("implied", module, "|", name)


def read_statements() -> tuple[list[Statement], list[int]]:
    with open("readings", encoding="utf-8", newline="") as readings:
        nodes, text = parse(readings.read().split("\0"))
    warnings.simplefilter("ignore")
    source, limits = text.encode(), [int(limit) for limit in sys.argv[1].split()]
    marked = [range(start, stop) for start, stop in zip(limits[::2], limits[1::2])]
    line_starts = [0, *itertools.accumulate(len(line) + 1 for line in source.split(b"\n"))]
    statements = []
    for node in nodes:
        span = span_of(node, source, line_starts)
        is_marked = not marked or any(span.start in part for part in marked)
        statements.append(Statement(node, source[span.start : span.stop].decode(), span, is_marked))
        report_outline(node, span, line_starts)
    return statements, line_starts


def main() -> None:
    # A launcher such as pyenv's is then passed by on each run.
    report("interpreter", sys.executable)
    os.chdir(guard.FOLDER)
    statements, line_starts = read_statements()
    if any(imports.packages(part) - imports.LIBRARY for one in statements for part in one.parts):
        site.main()  # Looking for installed packages is slow, so Python starts without that.
    guard.hide_scripts()
    report("path", os.pathsep.join(sys.path))
    sys.addaudithook(guard.watch)
    importer = imports.Importer(groups.named_by_solution(statements, FUNCTIONS))
    importer.try_all(statements, [one for one in statements if one.is_marked])
    file = groups.File(groups.in_reach(statements), FUNCTIONS)
    file.leave_out_tests()
    importer.try_all(file.statements, [one for one in file.code if one.is_kept])
    importer.leave_out_users(file.statements, file.roots)
    report_pieces(statements, file)
    if sys.argv[3] == "LintCode":
        report_needs_of_plain_python(file.statements, line_starts)
    # After this record, the findings stand however the process ends.
    print("\n\x1e__judge__ checked", file=REPORTS, flush=True)
    if file.is_in_doubt():
        trial.run(file, importer.missing, int(sys.argv[2]), report)
    os._exit(0)  # A thread of the user's may still be running.


main()
