"""Where our scripts are, and the folders that a process gives to a user's code."""

from __future__ import annotations

import os
import sys

SCRIPTS = os.path.dirname(os.path.realpath(__file__))
# The judge's temporary folder.
FOLDER = os.path.dirname(SCRIPTS)


def hide_scripts() -> None:
    """A script that is imported after this would be a second copy, with enums of its own."""
    sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != SCRIPTS]
    for name in os.listdir(SCRIPTS):
        sys.modules.pop(name.removesuffix(".py"), None)
