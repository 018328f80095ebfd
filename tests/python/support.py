"""What the unit tests of the Python scripts share. Importing it puts the scripts on the path.

These tests see only what the scripts take out. A helper or an import that nothing uses any more
stays here, since `paste/draft.rs` removes those afterwards. `python_cuts.rs` tests whole pastes.
"""

from __future__ import annotations

import sys
import textwrap
import unittest
from collections.abc import Iterable
from pathlib import Path

SCRIPTS = Path(__file__).parents[2] / "src" / "languages" / "python" / "scripts"
sys.path.insert(0, str(SCRIPTS))
from cut import Cut  # noqa: E402
from groups import File  # noqa: E402
from reading import Reading  # noqa: E402
from statement import Statement  # noqa: E402

SPELLINGS = {"slidingPuzzle", "sliding_puzzle"}
GOES = "  # goes: "


def file_with(text: str) -> str:
    """`SOLUTION(GOAL)` stands for a class whose function reads `GOAL`, and `ASK` for its call."""
    lines = []
    for line in textwrap.dedent(text).splitlines():
        if line.startswith("SOLUTION("):
            value = line.removeprefix("SOLUTION")
            line = f"class Solution:\n    def slidingPuzzle(self, board): return {value}"
        lines.append(line.replace("ASK", "Solution().slidingPuzzle([])"))
    return "\n".join(lines) + "\n"


def marked_parts(source: str) -> list[range]:
    """The lines `# start` and `# end` stand for an editor's markers."""
    return [range(source.index("# start"), source.index("# end"))] if "# start" in source else []


def statements_in(text: str) -> list[Statement]:
    source = file_with(text)
    return Reading(source).statements(marked_parts(source))


def uncut(text: str) -> File:
    return File(statements_in(text), SPELLINGS)


def cut_of(text: str) -> Cut:
    return Cut(statements_in(text), SPELLINGS)


class RuleTest(unittest.TestCase):
    def assert_gone(self, text: str, statements: list[Statement]) -> None:
        """Exactly those go whose first line ends in `# goes: ` and the rule that takes them."""
        lines = file_with(text).splitlines()
        found = []
        for statement in statements:
            if statement.taken_by:
                code, _, _ = lines[statement.node.lineno - 1].partition(GOES)
                found.append(code + GOES + statement.taken_by.value)
        self.assertEqual(found, [line for line in lines if GOES in line], file_with(text))

    def assert_tagged(self, text: str, tag: str, statements: Iterable[Statement]) -> None:
        """They are exactly the statements whose first line has this tag in its comment."""
        lines = file_with(text).splitlines()
        numbers = sorted(statement.node.lineno for statement in statements)
        expected = [line for line in lines if tag in line.partition("  # ")[2]]
        self.assertEqual([lines[number - 1] for number in numbers], expected, file_with(text))

    def check_cut(self, text: str) -> Cut:
        cut = cut_of(text)
        self.assert_gone(text, cut.statements)
        return cut
