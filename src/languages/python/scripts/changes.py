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


def borrowed_names(nodes: Iterable[ast.AST]) -> set[str]:
    """Those that may stand for an object with another name too.

    They are parameters, the variables of loops, `row` after `row = NEAR[0]`, and `target` after
    `self.target = table`.
    """
    names: set[str] = set()
    for node in nodes:
        if isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, (ast.For, ast.comprehension)):
            names |= syntax.names_in(ast.walk(node.target))
        elif isinstance(node, ast.Assign) and is_existing_object(node.value):
            for target in node.targets:
                parts = getattr(target, "elts", [target])
                names |= syntax.names_in(parts)
                names |= {part.attr for part in parts if isinstance(part, ast.Attribute)}
    return names - OWN_OBJECT


def members_read_in(nodes: Iterable[ast.AST]) -> set[str]:
    """`table` for `self.table`, even if the class never gives it a value."""
    attributes = (node for node in nodes if isinstance(node, ast.Attribute))
    return {
        attribute.attr
        for attribute in attributes
        if syntax.names_in([attribute.value]) & OWN_OBJECT
    }


def is_existing_object(value: ast.expr) -> bool:
    if isinstance(value, ast.Tuple):
        return any(map(is_existing_object, value.elts))
    return isinstance(value, (ast.Name, ast.Subscript, ast.Attribute))
