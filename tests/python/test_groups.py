"""The solution in a file, and what shares a group with it."""

from support import RuleTest, uncut


class Groups(RuleTest):
    def check_group(self, text: str) -> None:
        self.assert_tagged(text, "in the group", uncut(text).solutions_group)

    def test_a_member_or_the_class_itself_joins_the_group(self) -> None:
        self.check_group("""
            class Solution:  # in the group
                size = 6
                def __init__(self): self.table = {}
                def prepare(self): local = 1
                def slidingPuzzle(self, board): pass
            one.size  # in the group
            two.table  # in the group
            three.prepare()  # in the group
            four.local, four.__init__()
            setattr(Solution, "goal", 1)  # in the group
            Solution.goal  # in the group
            Solution.slidingPuzzle = faster  # in the group
            Solution.slidingPuzzle(None, [])
            def check(Solution): return Solution
        """)

    def test_only_a_class_has_members(self) -> None:
        self.check_group("""
            def slidingPuzzle(board): count = 1  # in the group
            text.count("0")
        """)

    def test_neither_an_import_nor_a_look_at_the_globals_joins_it(self) -> None:
        self.check_group("""
            import heapq
            class Solution: queue = heapq  # in the group
            heapq.heapify([])
            len(globals())
            def own(globals): globals["TABLE"] = 1
            globals()["TABLE"] = 1  # in the group
        """)


class Roots(RuleTest):
    def test_the_solution_is_each_class_with_the_function_and_their_bases(self) -> None:
        text = """
            class Base: pass  # root
            class Other: pass
            class Search(Base):  # root
                def slidingPuzzle(self, board): pass
            def make():  # root
                def slidingPuzzle(board): pass
            Solution = Search  # root
        """
        file = uncut(text)
        self.assert_tagged(text, "root", file.roots)
        self.assertEqual(file.callers & file.roots, set())

    def test_a_solution_that_calls_itself_is_not_a_test(self) -> None:
        self.assertEqual(uncut("SOLUTION(self.slidingPuzzle(board))").callers, set())
