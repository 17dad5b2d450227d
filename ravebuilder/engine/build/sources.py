"""The engine's source files, and the version and build key that follow from them."""

import hashlib
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path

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
    paths = [*ENGINE.rglob("*.py"), *ENGINE.rglob("*.lark"), *ENGINE.rglob("lexicon.toml")]
    return _digest(path for path in paths if path.parent != ENGINE / "build")


def build_key() -> str:
    digest = _digest([*compiled_modules().values(), ENGINE / "build" / "compiler.py"])
    abi = f"librt{metadata.version('librt')}{sysconfig.get_config_var('EXT_SUFFIX')}"
    return f"{digest}-{abi}".replace(".", "-")


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for name, path in sorted((path.relative_to(ENGINE).as_posix(), path) for path in paths):
        digest.update(name.encode() + b"\0" + path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]
