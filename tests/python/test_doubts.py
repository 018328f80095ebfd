"""The lines that a site may refuse."""

import unittest

from support import cut_of
import doubts


def doubts_in(text: str) -> list[tuple[int, str]]:
    return list(doubts.doubts_in(cut_of(text).file))


class Doubts(unittest.TestCase):
    def test_a_line_that_stays_and_may_read_input(self) -> None:
        for line in [
            "TEXT = open(0).read()",
            "from sys import stdin as source; TEXT = source.read()",
            "class TEXT: rows = __import__('sys').stdin.readlines()",
        ]:
            [(number, reason)] = doubts_in(f"{line}\nSOLUTION(TEXT)")
            self.assertEqual((number, "may read the input" in reason), (1, True))

    @unittest.skipUnless(doubts.LIBRARY, "Python 3.9 does not list its library")
    def test_an_import_from_elsewhere_unless_it_fails_here_or_is_under_a_try(self) -> None:
        text = "import os, absent\ntry: import a\nexcept: pass\ndef load():\n  import b"
        self.assertEqual(doubts_in(text), [(5, "`b` is not in Python's standard library")])
