"""What the guard refuses, and what a trial run then does. Every file is in a temporary folder."""

from __future__ import annotations

import itertools
import os
import subprocess
import sys
import tempfile
import textwrap
import warnings
from pathlib import Path
from unittest import mock

from support import RuleTest, cut_of
from cut import Cut
from statement import Rule, Statement
from trial import Trial
from watcher import Watcher

# Nothing can remove an audit hook, so one hook serves each test's guard in turn.
ACTIVE_GUARDS: list[Watcher] = []


def watch(event: str, values: tuple[object, ...]) -> None:
    for active in ACTIVE_GUARDS:
        if event in active.events:
            active.watch(event, values)


sys.addaudithook(watch)
sys.dont_write_bytecode = True


class TrialTest(RuleTest):
    """The code runs in the folder `work`, and `HOME` is a folder beside that."""

    def setUp(self) -> None:
        warnings.simplefilter("ignore", ResourceWarning)  # The samples leave their files open.
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        self.home = Path(folder.name).resolve() / "home"
        self.work = self.home.with_name("work")
        self.work.mkdir()
        self.home.mkdir()
        (self.home / "mine").write_text("keep")

    def check_trial(self, text: str) -> list[Statement]:
        """Checks what goes, and that no file has changed. Returns the statements."""
        text = text.replace("HOME", repr(str(self.home)))
        cut = cut_of(text)
        for statement in self.untried_after_trial(cut):
            statement.leave_out(Rule.UNTRIED)
        self.assert_gone(text, cut.statements)
        self.assertEqual([path.read_text() for path in self.home.iterdir()], ["keep"])
        return cut.statements

    def untried_after_trial(self, cut: Cut) -> set[Statement]:
        os.chdir(self.work)
        self.reported: list[Statement] = []
        trial = Trial(cut, Watcher(str(self.work)), self.reported.append)
        ACTIVE_GUARDS.append(trial.watcher)
        try:
            trial.load()
        finally:
            ACTIVE_GUARDS.clear()
        return cut.plan.on_probation - set(self.reported)


