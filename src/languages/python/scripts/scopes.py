"""Tells a statement's global names from its local ones, by Python's own table of symbols."""

from __future__ import annotations

import ast
import symtable

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)


class Globals:
    """The global names of one statement, by what it does with them."""

    def __init__(self, text: str, nodes: list[ast.AST]) -> None:
        if any(isinstance(node, COMPREHENSIONS) for node in nodes):
            text = ast.unparse(AsGenerators().visit(ast.parse(text)))
        top = symtable.symtable(text, "statement", "exec")
        everywhere = top.get_symbols() + global_symbols_in(top)
        self.bound_at_once = names_bound_among(top.get_symbols())
        self.bound_anywhere = names_bound_among(everywhere)
        self.read = {symbol.get_name() for symbol in everywhere if symbol.is_referenced()}
        # `count += 1` reads its name too, which the table does not say.
        for node in nodes:
            if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
                self.read |= {node.target.id} & self.bound_anywhere


class AsGenerators(ast.NodeTransformer):
    """Turns `[tile for tile in row]` into `(tile for tile in row)`, which has the same names.

    Since Python 3.12, the table lists a comprehension's variables among the globals (PEP 709).
    """

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node, ast.DictComp):
            return ast.GeneratorExp(ast.Tuple([node.key, node.value], ast.Load()), node.generators)
        if isinstance(node, (ast.ListComp, ast.SetComp)):
            return ast.GeneratorExp(node.elt, node.generators)
        return node


def global_symbols_in(scope: symtable.SymbolTable) -> list[symtable.Symbol]:
    symbols = [symbol for symbol in scope.get_symbols() if symbol.is_global()]
    for child in scope.get_children():
        symbols += global_symbols_in(child)
    return symbols


def names_bound_among(symbols: list[symtable.Symbol]) -> set[str]:
    return {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}
