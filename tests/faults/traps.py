"""What a test asks of its workers, through files in a folder. `tasks.py` is the other end."""

from pathlib import Path

import psutil

from tests.processes import wait_for

RAISES = 667  # seeds
KILLS = 666


class Traps:
    def __init__(self, folder):
        self.folder = Path(folder)
        self.hold = self.folder / "hold"  # in the middle of a matchup, and of a tuning
        self.freeze = self.folder / "freeze"  # once, in the transaction that ends a stage
        self.environment = {"DJANGO_SETTINGS_MODULE": "tests.faults.settings", "TRAPS": str(folder)}

    def note(self, event, pid):
        (self.folder / f"{event}-{pid}").touch()

    def noted(self, event):
        return [int(path.name.partition("-")[2]) for path in self.folder.glob(f"{event}-*")]

    def forget(self, event):
        for path in self.folder.glob(f"{event}-*"):
            path.unlink()

    def caught(self, event, count):
        """The workers still running that this has happened to, once it has to so many."""
        wait_for(lambda: len(self.noted(event)) >= count, 180, every=0.1)
        return [process for process in psutil.process_iter() if process.pid in self.noted(event)]
