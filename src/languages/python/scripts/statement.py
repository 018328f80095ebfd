"""One statement at the top level of a Python file, and the names that it has."""

import ast
import enum
import symtable

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
IMPORTS = (ast.Import, ast.ImportFrom)


class Kind(enum.Enum):
    IMPORT = "import"
    DEFINITION = "definition"  # It only gives a name its value.
    EFFECT = "effect"
    MAIN = "main"


class Fate(enum.Enum):
    KEPT = "kept"
    TEST = "test"  # It is a test, or goes with one.
    FAILED = "failed"


def globals_in(scope: symtable.SymbolTable) -> list[symtable.Symbol]:
    inner = [symbol for child in scope.get_children() for symbol in globals_in(child)]
    return inner + [symbol for symbol in scope.get_symbols() if symbol.is_global()]


def is_main_guard(test: ast.expr) -> bool:
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
        test = test.values[0]
    return set(ast.unparse(test).split(" == ")) == {"__name__", "'__main__'"}


def acts(node: ast.AST) -> bool:
    """Whether running it calls something, or stores into an object. No function's body runs."""
    parts = [node]
    for part in parts:
        if isinstance(part, ast.Call) or (
            isinstance(part, (ast.Subscript, ast.Attribute)) and not isinstance(part.ctx, ast.Load)
        ):
            return True
        body = set(part.body) if isinstance(part, FUNCTIONS) else set()
        parts += [child for child in ast.iter_child_nodes(part) if child not in body]
    return isinstance(node, DEFINITIONS) and bool(node.decorator_list)


class Statement:
    def __init__(self, node: ast.stmt, text: str, span: range, is_marked: bool) -> None:
        self.node, self.text, self.span, self.is_marked = node, text, span, is_marked
        self.parts = list(ast.walk(node))
        self.is_main_guard = isinstance(node, ast.If) and is_main_guard(node.test)
        self.defined = {one.name for one in self.parts if isinstance(one, DEFINITIONS)}
        attributes = [one for one in self.parts if isinstance(one, ast.Attribute)]
        self.attributes = {one.attr for one in attributes}
        self.stored = {one.attr for one in attributes if not isinstance(one.ctx, ast.Load)}
        scope = symtable.symtable(text, "statement", "exec")
        symbols = scope.get_symbols() + globals_in(scope)
        # The globals that it may bind, by itself or in a function that it defines.
        self.binds = {one.get_name() for one in symbols if one.is_assigned() or one.is_imported()}
        # Those by which the paste may need it. A function outside the markers may make a global.
        binding = scope.get_symbols() if is_marked else symbols
        self.names = {one.get_name() for one in binding if one.is_assigned() or one.is_imported()}
        # `count += 1` uses its name too, which the table of symbols does not say.
        raised = {ast.unparse(one.target) for one in self.parts if isinstance(one, ast.AugAssign)}
        self.used = {one.get_name() for one in symbols if one.is_referenced()} | raised & self.binds
        # Those that stand for it, as a function's name does, and a loop's variable does not.
        self.gives = (
            self.names if isinstance(node, (*DEFINITIONS, *ASSIGNMENTS, *IMPORTS)) else set()
        )
        self.kind = self.find_kind()
        self.fate = Fate.TEST if self.kind is Kind.MAIN else Fate.KEPT
        # Why it fails here, or why a part of an import does.
        self.error = ""

    @property
    def is_kept(self) -> bool:
        return self.fate is Fate.KEPT

    def mentions(self, names: set[str]) -> bool:
        imported = {one.name for one in self.parts if isinstance(one, ast.alias)}
        return bool(names & (self.used | self.attributes | imported))

    def find_kind(self) -> Kind:
        node = self.node
        if isinstance(node, IMPORTS):
            return Kind.IMPORT
        if isinstance(node, ast.If) and self.is_main_guard and not node.orelse:
            return Kind.MAIN
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_plain = isinstance(node, (*DEFINITIONS, *ASSIGNMENTS)) and not acts(node)
        return Kind.DEFINITION if is_docstring or is_plain else Kind.EFFECT
