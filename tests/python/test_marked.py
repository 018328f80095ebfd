"""What a paste takes from outside an editor's markers."""

from support import RuleTest, file_with, marked_parts
import marked
from reading import Reading


class Markers(RuleTest):
    def test_nothing_is_taken_if_the_marked_part_is_enough(self) -> None:
        cut = self.check_cut("""
            from collections import deque  # goes: outside the markers
            CASES = []  # goes: outside the markers
            # start
            GOAL = deque()
            SOLUTION(GOAL)
            print(CASES, ASK)  # goes: separate test
            # end
            GOAL.reverse()  # goes: outside the markers
        """)
        self.assertTrue(cut.is_marked_part_enough)

    def test_an_old_attempt_is_never_taken(self) -> None:
        cut = self.check_cut("""
            GOAL = 1
            # start
            STEP = 1
            SOLUTION(GOAL + STEP)
            # end
            STEP = 2  # goes: old attempt
        """)
        self.assertFalse(cut.is_marked_part_enough)

    def test_a_test_outside_takes_nothing_from_between_them(self) -> None:
        self.check_cut("""
            GOAL = 1
            # start
            SOLUTION(GOAL)
            solver = Solution()
            # end
            solver.slidingPuzzle([])  # goes: separate test
        """)

    def test_a_test_in_the_class_goes_if_it_is_outside_them(self) -> None:
        source = file_with("""
            class Solution:
                "A docstring."
                table = {}
                table.update(build())
                # start
                def slidingPuzzle(self, board): pass
                print("inside")
                # end
                print("done")
                solver = Solution()
                assert solver
                def helper(self): return Solution()
        """)
        spans = marked.stray_lines(Reading(source), marked_parts(source))
        strays = [source[span.start : span.stop] for span in spans]
        self.assertEqual(strays, ['print("done")', "solver = Solution()", "assert solver"])
