"""The engine's source files, and the version and build key that follow from them."""

import hashlib
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path

from ravebuilder.engine.build.version_scope import what_decides

ENGINE = Path(__file__).resolve().parent.parent
PACKAGE = "ravebuilder.engine"

# What runs during a game. These modules import nothing from the rest of the engine.
_COMPILED = ("core/*.py", "*/play/**/*.py", "*/bots/*.py")


@cache
def compiled_modules() -> dict[str, Path]:
    paths = sorted(path for pattern in _COMPILED for path in ENGINE.glob(pattern))
    return {
        ".".join((PACKAGE, *path.relative_to(ENGINE).with_suffix("").parts)): path
        for path in paths
        if path.name != "__init__.py"
    }


@cache
def engine_version() -> str:
    """Changes whenever a result could, and is the same for both builds."""
    paths = (path for kind in ("py", "lark", "toml") for path in ENGINE.rglob(f"*.{kind}"))
    return _digest(what_decides(_read(paths)))


def build_key() -> str:
    digest = _digest(_read([*compiled_modules().values(), ENGINE / "build" / "compiler.py"]))
    abi = f"librt{metadata.version('librt')}{sysconfig.get_config_var('EXT_SUFFIX')}"
    return f"{digest}-{abi}".replace(".", "-")


def _read(paths: Iterable[Path]) -> dict[str, str]:
    return {path.relative_to(ENGINE).as_posix(): path.read_text("utf-8") for path in paths}


def _digest(sources: dict[str, str]) -> str:
    digest = hashlib.sha256()
    for name, source in sorted(sources.items()):
        digest.update(f"{name}\0{source}".encode())
    return digest.hexdigest()[:12]
