"""Reads a file's text into statements, as Python's compiler would."""

from __future__ import annotations

import ast
import itertools
import warnings

from statement import Statement

SOURCE_FILE = "__submission__.py"
COMPILE_ERRORS = (SyntaxError, RecursionError, MemoryError)


class Reading:
    """A text that compiles. Making one raises any of `COMPILE_ERRORS`."""

    def __init__(self, text: str) -> None:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", SyntaxWarning)
            compile(text, SOURCE_FILE, "exec", dont_inherit=True)
            self.warnings = list(caught)
            self.nodes = ast.parse(text).body
        # The tree counts bytes, and so does the judge.
        self.source = text.encode()
        lengths = (len(line) + 1 for line in self.source.split(b"\n"))
        self.line_starts = [0, *itertools.accumulate(lengths)]

    def start_of_line(self, number: int) -> int:
        return self.line_starts[number - 1]

    def bytes_of(self, node: ast.stmt | ast.expr) -> range:
        start = self.start_of_line(node.lineno) + node.col_offset
        stop = self.start_of_line(node.end_lineno or node.lineno) + (node.end_col_offset or 0)
        return range(start, stop)

    def span_of(self, node: ast.stmt) -> range:
        """Its bytes, with its decorators and with any semicolon after it."""
        own = self.bytes_of(node)
        start, stop = own.start, own.stop
        decorators = getattr(node, "decorator_list", [])
        if decorators:
            start = self.source.rfind(b"@", 0, self.bytes_of(decorators[0]).start)
        rest_of_line = self.rest_of_line(node, stop)
        if rest_of_line.lstrip().startswith(b";"):
            stop += len(rest_of_line) - len(rest_of_line.lstrip(b"; \t"))
        return range(start, stop)

    def is_alone(self, node: ast.stmt) -> bool:
        """Whether no other code shares its lines."""
        span = self.span_of(node)
        before = self.source[self.source.rfind(b"\n", 0, span.start) + 1 : span.start]
        return (
            not before.strip() and not self.rest_of_line(node, span.stop).partition(b"#")[0].strip()
        )

    def rest_of_line(self, node: ast.stmt, offset: int) -> bytes:
        return self.source[offset : self.line_starts[node.end_lineno or node.lineno]]

    def without(self, spans: list[range]) -> Reading:
        """All else keeps its offset and its line."""
        source = bytearray(self.source)
        for offset in itertools.chain(*spans):
            if source[offset] != ord("\n"):
                source[offset] = ord(" ")
        return Reading(source.decode())

    def statements(self, marked_parts: list[range]) -> list[Statement]:
        """In a file with no marked parts, every statement counts as marked."""
        statements = []
        for node in self.nodes:
            span = self.span_of(node)
            text = self.source[span.start : span.stop].decode()
            is_marked = not marked_parts or any(span.start in part for part in marked_parts)
            statements.append(Statement(node, text, span, is_marked))
        return statements
