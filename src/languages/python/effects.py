"""Follows names to tell what running some of a Python file may mention and change.

It is a guess that errs toward "may". An attribute counts as a name, with a dot before it.
"""

from __future__ import annotations

import ast
import functools
from collections import defaultdict
from collections.abc import Iterable

from statement import ASSIGNMENTS, FUNCTION_DEFINITIONS, Statement

# Any other call of a library changes something only if its result is thrown away.
CHANGERS = {
    *("append", "appendleft", "extend", "insert", "add", "update", "setdefault", "remove"),
    *("pop", "popleft", "heappush", "heappop", "setattr"),
}
HARMLESS = {"print", "pprint", "write", "dump", "cache_clear"}
# What these return holds the very items of their arguments.
VIEWS = {"enumerate", "zip", "reversed", "getattr"}


def callee(call: ast.Call) -> str:
    if isinstance(call.func, ast.Attribute):
        return "." + call.func.attr
    return call.func.id if isinstance(call.func, ast.Name) else ""


def run_at_once(node: ast.AST) -> list[ast.AST]:
    """All its parts but the bodies of the functions that it defines."""
    parts = [node]
    for part in parts:
        body = part.body if isinstance(part, FUNCTION_DEFINITIONS) else []
        parts += [child for child in ast.iter_child_nodes(part) if child not in body]
    return parts


class Code:
    """Some parts of one statement, without the functions that they call."""

    def __init__(self, parts: Iterable[ast.AST], statement: Statement, file: File) -> None:
        self.statement, self.file = statement, file
        self.mentioned: set[str] = set()
        self.bound: set[str] = set()
        self.changed: set[str] = set()
        # `row = NEAR[0]` gives ("row", "NEAR"), since a change to the one changes the other.
        self.aliases: set[tuple[str, str]] = set()
        for part in parts:
            self.read_names(part)
            self.read_aliases(part)
            self.read_changes(part)

    def read_names(self, part: ast.AST) -> None:
        if isinstance(part, ast.Name) and part.id in self.statement.used:
            self.mentioned.add(part.id)
        elif isinstance(part, ast.Global):
            self.bound.update(part.names)
        elif isinstance(part, ast.Attribute) and isinstance(part.ctx, ast.Load):
            self.mentioned.add("." + part.attr)
        elif isinstance(part, ast.Call) and part.args and isinstance(part.args[0], ast.Constant):
            # As in `timeit("solver.slidingPuzzle(board)")`.
            text = str(part.args[0].value)
            self.mentioned |= {name for name in self.file.entries if name + "(" in text}

    def read_aliases(self, part: ast.AST) -> None:
        if isinstance(part, ASSIGNMENTS) and part.value:
            for target in part.targets if isinstance(part, ast.Assign) else [part.target]:
                if not isinstance(target, ast.Subscript):
                    self.link(self.origins(target), part.value)
        elif isinstance(part, (ast.For, ast.comprehension)):
            self.link(self.origins(part.target), part.iter)
        elif isinstance(part, FUNCTION_DEFINITIONS):
            parameters = reversed(part.args.args)
            for parameter, default in zip(parameters, reversed(part.args.defaults)):
                self.link({local(parameter.arg, self.statement)}, default)
            for inner in ast.walk(part):
                if isinstance(inner, ast.Return) and inner.value:
                    self.link({part.name + "()"}, inner.value)
        elif isinstance(part, ast.Call):
            for function, owner in self.file.functions.get(callee(part), []):
                self.link_arguments(part, function, owner)

    def link_arguments(self, call: ast.Call, function: ast.AST, owner: Statement) -> None:
        names = [one.arg for one in ast.walk(function) if isinstance(one, ast.arg)]
        receiver = call.func.value if isinstance(call.func, ast.Attribute) else call.func
        values = [receiver, *call.args] if names[:1] in (["self"], ["cls"]) else call.args
        for name, value in [*zip(names, values), *((one.arg, one.value) for one in call.keywords)]:
            self.link({local(str(name), owner)}, value)

    def link(self, names: set[str], value: ast.expr) -> None:
        self.aliases |= {(name, origin) for name in names for origin in self.origins(value)}

    def read_changes(self, part: ast.AST) -> None:
        if isinstance(part, (ast.Subscript, ast.Attribute)) and not isinstance(part.ctx, ast.Load):
            self.changed |= self.origins(part.value if isinstance(part, ast.Subscript) else part)
        elif isinstance(part, ast.AugAssign) and not isinstance(
            part.value, (ast.Constant, ast.Name)
        ):
            # `row += [cell]` changes a list in place, and `row += 1` does not.
            self.changed |= self.origins(part.target)
        elif isinstance(part, ast.Call) and callee(part).lstrip(".") in CHANGERS:
            self.change_by(part)
        elif isinstance(part, ast.Expr) and isinstance(part.value, ast.Call):
            name = callee(part.value)
            if name not in self.file.functions and name.lstrip(".") not in HARMLESS:
                self.change_by(part.value)

    def change_by(self, call: ast.Call) -> None:
        """`heap.append(x)` and `heapq.heappush(heap, x)` both change `heap`."""
        if isinstance(call.func, ast.Attribute):
            self.changed |= self.origins(call.func.value) or self.origins(*call.args[:1])
        else:
            self.changed |= self.origins(call.func, *call.args)

    def origins(self, *values: ast.AST) -> set[str]:
        """The names of the file's own objects that these values may be, or be a part of."""
        names, waiting = set(), list(values)
        for value in waiting:
            if isinstance(value, ast.Name) and value.id not in self.statement.globals:
                names.add(local(value.id, self.statement))
            elif isinstance(value, ast.Name) and self.file.owns(value.id):
                names.add(value.id)
            elif isinstance(value, ast.Attribute):
                names.add("." + value.attr)
                # `Solution.calls = 0` changes `.calls`, and not all that the class has.
                waiting += [] if getattr(value.value, "id", "") == "Solution" else [value.value]
            elif isinstance(value, ast.Subscript) and not isinstance(value.slice, ast.Slice):
                waiting.append(value.value)
            elif isinstance(value, (ast.Tuple, ast.List, ast.BoolOp, ast.IfExp)):
                waiting += ast.iter_child_nodes(value)
            elif isinstance(value, ast.Call) and callee(value) in VIEWS:
                waiting += value.args
            elif isinstance(value, ast.Call) and callee(value) != ".copy":
                names.add(callee(value).lstrip(".") + "()")
                waiting += [value.func.value] if isinstance(value.func, ast.Attribute) else []
        return names


