"""Imports the engine's hot modules from a compiled build, when one can be had."""

import os
import sys
import sysconfig
from collections.abc import Sequence
from functools import cache
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType

from ravebuilder.engine.build.sources import PACKAGE, compiled_modules

SETTING = "RAVEBUILDER_ENGINE"
_may_compile = True


def start_without_compiling() -> None:
    """Have this process run interpreted if there is no build yet, unless the setting forbids it."""
    global _may_compile
    _may_compile = False


@cache
def _build() -> Path | None:
    choice = os.environ.get(SETTING, "")
    if choice == "interpreted":
        return None
    if choice not in ("", "compiled"):
        _stop(f"{SETTING} is '{choice}': it must be 'compiled' or 'interpreted'.")
    from ravebuilder.engine.build.cache import BuildError, compiled_build, finished_build

    if not (choice or _may_compile):
        return finished_build()
    try:
        return compiled_build()
    except BuildError as error:
        if choice:
            _stop(f"{SETTING} is 'compiled', but {error}.")
        print(f"The engine runs interpreted, which is slower: {error}.", file=sys.stderr)
        return None


def _stop(reason: str) -> None:
    print(reason, file=sys.stderr)
    raise SystemExit(2)


def build_name() -> str:
    return "interpreted" if _build() is None else "compiled"


class _CompiledFinder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith(PACKAGE):
            return None
        if name not in compiled_modules() and not name.endswith("__mypyc"):
            return None
        folder = _build()
        if folder is None:
            return None
        file = name.replace(".", "/") + sysconfig.get_config_var("EXT_SUFFIX")
        return spec_from_file_location(name, folder / file)


def install() -> None:
    sys.meta_path.insert(0, _CompiledFinder())
