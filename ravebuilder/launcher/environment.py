"""Gives a checkout its dependencies. This runs before any are installed: standard library only."""

import hashlib
import re
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path
from typing import Any

from ravebuilder import platforms

CHECKOUT = Path(__file__).resolve().parents[2]
VENV = CHECKOUT / ".venv"
VENV_PYTHON = platforms.venv_python(VENV)
_PIP = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]


def ensure_dependencies(*, for_tests: bool) -> None:
    """Return if this Python will do. Otherwise run the command in `.venv`, made if need be."""
    in_own_venv = Path(sys.prefix).resolve() == VENV.resolve()
    if not in_own_venv and all(map(_is_installed, _needed(for_tests))):
        return
    with platforms.locked(Path(__file__)):
        _install(for_tests)
    if not in_own_venv:
        platforms.run_instead([str(VENV_PYTHON), *sys.argv])


def ensure_scanning() -> None:
    """Install the extra `scan` beside this program: in a checkout, at its pinned versions."""
    pins = CHECKOUT / "requirements-scan.txt"
    if pins.exists():
        needed, wanted = _project()["optional-dependencies"]["scan"], ["-r", str(pins)]
    else:
        lines = (each.partition(";") for each in metadata.requires("ravebuilder") or ())
        needed = wanted = [name for name, _, marker in lines if "scan" in marker]
    if not all(map(_is_installed, needed)):
        print("Installing what scanning needs. This happens once.", file=sys.stderr)
        advice = "Install RaveBuilder again in the way that you did, with its extra 'scan'."
        _run([sys.executable, *_PIP, *wanted], f"install what scanning needs. {advice}")


def _project() -> Any:
    return tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def _needed(for_tests: bool) -> list[str]:
    project = _project()
    extras = project["optional-dependencies"]["dev"] if for_tests else []
    return [*project["dependencies"], *extras]


def _is_installed(requirement: str) -> bool:
    """Whether the package is here, in at least the version that is asked for."""
    name = re.split(r"[^\w-]", requirement)[0]
    try:
        installed = metadata.version(name)
    except metadata.PackageNotFoundError:
        return False
    return _numbers(installed) >= _numbers(requirement.partition("=")[2])


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _install(for_tests: bool) -> None:
    wanted = ["requirements.txt", "requirements-dev.txt"][: 1 + for_tests]
    stamps = {
        VENV / f"{name}.installed": hashlib.sha256((CHECKOUT / name).read_bytes()).hexdigest()
        for name in wanted
    }
    current = all(path.exists() and path.read_text("utf-8") == sha for path, sha in stamps.items())
    if current and VENV_PYTHON.exists():
        return
    print(f"Installing the dependencies into {VENV}. This happens once.", file=sys.stderr)
    if not VENV_PYTHON.exists() or not VENV_PYTHON.with_stem("pip").exists():
        hint = "On Debian or Ubuntu, install python3-venv."
        _run([sys.executable, "-m", "venv", "--clear", str(VENV)], f"make {VENV}. {hint}")
    pip = [str(VENV_PYTHON), *_PIP]
    _run([*pip, "-r", str(CHECKOUT / wanted[-1])], "install the dependencies: see pip's message.")
    for path, sha in stamps.items():
        path.write_text(sha, "utf-8")


def _run(command: list[str], failure: str) -> None:
    try:
        failed = subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    except KeyboardInterrupt:
        sys.exit(130)
    if failed:
        print(f"Could not {failure}", file=sys.stderr)
        sys.exit(2)
