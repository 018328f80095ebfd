"""What a paste takes from outside an editor's markers."""

from support import RuleTest, file_with, marked_parts
import marked
from reading import Reading


class Markers(RuleTest):
    def test_nothing_is_taken_if_the_marked_part_is_enough(self) -> None:
        cut = self.check_cut("""
            from collections import deque  # goes: outside the markers
            class Solution: pass  # goes: old attempt
            CASES = []  # goes: outside the markers
            # start
            GOAL = deque()
            SOLUTION(GOAL)
            print(CASES, ASK)  # goes: separate test
            if __name__ == "__main__": print(CASES)  # goes: main block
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
                answer = solver.run()
                def helper(self): return Solution()
        """)
        spans = marked.stray_lines(Reading(source), marked_parts(source))
        strays = [source[span.start : span.stop] for span in spans]
        self.assertEqual(
            strays,
            ['print("done")', "solver = Solution()", "assert solver", "answer = solver.run()"],
        )

    def test_no_other_line_is_a_stray(self) -> None:
        source = file_with("""
            class Other:
                print("not marked")
            class Solution:
                size = 6
                # start
                def slidingPuzzle(self, board): pass
                # end
                print("first"); limit = 1
                limit = 2; print("second")
                size = Solution()
                assert size
            def run(): print("in a function")
        """)
        spans = marked.stray_lines(Reading(source), marked_parts(source))
        self.assertEqual([source[span.start : span.stop] for span in spans], ["size = Solution()"])

        source = "def slidingPuzzle(board):\n  # start\n  pass\n  # end\n  print(1)"
        self.assertEqual(marked.stray_lines(Reading(source), marked_parts(source)), [])

    def test_a_test_above_the_markers_is_a_stray_too(self) -> None:
        source = "class Solution:\n  print(1)\n  # start\n  size = 6\n  # end\n"
        self.assertEqual(len(marked.stray_lines(Reading(source), marked_parts(source))), 1)

    def test_a_function_outside_is_needed_for_a_global_that_it_makes(self) -> None:
        self.check_cut("""
            def fill(): global GOAL; GOAL = 1
            # start
            SOLUTION(GOAL)
            # end
        """)