def local(name: str, statement: Statement) -> str:
    """A name that no other statement's variable has."""
    return f"{name}@{statement.span.start}"


class Effects:
    """What some code may do, together with all that it leads to."""

    def __init__(self, codes: list[Code]) -> None:
        self.mentioned = {name for code in codes for name in code.mentioned}
        self.bound = {name for code in codes for name in code.bound}
        self.changed = {name for code in codes for name in code.changed}
        aliases = {pair for code in codes for pair in code.aliases}
        while more := {origin for name, origin in aliases if name in self.changed} - self.changed:
            self.changed |= more


class File:
    def __init__(self, statements: list[Statement], spellings: set[str]) -> None:
        # The names by which code calls the solution.
        self.entries = spellings | {"." + name for name in spellings}
        self.functions: dict[str, list[tuple[ast.AST, Statement]]] = defaultdict(list)
        self.binders: dict[str, list[Statement]] = defaultdict(list)
        self.codes: dict[ast.AST, Code] = {}
        for one in statements:
            self.add_functions(one)
            for name in one.names:
                self.binders[name].append(one)

    def owns(self, name: str) -> bool:
        return any(one.kind != "import" for one in self.binders[name])

    def add_functions(self, statement: Statement) -> None:
        """A method like `__init__` is filed under its class, since no code names it."""
        for outer in [ast.Module([statement.node], []), *statement.parts]:
            for node in ast.iter_child_nodes(outer):
                if not isinstance(node, FUNCTION_DEFINITIONS):
                    continue
                name = node.name
                if isinstance(outer, ast.ClassDef):
                    name = outer.name if name.startswith("__") else "." + name
                self.functions[name].append((node, statement))

    def code_of(self, node: ast.AST, statement: Statement) -> Code:
        if node not in self.codes:
            self.codes[node] = Code(ast.walk(node), statement, self)
        return self.codes[node]

    @functools.cached_property
    def of_solution(self) -> Effects:
        """What a site's call does, with its new `Solution`."""
        roots = [pair for name in ("Solution", *self.entries) for pair in self.functions[name]]
        return self.follow([self.code_of(*pair) for pair in roots], before=0)

    def of_running(self, statement: Statement, follows_variables: bool = True) -> Effects:
        code = Code(run_at_once(statement.node), statement, self)
        return self.follow([code], before=statement.span.start if follows_variables else 0)

    def of_calling(self, definition: Statement) -> Effects:
        return self.follow([self.code_of(definition.node, definition)], before=0)

    def follow(self, codes: list[Code], before: int) -> Effects:
        """Adds the functions that are mentioned, but not the solution. It also adds what variables
        were given before this byte, as in `worker = Thread(target=fill)`."""
        seen = {"Solution", *self.entries}
        for code in codes:
            for name in code.mentioned - seen:
                seen.add(name)
                codes += [self.code_of(*pair) for pair in self.functions.get(name, [])]
                earlier = [one for one in self.binders[name] if one.span.stop <= before]
                for one in earlier[-1:]:
                    if isinstance(one.node, ASSIGNMENTS):
                        codes.append(self.code_of(one.node, one))
        return Effects(codes)
