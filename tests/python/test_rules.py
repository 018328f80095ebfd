"""The rules that find tests by names."""

from support import RuleTest


class OutsideTheGroup(RuleTest):
    def test_a_test_goes_with_its_whole_group(self) -> None:
        self.check_cut("""
            SOLUTION(0)
            solver = Solution()  # goes: separate test
            answer = solver.slidingPuzzle([])  # goes: separate test
            assert 1 + 1 == 2  # goes: separate test
            board = input()  # goes: separate test
            size = len(board)  # goes: separate test
            LIMIT = max(1, 2)
        """)

    def test_what_serves_the_main_block_goes(self) -> None:
        self.check_cut("""
            SOLUTION(0)
            sys.setrecursionlimit(5000)
            CASES = list(range(3))  # goes: separate test
            if __name__ == "__main__":  # goes: main block
                print(CASES)
        """)

    def test_what_only_shares_a_variable_with_the_main_block_stays(self) -> None:
        self.check_cut("""
            SOLUTION(0)
            size = max(1, 2)
            limit = max(1, 2)
            if __name__ == "__main__":  # goes: main block
                size = limit = len(max)
                print(size)
        """)

    def test_a_class_of_tests_is_not_a_test_runner(self) -> None:
        self.check_cut("SOLUTION(0)\nclass Examples(unittest.TestCase): pass")

    def test_a_print_goes_and_a_function_that_nothing_calls_stays(self) -> None:
        self.check_cut("""
            print("Examples")  # goes: separate test
            def banner(): sys.stdout.write("-")  # goes: separate test
            banner()  # goes: separate test
            def draw(board): print(board)
            SOLUTION(0)
        """)

    def test_a_test_runner_goes(self) -> None:
        self.check_cut("""
            import sys, unittest
            from doctest import testmod as run
            SOLUTION(0)
            unittest.main()  # goes: separate test
            run()  # goes: separate test
            sys.setrecursionlimit(5000)
        """)

    def test_a_call_in_a_string_is_a_call(self) -> None:
        self.check_cut("""
            SOLUTION(0)
            timeit("solver.slidingPuzzle(board)")  # goes: separate test
        """)


