"""The guard of the imports and of the trial run, which also refuses to start a process."""

from __future__ import annotations

import os

import guard
from guard import Guard, Refusal

STARTS = {"subprocess.Popen", "_winapi.CreateProcess", "os.system", "os.exec", "os.startfile"}
STARTS |= {"os.spawn", "os.posix_spawn", "os.fork", "os.forkpty"}


class Watcher(Guard):
    events = Guard.events | STARTS

    def __init__(self, folder: str) -> None:
        super().__init__(folder)
        # They are listed, since an `except` of the user's may hide them.
        self.refusals: list[Refusal] = []
        # The paths outside the folder that the code has tried to open.
        self.opened_paths: list[str] = []
        # The files inside the folder that it has written, by their names.
        self.own_files: list[str] = []

    def forget(self) -> None:
        self.refusals.clear()
        self.opened_paths.clear()
        self.own_files.clear()

    def watch(self, event: str, values: tuple[object, ...]) -> None:
        """A refusal is not an `Exception`, so it ends the statement."""
        if event == "open" and (path := self.path_outside(values[0])):
            self.opened_paths.append(path)
        elif event == "open" and guard.is_for_writing(values):
            self.own_files.append(os.path.basename(guard.text_of(values[0])))
        refusal = self.refusal_of(event, values)
        if refusal:
            self.refusals.append(refusal)
            raise refusal

    def refusal_of(self, event: str, values: tuple[object, ...]) -> Refusal | None:
        # That module can start a process with no event of its own.
        is_popen = event == "import" and str(values[0]).startswith("multiprocessing.popen")
        if event in STARTS or is_popen:
            return Refusal("start a process")
        if event == "sqlite3.connect" and is_address_of_file(guard.text_of(values[0])):
            return Refusal(f"write {guard.text_of(values[0])}")
        refusal = super().refusal_of(event, values)
        return None if refusal and leads_nowhere(refusal.new_path) else refusal


def is_address_of_file(database: str) -> bool:
    return database.startswith("file:") and not guard.is_in_memory(database)


def leads_nowhere(path: str | None) -> bool:
    """Such a path, as one from another machine is, may fail by itself."""
    return bool(
        path and not os.path.lexists(path) and not os.access(os.path.dirname(path), os.W_OK)
    )
