"""Takes a file through the rules that need no trial run, in their order."""

from __future__ import annotations

import lacking
import marked
import rules
from groups import File, names_read_by_solution
from imports import Importer
from plan import Plan
from statement import Rule, Statement


class Cut:
    """Making one leaves out what those rules take. `pasting-python.md` has the same steps."""

    def __init__(self, statements: list[Statement], spellings: set[str]) -> None:
        self.statements = statements
        self.importer = Importer(names_read_by_solution(statements, spellings))
        self.inside = [statement for statement in statements if statement.is_marked]

        self.leave_out_failed_imports(statements, users=self.inside)
        self.leave_out_old_attempts()
        self.is_marked_part_enough = marked.is_enough(self.inside, self.outside(), spellings)
        if self.is_marked_part_enough:
            self.leave_out_all_outside_the_markers()

        self.file = File(self.in_reach(), spellings)
        self.leave_out_tests()
        # What stays from outside the markers may need more of the imports there.
        staying = [statement for statement in self.file.code if statement.is_kept]
        self.leave_out_failed_imports(self.file.statements, users=staying)
        self.missing_names = lacking.missing_names(self.file, self.importer)
        self.leave_out_users_of_missing_names()

        self.plan = Plan(self.file, self.importer.refused)

    def in_reach(self) -> list[Statement]:
        """The rules of the markers have not taken these."""
        of_markers = (Rule.OLD_ATTEMPT, Rule.OUTSIDE_THE_MARKERS)
        return [statement for statement in self.statements if statement.taken_by not in of_markers]

    def outside(self) -> list[Statement]:
        return [statement for statement in self.in_reach() if not statement.is_marked]

    def leave_out_failed_imports(self, among: list[Statement], users: list[Statement]) -> None:
        self.importer.try_all(among, users)

    def leave_out_old_attempts(self) -> None:
        for statement in marked.old_attempts(self.statements):
            statement.leave_out(Rule.OLD_ATTEMPT)

    def leave_out_all_outside_the_markers(self) -> None:
        for statement in self.outside():
            statement.leave_out(Rule.OUTSIDE_THE_MARKERS)

    def leave_out_tests(self) -> None:
        for test, rule in rules.tests_in(self.file).items():
            test.leave_out(rule)

    def leave_out_users_of_missing_names(self) -> None:
        lacking.leave_out_users(self.file, self.missing_names)
