"""Tells a statement's global names from its local ones, by Python's own table of symbols."""

from __future__ import annotations

import ast
import symtable
from collections.abc import Iterator

import syntax

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Globals:
    """The global names of one statement, by what it does with them."""

    def __init__(self, text: str, node: ast.stmt, nodes: list[ast.AST]) -> None:
        top = symtable.symtable(text, "statement", "exec")
        own, nested = top.get_symbols(), global_symbols_below(top)
        # Since Python 3.12, the table lists a comprehension's variables as globals too (PEP 709).
        local, others = sort_by_comprehension(node)
        loaded = syntax.names_loaded_in(others)
        stored = syntax.names_in(name for name in others if not isinstance(name.ctx, ast.Load))
        # Nor does it then show what `[last := tile for tile in row]` does with `last`.
        declared = {symbol.get_name() for symbol in own if symbol.is_declared_global()}

        self.bound_at_once = names_bound_among(own) - (local - stored)
        self.bound_anywhere = self.bound_at_once | names_bound_among(nested) | (declared & stored)
        self.read = (names_read_among(own) - (local - loaded)) | names_read_among(nested)
        self.read |= declared & loaded
        # `count += 1` reads its name too, which the table does not say.
        for part in nodes:
            if isinstance(part, ast.AugAssign) and isinstance(part.target, ast.Name):
                self.read |= {part.target.id} & self.bound_anywhere


def sort_by_comprehension(root: ast.stmt) -> tuple[set[str], list[ast.Name]]:
    """The variables of the comprehensions outside any function, and the other uses of names there.

    In `[row for row in row]`, only the last `row` is another use.
    """
    local: set[str] = set()
    others = []
    waiting: list[tuple[ast.AST, set[str]]] = [(root, set())]
    while waiting:
        node, variables = waiting.pop()
        if isinstance(node, ast.Name) and node.id in variables:
            local.add(node.id)
        elif isinstance(node, ast.Name):
            others.append(node)
        waiting += children_with_variables(node, variables)
    return local, others


def children_with_variables(
    node: ast.AST, variables: set[str]
) -> Iterator[tuple[ast.AST, set[str]]]:
    if not isinstance(node, COMPREHENSIONS):
        yield from ((child, variables) for child in syntax.children_but_function_body(node))
        return
    targets = (part for loop in node.generators for part in ast.walk(loop.target))
    inner = variables | syntax.names_in(targets)
    yield from ((child, inner) for child in ast.iter_child_nodes(node))
    # What the first loop goes through is found outside the comprehension.
    yield node.generators[0].iter, variables


def global_symbols_below(scope: symtable.SymbolTable) -> list[symtable.Symbol]:
    symbols: list[symtable.Symbol] = []
    for child in scope.get_children():
        symbols += filter(is_global, child.get_symbols())
        symbols += global_symbols_below(child)
    return symbols


def is_global(symbol: symtable.Symbol) -> bool:
    """The table takes a function named `top` for the module, and calls its locals global too."""
    return symbol.is_declared_global() or (symbol.is_global() and not symbol.is_local())


def names_bound_among(symbols: list[symtable.Symbol]) -> set[str]:
    return {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}


def names_read_among(symbols: list[symtable.Symbol]) -> set[str]:
    return {symbol.get_name() for symbol in symbols if symbol.is_referenced()}
