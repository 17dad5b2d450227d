"""The data folder: the database, the embedded broker and the secret key."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("RAVEBUILDER_HOME") or user_data_path("ravebuilder", appauthor=False)
    folder = Path(chosen).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "prepare.lock").touch()
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} cannot be used: {error.strerror}. "
            "Set RAVEBUILDER_HOME to a folder that you can write to."
        ) from error
    return folder


def preparation_lock(folder: Path) -> FileLock:
    """Held while the folder is set up, since two commands may be first at once."""
    return FileLock(folder / "prepare.lock")


def secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    if not path.exists():
        with preparation_lock(folder):
            if not path.exists():
                with new_secret_key(folder, secrets.token_urlsafe(50)):
                    pass
    return path.read_text("utf-8").strip()


@contextmanager
def new_secret_key(folder: Path, key: str) -> Iterator[None]:
    """Under the preparation lock: the key is written now, and takes over if the block succeeds."""
    draft = folder / "secret_key.new"
    try:
        draft.touch(mode=0o600)
        draft.write_text(key, "utf-8")
        yield
        draft.replace(folder / "secret_key")
    finally:
        draft.unlink(missing_ok=True)
