"""Tells a test that fails in the trial run from a bug, which is for the verdict to show."""

from __future__ import annotations

import syntax
from cut import Cut
from statement import Statement, names_bound_by


class Failures:
    def __init__(self, cut: Cut) -> None:
        file = self.file = cut.file
        self.known_names = cut.missing_names | names_bound_by(file.statements)
        for statement in file.statements:
            self.known_names |= statement.stored_attributes
        self.users_of_solution = file.with_users(file.roots)
        self.users_of_argv = file.with_users(
            statement for statement in file.code if statement.mentions({"argv"})
        )

    def is_a_tests(self, statement: Statement, error: BaseException) -> bool:
        if statement in self.file.roots:
            return False
        return (
            self.lacks_input_or_file(statement, error)
            or isinstance(error, (ImportError, SystemExit, AssertionError))
            or statement in self.file.callers
            or self.tries_the_solution(statement)
            or self.lacks_what_was_cut(statement, error)
        )

    def lacks_input_or_file(self, statement: Statement, error: BaseException) -> bool:
        """As `GOAL = input()`, `GOAL = sys.argv[1]` and `open("goal.json")` do."""
        is_lacking = isinstance(error, (EOFError, OSError)) or statement in self.users_of_argv
        return is_lacking and statement not in self.file.roots

    def tries_the_solution(self, statement: Statement) -> bool:
        """As `print(Solution().solve(GOAL))` does, after that method was renamed."""
        return self.is_of_no_use(statement) and statement in self.users_of_solution

    def lacks_what_was_cut(self, statement: Statement, error: BaseException) -> bool:
        """As `mean = total / calls` does without its test. But no test fixes a wrong name."""
        from_first_cut = self.file.from_first_cut()
        if self.is_of_no_use(statement):
            return bool(from_first_cut)
        return statement in from_first_cut and not is_misspelt(error, self.known_names)

    def giver_for(self, statement: Statement, error: BaseException) -> Statement | None:
        """The statement that would have given it a name, if that went without failing.

        The error need not be a `NameError`: without `log = open(path)`, `log` is that of `math`.
        """
        above = self.file.statements[: self.file.statements.index(statement)]
        lacking = statement.read_names - names_bound_by(one for one in above if one.is_kept)
        if isinstance(error, NameError):
            lacking.add(missing_name(error))
        givers = (one for one in above if not one.is_kept and one.bound_names & lacking)
        return next((giver for giver in givers if not giver.cause), None)

    def is_of_no_use(self, statement: Statement) -> bool:
        return statement not in self.file.solutions_group or syntax.is_print(statement.node)


def is_misspelt(error: BaseException, known_names: set[str]) -> bool:
    """As in `name 'GAOL' is not defined`, where nothing in the file has that name."""
    if not isinstance(error, (NameError, AttributeError)) or "NoneType" in str(error):
        return False
    return missing_name(error) not in known_names


def missing_name(error: BaseException) -> str:
    """Python 3.9 has it only in the message, as the last of its words in quotes."""
    up_to_name, _, _ = str(error).rpartition("'")
    _, _, name = up_to_name.rpartition("'")
    return name
