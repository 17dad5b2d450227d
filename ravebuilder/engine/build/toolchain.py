"""Whether this machine can compile. Only trying tells: macOS has a `cc` even with no compiler."""

import subprocess
import sys
import tempfile
from pathlib import Path

_SOURCE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"
_SETUP = "import setuptools as s; s.setup(ext_modules=[s.Extension('probe', ['probe.c'])])"


def toolchain_fault() -> str | None:
    """The first error from building a module of one line, as the engine would be built."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        Path(scratch, "probe.c").write_text(_SOURCE, encoding="utf-8")
        run = run_python(["-c", _SETUP, "--quiet", "build_ext"], scratch)
    if not run.returncode:
        return None
    lines = run.stdout.decode(errors="replace").splitlines()
    errors = (line for line in lines if "error" in line.lower())
    return next(errors, f"status {run.returncode}").removeprefix("error: ").strip(" .")


def run_python(arguments: list[str], folder: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
