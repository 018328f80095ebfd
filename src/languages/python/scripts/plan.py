"""Decides whether a file needs a trial run, and what that has to show."""

from __future__ import annotations

import needs
import rules
import suspects
import syntax
from groups import File
from statement import Kind, Statement


class Plan:
    def __init__(self, file: File, refused_imports: set[Statement]) -> None:
        # Only the trial run can show that these change no file and start no process.
        may_act = suspects.suspects_in(file) | refused_imports
        # Names cannot show that these load and do no harm. They can for `TABLE = build()`.
        self.in_doubt = {statement for statement in may_act | may_fail(file) if statement.is_kept}
        self.needed = needs.needed_statements(file) if self.in_doubt else set()
        prints = {statement for statement in self.in_doubt if syntax.is_print(statement.node)}
        # These stay only if the trial run gets through them.
        self.on_probation = ((self.in_doubt & may_act) | prints) - self.needed


def may_fail(file: File) -> set[Statement]:
    needy = file.with_users(
        statement for statement in file.code if rules.looks_like_test(file, statement)
    )
    needy |= {user for user in file.with_users(file.roots) if syntax.is_print(user.node)}
    needy |= set(file.code) - file.solutions_group
    needy.update(file.from_first_cut())
    effects = {statement for statement in needy if statement.kind is Kind.EFFECT}
    return effects | set(filter(reads_an_argument, file.statements))


def reads_an_argument(statement: Statement) -> bool:
    """`GOAL = sys.argv[1]` fails with no call."""
    return statement.mentions({"argv"}) and not statement.is_function_or_class
