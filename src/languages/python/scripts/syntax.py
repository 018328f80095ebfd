"""Questions about one piece of a syntax tree, which need nothing else from the file."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
IMPORTS = (ast.Import, ast.ImportFrom)
JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Yield)
# By their names, since Python 3.9 lacks some of them.
CONDITIONAL_AS_A_WHOLE = {"Try", "TryStar", "Match", "Lambda", "GeneratorExp"}


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def names_loaded_in(nodes: Iterable[ast.AST]) -> set[str]:
    names = (node for node in nodes if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}


def attributes_of(owners: set[str], nodes: Iterable[ast.AST]) -> set[str]:
    """`table` for `self.table`, if `self` is one of the owners."""
    attributes = (node for node in nodes if isinstance(node, ast.Attribute))
    return {attribute.attr for attribute in attributes if names_in([attribute.value]) & owners}


def called_name(node: ast.AST) -> str | None:
    """`open` for both `open(path)` and `io.open(path)`."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        return node.func.id
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return node.func.attr
    return None


def is_constant(node: ast.AST, value: object) -> bool:
    return isinstance(node, ast.Constant) and node.value == value


def is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def is_print(node: ast.AST) -> bool:
    """As in `print(table)`, with nothing around it."""
    return isinstance(node, ast.Expr) and called_name(node.value) == "print"


def is_main_guard(node: ast.AST) -> bool:
    """As in `if __name__ == "__main__" and DEBUG:`."""
    if not isinstance(node, ast.If):
        return False
    test = node.test
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
        test = test.values[0]
    if not isinstance(test, ast.Compare) or not isinstance(test.ops[0], ast.Eq):
        return False
    sides = [test.left, *test.comparators]
    return "__name__" in names_in(sides) and any(is_constant(side, "__main__") for side in sides)


def is_placeholder(value: ast.expr, own_names: set[str]) -> bool:
    """A value that waits to be filled, as `None`, `{}`, `deque()` and `[[] for _ in cells]` do."""
    if isinstance(value, ast.Dict):
        return not value.keys
    if isinstance(value, ast.List) or (isinstance(value, ast.Tuple) and value.elts):
        return all(is_placeholder(element, own_names) for element in value.elts)
    if isinstance(value, ast.ListComp):
        return is_placeholder(value.elt, own_names)
    if isinstance(value, ast.DictComp):
        return is_placeholder(value.value, own_names)
    if isinstance(value, ast.Call):
        is_empty = not value.args or called_name(value) == "defaultdict"
        return is_empty and not names_in(ast.walk(value.func)) & own_names
    return is_constant(value, None)


def is_unchangeable(value: ast.expr) -> bool:
    """As `"123450"` and `(1, 2, 3, 4, 5, 0)` are."""
    if isinstance(value, ast.Tuple):
        return all(map(is_unchangeable, value.elts))
    return isinstance(value, ast.Constant)


def variables_in(nodes: Iterable[ast.AST]) -> set[str]:
    """`row` for `for row in rows:`, and `file` for `with open(path) as file:`."""
    targets: list[ast.AST] = []
    for part in nodes:
        if isinstance(part, ast.For):
            targets.append(part.target)
        elif isinstance(part, ast.withitem) and part.optional_vars:
            targets.append(part.optional_vars)
    return names_in(part for target in targets for part in ast.walk(target))


def is_store_into_object(node: ast.AST) -> bool:
    """As the target in `table[key] = 1` or in `node.cost = 1`."""
    return isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load)


def outside_function_bodies(root: ast.AST) -> Iterator[ast.AST]:
    """The nodes that may run when this one does. A class's body is among them."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += children_but_function_body(node)


def children_but_function_body(node: ast.AST) -> list[ast.AST]:
    body = set(node.body) if isinstance(node, FUNCTIONS) else set()
    return [child for child in ast.iter_child_nodes(node) if child not in body]


def acts(root: ast.AST) -> bool:
    """Whether running it calls something, or stores into an object."""
    if isinstance(root, DEFINITIONS) and root.decorator_list:
        return True
    nodes = outside_function_bodies(root)
    return any(isinstance(node, ast.Call) or is_store_into_object(node) for node in nodes)


def always_run(in_turn: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """The nodes that run under no condition, up to a statement that may leave the rest out."""
    # No recursion, since a long chain of `+` is as deep as it is long.
    waiting = up_to_a_jump(in_turn)
    while waiting:
        node = waiting.pop()
        yield node
        waiting += up_to_a_jump(unconditional_children(node))


def up_to_a_jump(in_turn: Iterable[ast.AST]) -> list[ast.AST]:
    nodes = []
    for node in in_turn:
        nodes.append(node)
        if isinstance(node, ast.stmt) and any(isinstance(part, JUMPS) for part in ast.walk(node)):
            break
    return nodes


def unconditional_children(node: ast.AST) -> Iterable[ast.AST]:
    if isinstance(node, (ast.If, ast.IfExp, ast.While)):
        return [node.test]
    if isinstance(node, ast.BoolOp):
        return node.values[:1]
    if isinstance(node, FUNCTIONS):
        return node.decorator_list
    if isinstance(node, ast.AnnAssign):
        return [node.value] if node.value else []
    if type(node).__name__ in CONDITIONAL_AS_A_WHOLE:
        return []
    return ast.iter_child_nodes(node)


def package_of(node: ast.Import | ast.ImportFrom, alias: ast.alias) -> str:
    """`os` for both `import os.path` and `from os.path import join`."""
    module = alias.name if isinstance(node, ast.Import) else node.module or alias.name
    return module.split(".")[0]


def packages_of(node: ast.AST) -> set[str]:
    if not isinstance(node, IMPORTS):
        return set()
    return {package_of(node, alias) for alias in node.names}


def imported_name(alias: ast.alias) -> str:
    """`os` for `import os.path`, and `np` for `import numpy as np`."""
    return alias.asname or alias.name.split(".")[0]


def names_given_by(line: ast.stmt) -> set[str]:
    """Those that it binds in its own scope, with any variables of a comprehension."""
    names = set()
    for node in outside_function_bodies(line):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, DEFINITIONS):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(imported_name(node))
    return names


def is_star(alias: ast.alias) -> bool:
    return alias.name == "*"
