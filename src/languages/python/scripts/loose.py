"""Finds the members of a class whose methods were saved without the line `class Solution:`."""

from __future__ import annotations

import syntax
from groups import SOLUTION, members_of
from statement import Statement, names_offered_by


def join_members(statements: list[Statement], spellings: set[str]) -> set[str]:
    """Lets `self.flat(board)` count as a use of the loose `flat`. Returns those names."""
    methods = list(filter(is_loose_method, statements))
    if not names_offered_by(methods) & spellings:
        return set()
    free = names_offered_by(statements)
    for statement in statements:
        if SOLUTION in statement.offered_names:
            free -= members_of(statement)
    members = set()
    for method in methods:
        used = (members_used_by(method) | {"__init__"}) & free
        method.read_names |= used
        members |= used
    return members


def is_loose_method(statement: Statement) -> bool:
    node = statement.node
    return isinstance(node, syntax.FUNCTIONS) and any(one.arg == "self" for one in node.args.args)


def members_used_by(method: Statement) -> set[str]:
    return syntax.attributes_of({"self", SOLUTION}, method.nodes)
