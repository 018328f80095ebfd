"""The names that LeetCode is reported to give a solution, as this Python has them."""

from __future__ import annotations

import functools
import os

with open(os.path.join(os.path.dirname(__file__), "implied.py"), encoding="utf-8") as file:
    IMPORT_LINES = file.read().splitlines()
# LeetCode is reported to have this package too, but not to import it.
PACKAGE = "sortedcontainers"


class Given:
    def __init__(self, value: object, module: str | None) -> None:
        self.value = value
        # The module that has the name, or `None` if the name is a module's own.
        self.module = module


@functools.cache
def given_names() -> dict[str, Given]:
    names: dict[str, Given] = {}
    for line in IMPORT_LINES:
        keyword, module, *_ = line.split()
        imported: dict[str, object] = {}
        exec(line, {}, imported)
        for name, value in imported.items():
            # `typing.Counter` only stands for `collections.Counter`.
            is_alias = name in names and getattr(value, "__origin__", None) is names[name].value
            if not is_alias:
                names[name] = Given(value, module if keyword == "from" else None)
    return names


def gives(name: str, value: object) -> bool:
    return name in given_names() and given_names()[name].value is value
