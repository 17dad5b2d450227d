"""The base of RaveBuilder's commands."""

from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from ravebuilder.engine.refusal import RefusalError

NOT_LEGAL = 1
REFUSED = 2


class Command(BaseCommand):
    """Reports a refusal as one message on standard error, with exit status 2."""

    requires_system_checks: list[str] = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath", "--traceback"),
        *("--no-color", "--force-color"),
    }

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except RefusalError as error:
            if not self._called_from_command_line:  # type: ignore[attr-defined]
                raise CommandError(str(error), returncode=REFUSED) from error
            self.stderr.write(str(error))
            raise SystemExit(REFUSED) from error


def write_file(path: str, data: bytes) -> None:
    try:
        Path(path).write_bytes(data)
    except OSError as error:
        raise RefusalError(f"{path} cannot be written: {error.strerror}.", "file") from error


def read_file(path: str, most_bytes: int) -> bytes:
    """The file, or just enough of it for its reader to see that it is over the limit."""
    try:
        with Path(path).open("rb") as file:
            return file.read(most_bytes + 1)
    except OSError as error:
        raise RefusalError(f"The file cannot be read: {error.strerror}.", "file") from error
