"""The backup file: a zip of a manifest and, for each table, one line of JSON a row."""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from ravebuilder.engine.refusal import RefusalError

# Of the file's layout, and not of the tables: their migrations say what those are.
# A release that raises it must still read every lower one.
FORMAT = 1
MANIFEST = "ravebuilder-backup.json"


@dataclass
class Table:
    model: str
    columns: list[str]
    rows: int
    last_id: int | None  # the highest ever given out, which may be a deleted row's


@dataclass
class Manifest:
    created_at: str
    secret_key: str
    migrations: list[tuple[str, str]]
    tables: list[Table]


def rows_name(model: str) -> str:
    return f"tables/{model}.jsonl"


def damaged(reason: object) -> RefusalError:
    return RefusalError(f"The backup is damaged: {str(reason).rstrip('.')}.", "file")


@contextmanager
def new_archive(path: Path) -> Iterator[ZipFile]:
    """Only its owner can read the file, and it takes its name only once it is whole."""
    path = path.resolve()
    if path.exists() and not _is_replaceable(path):
        raise RefusalError(f"{path} exists and is not a backup. Choose another name.", "file")
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".backup-", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
                yield archive
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        with _opened(path):
            return True
    except RefusalError:
        return path.stat().st_size == 0


def write_manifest(archive: ZipFile, manifest: Manifest) -> None:
    archive.writestr(MANIFEST, json.dumps({"format": FORMAT} | asdict(manifest)))


@contextmanager
def checked_archive(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """The backup, once every checksum in it has been found right."""
    with _opened(path) as archive:
        try:
            manifest = _manifest(archive)
            for table in manifest.tables:
                with archive.open(rows_name(table.model)) as lines:
                    if sum(1 for _ in lines) != table.rows:
                        raise damaged(f"{table.model} does not have its {table.rows:,} rows")
        except RefusalError:
            raise
        except Exception as error:  # zip, zlib and JSON each have their own ways to fail
            raise damaged(error) from error
        yield archive, manifest


def _opened(path: Path) -> ZipFile:
    foreign = RefusalError(f"{path} is not a RaveBuilder backup, or is cut short.", "file")
    try:
        archive = ZipFile(path)
    except OSError as error:
        raise RefusalError(f"{path} cannot be read: {error.strerror}.", "file") from error
    except Exception as error:
        raise foreign from error
    if MANIFEST not in archive.namelist():
        archive.close()
        raise foreign
    return archive


def _manifest(archive: ZipFile) -> Manifest:
    fields = json.loads(archive.read(MANIFEST))
    if fields["format"] > FORMAT:
        raise RefusalError(
            f"The backup is in format {fields['format']}, from a newer release: this one reads "
            f"up to {FORMAT}. Upgrade RaveBuilder, and restore it then.",
            "file",
        )
    return Manifest(
        str(fields["created_at"]),
        str(fields["secret_key"]),
        [(str(app), str(name)) for app, name in fields["migrations"]],
        [Table(t["model"], [*t["columns"]], t["rows"], t["last_id"]) for t in fields["tables"]],
    )
