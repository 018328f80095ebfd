"""The statements that write a file for the solution."""

from support import RuleTest, uncut


class Writers(RuleTest):
    def test_a_test_stays_if_it_may_write_what_the_solution_opens(self) -> None:
        for writing, opening in [
            ("open('table', 'w')", "open('table')"),
            ("open(TABLE, mode='wb')", "open('cache/table', 'rb')"),
            ("open('cache/table', 'r+')", "open(TABLE)"),
            ("open(board, 'a')", "open('table')"),
            ("Path(TABLE).write_text('moves')", "Path('table').read_text()"),
            ("Path(board).write_text('moves')", "Path('table').read_text()"),
            ("Path(board).open('w')", "open('tiles')"),
            ("shelve.open('table')", "shelve.open('table')"),
            ("os.makedirs('cache')", "open('cache/log', 'w')"),
        ]:
            with self.subTest(writing):
                self.check_cut(f"""
                    NAME = "table"
                    TABLE = os.path.join("cache", NAME)
                    def main(board): {writing}, ASK
                    main("")
                    SOLUTION({opening})
                """)

    def test_it_goes_if_it_cannot(self) -> None:
        for writing, opening in [
            ("open('results', 'w')", "open('table')"),
            ("open(RESULTS, 'w')", "open('table')"),
            ("open('table')", "open('table')"),
            ("open('table', 'rb', encoding='ascii')", "open('table')"),
            ("Path('table').read_text('w')", "open('table')"),
            ("open('table', 'w')", "open('table', 'a')"),
            ("open('table', 'w')", "Path('table').write_text('')"),
            ("os.mkdir('cache')", "os.mkdir('cache')"),
            ("os.mkdir('cache')", "len('cache')"),
        ]:
            with self.subTest(writing + opening):
                self.check_cut(f"""
                    RESULTS = "results"
                    SOLUTION({opening}, RESULTS)
                    {writing}, RESULTS, ASK  # goes: needless test
                """)

    def test_a_function_that_keeps_its_own_cache_keeps_no_test(self) -> None:
        self.check_cut("""
            def save(): open("table", "w")
            def load(): save(); return open("table")
            TABLE = load()
            SOLUTION(TABLE)
            save(), ASK  # goes: needless test
        """)

    def test_only_what_the_solution_opens_counts(self) -> None:
        self.check_cut("""
            SOLUTION(0)
            open("results", "w")  # goes: separate test
            open("results")  # goes: separate test
        """)

    def test_a_statement_does_not_write_for_itself(self) -> None:
        text = "TABLE = open('table', 'w'), open('table')\nSOLUTION(TABLE)"
        self.assertEqual(self.check_cut(text).file.writers, set())

    def test_a_line_that_shares_a_variable_with_the_reader_writes_for_it(self) -> None:
        text = """
            with open("table", "w") as file: pass  # writes
            with open("table") as file: TABLE = file.read()
            SOLUTION(TABLE)
        """
        self.assert_tagged(text, "writes", uncut(text).writers)

    def test_only_an_assigned_string_tells_a_path(self) -> None:
        for lines in ["def path(): 'The results.'", "path = lambda: 1"]:
            text = f"{lines}\nopen(path(), 'w')  # writes\nSOLUTION(open('table'))"
            self.assert_tagged(text, "writes", uncut(text).writers)
