"""One statement at the top level of a Python file, and the global names that it has."""

from __future__ import annotations

import ast
import symtable

FUNCTION_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTION_DEFINITIONS, ast.ClassDef)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
IMPORTS = (ast.Import, ast.ImportFrom)


def globals_in(scope: symtable.SymbolTable) -> list[symtable.Symbol]:
    inner = [symbol for child in scope.get_children() for symbol in globals_in(child)]
    return inner + [symbol for symbol in scope.get_symbols() if symbol.is_global()]


def is_main_guard(test: ast.expr) -> bool:
    first = (
        test.values[0] if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) else test
    )
    return set(ast.unparse(first).split(" == ")) == {"__name__", "'__main__'"}


class Statement:
    """Its `kind` is "import", "definition", "effect", or "main" for the `__main__` block.
    Its `fate` is "kept", "test" if it is or goes with a test, or "failed" if it fails here."""

    def __init__(self, node: ast.stmt, text: str, span: range, marked: range) -> None:
        self.node, self.text, self.span = node, text, span
        self.parts = list(ast.walk(node))
        self.is_marked = span.start in marked
        self.is_main_guard = isinstance(node, ast.If) and is_main_guard(node.test)
        self.defined = {one.name for one in self.parts if isinstance(one, DEFINITIONS)}
        scope = symtable.symtable(text, "statement", "exec")
        symbols = scope.get_symbols() + globals_in(scope)
        self.globals = {one.get_name() for one in symbols}
        # A function outside the markers may make a global for the marked part.
        binding = scope.get_symbols() if self.is_marked else symbols
        self.names = {one.get_name() for one in binding if one.is_assigned() or one.is_imported()}
        # `count += 1` uses its name too, which the table of symbols does not say.
        raised = {ast.unparse(one.target) for one in self.parts if isinstance(one, ast.AugAssign)}
        self.used = {one.get_name() for one in symbols if one.is_referenced()}
        self.used |= raised & self.globals
        self.kind = self.find_kind()
        self.fate = "test" if self.kind == "main" else "kept"
        # Why it fails here, or why a part of an import does.
        self.error = ""

    def has(self, *kinds: type[ast.AST]) -> bool:
        return any(isinstance(part, kinds) for part in self.parts)

    def find_kind(self) -> str:
        node = self.node
        if isinstance(node, IMPORTS):
            return "import"
        if isinstance(node, ast.If) and self.is_main_guard and not node.orelse:
            return "main"
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_constant = isinstance(node, ASSIGNMENTS) and self.names and not self.has(ast.Call)
        is_definition = isinstance(node, DEFINITIONS) or is_constant or is_docstring
        return "definition" if is_definition else "effect"
