"""What a paste needs in plain Python."""

import os
import subprocess
import unittest

from support import statements_in
import leetcode
import lintcode


def early_names_in(text: str) -> set[str]:
    early = lintcode.early_names(statements_in(text))
    return {name for names in early.values() for name in names}


class EarlyNames(unittest.TestCase):
    def test_a_name_is_early_if_loading_the_file_reads_it(self) -> None:
        for text, is_early in [
            ("class Node: cost = inf", True),
            ("class Node: inf = inf", True),
            ("def search(limit=inf): pass", True),
            ("def limit(): return inf\nLIMIT = limit()", True),
            ("def limit(): return inf", False),
            ("class Node:\n  def cost(self): return inf", False),
            ("class Node:\n  inf = 9\n  cost = inf", False),
            ("class Node: costs = [inf for inf in ROW]", False),
        ]:
            self.assertEqual("inf" in early_names_in(text), is_early, text)

    def test_a_submodule_needs_an_import_of_its_own(self) -> None:
        text = "def is_row(row): return isinstance(row, collections.abc.Sequence)"
        self.assertIn("collections.abc", early_names_in(text))
        self.assertIn(("", "collections.abc"), lintcode.implied_imports(statements_in(text)))
        own = statements_in(f"import collections.abc\n{text}")
        self.assertNotIn(("", "collections.abc"), lintcode.implied_imports(own))


class Versions(unittest.TestCase):
    @unittest.skipUnless(os.environ.get("PYTHON_3_9"), "PYTHON_3_9 names no interpreter")
    def test_the_list_of_newer_names_agrees_with_python_3_9(self) -> None:
        given = leetcode.given_names()
        imports = {(origin.module, name) for name, origin in given.items() if origin.module}
        imports = {(module, name) for module, name in imports if module != "builtins"}
        code = f"""for module, name in {sorted(imports)}:
            if not hasattr(__import__(module), name): print(name)"""
        lacking = subprocess.check_output([os.environ["PYTHON_3_9"], "-c", code], text=True)
        listed = [
            name for module, name in sorted(imports) if lintcode.is_newer_than_3_9(module, name)
        ]
        self.assertEqual(listed, lacking.split())
