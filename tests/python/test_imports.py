"""Imports that fail here, and what cannot run without them."""

import sys
from unittest import mock

from support import RuleTest, cut_of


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

    def test_an_import_that_works_keeps_its_text_and_gives_its_names(self) -> None:
        cut = self.check_cut("import os,sys\nfrom shlex import *\nSOLUTION(0)")
        plain, star, _ = cut.statements
        self.assertEqual((plain.text, plain.offered_names), ("import os,sys", {"os", "sys"}))
        self.assertIn("quote", star.bound_names)

    def test_a_package_that_draws_is_tried_if_the_solution_names_it(self) -> None:
        with mock.patch.dict(sys.modules, pylab=sys):
            self.check_cut("import pylab\nSOLUTION(pylab)")

    def test_the_sites_package_stays_where_it_is_missing(self) -> None:
        with mock.patch.dict(sys.modules, sortedcontainers=None):
            self.check_cut("from sortedcontainers import *\nSOLUTION(0)")
            # Each import is tried once, while its user is still there.
            self.check_cut("""
                from sortedcontainers import SortedList
                SOLUTION(0)
                SortedList(ASK)  # goes: separate test
            """)
            self.check_cut("import sortedcontainers\n# start\nSOLUTION(sortedcontainers)\n# end")


class OutsideTheMarkers(RuleTest):
    def test_an_import_is_tried_only_if_what_stays_reads_it(self) -> None:
        self.check_cut("""
            import absent  # goes: failed import
            import for_a_test
            import unused
            from missing import *  # goes: failed import
            def helper(): absent.run()
            # start
            SOLUTION(helper())
            # end
            for_a_test.run(ASK)  # goes: separate test
        """)

    def test_an_import_is_needed_only_for_what_the_site_lacks(self) -> None:
        for line, reads, is_enough in [
            ("from math import *", "pow", True),
            ("from collections import deque", "deque", True),
            ("from shlex import *", "quote", False),
            ("import queue", "queue", False),
            ("import absent", "absent", True),
        ]:
            cut = cut_of(f"{line}\n# start\nSOLUTION({reads})\n# end")
            self.assertEqual(cut.is_marked_part_enough, is_enough, line)

    def test_between_the_markers_the_sites_own_line_gives_its_names(self) -> None:
        self.assertIn("inf", cut_of("from math import *").statements[0].bound_names)


class MissingNames(RuleTest):
    def test_the_failed_part_of_an_import_stays_missing(self) -> None:
        for star in ["", "from missing import *  # goes: failed import"]:
            self.check_cut(f"""
                {star}
                import os, absent
                absent.run()  # goes: missing name
                os.getpid()
            """)

    def test_a_name_that_the_site_or_the_file_gives_too_is_not_missing(self) -> None:
        self.check_cut("""
            from absent import deque, plt, draw  # goes: failed import
            deque()
            GOAL = 1
            GOAL = plt.scale(GOAL)  # goes: missing name
            inf = plt.limit()  # goes: missing name
            def draw(): pass
            draw(GOAL, inf)
            def show(): display(GOAL)
            def display(value): pass
            show()
        """)

    def test_a_test_that_went_gives_no_name_and_keeps_its_rule(self) -> None:
        self.check_cut("""
            import absent as plt  # goes: failed import
            SOLUTION(0)
            if __name__ == "__main__": plt = plt.figure()  # goes: main block
            display(ASK)  # goes: separate test
            GOAL = plt.axes()  # goes: missing name
        """)

    def test_what_may_run_without_the_name_stays(self) -> None:
        self.check_cut("""
            import absent as plt  # goes: failed import
            class Solution(plt.Base): pass
            if DEBUG: plt.show()
            else: fill()
            if DEBUG: plt.show(); fill()
            def own(plt): plt.show()
            own(1)
            def draw(): plt.show()
            register(draw)
            def apply(draw): draw()
            apply(own)
        """)
