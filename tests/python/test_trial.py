"""What the guard refuses, and what a trial run then does. Every file is in a temporary folder."""

from __future__ import annotations

import os
import sys
import tempfile
import warnings
from pathlib import Path

from support import RuleTest, cut_of
from cut import Cut
from statement import Rule, Statement
from trial import Trial
from watcher import Watcher

# Nothing can remove an audit hook, so one hook serves each test's guard in turn.
ACTIVE_GUARDS: list[Watcher] = []


def watch(event: str, values: tuple[object, ...]) -> None:
    for active in ACTIVE_GUARDS:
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
        untried = set(cut.plan.on_probation)
        os.chdir(self.work)
        trial = Trial(cut, Watcher(str(self.work)), untried.discard)
        ACTIVE_GUARDS.append(trial.watcher)
        try:
            trial.load()
        finally:
            ACTIVE_GUARDS.clear()
        return untried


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
            Path(os.devnull).write_text("")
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

    def test_a_write_for_the_solution_is_named_even_in_our_own_folder(self) -> None:
        statements = self.check_trial("""
            def save(): open("table", "w").write("1")
            save()
            io.FileIO("other", "w")
            SOLUTION(open("table").read())
        """)
        self.assertEqual([statement.act for statement in statements], ["", "write table", "", ""])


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
