"""What differs between Linux, macOS and Windows.

This is used before any dependency is installed, so psutil is imported only where it is needed.
"""

import ctypes
import errno
import glob
import os
import platform
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from pathlib import Path
from typing import Any

_M_ARENA_MAX = -8


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def compiler_advice() -> str:
    """How to get a C compiler and Python's headers."""
    if sys.platform == "win32":
        return (
            'install Microsoft\'s Build Tools, with "Desktop development with C++", from '
            "https://visualstudio.microsoft.com/visual-cpp-build-tools/"
        )
    if sys.platform == "darwin":
        return "run `xcode-select --install`"
    if shutil.which("apt"):
        return f"run `sudo apt install build-essential python3.{sys.version_info.minor}-dev`"
    if shutil.which("dnf"):
        return "run `sudo dnf install gcc python3-devel`"
    return "install your system's packages for gcc and for Python's headers"


def venv_python(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def with_wildcards_expanded(arguments: list[str]) -> list[str]:
    """Windows' shells leave `*.txt` to the program."""
    if sys.platform != "win32":
        return arguments
    return [
        match
        for each in arguments
        for match in ("*" in each and sorted(glob.glob(each))) or [each]  # noqa: PTH207
    ]


def accept_any_text(stream: TextIOWrapper) -> None:
    """Windows would write redirected output in a code page that lacks most letters."""
    stream.reconfigure(encoding="utf-8" if sys.platform == "win32" else None, errors="replace")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for a lock on a file, which others can still read."""
    with path.open("rb") as file:
        if sys.platform == "win32":
            import msvcrt

            file.seek(2**30)  # locked bytes cannot be read, so lock one past the end
            while True:
                try:
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
                except OSError as error:
                    if error.errno != errno.EDEADLOCK:  # it gives up every ten seconds
                        raise
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def run_instead(command: list[str]) -> None:
    """Hand this process's console and exit status over to a command."""
    if sys.platform == "win32":
        # Ctrl-C reaches both. If this one took it, it would kill the command in mid-stop.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    else:
        os.execv(command[0], command)


def start_apart(
    command: list[str], environment: dict[str, str], stdout: int | None = None
) -> subprocess.Popen[bytes]:
    """Start a child in a process group of its own, which the console's Ctrl-C does not reach."""
    group: dict[str, Any]
    if sys.platform == "win32":
        group = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    else:
        # Not a session of its own: Linux may share time between sessions, whatever their priority.
        group = {"process_group": 0}
    return subprocess.Popen(
        command, env=environment, stdin=subprocess.DEVNULL, stdout=stdout, **group
    )


def ask_to_stop(child: subprocess.Popen[bytes]) -> None:
    """The child gets SIGTERM, provided that it has called `hear_requests_to_stop`."""
    if sys.platform == "win32":
        with suppress(OSError):  # with no console there is no way to ask
            child.send_signal(signal.CTRL_BREAK_EVENT)
    else:
        child.terminate()


def hear_requests_to_stop() -> None:
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, lambda *_: ask_self_to_stop())


def ask_self_to_stop() -> None:
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGTERM)  # os.kill would end the process without its handler
    else:
        os.kill(os.getpid(), signal.SIGTERM)  # unlike raise_signal, this wakes the main thread


def stop_signals() -> list[signal.Signals]:
    """Ctrl-C, a request to stop, and the closing of the terminal."""
    if sys.platform == "win32":
        closing = [signal.SIGBREAK]
    else:
        is_under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        closing = [] if is_under_nohup else [signal.SIGHUP]
    return [signal.SIGINT, signal.SIGTERM, *closing]


def kill_tree(child: subprocess.Popen[bytes]) -> None:
    """End a child of `start_apart`, and every process that it started."""
    if sys.platform == "win32":
        kill_descendants(child.pid)
        child.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of zombies
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()


def kill_descendants(pid: int) -> None:
    import psutil

    with suppress(psutil.NoSuchProcess):
        for process in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                process.kill()


def lower_priority() -> None:
    """Of this process, and of any that it starts."""
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)


def allow_open_files(most: int) -> None:
    """macOS starts a process with a limit of 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):  # over the hard limit
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def share_freed_memory() -> None:
    """glibc would keep what a thread has freed for that thread, so their peaks would add up."""
    if _has_glibc():
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def return_freed_memory() -> None:
    """glibc would keep it, and Python's small objects cannot use it."""
    if _has_glibc():
        ctypes.CDLL(None).malloc_trim(0)


def _has_glibc() -> bool:
    return platform.libc_ver()[0] == "glibc"


def wait_for_ancestor(pid: int) -> None:
    """Return once that process has ended, even if another has taken its id.

    It need not be the parent: on Windows a venv's python.exe starts the real one as its child.
    psutil tells a process from a later one with its id by when each began.
    """
    import psutil

    with suppress(psutil.NoSuchProcess):
        process = psutil.Process().parent()
        while process and process.pid != pid:
            process = process.parent()
        while process and process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
