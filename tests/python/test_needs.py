"""What the solution may need. Each such statement ends in `# needed`, as the solution does."""

from support import RuleTest, uncut
import needs
from statement import Rule

SOLUTION = "class Solution:  # needed\n    def slidingPuzzle(self, board): return "


class NeedsTest(RuleTest):
    def check(self, reads: str, *lines: str) -> None:
        text = "\n".join([SOLUTION + reads, *lines])
        self.assert_tagged(text, "needed", needs.needed_statements(uncut(text)))


class Givers(NeedsTest):
    def test_the_imports_that_it_reads_and_every_star(self) -> None:
        self.check("heapq", "import heapq  # needed", "import os", "from math import *  # needed")

    def test_a_helper_that_stores_into_a_table(self) -> None:
        self.check(
            "table()",
            "def table(): return TABLE  # needed",
            "TABLE = {0: 0}  # needed",
            "TABLE[1] = 1  # needed",
        )
        self.check(
            "TABLE",
            "TABLE = {0: 0}  # needed",
            "def fill(): TABLE[1] = 1  # needed",
            "def other(): TABLE = {}; TABLE[1] = 1",
        )

    def test_a_functions_loop_hides_no_global_of_that_name(self) -> None:
        self.check(
            "search()",
            "def search():  # needed\n  def inner():\n    for row in []: pass\n  return row",
            "row = 1  # needed",
        )

    def test_a_test_gives_only_what_has_no_value_without_it(self) -> None:
        self.check("GOAL", "GOAL = 1  # needed", "GOAL = ASK")
        self.check("GOAL", "GOAL = 1  # needed", "def main(): global GOAL; GOAL = ASK", "main()")
        self.check("GOAL", "GOAL: int  # needed", "GOAL = ASK  # needed")

    def test_what_has_gone_is_not_needed(self) -> None:
        text = f"{SOLUTION}TABLE\nTABLE = []  # needed\nTABLE.append(absent)"
        file = uncut(text)
        file.statements[-1].leave_out(Rule.MISSING_NAME)
        self.assert_tagged(text, "needed", needs.needed_statements(file))


class Members(NeedsTest):
    def test_a_call_of_another_method_of_the_solution(self) -> None:
        self.check("0\n    def prepare(): pass", "Solution.prepare()  # needed")
        self.check(
            "0\n    def prepare(self): pass",
            "solver = Solution()  # needed",
            "solver.prepare()  # needed",
        )

    def test_a_store_into_a_member_that_it_reads_or_into_its_function(self) -> None:
        for line in ["owners[0].table = {}", "owners[0].slidingPuzzle = faster"]:
            self.check("self.table", "owners = [Solution]  # needed", f"{line}  # needed")

    def test_a_store_into_a_strangers_member_of_that_name_is_not(self) -> None:
        self.check("self.table", "Report().table = {}")

    def test_a_function_inside_a_function_is_not_a_method(self) -> None:
        self.check("TABLE", "TABLE = {0: 0}  # needed", "def keys(): pass", "TABLE.keys()")

    def test_what_the_solution_itself_changes_keeps_none_of_its_users(self) -> None:
        self.check("TABLE.append(1)", "TABLE = [0]  # needed", "ASK")


class Placeholders(NeedsTest):
    def test_any_mention_may_fill_one_and_no_other_line(self) -> None:
        self.check("HEAP", "HEAP = []  # needed", "heappush(HEAP, 1)  # needed", "print(ASK)")

    def test_a_name_that_has_a_value_is_not_one(self) -> None:
        self.check("HEAP", "HEAP = []  # needed", "HEAP = [1]  # needed", "print(HEAP)")
        self.check("FIRST", "FIRST = ASK  # needed", "print(FIRST)")

    def test_one_is_filled_by_a_function_that_gives_it_a_value(self) -> None:
        self.check(
            "HEAP",
            "HEAP = []  # needed",
            "def fill(): global HEAP; HEAP = [1]  # needed",
            "print(HEAP)",
        )

    def test_what_a_test_does_to_one_does_not_count(self) -> None:
        for test in ["HEAP.append(ASK)", "for row in [HEAP]: row.append(ASK)"]:
            self.check(
                "HEAP", "HEAP = []  # needed", f"{test}  # needed", "heappush(HEAP, 1)  # needed"
            )


class OtherNames(NeedsTest):
    FILL = "def fill(table): table[1] = 1"

    def test_a_function_that_changes_its_parameter_must_be_given_a_table(self) -> None:
        self.check("TABLE", "TABLE = {0: 0}  # needed", self.FILL, "fill(dict(other))")
        self.check(
            "0\n    table = {0: 0}", f"{self.FILL}  # needed", "fill(Solution().table)  # needed"
        )
        self.check("0", self.FILL, "fill(report.table)")

    def test_nothing_can_fill_a_constant_or_a_function(self) -> None:
        for giving in ["GOAL = (1, 2)", "def GOAL(): pass", "GOAL: str; GOAL = '12'"]:
            with self.subTest(giving):
                file = uncut(f"{giving}\nSOLUTION(GOAL)\n{self.FILL}\nfill([GOAL, ASK])")
                self.assertNotIn(file.statements[-1], needs.needed_statements(file))

    def test_another_name_for_the_class_is_not_a_table(self) -> None:
        self.check("0", "Solution = Solution  # needed", self.FILL, "fill([ASK])")

    def test_a_global_or_a_member_may_stand_for_the_table(self) -> None:
        self.check(
            "TABLE", "TABLE = {0: 0}  # needed", "known = TABLE  # needed", "known[1] = 1  # needed"
        )
        file = uncut("TABLE = {0: 0}\nSOLUTION(TABLE)\nbox.known = TABLE\nbox.known[1] = TABLE")
        self.assertIn(file.statements[-1], needs.needed_statements(file))

    def test_a_variable_that_is_not_a_global_is_not_such_a_name(self) -> None:
        for line in ["for own in []: pass", "ROWS = [own for own in []]"]:
            self.check(
                "TABLE", "TABLE = {0: 0}  # needed", line, "def main(): own = []; own += [TABLE]"
            )
