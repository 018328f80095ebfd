"""A statement's names, its kind and its bytes."""

import unittest

from support import cut_of, statements_in
from statement import Kind, with_helpers


class Names(unittest.TestCase):
    def test_a_comprehensions_variable_is_no_global(self) -> None:
        for value in [
            "[b for b in ROWS]",
            "{b for b in ROWS}",
            "{b: [c for c in b] for b in ROWS}",
        ]:
            [statement] = statements_in(f"GOAL = {value}")
            self.assertEqual((statement.bound_names, statement.read_names), ({"GOAL"}, {"ROWS"}))

    def test_a_comprehensions_variable_hides_no_global_of_that_name(self) -> None:
        for text, bound, read in [
            ("GOAL = [b for b in b]", {"GOAL"}, {"b"}),
            ("[(b, [b for c in ROWS]) for b in ROWS]", set(), {"ROWS"}),
            ("[c for b in ROWS for c in b]", set(), {"ROWS"}),
            ("b = [b for b in ROWS]", {"b"}, {"ROWS"}),
            ("def b(): return [b for b in ROWS]", {"b"}, {"ROWS"}),
            ("[last := b for c in ROWS if c for b in c]", {"last"}, {"ROWS"}),
            ("[total := total + b for b in ROWS]", {"total"}, {"ROWS", "total"}),
        ]:
            [statement] = statements_in(text)
            self.assertEqual((statement.bound_names, statement.read_names), (bound, read), text)

    def test_a_function_named_top_has_locals(self) -> None:
        [statement] = statements_in("def top(heap):\n  first = heap[0]\n  return first")
        self.assertEqual((statement.bound_names, statement.read_names), ({"top"}, set()))

    def test_any_code_that_compiles_is_read(self) -> None:
        for text in [
            "GOAL = f\"{'\U0001fa77'.join([b for b in ROWS])}\"",
            "if ROWS: GOAL = [b for b in ROWS]\n" + "elif ROWS: pass\n" * 500,
            "GOAL = [b for b in ROWS]" + " + ROWS" * 1500,
        ]:
            cut = cut_of(f"import absent\n{text}\nSOLUTION(GOAL)")
            self.assertEqual(cut.file.statements[1].read_names, {"ROWS"})

    def test_a_function_binds_its_globals_only_when_it_is_called(self) -> None:
        [statement] = statements_in("def count(step):\n  global calls\n  calls += step")
        self.assertEqual(statement.offered_names, {"count"})
        self.assertEqual(statement.bound_by_calls, {"calls"})
        self.assertEqual(statement.read_names, {"calls"})

    def test_a_local_is_not_a_global(self) -> None:
        for text, bound, read in [
            ("def count(calls): calls += 1; STATS.calls += 1", {"count"}, {"STATS"}),
            ("class Node: cost = 1", {"Node"}, set()),
            ("def outer(b): return lambda: b", {"outer"}, set()),
            ("def top(): global calls; calls = 1", {"top", "calls"}, set()),
            ("def fill(rows=ROWS): global ROWS; return ROWS", {"fill"}, {"ROWS"}),
            ("best = max(ROWS, key=lambda best: best)", {"best"}, {"max", "ROWS"}),
        ]:
            [statement] = statements_in(text)
            self.assertEqual((statement.bound_names, statement.read_names), (bound, read), text)

    def test_a_value_is_not_a_helper(self) -> None:
        *statements, user = statements_in("def step(): pass\nGOAL = 1\nstep(GOAL)")
        self.assertEqual(with_helpers([user], statements), {user, statements[0]})

    def test_only_a_star_makes_a_star_import(self) -> None:
        self.assertFalse(statements_in("from os import path")[0].is_star_import)

    def test_a_loops_variable_does_not_stand_for_the_loop(self) -> None:
        [loop, assignment] = statements_in("for row in ROWS: pass\nrow = 1")
        self.assertEqual((loop.value_names, assignment.value_names), (set(), {"row"}))


class Kinds(unittest.TestCase):
    def test_each_kind(self) -> None:
        for text, kind in [
            ("from os import path", Kind.IMPORT),
            ("def run(): print(1)", Kind.DEFINITION),
            ("'A docstring.'", Kind.DEFINITION),
            ("TABLE = build()", Kind.EFFECT),
            ("TABLE[0] = 1", Kind.EFFECT),
            ("@cache\ndef run(): pass", Kind.EFFECT),
            ("if '__main__' == __name__ and DEBUG: run()", Kind.MAIN),
            ("if __name__ != '__main__': run()", Kind.EFFECT),
            ("if __name__ == '__main__': run()\nelse: fill()", Kind.EFFECT),
        ]:
            self.assertEqual(statements_in(text)[0].kind, kind, text)

    def test_the_text_has_the_decorators_and_a_semicolon(self) -> None:
        statements = statements_in("é = 1; b = 2\n@ cache\ndef run(): pass")
        texts = [statement.text for statement in statements]
        self.assertEqual(texts, ["é = 1; ", "b = 2", "@ cache\ndef run(): pass"])
