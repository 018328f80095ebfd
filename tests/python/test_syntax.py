"""Questions about one piece of a syntax tree."""

import ast
import unittest

import support  # noqa: F401
import syntax


def value_of(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def line_of(text: str) -> ast.stmt:
    return ast.parse(text).body[0]


class Values(unittest.TestCase):
    def test_what_waits_to_be_filled_is_a_placeholder(self) -> None:
        for text in [
            "{}",
            "([], None)",
            "{cell: [] for cell in ROW}",
            "deque()",
            "defaultdict(list)",
        ]:
            self.assertTrue(syntax.is_placeholder(value_of(text), {"build"}), text)
        for text in ["{0: 0}", "()", "deque(ROW)", "build()"]:
            self.assertFalse(syntax.is_placeholder(value_of(text), {"build"}), text)

    def test_a_tuple_of_constants_cannot_change(self) -> None:
        self.assertTrue(syntax.is_unchangeable(value_of("(1, (2, 3))")))
        self.assertFalse(syntax.is_unchangeable(value_of("(1, [2, 3])")))

    def test_a_call_of_a_call_has_no_name(self) -> None:
        self.assertIsNone(syntax.called_name(value_of("maker()()")))


class Lines(unittest.TestCase):
    def test_only_a_test_of_the_modules_name_guards_a_main_block(self) -> None:
        for test in ["__name__ == '__main__' or DEBUG", "mode == '__main__'", "__name__ == 'mine'"]:
            self.assertFalse(syntax.is_main_guard(line_of(f"if {test}: run()")), test)

    def test_the_variables_are_those_of_for_and_with(self) -> None:
        line = line_of("for row in ROWS:\n  with lock, open(path) as file: count = 1")
        self.assertEqual(syntax.variables_in(ast.walk(line)), {"row", "file"})

    def test_only_what_is_under_no_condition_always_runs(self) -> None:
        for text, names in [
            ("first; second", {"first", "second"}),
            ("if first: second", {"first"}),
            ("if first: return\nsecond", {"first"}),
            ("call((yield), second)", {"call", "second"}),
            ("name: Hint = first", {"first"}),
            ("name: Hint", set()),
            ("try: first\nexcept: pass", set()),
        ]:
            nodes = syntax.always_run(ast.parse(text).body)
            self.assertEqual(syntax.names_loaded_in(nodes), names, text)

    def test_an_import_gives_a_name_and_has_a_package(self) -> None:
        self.assertEqual(syntax.names_given_by(line_of("import a.b, c as d")), {"a", "d"})
        self.assertEqual(syntax.packages_of(line_of("from . import helper")), {"helper"})