class Refusals(TrialTest):
    def test_each_way_to_act_is_refused_and_named(self) -> None:
        for line, words in [
            ("io.FileIO(HOME + '/mine', 'w')", "write"),
            ("os.remove(HOME + '/mine')", "delete"),
            ("shutil.rmtree(HOME + '/absent', ignore_errors=True)", "delete"),
            ("pathlib.Path(HOME, 'mine').rename('here')", "change"),
            ("os.chdir(HOME), os.mkdir('new')", "write"),
            ("shutil.copy2(sys.executable, HOME)", "write"),
            ("subprocess.run([sys.executable, '-V'])", "start a process"),
            ("os.system('')", "start a process"),
            ("sys.audit('import', 'multiprocessing.popen_fork'), os", "start a process"),
            ("sqlite3.connect('file:' + HOME + '/runs', uri=True)", "write file:"),
            ("os.remove('mine', dir_fd=opened(HOME, os.O_RDONLY))", "open the folder"),
            ("shelf(HOME + '/shelf')", str(self.home)),
            ("__import__('_gdbm')", "`_gdbm`"),
            ("__import__('_dbm')", "`_dbm`"),
        ]:
            with self.subTest(line):
                statements = self.check_trial(f"""
                    import os, pathlib, shutil, sqlite3, subprocess
                    from os import open as opened
                    from shelve import open as shelf
                    {line}  # goes: side effect
                    SOLUTION(0)
                """)
                self.assertIn(words, statements[3].act)

    def test_reading_and_our_own_folder_are_allowed(self) -> None:
        self.check_trial("""
            from pathlib import Path
            Path(HOME, "mine").read_text()
            Path("here").write_text("")
            Path("here").unlink()
            Path(os.devnull).write_text("")
            Path("multiprocessing.popen").write_text("")
            sys.audit("open", "file:here", "w", os.O_WRONLY)
            import sqlite3
            sqlite3.connect("runs").close(), sqlite3.connect("file::memory:", uri=True).close()
            Path(HOME, "mine").unlink()  # goes: side effect
            SOLUTION(0)
        """)

    def test_neither_an_except_nor_a_thread_hides_a_refusal(self) -> None:
        self.check_trial("""
            import threading
            def remove():
                try: os.remove(HOME + "/mine")
                except BaseException: pass
            remove()  # goes: side effect
            threading.Timer(0.01, remove).start()  # goes: side effect
            SOLUTION(0)
        """)

    def test_a_thread_that_cannot_act_is_not_awaited(self) -> None:
        self.check_trial("""
            import threading
            DONE = threading.Event()
            worker = threading.Thread(target=DONE.wait, args=[5])
            worker.start()
            assert worker.is_alive(), os
            DONE.set()
            SOLUTION(DONE)
        """)

    def test_a_deletion_makes_no_file_for_the_solution(self) -> None:
        self.check_trial("""
            os.remove(HOME + "/mine")  # goes: side effect
            TABLE = open(HOME + "/mine").read()
            SOLUTION(TABLE)
        """)

    def test_what_fills_nothing_goes_though_it_is_in_the_group(self) -> None:
        self.check_trial("""
            TABLE = {}
            TABLE[0] = 0
            def save(): print(TABLE, file=open(HOME + "/mine", "w"))
            save()  # goes: side effect
            out = open(HOME + "/mine", "w")  # goes: side effect
            print(TABLE, file=out)  # goes: side effect
            SOLUTION(TABLE)
        """)

    def test_a_variable_of_the_same_name_keeps_no_write(self) -> None:
        self.check_trial("""
            try:
                with open("cache") as file: TABLE = file.read()
            except OSError: TABLE = ""
            with open(HOME + "/mine", "w") as file: file.write(TABLE)  # goes: side effect
            SOLUTION(TABLE)
        """)

    def test_what_the_solution_may_need_stays_and_so_does_what_then_fails(self) -> None:
        statements = self.check_trial("""
            def build(): return open(HOME + "/mine", "w") and {}
            TABLE = build()
            TABLE[0] = 0
            print(len(TABLE))  # goes: untried
            len(TABLE), os.remove(HOME + "/mine")  # goes: untried
            TABLE[1] = open("absent")  # goes: failed test
            SOLUTION(TABLE)
        """)
        self.assertEqual(statements[1].act, f"write {self.home / 'mine'}")

    def test_a_write_stays_if_the_solution_opens_its_file(self) -> None:
        self.check_trial("""
            io.FileIO(HOME + "/mine", "w")
            TABLE = open(HOME + "/mine").read()
            SOLUTION(TABLE)
        """)
        self.check_trial("""
            os.mkdir(HOME + "/cache")
            TABLE = open(HOME + "/cache/table", "w")
            SOLUTION(TABLE)
        """)

    def test_a_write_goes_if_the_solution_only_deletes_its_file(self) -> None:
        self.check_trial("""
            io.FileIO(HOME + "/mine", "w")  # goes: side effect
            TABLE = os.remove(HOME + "/mine")
            SOLUTION(TABLE)
        """)

    def test_a_write_for_the_solution_is_named_even_in_our_own_folder(self) -> None:
        statements = self.check_trial("""
            def save(): open("table", "w").write("1")
            save()
            io.FileIO("other", "w")
            save and open("table")
            SOLUTION(open("table").read())
        """)
        self.assertEqual(
            [statement.act for statement in statements if statement.act], ["write table"]
        )
        self.assertIn(statements[1], self.reported)

    def test_a_write_for_the_solution_that_fails_goes(self) -> None:
        self.check_trial("""
            open("table", "w").write(open("absent"))  # goes: failed test
            SOLUTION(open("table").read())
        """)

    def test_a_path_that_leads_nowhere_fails_by_itself(self) -> None:
        self.check_trial("""
            io.FileIO(HOME + "/absent/file", "w")  # goes: failed test
            SOLUTION(0)
        """)

    def test_a_file_in_a_locked_folder_is_refused_all_the_same(self) -> None:
        with mock.patch("os.access", return_value=False):
            self.check_trial("io.FileIO(HOME + '/mine', 'w')  # goes: side effect")

    def test_the_solution_stays_and_a_bug_goes_unseen_after_a_refusal(self) -> None:
        self.check_trial("""
            TABLE = open(HOME + "/mine", "w")
            GOAL = [1]
            GOAL[1]
            max([])  # goes: untried
            print(1 / 0, GOAL)  # goes: untried
            print(GOAL.append(1 / 0))
            class Solution: table = open("absent"), TABLE, GOAL
        """)


