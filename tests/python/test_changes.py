"""The objects that code changes, and the names that may stand for another's object."""

import ast
import unittest

import support  # noqa: F401
from changes import Changes, borrowed_names, members_read_in


def nodes_in(text: str) -> list[ast.AST]:
    return list(ast.walk(ast.parse(text)))


class Objects(unittest.TestCase):
    def test_a_change_goes_through_a_name_and_some_members(self) -> None:
        for text, names, members in [
            ("solver.table[key] = 1", {"solver"}, {"table"}),
            ("solver.table.update(moves)", {"solver"}, {"table"}),
            ("solver.prepare()", {"solver"}, {"prepare"}),
            ("solver.table.get(key)", set(), set()),
            ("[row][0].append(1)", set(), set()),
            ("setattr(**everything)", set(), set()),
        ]:
            changes = Changes(nodes_in(text), own_methods={"prepare"})
            self.assertEqual((changes.names, changes.members), (names, members), text)

    def test_a_name_is_borrowed_unless_it_gets_a_new_object(self) -> None:
        for text, names in [
            ("with nullcontext(TABLE) as known: pass", {"known"}),
            ("def __init__(self, table): self.target = table", {"table", "target"}),
            ("known = makers[0]()", {"known"}),
            ("self.own = []", set()),
        ]:
            self.assertEqual(borrowed_names(nodes_in(text)), names, text)

    def test_only_the_own_objects_members_are_read(self) -> None:
        self.assertEqual(members_read_in(nodes_in("self.table, node.cost")), {"table"})
