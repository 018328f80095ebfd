"""Methods that were saved without their class."""

import unittest

from support import SPELLINGS, statements_in
import loose


class Members(unittest.TestCase):
    def test_they_are_the_names_that_the_methods_use_through_their_object(self) -> None:
        statements = statements_in("""
            def slidingPuzzle(self, board): return self.flat(board.size) + self.own + self.absent
            def flat(self, board): return Solution.GOAL
            def __init__(self): pass
            def size(board): return self.unused
            GOAL = own = unused = 1
            class Solution: own = 2
            class Other: flat = 2
        """)
        self.assertEqual(loose.join_members(statements, SPELLINGS), {"flat", "GOAL", "__init__"})
        self.assertEqual(statements[0].read_names, {"flat", "__init__"})

    def test_a_plain_function_has_none(self) -> None:
        text = "def slidingPuzzle(board): pass\ndef step(self): self.flat()\ndef flat(self): pass"
        self.assertEqual(loose.join_members(statements_in(text), SPELLINGS), set())
