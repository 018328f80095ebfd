"""A file's text as statements."""

import unittest
import warnings

import support  # noqa: F401
from reading import Reading


class Readings(unittest.TestCase):
    def test_an_error_that_only_the_compiler_finds_is_raised(self) -> None:
        self.assertRaises(SyntaxError, Reading, "return 1")

    def test_a_warning_is_kept_whatever_the_users_settings(self) -> None:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            self.assertEqual(len(Reading("size is 6").warnings), 1)

    def test_a_statement_ends_on_its_last_line_and_before_its_comment(self) -> None:
        statements = Reading("GOAL = [\n  1]; size = 6  # six").statements([])
        texts = [statement.text for statement in statements]
        self.assertEqual(texts, ["GOAL = [\n  1]; ", "size = 6"])

    def test_all_else_keeps_its_place_without_a_span(self) -> None:
        self.assertEqual(Reading("[1,\n2]\nb").without([range(0, 6)]).source, b"   \n  \nb")
