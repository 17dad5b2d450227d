"""Runs child processes, restarts those that die, and stops them all together."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

from ravebuilder import platforms

SUPERVISED = "RAVEBUILDER_SUPERVISED"  # holds the supervisor's process id
GRACE_SECONDS = 8
LONGEST_PAUSE = 15


class Child:
    def __init__(
        self, name: str, arguments: list[str], environment: dict[str, str], *, quiet: bool = False
    ) -> None:
        self.name = name
        self.quiet = quiet  # drop its banners; its log still comes through, on standard error
        self.command = [sys.executable, "-m", *arguments]
        self.environment = environment | {SUPERVISED: str(os.getpid())}
        self.restarts = True
        self.status: int | None = None  # how it last ended
        self.process: subprocess.Popen[bytes] | None = None
        self.started_at = 0.0
        self.due_at = 0.0
        self.pause = 0.0

    def tend(self) -> None:
        """Start the child if it is due, pausing longer each time that it dies young."""
        now = time.monotonic()
        if self.process is not None and self.process.poll() is not None:
            self.status = self.process.returncode
            self.kill()
            if self.restarts:
                ending = f"The {self.name} stopped (status {self.status})."
                print(ending, "Restarting it.", file=sys.stderr)
            lived = now - self.started_at > LONGEST_PAUSE
            self.pause = 0 if lived else min(self.pause * 2 + 0.25, LONGEST_PAUSE)
            self.due_at = now + self.pause
        if self.process is None and self.restarts and now >= self.due_at:
            self.start()

    def start(self) -> None:
        stdout = subprocess.DEVNULL if self.quiet else None
        self.process = platforms.start_apart(self.command, self.environment, stdout)
        self.started_at = time.monotonic()

    def ask_to_stop(self) -> None:
        self.restarts = False
        if self.process is not None:
            platforms.ask_to_stop(self.process)

    def kill(self) -> None:
        """End the child and any process that it started."""
        if self.process is not None:
            platforms.kill_tree(self.process)
            self.process = None


def stop_all(children: list[Child]) -> None:
    for child in children:
        child.ask_to_stop()
    deadline = time.monotonic() + GRACE_SECONDS
    for process in (child.process for child in children if child.process):
        with suppress(subprocess.TimeoutExpired):
            process.wait(max(deadline - time.monotonic(), 0))
    for child in children:
        child.kill()


def stop_requests() -> threading.Event:
    """An event that Ctrl-C, SIGTERM or a closed terminal sets."""
    stopping = threading.Event()
    for number in platforms.stop_signals():
        # From a thread: the handler may interrupt the holder of the event's own lock.
        signal.signal(number, lambda *_: threading.Thread(target=stopping.set).start())
    return stopping


def stop_with_supervisor() -> None:
    """In a child: get SIGTERM when the supervisor asks, or once it has ended, as on kill -9."""

    def watch() -> None:
        platforms.wait_for_ancestor(int(os.environ[SUPERVISED]))
        platforms.ask_self_to_stop()
        time.sleep(GRACE_SECONDS)
        os._exit(1)  # nobody else is left to end a child that hangs, as on a frozen Redis

    if SUPERVISED in os.environ:
        platforms.hear_requests_to_stop()
        threading.Thread(target=watch, daemon=True).start()
