"""Windows and macOS are simulated: these show what is asked of them, not that they do it."""

import errno
import io
import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock, call

import psutil
import pytest

from ravebuilder import platforms
from tests.processes import CHECKOUT, is_running, wait_for

SIGBREAK, CTRL_BREAK_EVENT, NEW_GROUP = 21, 1, 0x200


def pretend(monkeypatch, platform, **modules):
    """The module sees only these parts of `os` and the rest, so any other call fails the test."""
    monkeypatch.setattr(platforms, "sys", Mock(wraps=sys, platform=platform))
    platforms.sys.version_info = sys.version_info
    for name, parts in modules.items():
        monkeypatch.setattr(platforms, name, SimpleNamespace(**parts))


@pytest.fixture
def windows(monkeypatch):
    """The signal handlers, by number."""
    handlers = {}
    signals = {"SIGINT": 2, "SIGTERM": 15, "SIGBREAK": SIGBREAK}
    signals |= {"CTRL_BREAK_EVENT": CTRL_BREAK_EVENT, "signal": handlers.__setitem__}
    signals["raise_signal"] = lambda number: handlers[number](number, None)
    children = {"Popen": Mock(), "DEVNULL": -3, "CREATE_NEW_PROCESS_GROUP": NEW_GROUP}
    pretend(monkeypatch, "win32", signal=signals, subprocess=children, os={"cpu_count": lambda: 6})
    return handlers


def test_on_windows_a_child_has_no_pipe_and_is_out_of_reach_of_ctrl_c(windows):
    platforms.start_apart(["child"], {})
    expected = call(["child"], env={}, stdin=-3, stdout=None, creationflags=NEW_GROUP)
    assert platforms.subprocess.Popen.call_args == expected


def test_on_windows_a_request_to_stop_reaches_the_childs_handler_for_sigterm(windows):
    windows[15] = Mock()
    platforms.hear_requests_to_stop()
    child = SimpleNamespace(
        send_signal=lambda event: windows[{CTRL_BREAK_EVENT: SIGBREAK}[event]]()
    )
    platforms.ask_to_stop(child)
    windows[15].assert_called_once()
    assert platforms.stop_signals() == [2, 15, SIGBREAK]


def test_on_windows_the_launcher_outlasts_ctrl_c_and_passes_on_the_status(windows):
    platforms.subprocess.call = lambda command: windows[2]() or 7
    with pytest.raises(SystemExit, match="7"):
        platforms.run_instead(["python"])


def test_on_windows_the_lock_is_waited_for_and_leaves_the_file_readable(windows, monkeypatch):
    places = []

    def locking(descriptor, mode, length):
        places.append(os.lseek(descriptor, 0, os.SEEK_CUR))
        if len(places) < 3:
            raise OSError(errno.EDEADLK, "Another process has it.")

    monkeypatch.setattr(platforms, "errno", SimpleNamespace(EDEADLOCK=errno.EDEADLK))
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_LOCK=1))
    with platforms.locked(Path(__file__)):
        assert len(places) == 3
        assert min(places) > Path(__file__).stat().st_size


def test_windows_paths_wildcards_and_output(windows, tmp_path, monkeypatch):
    assert platforms.venv_python(tmp_path) == tmp_path / "Scripts" / "python.exe"
    assert platforms.cores() == 6
    monkeypatch.chdir(tmp_path)
    for name in ("b.txt", "a.txt"):
        Path(name).touch()
    expanded = platforms.with_wildcards_expanded(["*.txt", "*.csv", "?.txt"])
    assert expanded == ["a.txt", "b.txt", "*.csv", "?.txt"]
    redirected = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    platforms.accept_any_text(redirected)
    redirected.write("Łucja")
    assert redirected.buffer.getvalue() == "Łucja".encode()


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
def test_macos_has_no_affinity_and_refuses_to_signal_a_group_that_has_ended(monkeypatch):
    calls = {"cpu_count": lambda: 8, "killpg": Mock(side_effect=PermissionError)}
    pretend(monkeypatch, "darwin", os=calls)
    assert platforms.cores() == 8
    platforms.kill_tree(child := Mock())
    child.wait.assert_called_once()


@pytest.mark.parametrize(
    ("platform", "installer", "advice"),
    [
        ("win32", "", "Build Tools"),
        ("darwin", "apt", "xcode-select --install"),  # Java once put an `apt` there
        ("linux", "apt", "apt install build-essential python3."),
        ("linux", "dnf", "dnf install gcc python3-devel"),
        ("linux", "pacman", "gcc and for Python's headers"),
    ],
)
def test_each_platform_is_told_how_to_get_a_compiler(monkeypatch, platform, installer, advice):
    pretend(monkeypatch, platform, shutil={"which": installer.__eq__})
    assert advice in platforms.compiler_advice()


# Like a venv's python.exe on Windows, this runs the real command as its child.
REDIRECTOR = "import subprocess, sys; subprocess.call([sys.executable, '-c', *sys.argv[1:]])"
WATCHER = """
import os, time, psutil
from ravebuilder import platforms
sleep = time.sleep
time.sleep = lambda seconds: print(os.getpid(), flush=True) or sleep(0.02)
platforms.wait_for_ancestor(psutil.Process().parent().ppid())
"""


@pytest.fixture
def family():
    """A supervisor, and a process that is watching it from behind a redirector."""
    command = [sys.executable, "-c", REDIRECTOR, REDIRECTOR, WATCHER]
    environment = os.environ | {"PYTHONPATH": str(CHECKOUT)}
    with platforms.start_apart(command, environment, subprocess.PIPE) as supervisor:
        watcher = psutil.Process(int(supervisor.stdout.readline()))
        yield supervisor, watcher
        platforms.kill_tree(supervisor)


def test_a_killed_supervisor_is_noticed_through_a_redirector(family):
    supervisor, watcher = family
    supervisor.kill()
    wait_for(lambda: not is_running(watcher), 30)


def test_on_windows_a_tree_is_ended_without_process_groups(family, windows):
    supervisor, watcher = family
    platforms.kill_tree(supervisor)
    wait_for(lambda: not is_running(watcher), 30)


def test_a_stranger_with_the_supervisors_id_is_not_waited_for(family, monkeypatch):
    monkeypatch.setattr(platforms, "time", None)
    platforms.wait_for_ancestor(family[0].pid)


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
def test_under_nohup_a_closed_terminal_stops_nothing(monkeypatch):
    for handler in (signal.SIG_DFL, signal.SIG_IGN):
        monkeypatch.setattr(signal, "getsignal", {signal.SIGHUP: handler}.get)
        assert (signal.SIGHUP in platforms.stop_signals()) == (handler == signal.SIG_DFL)


def test_the_installer_needs_only_the_standard_library():
    command = [sys.executable, "-S", "-c", "import ravebuilder.launcher.environment"]
    subprocess.run(command, cwd=CHECKOUT, check=True)
