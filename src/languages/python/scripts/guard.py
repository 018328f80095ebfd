"""Keeps a user's code from our scripts, from files outside our folder, and from new processes.

It guards against accidents by Python's audit events, and is no sandbox.
"""

from __future__ import annotations

import os
import sys

SCRIPTS = os.path.dirname(os.path.realpath(__file__))
FOLDER = os.path.dirname(SCRIPTS)
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
STARTS = {"subprocess.Popen", "_winapi.CreateProcess", "os.system", "os.exec", "os.startfile"}
STARTS |= {"os.spawn", "os.posix_spawn", "os.fork", "os.forkpty"}
# The events that may make a file, each with the place of its path among their arguments.
MAKES = {"open": 0, "os.mkdir": 0, "sqlite3.connect": 0}
MAKES |= {"os.rename": 1, "os.link": 1, "os.symlink": 1, "shutil.copyfile": 1}
DELETES = {"os.remove", "os.rmdir", "shutil.rmtree"}
CHANGES = {"os.rename", "os.truncate", "os.link", "os.chmod", "os.chown", "os.chflags"}
CHANGES |= {"os.utime", "os.setxattr", "os.removexattr"}
# These modules write files with no event.
UNWATCHED = {"_dbm", "_gdbm", "readline"}


class Refusal(BaseException):
    """Ends what the code was about to do. Its words go on from "line 3 would"."""

    def __init__(self, act: str, new_path: str | None = None) -> None:
        super().__init__(act)
        self.new_path = new_path


class RefusedImport(Refusal, ImportError):
    """A library then goes on as if the module were missing, and its next way may name the file."""


class Guard:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        # They are listed, since an `except` of the user's may hide them.
        self.refusals: list[Refusal] = []
        # The paths outside the folder that the code has tried to open.
        self.opened_paths: list[str] = []

    def forget(self) -> None:
        self.refusals.clear()
        self.opened_paths.clear()

    def start(self) -> None:
        """Nothing can stop it again."""
        for name in UNWATCHED:
            sys.modules.pop(name, None)
        if sys.platform == "win32":
            import _winapi

            # This one has no event either. Without it, `shutil` copies in a way that has.
            vars(_winapi).pop("CopyFile2", None)
        sys.addaudithook(self.watch)

    def watch(self, event: str, values: tuple[object, ...]) -> None:
        if event == "open" and (path := self.path_outside(values[0])):
            self.opened_paths.append(path)
        refusal = self.refusal_of(event, values)
        if refusal:
            self.refusals.append(refusal)
            raise refusal

    def refusal_of(self, event: str, values: tuple[object, ...]) -> Refusal | None:
        if event in STARTS:
            return Refusal("start a process")
        if event == "import":
            return refusal_of_import(str(values[0]))
        if event == "open" and not int(str(values[2])) & WRITING:
            return self.refusal_of_reading(values[0])
        if event == "sqlite3.connect" and is_address_of_file(text_of(values[0])):
            return Refusal(f"write {text_of(values[0])}")
        if event in DELETES and (path := self.path_outside(values[0])):
            return Refusal(f"delete {path}")
        if event in CHANGES and (path := self.path_outside(values[0])) and os.path.lexists(path):
            return Refusal(f"change {path}")
        if event in MAKES and (path := self.path_outside(values[MAKES[event]])):
            return Refusal(f"write {path}", path) if can_be_made(path) else None
        return None

    def refusal_of_reading(self, given: object) -> Refusal | None:
        """An open folder serves as `dir_fd`, and no event shows where such a path leads."""
        path = self.path_outside(given)
        if path and os.path.isdir(path):
            return Refusal(f"open the folder {path}, in which it could change files")
        return None

    def path_outside(self, given: object) -> str | None:
        if text_of(given) in ("", os.devnull):
            return None
        path = os.path.realpath(text_of(given))
        return None if path == os.devnull or is_within(path, self.folder) else path


def refusal_of_import(module: str) -> Refusal | None:
    if module in UNWATCHED:
        return RefusedImport(f"use the module `{module}`, whose writes cannot be checked")
    # This module can start a process with no event of its own.
    if module.startswith("multiprocessing.popen"):
        return Refusal("start a process")
    return None


def text_of(path: object) -> str:
    """It is empty for what is no path, such as the number of an open file."""
    return os.fsdecode(path) if isinstance(path, (str, bytes, os.PathLike)) else ""


def is_address_of_file(address: str) -> bool:
    """As `file:/home/results.db?mode=rw` is."""
    is_in_memory = ":memory:" in address or "mode=memory" in address
    return address.startswith("file:") and not is_in_memory


def can_be_made(path: str) -> bool:
    """A path that leads nowhere, as one from another machine does, may fail by itself."""
    return os.path.lexists(path) or os.access(os.path.dirname(path), os.W_OK)


def is_within(path: str, folder: str) -> bool:
    return (path + os.sep).startswith(folder + os.sep)


def hide_scripts() -> None:
    """A script that is imported after this would be a second copy, with enums of its own."""
    sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != SCRIPTS]
    for name in os.listdir(SCRIPTS):
        sys.modules.pop(name.removesuffix(".py"), None)
