"""Finds what a paste needs in plain Python, since LintCode seems to import next to nothing."""

from __future__ import annotations

import ast
from collections.abc import Iterator

import leetcode
import syntax
from statement import Kind, Statement, names_bound_by, names_read_by, with_helpers

# `import collections` does not load it, but LeetCode's other imports do.
SUBMODULE = "collections.abc"
# What LeetCode's imports have gained from Python 3.10 to 3.14, by module.
NEWER_THAN_3_9 = {
    "copy": "replace",
    "datetime": "UTC",
    "functools": "Placeholder",
    "heapq": "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max",
    "io": "Reader Writer text_encoding",
    "itertools": "batched pairwise",
    "math": "cbrt exp2 fma sumprod",
    "operator": "call is_none is_not_none",
    "random": "binomialvariate",
    "re": "NOFLAG PatternError",
    "statistics": "correlation covariance kde kde_random linear_regression",
    "sys": """activate_stack_trampoline deactivate_stack_trampoline exception getunicodeinternedsize
        is_remote_debug_enabled is_stack_trampoline_active monitoring orig_argv remote_exec
        stdlib_module_names""",
    "typing": """Concatenate LiteralString Never NoDefault NotRequired ParamSpec ParamSpecArgs
        ParamSpecKwargs ReadOnly Required Self TypeAlias TypeAliasType TypeGuard TypeIs TypeVarTuple
        Unpack assert_never assert_type clear_overloads dataclass_transform evaluate_forward_ref
        get_overloads get_protocol_members is_protocol is_typeddict override reveal_type""",
}


def is_newer_than_3_9(module: str, name: str) -> bool:
    return name in NEWER_THAN_3_9.get(module, "").split()


def implied_imports(statements: list[Statement]) -> list[tuple[str, str]]:
    """The module and the name of each import that may have to stand in for LeetCode's.

    They are `("collections", "deque")` for `deque()`, and `("", "heapq")` for `heapq.heapify`.
    """
    given = leetcode.given_names()
    starred = names_bound_by(
        statement for statement in statements if statement.is_marked and statement.is_star_import
    )
    # A `Solution` that the paste adds has `List` in its signature.
    read = names_read_by(statements).union({"List"}, *map(names_read_at_once, statements))
    imports = [(given[name].module or "", name) for name in read & (given.keys() - starred)]
    if not any(statement.is_marked and imports_submodule(statement) for statement in statements):
        imports.append(("", SUBMODULE))
    return sorted((module, name) for module, name in imports if module != "builtins")


def imports_submodule(statement: Statement) -> bool:
    node = statement.node
    return isinstance(node, ast.Import) and any(
        alias.name == SUBMODULE and not alias.asname for alias in node.names
    )


def early_names(statements: list[Statement]) -> dict[Statement, set[str]]:
    """The names that each needs while the file loads, before a later statement can give them."""
    early = {statement: names_read_at_once(statement) for statement in statements}
    effects = [
        statement for statement in statements if statement.is_kept and statement.kind is Kind.EFFECT
    ]
    used = {name for effect in effects for name in early[effect]}
    called = [
        statement
        for statement in statements
        if statement.is_function_or_class and statement.value_names & used
    ]
    for helper in with_helpers(called, statements):
        early[helper] |= helper.read_names
    for statement in filter(uses_submodule, statements):
        early[statement].add(SUBMODULE)
    return early


def names_read_at_once(statement: Statement) -> set[str]:
    """`inf`, in both `class Node: cost = inf` and `def search(limit=inf): ...`."""
    node = statement.node
    names = syntax.names_loaded_in(syntax.outside_function_bodies(node)) & statement.read_names
    if isinstance(node, ast.ClassDef):
        names |= variables_read_too_soon(node)
    return names


def variables_read_too_soon(owner: ast.ClassDef) -> set[str]:
    """`class Node: inf = inf` reads a global, though the class has that name too."""
    names: set[str] = set()
    variables: set[str] = set()
    for line in owner.body:
        if isinstance(line, syntax.ASSIGNMENTS) and line.value:
            stored_inside = syntax.names_given_by(ast.Expr(line.value))
            names |= (
                syntax.names_loaded_in(syntax.always_run([line.value])) - stored_inside - variables
            )
        variables |= syntax.names_given_by(line)
    return names & variables


def uses_submodule(statement: Statement) -> bool:
    return "abc" in syntax.attributes_of({"collections"}, statement.nodes)


def early_annotations(statements: list[Statement]) -> Iterator[ast.expr]:
    """Those that an older Python fails on: `other: Node` inside `Node`, and `int | None`."""
    known = set(leetcode.given_names())
    for statement in statements:
        for annotation in annotations_in(statement):
            nodes = list(ast.walk(annotation))
            unknown = (syntax.names_in(nodes) & statement.read_names) - known
            if unknown or any(isinstance(node, ast.BitOr) for node in nodes):
                yield annotation
        if statement.is_kept:
            known |= statement.bound_names


def annotations_in(statement: Statement) -> Iterator[ast.expr]:
    for node in statement.nodes:
        if isinstance(node, (ast.arg, ast.AnnAssign)) and node.annotation:
            yield node.annotation
        elif isinstance(node, syntax.FUNCTIONS) and node.returns:
            yield node.returns