class Failures(TrialTest):
    def test_what_fails_as_a_test_would_goes(self) -> None:
        for line in [
            "GOAL = open('absent')",
            "GOAL = sys.argv[1]",
            "assert not GOAL",
            "print(Solution().renamed(GOAL))",
        ]:
            with self.subTest(line):
                self.check_trial(f"GOAL = 1\nSOLUTION(GOAL)\n{line}  # goes: failed test")

    def test_what_lacks_a_test_that_went_goes_and_a_misspelt_name_stays(self) -> None:
        self.check_trial("""
            CALLS = [0]
            SOLUTION(CALLS)
            ASK  # goes: separate test
            CALLS.append(1 / CALLS[0])  # goes: failed test
            CALLS.append(CALSL)
        """)

    def test_what_lacks_a_name_goes_with_the_statement_that_gave_it(self) -> None:
        statements = self.check_trial("""
            GOAL = 1
            SOLUTION(GOAL)
            log = open(HOME + "/mine", "w").write(str(GOAL))  # goes: side effect
            size = log.size  # goes: side effect
            def show(): return size
            show()  # goes: side effect
            for board in [GOAL]: got = ASK  # goes: needless test
            print(GOAL, got)  # goes: needless test
            text = GOAL, open("absent")  # goes: failed test
            print(GOAL, text)  # goes: failed test
        """)
        self.assertEqual(statements[5].act, f"write {self.home / 'mine'}")
        self.assertIn("NameError", statements[-1].cause)

    def test_a_line_that_the_solution_needs_is_said_to_fail_without_a_name(self) -> None:
        self.check_trial("""
            if __name__ == "__main__": size = 6  # goes: main block
            GOAL = list(range(size))  # goes: failed test
            SOLUTION(GOAL)
        """)

    def check_before_a_doubt(self, text: str) -> None:
        """A last line is in doubt, so that the trial run has to go through the others."""
        opening = "GOAL = [1]\nSOLUTION(GOAL)\n"
        self.check_trial(f"{opening}{text}\nGOAL.append(os.getpid())")

    def test_a_bug_stays(self) -> None:
        for text in [
            "print(GOAL, 1 / 0)",
            "Solution.size = 1 / 0",
            "GOAL.append(1 / 0)\nASK  # goes: separate test",
            "assert not os.getpid() < 0, GOAL\nSolution = __import__('absent')",
            "os.getpid(), GOAL[1]",
        ]:
            with self.subTest(text):
                self.check_before_a_doubt(text)

    def test_a_test_that_fails_goes(self) -> None:
        went = "ASK  # goes: separate test"
        for text in [
            "GOAL.append((ASK, 1 / 0))  # goes: failed test",
            f"print(GOAL, 1 / 0)  # goes: failed test\n{went}",
            f"max([])  # goes: failed test\n{went}",
            f"{went}\nGOAL.append(GOAL.sort().size)  # goes: failed test",
            "import absent as plt  # goes: failed import\n"
            "GOAL and GOAL.append(plt)  # goes: failed test",
            f"{went}\nGOAL and GOAL.append(display)  # goes: failed test",
            "if __name__ == '__main__': GOAL.size = 1  # goes: main block\n"
            "GOAL.append(GOAL.size)  # goes: failed test",
        ]:
            with self.subTest(text):
                self.check_before_a_doubt(text)

    def test_a_line_that_has_its_names_fails_by_itself(self) -> None:
        went = "for size in [GOAL]: ASK  # goes: needless test"
        for text in [
            f"size = 1\n{went}\nprint(size / 0)",
            f"{went}\nprint(GOAL, {{}}['size'])",
            f"{went}\nif not GOAL: limit = 1\nprint(GOAL, limit)",
        ]:
            with self.subTest(text):
                self.check_before_a_doubt(f"{text}  # goes: failed test")

    def test_after_a_cut_the_run_goes_on_to_the_end(self) -> None:
        self.check_trial("""
            GOAL = [1]
            SOLUTION(GOAL)
            size = len(GOAL) / len(sys.argv[1])  # goes: failed test
            half = size / 2  # goes: failed test
        """)

    def test_the_sites_package_stays_where_it_is_missing(self) -> None:
        with mock.patch.dict(sys.modules, sortedcontainers=None):
            self.check_trial("from sortedcontainers import *\nSOLUTION(0)\nos.getpid()")

    def test_nothing_is_cut_for_lack_of_memory(self) -> None:
        self.check_trial("SOLUTION(0)\nASK  # goes: separate test\nbytes(10**15)")

    def test_tests_may_call_the_solution_for_a_limited_time(self) -> None:
        text = """
            MEMO = {}
            class Solution:
                def slidingPuzzle(self, board): return MEMO
                def helper(self): pass
                sliding_puzzle = staticmethod(len)
            MEMO[0] = ASK
            MEMO[1] = ASK
            MEMO[2] = ASK  # goes: failed test
            MEMO[3] = Solution().helper(), Solution().sliding_puzzle([])
        """
        clock = itertools.chain([0, 0, 3], itertools.repeat(3.1))
        with mock.patch("time.monotonic", side_effect=clock):
            self.check_trial(text)

    def test_an_exit_that_ends_well_is_not_said_to_fail(self) -> None:
        self.check_trial("""
            GOAL = 1
            SOLUTION(GOAL)
            sys.exit(not GOAL)  # goes: exit
            sys.exit(GOAL)  # goes: failed test
        """)

    def test_of_what_is_not_reached_only_what_may_act_in_vain_goes(self) -> None:
        self.check_trial("""
            TABLE = [0] * 10**15
            SOLUTION(TABLE)
            sys.setrecursionlimit(5000)
            TABLE.append(os.getpid())
            os.remove(HOME + "/mine")  # goes: untried
        """)


