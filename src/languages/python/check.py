"""Reads a Python solution as a compiler would, and prints what it finds. It runs only imports.

Each finding is a line that starts with its kind. `findings.rs` reads them. The arguments are the
first and the last byte of the marked part, and then the function's spellings.
"""

from __future__ import annotations

import ast
import functools
import itertools
import os
import symtable
import sys
import warnings

SOURCE_FILE = "__submission__.py"
OLDEST_VERSION = (3, 9)
FOLDER = os.path.dirname(__file__)
FUNCTIONS = set(sys.argv[3:])
# Code that mentions one of these calls the solution or reads a test's input.
SIGNS_OF_A_TEST = {*FUNCTIONS, "input", "open", "stdin", "argv", "chdir"}
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def report(*words: object) -> None:
    print(" ".join(map(str, words)).replace("\n", "\x1f"))


def read(name: str) -> bytes:
    with open(os.path.join(FOLDER, name), "rb") as file:
        return file.read()


@functools.cache
def implied() -> dict[str, object]:
    """The names that the site gives a solution."""
    names: dict[str, object] = {}
    exec(read("implied.py"), names)
    return names


def globals_in(scope: symtable.SymbolTable) -> list[symtable.Symbol]:
    inner = [symbol for child in scope.get_children() for symbol in globals_in(child)]
    return inner + [symbol for symbol in scope.get_symbols() if symbol.is_global()]


class Statement:
    """One statement at the top level, with the global names that it binds and those it uses."""

    def __init__(self, node: ast.stmt, text: str, span: range, marked: range) -> None:
        self.node, self.text, self.span = node, text, span
        self.parts = list(ast.walk(node))
        self.is_marked = span.start in marked
        # Why it fails here, or why a site may refuse it.
        self.remark = ""
        scope = symtable.symtable(text, SOURCE_FILE, "exec")
        own, inner = scope.get_symbols(), globals_in(scope)
        # A function outside the markers may make a global for the marked part.
        binding = own if self.is_marked else own + inner
        self.names = {one.get_name() for one in binding if one.is_assigned() or one.is_imported()}
        self.used_at_once = {one.get_name() for one in own if one.is_referenced()}
        self.used = self.used_at_once | {one.get_name() for one in inner if one.is_referenced()}
        self.is_import = isinstance(node, (ast.Import, ast.ImportFrom))
        calls = any(isinstance(part, ast.Call) for part in self.parts)
        is_constant = isinstance(node, (ast.Assign, ast.AnnAssign)) and self.names and not calls
        is_definition = isinstance(node, DEFINITIONS) or self.is_import or is_constant
        self.kind = "definition" if is_definition else "effect"

    def try_import(self) -> None:
        """Notes whether it fails, and keeps only the names that the site does not give too."""
        given: dict[str, object] = {}
        module = self.text.split()[1].split(".")[0].strip(",")
        if module == "__future__":
            self.remark = "its own imports may come before it"
        elif module not in getattr(sys, "stdlib_module_names", [module]):
            self.remark = "that module is not in Python's standard library"
        try:
            exec(self.text, {"__name__": "solution", "__package__": ""}, given)
        except Exception as error:
            self.kind, self.remark = "failed", str(error).split(" (")[0]
            given = {name: error for name in self.names if name not in implied()}
        if not self.is_marked:
            self.names = {name for name in given if given[name] is not implied().get(name)}

    def runs_a_test(self) -> bool:
        """Whether it is an assertion, or a line like `main()`, `test_one()` or `sys.exit()`."""
        if isinstance(self.node, ast.Expr) and isinstance(self.node.value, ast.Call):
            callee = ast.unparse(self.node.value.func).split(".")[-1]
            is_shown = callee == "print" and "Solution" in self.used
            return is_shown or callee in ("main", "exit", "quit") or callee.startswith("test")
        return isinstance(self.node, ast.Assert)

    def mentions(self, signs: set[str]) -> bool:
        attributes = {one.attr for one in self.parts if isinstance(one, ast.Attribute)}
        return bool((self.used - self.names) & signs or attributes & SIGNS_OF_A_TEST - {"open"})

    def holds_solution(self) -> bool:
        """Whether it defines the function or `Solution`, or is like `Solution.table = ...`."""
        defined = {one.name for one in self.parts if isinstance(one, DEFINITIONS)}
        targets = self.node.targets if isinstance(self.node, ast.Assign) else []
        assigned = {name for target in targets for name in ast.unparse(target).split(".")}
        return bool((defined | assigned) & {"Solution", *FUNCTIONS})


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


def is_main_guard(test: ast.expr) -> bool:
    first = (
        test.values[0] if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) else test
    )
    return set(ast.unparse(first).split(" == ")) == {"__name__", "'__main__'"}


def lacking_a_name(statements: list[Statement]) -> set[Statement]:
    """Those that need what a failed import would give. A function that fills a table may not."""
    working = [one for one in statements if one.kind != "failed"]
    if len(working) == len(statements):
        return set()
    known = set(implied()).union(*(one.names for one in working))
    assignments = [one for one in working if isinstance(one.node, (ast.Assign, ast.AnnAssign))]
    variables = {name for one in assignments for name in one.names}
    return {
        one for one in working if (one.used_at_once if one.used & variables else one.used) - known
    }


def find_tests(statements: list[Statement]) -> None:
    """Marks what runs the solution or reads input, and whatever uses that in turn."""
    signs = SIGNS_OF_A_TEST - {name for one in statements for name in one.names - FUNCTIONS}
    lacking = lacking_a_name(statements)
    # A function may call one that comes after it, so the functions get a turn of their own.
    for one in [one for one in statements if isinstance(one.node, DEFINITIONS)] + statements:
        if isinstance(one.node, ast.If) and is_main_guard(one.node.test):
            one.kind = "effect" if one.node.orelse else "main"
            one.remark = "it may run your code as the main program"
        elif one.holds_solution() or one.is_import:
            continue
        elif one.mentions(signs) or one.runs_a_test() or one in lacking:
            one.kind = "test"
            signs |= one.names
        elif one.text.replace(" ", "").endswith("=Solution()"):
            one.kind = "definition"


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


def main() -> None:
    if sys.version_info < OLDEST_VERSION:
        sys.exit(f"error: this is Python {sys.version.split()[0]}")
    # A launcher such as pyenv's is then passed by on each run.
    report("interpreter", sys.executable)
    sys.path[:] = [folder for folder in sys.path if folder != FOLDER]
    source, marked = read(SOURCE_FILE), range(int(sys.argv[1]), int(sys.argv[2]))
    nodes, readable = parse(source, marked)
    report("readable", readable.start, readable.stop)
    warnings.simplefilter("ignore")
    line_starts = [0, *itertools.accumulate(len(line) + 1 for line in source.split(b"\n"))]
    statements = []
    for node in nodes:
        span = span_of(node, source, line_starts)
        statements.append(Statement(node, source[span.start : span.stop].decode(), span, marked))
        report_outline(node, span, line_starts)

    used = {name for one in statements if one.is_marked for name in one.used}
    implied_lines = [
        *read("implied.py").decode().splitlines(),
        "from __future__ import annotations",
    ]
    for one in statements:
        if not one.is_marked and one.text in implied_lines:
            one.names = set()
        elif one.is_import and (one.is_marked or one.names & used or not one.names):
            one.try_import()
    find_tests(statements)
    for one in statements:
        report("piece", one.span.start, one.span.stop, one.kind, *one.names, "|", *one.used)
        if one.remark:
            report("remark", one.span.start, one.remark)


if __name__ == "__main__":
    main()
