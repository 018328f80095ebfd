"""Takes a file through the rules that need no trial run, in their order."""

from __future__ import annotations

import lacking
import marked
import rules
from groups import File, is_root, solution_names_in
from imports import Importer
from statement import Fate, Statement, names_read_by, with_helpers


class Cut:
    """Making one gives each statement its fate."""

    def __init__(self, statements: list[Statement], spellings: set[str]) -> None:
        importer = Importer(names_read_by_solution(statements, spellings))
        inside = [statement for statement in statements if statement.is_marked]
        importer.try_all(statements, users=inside)

        old_attempts = marked.old_attempts(statements)
        outside = [each for each in statements if not each.is_marked and each not in old_attempts]
        self.is_marked_part_enough = marked.is_enough(inside, outside, spellings)
        for statement in old_attempts.union(outside if self.is_marked_part_enough else []):
            statement.leave_out(Fate.OUT_OF_REACH)

        in_reach = [each for each in statements if each.fate is not Fate.OUT_OF_REACH]
        self.file = File(in_reach, spellings)
        for test in rules.tests_in(self.file):
            test.leave_out(Fate.TEST)

        importer.try_all(in_reach, users=[each for each in self.file.code if each.is_kept])
        self.missing_names = lacking.missing_names(self.file, importer)
        lacking.leave_out_users(self.file, self.missing_names)


def names_read_by_solution(statements: list[Statement], spellings: set[str]) -> set[str]:
    solution_names = solution_names_in(statements, spellings)
    roots = [each for each in statements if is_root(each, solution_names, spellings)]
    return names_read_by(with_helpers(roots, statements))
