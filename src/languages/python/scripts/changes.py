"""Finds the objects that a statement changes, by the names through which it reaches them."""

from __future__ import annotations

import ast
from collections.abc import Iterable

import syntax

# The methods that change a container of Python's own. `clear` fills nothing, and is left out.
CHANGING_METHODS = {"add", "append", "appendleft", "extend", "extendleft", "insert", "update"}
CHANGING_METHODS |= {"setdefault", "put", "sort", "reverse", "rotate", "__setitem__"}
CHANGING_METHODS |= {"pop", "popleft", "popitem", "remove", "discard"}
OWN_OBJECT = {"self", "cls"}
NEW_VALUES = (ast.Constant, ast.BinOp, ast.UnaryOp, ast.JoinedStr, ast.Set)
NEW_COLLECTIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
# These give a new object, as a class with a capital letter does.
MAKERS = {"list", "set", "dict", "deque", "defaultdict", "sorted", "copy", "deepcopy", "split"}
MAKERS |= {"int", "str", "len", "sum", "join", "open"}


class Changes:
    """`solver.table[key] = 1` changes an object through the name `solver` and the member `table`.

    A call of one of the file's own methods may change its object too.
    """

    def __init__(self, nodes: list[ast.AST], own_methods: set[str]) -> None:
        self.names: set[str] = set()
        self.members: set[str] = set()
        for node in nodes:
            target = object_changed_by(node, own_methods)
            if target:
                self.add_way_to(target)

    def add_way_to(self, target: ast.AST) -> None:
        while isinstance(target, (ast.Attribute, ast.Subscript, ast.Call)):
            if isinstance(target, ast.Attribute):
                self.members.add(target.attr)
            target = target.func if isinstance(target, ast.Call) else target.value
        if isinstance(target, ast.Name):
            self.names.add(target.id)


def object_changed_by(node: ast.AST, own_methods: set[str]) -> ast.AST | None:
    if syntax.is_store_into_object(node):
        return node
    if isinstance(node, ast.AugAssign):
        return node.target
    if isinstance(node, ast.Call) and syntax.called_name(node) == "setattr" and node.args:
        return node.args[0]
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        if node.func.attr in own_methods:
            return node.func
        if node.func.attr in CHANGING_METHODS:
            return node.func.value
    return None


def borrowed_names(nodes: list[ast.AST]) -> set[str]:
    """Those that may stand for an object with another name too.

    A name may, unless it is plainly given a new object. So `row` may after `row = NEAR[0]` or
    `for row in NEAR:`, and `target` may after `self.target = table`.
    """
    given_new: set[ast.AST] = set()
    for node in nodes:
        # After `row += [1]`, the name has the object that it had.
        if isinstance(node, ast.AugAssign):
            given_new.add(node.target)
        elif isinstance(node, syntax.ASSIGNMENTS) and is_new_object(node.value):
            given_new.update(part for target in targets_of(node) for part in ast.walk(target))
        elif (
            isinstance(node, ast.withitem)
            and node.optional_vars
            and is_new_object(node.context_expr)
        ):
            given_new.add(node.optional_vars)
    names = {name_stored_by(node) for node in nodes if node not in given_new}
    return {name for name in names if name} - OWN_OBJECT


def targets_of(assignment: ast.Assign | ast.AnnAssign) -> list[ast.expr]:
    return assignment.targets if isinstance(assignment, ast.Assign) else [assignment.target]


def name_stored_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.arg):
        return node.arg
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return node.id
    if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
        return node.attr
    return None


def is_new_object(value: ast.expr | None) -> bool:
    """As `[]`, `count + 1`, `deque(row)` and `Report()` are, and `table_for(size)` may not be."""
    if isinstance(value, ast.Tuple):
        return all(map(is_new_object, value.elts))
    # After `tables = [TABLE]`, a store into `tables[0]` fills the table.
    if isinstance(value, (ast.List, ast.Dict)):
        return not syntax.names_in(ast.iter_child_nodes(value))
    if isinstance(value, ast.Call):
        name = syntax.called_name(value) or ""
        return name in MAKERS or name[:1].isupper()
    return isinstance(value, NEW_VALUES + NEW_COLLECTIONS)


def members_read_in(nodes: Iterable[ast.AST]) -> set[str]:
    """`table` for `self.table`, even if the class never gives it a value."""
    return syntax.attributes_of(OWN_OBJECT, nodes)
