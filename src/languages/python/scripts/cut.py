"""Takes a file through the rules that need no trial run, in their order."""

from __future__ import annotations

import lacking
import marked
import needs
import rules
import suspects
import syntax
from groups import File, names_read_by_solution
from imports import Importer
from statement import Fate, Kind, Statement


class Cut:
    """Making one gives each statement its fate."""

    def __init__(self, statements: list[Statement], spellings: set[str]) -> None:
        importer = Importer(names_read_by_solution(statements, spellings))
        inside = [statement for statement in statements if statement.is_marked]
        importer.try_all(statements, users=inside)

        old_attempts = marked.old_attempts(statements)
        outside = [
            statement
            for statement in statements
            if not statement.is_marked and statement not in old_attempts
        ]
        self.is_marked_part_enough = marked.is_enough(inside, outside, spellings)
        for statement in old_attempts.union(outside if self.is_marked_part_enough else []):
            statement.decide(Fate.OUT_OF_REACH)

        in_reach = [
            statement for statement in statements if statement.fate is not Fate.OUT_OF_REACH
        ]
        self.file = File(in_reach, spellings)
        for test in rules.tests_in(self.file):
            test.decide(Fate.TEST)

        importer.try_all(
            in_reach, users=[statement for statement in self.file.code if statement.is_kept]
        )
        self.missing_names = lacking.missing_names(self.file, importer)
        lacking.leave_out_users(self.file, self.missing_names)

        # Only the trial run can show that these change no file and start no process.
        refused_imports = {statement for statement in importer.refused if statement.is_kept}
        self.suspects = suspects.suspects_in(self.file) | refused_imports
        self.in_doubt = self.statements_in_doubt()
        # Only the trial run asks for these.
        self.needed = needs.needed_statements(self.file) if self.in_doubt else set()
        # These stay only if the trial run gets through them.
        prints = {statement for statement in self.in_doubt if syntax.is_print(statement.node)}
        self.on_probation = (self.suspects | prints) - self.needed

    def statements_in_doubt(self) -> set[Statement]:
        """Names cannot show that these load and do no harm. They can for `TABLE = build()`."""
        file = self.file
        needy = file.with_users(
            statement for statement in file.code if rules.looks_like_test(file, statement)
        )
        needy |= {user for user in file.with_users(file.roots) if syntax.is_print(user.node)}
        in_doubt = set(self.suspects)
        needy.update(file.from_first_cut())
        for statement in file.statements:
            if not statement.is_kept:
                continue
            if statement.mentions({"argv"}) and not statement.is_function_or_class:
                in_doubt.add(statement)  # `sys.argv[1]` fails with no call.
            elif statement.kind is Kind.EFFECT and (
                statement in needy or statement not in file.solutions_group
            ):
                in_doubt.add(statement)
        return in_doubt
