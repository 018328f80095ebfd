"""Keeps a user's code from our scripts, from files outside our folder, and from new processes.

It guards against accidents by Python's audit events, and is no sandbox.
"""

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
CHANGES = {"os.remove", "os.rmdir", "os.rename", "os.truncate", "shutil.rmtree", "os.link"}
CHANGES |= {"os.chmod", "os.chown", "os.chflags", "os.utime", "os.setxattr", "os.removexattr"}
is_in_trial = False


class Stop(BaseException):
    """Ends an import, which then stays untried."""


def hide_scripts() -> None:
    sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != SCRIPTS]
    for name in os.listdir(SCRIPTS):
        sys.modules.pop(name.removesuffix(".py"), None)


def watch(event: str, values: tuple[object, ...]) -> None:
    is_reading = event == "open" and not int(str(values[2])) & WRITING
    if (
        event in STARTS
        # This module can start a process with no event of its own.
        or (event == "import" and str(values[0]).startswith("multiprocessing.popen"))
        or (event in MAKES and not is_reading and would_change(values[MAKES[event]], is_made=True))
        or (event in CHANGES and would_change(values[0], is_made=False))
    ):
        if is_in_trial:
            os._exit(0)  # An `except` of the user's would catch anything less.
        raise Stop


def would_change(given: object, is_made: bool) -> bool:
    """A path that leads nowhere, as one from another machine does, may fail by itself."""
    if not isinstance(given, (str, bytes, os.PathLike)) or given == os.devnull:
        return False
    path = os.path.realpath(os.fsdecode(given))
    is_possible = os.path.lexists(given) or (is_made and os.access(os.path.dirname(path), os.W_OK))
    return is_possible and path != os.devnull and not (path + os.sep).startswith(FOLDER + os.sep)
