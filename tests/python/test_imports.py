"""Imports that fail here, and what cannot run without them."""

from support import RuleTest


class Imports(RuleTest):
    def test_only_the_name_that_fails_is_left_out(self) -> None:
        statement = self.check_cut("import os, absent\nSOLUTION(0)").file.statements[0]
        self.assertEqual(statement.text, "import os")
        self.assertEqual(statement.cause, "No module named 'absent'")

    def test_the_sites_package_stays_if_it_is_used(self) -> None:
        self.check_cut("""
            from sortedcontainers import SortedList
            from sortedcontainers import Absent  # goes: failed import
            SOLUTION(SortedList)
        """)

    def test_an_import_that_only_draws_is_not_even_tried(self) -> None:
        cut = self.check_cut("import matplotlib.pyplot as plt  # goes: failed import\nSOLUTION(0)")
        self.assertEqual(cut.file.statements[0].cause, "a site shows no plots")

    def test_what_is_sure_to_fail_without_an_import_goes(self) -> None:
        self.check_cut("""
            import absent as plt  # goes: failed import
            TABLE = {}
            axes = plt.axes(TABLE)  # goes: missing name
            axes.plot()  # goes: missing name
            def draw(): plt.show(TABLE)
            draw()  # goes: missing name
            if TABLE: plt.show()  # goes: missing name
            display(TABLE)  # goes: missing name
            TABLE and plt.show()
            SOLUTION(TABLE)
        """)

    def test_a_failed_star_may_have_given_any_name_but_pythons_own(self) -> None:
        self.check_cut("""
            from absent import *  # goes: failed import
            NAME = __name__, deque()
            show(NAME)  # goes: missing name
            SOLUTION(NAME)
        """)
