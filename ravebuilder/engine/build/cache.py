"""Builds live in a cache keyed by source and ABI: beside the source they would hide edits."""

import shutil
import sys
import tempfile
import time
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from ravebuilder.engine.build.sources import ENGINE, build_key, compiled_modules
from ravebuilder.engine.build.toolchain import run_python, toolchain_fault
from ravebuilder.platforms import compiler_advice

RETRY_AFTER_SECONDS = 3600
BUILDS_KEPT = 8
# Where a wheel carries its build, under the same key. A checkout has no such folder.
CARRIED = ENGINE / "build" / "carried"


class BuildError(Exception):
    pass


def finished_build() -> Path | None:
    """The folder that holds the compiled modules, if they have been built."""
    key = build_key()
    return next((root / key for root in (CARRIED, _cache()) if (root / key).is_dir()), None)


def compiled_build() -> Path:
    """The folder that holds the compiled modules, built now if need be."""
    if finished := finished_build():
        return finished
    folder = _cache() / build_key()
    try:
        if fault := toolchain_fault():
            raise BuildError(
                f"there is no C compiler that works with Python's headers ({fault}). "
                f"To get one, {compiler_advice()}"
            )
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent / "build.lock"):
            if not folder.is_dir():
                _build(folder)
                _prune(folder.parent)
    except OSError as error:
        raise BuildError(f"the build cache cannot be written: {error}") from error
    return folder


def _cache() -> Path:
    return user_cache_path("ravebuilder", appauthor=False) / "engine"


def _build(folder: Path) -> None:
    log = folder.with_suffix(".log")
    failed = BuildError(f"the build failed; see {log}, and delete it to try again")
    if log.exists() and time.time() - log.stat().st_mtime < RETRY_AFTER_SECONDS:
        raise failed
    print("Compiling the engine. This happens once and takes about a minute.", file=sys.stderr)
    with tempfile.TemporaryDirectory(
        dir=folder.parent, prefix=".", ignore_cleanup_errors=True
    ) as scratch:
        script = shutil.copy(ENGINE / "build" / "compiler.py", scratch)
        run = run_python([script, "modules", *_copy_sources(Path(scratch))], scratch)
        if run.returncode < 0:
            raise BuildError("the build was interrupted")
        if run.returncode:
            log.write_bytes(run.stdout)
            raise failed
        Path(scratch, "modules").rename(folder)


def _copy_sources(scratch: Path) -> list[str]:
    copies = []
    for path in compiled_modules().values():
        relative = path.relative_to(ENGINE.parent.parent)
        (scratch / relative).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, scratch / relative)
        for package in relative.parents[:-1]:
            (scratch / package / "__init__.py").touch()
        copies.append(str(relative))
    return copies


def _prune(root: Path) -> None:
    builds = sorted((p for p in root.iterdir() if p.is_dir()), key=lambda p: p.stat().st_mtime)
    for old in builds[:-BUILDS_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