class Needless(TrialTest):
    def test_a_file_that_only_builds_a_table_has_no_trial_run(self) -> None:
        cut = cut_of("""
            import heapq, time
            TABLE = {}
            def build(): print(time.time()); TABLE[0] = heapq
            build()
            SOLUTION(TABLE)
        """)
        self.assertEqual(cut.plan.in_doubt, set())

    def test_the_trial_run_ends_when_nothing_is_left_in_doubt(self) -> None:
        cut = cut_of("FIRST = os.getpid()\nTABLE = list()\nSOLUTION(TABLE)")
        trial = Trial(cut, Watcher(str(self.work)), lambda _: None)
        trial.load()
        self.assertEqual(vars(trial.module).keys() & {"FIRST", "TABLE"}, {"FIRST"})

    def test_the_users_prints_do_not_mix_with_the_findings(self) -> None:
        code = textwrap.dedent("""
            import sys, support, trial, watcher
            cut = support.cut_of("GOAL = 7\\nSOLUTION(GOAL)\\nprint(GOAL, os, flush=True)")
            trial.run(cut, watcher.Watcher("."), 1000, lambda _: None)
            sys.exit(sys.modules["solution"].GOAL)
        """)
        run = subprocess.run(
            [sys.executable, "-Bc", code], cwd=Path(__file__).parent, capture_output=True
        )
        self.assertEqual((run.returncode, run.stdout), (7, b""))