class InTheGroup(RuleTest):
    def test_what_does_not_call_the_solution_stays(self) -> None:
        self.check_cut("""
            TABLE = build()
            print(len(TABLE))
            assert TABLE
            SOLUTION(TABLE)
        """)

    def test_a_call_that_fills_nothing_goes(self) -> None:
        self.check_cut("""
            GOAL = [1, 2, 0]
            SOLUTION(GOAL)
            results = []
            results.append((GOAL, ASK))  # goes: needless test
            def check(): print(GOAL, ASK)  # goes: needless test
            check()  # goes: needless test
        """)

    def test_a_call_stays_if_it_may_fill_something(self) -> None:
        for value, filling in [
            ("None", "global TABLE; TABLE = {}"),
            ("[]", "heappush(TABLE, 1)"),
            ("[[] for _ in range(6)]", "heappush(TABLE[0], 1)"),
            ("{0: 0}", "TABLE[1] = 1"),
            ("{0: []}", "TABLE[0].append(1)"),
            ("{0: 0}", "known = TABLE; known[1] = 1"),
            ("{0: 0}", "known: dict = TABLE; known.update({1: 1})"),
            ("{0: 0}", "known = TABLE if TABLE else {}; known[1] = 1"),
            ("{0: 0}", "(known := TABLE); known[1] = 1"),
            ("{0: 0}", "size, known = 1, TABLE; known[size] = 1"),
            ("{0: []}", "row = TABLE.get(0); row += [1]"),
            ("{0: 0}", "tables = [TABLE]; tables[0][1] = 1"),
            ("{0: 0}", "tables = {0: TABLE}; tables[0][1] = 1"),
            ("{0: 0}", "fill(TABLE)"),
            ("{0: 0}", "globals()['TABLE'] = {}"),
            ("{0: 0}", "Solution.known = TABLE"),
            ("{0: 0}", "setattr(Solution, 'known', TABLE)"),
        ]:
            with self.subTest(filling):
                self.check_cut(f"""
                    TABLE = {value}
                    SOLUTION(TABLE)
                    def fill(table): table[1] = 1
                    def main(): {filling}; print(ASK)
                    main()
                """)

    def test_a_name_that_is_plainly_given_a_new_object_fills_nothing(self) -> None:
        for giving in [
            "own = []",
            "own: list = list(TABLE)",
            "own = Report()",
            "own, size = [], 1",
        ]:
            with self.subTest(giving):
                self.check_cut(f"""
                    TABLE = {{0: 0}}
                    SOLUTION(TABLE)
                    def main(): {giving}; own += [TABLE, ASK]  # goes: needless test
                """)

    def test_a_file_that_a_test_opens_is_a_new_object(self) -> None:
        self.check_cut("""
            TABLE = {0: 0}
            SOLUTION(TABLE)
            with shelve.open("runs") as shelf: shelf[ASK] = TABLE  # goes: needless test
        """)

    def test_a_table_that_something_else_fills_keeps_no_test(self) -> None:
        for filling in ["TABLE[1] = 1", "fill(TABLE)", "def solve(): TABLE[1] = 1"]:
            with self.subTest(filling):
                self.check_cut(f"""
                    TABLE = {{}}
                    def fill(table): table[1] = 1
                    {filling}
                    SOLUTION(TABLE, solve())
                    print(TABLE, solve(), ASK)  # goes: needless test
                """)

    def test_a_call_stays_if_what_stays_needs_its_value(self) -> None:
        self.check_cut("""
            TABLE = {0: 0}
            SOLUTION(TABLE)
            first = ASK
            TABLE[1] = first
            second = ASK, TABLE  # goes: needless test
        """)

    def test_a_tests_own_object_is_no_table(self) -> None:
        self.check_cut("""
            GOAL = [1, 2, 0]
            SOLUTION(set().add(GOAL))
            class Report:  # goes: needless test
                def add(self): self.lines.append((GOAL, ASK))
            Report().add()  # goes: needless test
        """)

    def test_a_call_that_replaces_a_value_goes_even_if_it_fills(self) -> None:
        self.check_cut("""
            GOAL = "120"
            MEMO = {}
            SOLUTION(GOAL, MEMO)
            for GOAL in ["012"]: MEMO[GOAL] = ASK  # goes: harmful test
        """)

    def test_a_call_that_answers_input_goes_even_if_it_fills(self) -> None:
        for lines in ["sys.stdin", "open(0)", "open('/dev/stdin')"]:
            self.check_cut(f"""
                MEMO = {{}}
                SOLUTION(MEMO)
                for line in {lines}: MEMO[line] = ASK  # goes: harmful test
            """)

    def test_a_call_that_fills_is_harmless_with_any_other_value_or_file(self) -> None:
        for line in [
            "for size in [1]: MEMO[size] = ASK",
            "MEMO[open('boards')] = ASK",
            "MEMO[range(0)] = ASK",
        ]:
            self.check_cut(f"size = 1\nMEMO = {{}}\nSOLUTION(MEMO)\n{line}")

    def test_neither_the_solution_nor_a_function_is_a_harmful_test(self) -> None:
        self.check_cut("""
            GOAL = "120"
            MEMO = {}
            def main(): global GOAL; GOAL = MEMO[0] = ASK
            SOLUTION(GOAL, MEMO)
            Solution = main() or Solution
            main()  # goes: needless test
        """)

    def test_a_solution_that_sets_a_global_makes_no_call_harmful(self) -> None:
        self.check_cut("""
            count = 0
            MEMO = {}
            def ask(): return ASK
            class Solution:
                def slidingPuzzle(self, board): global count; count += ask(); return MEMO
            MEMO[0] = ASK
        """)
