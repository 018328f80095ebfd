"""Where our scripts are, and the folders that a process gives to a user's code."""

from __future__ import annotations

import os
import sys

SCRIPTS = os.path.dirname(os.path.realpath(__file__))
# The judge's temporary folder.
FOLDER = os.path.dirname(SCRIPTS)
# They name the home, the current folder and the temporary one, on Unix and on Windows.
FOLDER_VARIABLES = ["HOME", "USERPROFILE", "PWD", "TMPDIR", "TEMP", "TMP"]


def hide_scripts() -> None:
    """A script that is imported after this would be a second copy, with enums of its own."""
    sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != SCRIPTS]
    for name in os.listdir(SCRIPTS):
        sys.modules.pop(name.removesuffix(".py"), None)


class OwnFolders:
    """Two new folders, in which no earlier process has left anything."""

    def __init__(self) -> None:
        parent = os.path.join(FOLDER, os.urandom(6).hex())
        self.home = os.path.join(parent, "home")
        # `__file__` is in this one, so that the home is empty.
        self.of_source = os.path.join(parent, "source")
        os.makedirs(self.home)
        os.mkdir(self.of_source)

    def move_in(self) -> None:
        """Python has found the user's own packages by the old home, so this cannot come sooner."""
        os.chdir(self.home)
        os.environ.update(dict.fromkeys(FOLDER_VARIABLES, self.home))
