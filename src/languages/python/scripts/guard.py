"""Keeps a user's code from changing files outside some folders.

It guards against accidents by Python's audit events, and is not a sandbox.
"""

from __future__ import annotations

import errno
import os
import sys

WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# The events that may make a file, each with the place of its path among their arguments.
MAKES = {"open": 0, "os.mkdir": 0, "sqlite3.connect": 0}
MAKES |= {"os.rename": 1, "os.link": 1, "os.symlink": 1, "shutil.copyfile": 1}
DELETES = {"os.remove", "os.rmdir", "shutil.rmtree"}
CHANGES = {"os.rename", "os.truncate", "os.link", "os.chmod", "os.chown", "os.chflags"}
CHANGES |= {"os.utime", "os.setxattr", "os.removexattr"}
# These modules write files with no event.
UNWATCHED = {"_dbm", "_gdbm", "readline"}
# How the paths start that lead to no file: two streams, and the memory of `multiprocessing`.
NOT_FILES = ("/dev/stdout", "/dev/stderr", "/dev/shm/pym-")


class Refusal(BaseException):
    """What the code was about to do. Its words go on from "line 3 would"."""

    def __init__(self, act: str, new_path: str | None = None) -> None:
        super().__init__(act)
        self.new_path = new_path


class RefusedImport(Refusal, ImportError):
    """A library then goes on as if the module were missing, and its next way may name the file."""


class Guard:
    events = {"import", *MAKES, *DELETES, *CHANGES}

    def __init__(self, *folders: str) -> None:
        self.folders = folders

    def start(self) -> None:
        """Nothing can stop it again."""
        for name in UNWATCHED:
            sys.modules.pop(name, None)
        if sys.platform == "win32":
            import _winapi

            # This one has no event either. Without it, `shutil` copies in a way that has.
            vars(_winapi).pop("CopyFile2", None)

        # `deepcopy` causes millions of events, and Python calls a method far more slowly than this.
        def hook(event: str, values: tuple[object, ...]) -> None:
            if event in self.events:
                self.watch(event, values)

        sys.addaudithook(hook)

    def watch(self, event: str, values: tuple[object, ...]) -> None:
        """It fails as the system would, so that the user's `except OSError` works."""
        if refusal := self.refusal_of(event, values):
            words = f"the judge does not let a solution {refusal}"  # `advice.rs` looks for them.
            if isinstance(refusal, RefusedImport):
                raise ImportError(words)
            raise PermissionError(errno.EACCES, words)

    def refusal_of(self, event: str, values: tuple[object, ...]) -> Refusal | None:
        if event == "import" and values[0] in UNWATCHED:
            return RefusedImport(f"use the module `{values[0]}`, whose writes cannot be checked")
        if event == "open" and not is_for_writing(values):
            return self.refusal_of_reading(values[0])
        if event == "sqlite3.connect":
            values = (file_of_database(text_of(values[0])),)
        if event in DELETES and (path := self.path_outside(values[0])):
            return Refusal(f"delete {path}")
        if event in CHANGES and (path := self.path_outside(values[0])) and os.path.lexists(path):
            return Refusal(f"change {path}")
        if event in MAKES and (path := self.path_outside(values[MAKES[event]])):
            return Refusal(f"write {path}", path)
        return None

    def refusal_of_reading(self, given: object) -> Refusal | None:
        """An open folder serves as `dir_fd`, and no event shows where such a path leads."""
        path = self.path_outside(given)
        if path and os.path.isdir(path):
            return Refusal(f"open the folder {path}, in which it could change files")
        return None

    def path_outside(self, given: object) -> str | None:
        text = text_of(given)
        if text in ("", os.devnull) or text.startswith(NOT_FILES):
            return None
        path = os.path.realpath(text)
        is_allowed = path == os.devnull or any(is_within(path, own) for own in self.folders)
        return None if is_allowed else path


def is_for_writing(values_of_open: tuple[object, ...]) -> bool:
    _, _, flags = values_of_open
    return bool(int(str(flags)) & WRITING)


def text_of(path: object) -> str:
    """It is empty for what is not a path, such as the number of an open file."""
    return os.fsdecode(path) if isinstance(path, (str, bytes, os.PathLike)) else ""


def is_in_memory(database: str) -> bool:
    return ":memory:" in database or "mode=memory" in database


def file_of_database(database: str) -> str:
    """`/home/results.db` for `file:/home/results.db?mode=rw`. Since 3.13, `shelve` gives those."""
    if is_in_memory(database):
        return ""
    if not database.startswith("file:"):
        return database
    # Slow to import, and seldom needed.
    import urllib.parse
    import urllib.request

    return urllib.request.url2pathname(urllib.parse.urlsplit(database).path)


def is_within(path: str, folder: str) -> bool:
    return (path + os.sep).startswith(folder + os.sep)
