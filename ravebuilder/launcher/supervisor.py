"""Runs child processes, restarts those that die, and stops them all together."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

SUPERVISED = "RAVEBUILDER_SUPERVISED"
GRACE_SECONDS = 8
LONGEST_PAUSE = 15


class Child:
    def __init__(
        self, name: str, arguments: list[str], environment: dict[str, str], *, quiet: bool = False
    ) -> None:
        self.name = name
        self.quiet = quiet  # drop its banners; its log still comes through, on standard error
        self.command = [sys.executable, "-m", *arguments]
        self.environment = environment | {SUPERVISED: "1"}
        self.process: subprocess.Popen[bytes] | None = None
        self.started_at = 0.0
        self.due_at = 0.0
        self.pause = 0.0

    def tend(self) -> None:
        """Start the child if it is due, pausing longer each time that it dies young."""
        now = time.monotonic()
        if self.process is not None and self.process.poll() is not None:
            status = self.process.returncode
            print(f"The {self.name} stopped (status {status}). Restarting it.", file=sys.stderr)
            self.kill()
            lived = now - self.started_at > LONGEST_PAUSE
            self.pause = 0 if lived else min(self.pause * 2 + 0.25, LONGEST_PAUSE)
            self.due_at = now + self.pause
        if self.process is None and now >= self.due_at:
            # In a session of its own, so that Ctrl-C reaches only the supervisor.
            self.process = subprocess.Popen(
                self.command,
                env=self.environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL if self.quiet else None,
                start_new_session=True,
            )
            self.started_at = now

    def kill(self) -> None:
        """End the child and any process that it started, which could be holding the port."""
        if self.process is not None:
            with suppress(ProcessLookupError, PermissionError):
                if sys.platform == "win32":
                    self.process.kill()
                else:
                    os.killpg(self.process.pid, signal.SIGKILL)
            self.process.communicate()
            self.process = None


def stop_all(children: list[Child]) -> None:
    running = [child.process for child in children if child.process is not None]
    for process in running:
        process.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for process in running:
        with suppress(subprocess.TimeoutExpired):
            process.wait(max(deadline - time.monotonic(), 0))
    for child in children:
        child.kill()


def stop_requests() -> threading.Event:
    """An event that Ctrl-C, SIGTERM or a closed terminal sets."""
    stopping = threading.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        ignored_by_nohup = (
            name == "SIGHUP" and number and signal.getsignal(number) == signal.SIG_IGN
        )
        if number and not ignored_by_nohup:
            # From a thread: the handler may interrupt the holder of the event's own lock.
            signal.signal(number, lambda *_: threading.Thread(target=stopping.set).start())
    return stopping


def stop_with_supervisor() -> None:
    """In a child: stop once the supervisor's end of standard input closes, as on kill -9."""

    def watch() -> None:
        while os.read(0, 1):
            pass
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
        os._exit(1)  # nobody else is left to end a child that hangs, as on a frozen Redis

    if SUPERVISED in os.environ:
        threading.Thread(target=watch, daemon=True).start()


def stop_with_parent() -> None:
    """In a process that `multiprocessing` started, which would otherwise outlive a kill -9."""

    def watch(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        os._exit(1)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=watch, args=[parent], daemon=True).start()
