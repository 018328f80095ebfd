"""What the trial run has to show, and which pastes get a guard."""

import sys
import types
from typing import NoReturn
from unittest import mock

from support import RuleTest, cut_of, statements_in
import guard
import suspects


def refuse(name: str) -> NoReturn:
    raise AttributeError(name) if name.startswith("__") else guard.Refusal("write")


class Plans(RuleTest):
    def check_plan(self, text: str) -> None:
        plan = cut_of(text).plan
        self.assert_tagged(text, "doubt", plan.in_doubt)
        self.assert_tagged(text, "probation", plan.on_probation)

    def test_what_may_act_is_on_probation_unless_it_is_needed(self) -> None:
        self.check_plan("""
            import pathlib
            import heapq
            TABLE = [1, os.getpid()]  # doubt
            def save(): pathlib.Path(TABLE)
            save()  # doubt, probation
            GOAL = heapq.nsmallest(1, [1])
            pathlib.Path(GOAL)  # doubt, probation
            SOLUTION(TABLE, GOAL)
        """)

    def test_a_test_that_went_casts_no_suspicion_but_what_follows_may_fail(self) -> None:
        self.check_plan("""
            GOAL = list("120")
            SOLUTION(GOAL)
            for board in [GOAL]: size = ASK, os.getpid()
            len(GOAL), size  # doubt
            STEP = 1
        """)

    def test_a_stranger_an_argument_and_a_print_of_the_solution_may_fail(self) -> None:
        self.check_plan("""
            max(1, 2)  # doubt
            GOAL = sys.argv[1]  # doubt
            def read(): return sys.argv[1], GOAL
            SOLUTION(GOAL)
        """)
        self.check_plan("""
            SOLUTION(0)
            print(Solution.size)  # doubt, probation
            len(Solution.size)
        """)

    def test_an_import_that_the_guard_has_ended_is_tried_again_if_it_stays(self) -> None:
        module = types.ModuleType("writer")
        vars(module)["__getattr__"] = refuse
        with mock.patch.dict(sys.modules, writer=module):
            self.check_plan("from writer import table  # doubt, probation\nSOLUTION(0)")
            self.check_plan("from writer import table\n# start\nSOLUTION(0)\ntable(ASK)\n# end")


class Guarded(RuleTest):
    def test_only_a_statement_that_names_a_way_out_may_reach_a_file(self) -> None:
        text = """
            def save(): open("table", "w")  # reaches
            def load(): import shelve  # reaches
            sys.modules["os"].remove("table")  # reaches
            eval(text)  # reaches
            from os import remove  # reaches
            import os as system  # reaches
            import os, os as system  # reaches
            if WINDOWS: import os; from os import remove  # reaches
            from io import open  # reaches
            class Solution: os = os  # reaches
            import shutil  # reaches
            import math, os
            import math as m, os.path
            from copy import deepcopy
            def search(self): open = self.open = deepcopy(BOARD)
        """
        self.assert_tagged(text, "reaches", filter(suspects.may_reach_a_file, statements_in(text)))
