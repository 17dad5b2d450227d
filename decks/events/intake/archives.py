"""A zip of players' files."""

import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from decks.events import limits
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.file_kinds import FileKind, refuse_other_kinds
from ravebuilder.zips import open_zip, unpack

_HAS_UTF8_NAME = 0x800
_LITTER = {"__macosx", ".ds_store", "thumbs.db", "desktop.ini"}
_DAMAGE = (BadZipFile, OSError, EOFError, ValueError, RuntimeError, zlib.error)
_LARGEST_MEMBER = 2 * 1024 * 1024


def is_archive(data: bytes) -> bool:
    with suppress(RefusalError):  # which is given when the file is read
        return refuse_other_kinds(data) is FileKind.ZIP
    return False


def members(data: bytes) -> Iterator[tuple[str, str, bytes | RefusalError]]:
    """Each file's path, whose it seems to be, and its content or why it has none."""
    with open_zip(data) as archive:
        files = [each for each in archive.infolist() if _is_wanted(each)]
        limits.check_count(len(files))
        if not files:
            yield "", "", RefusalError("This zip holds no files.", "file")
        stems = Counter(_path(each).stem for each in files)
        for file in files:
            path = _path(file)
            # In `ann/deck.txt` and `bob/deck.txt` it is the folder that tells them apart.
            player = path.parent.name if stems[path.stem] > 1 else ""
            yield str(path), player or path.stem, _content(archive, file)


def _path(file: ZipInfo) -> PurePosixPath:
    name = file.filename
    if not file.flag_bits & _HAS_UTF8_NAME:  # Finder writes UTF-8 and does not say so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return PurePosixPath(name.replace("\\", "/"))


def _is_wanted(file: ZipInfo) -> bool:
    parts = [part.lower() for part in _path(file).parts]
    if not parts or file.filename.endswith(("/", "\\")):
        return False
    return _LITTER.isdisjoint(parts) and not parts[-1].startswith("._")


def _content(archive: ZipFile, file: ZipInfo) -> bytes | RefusalError:
    if file.file_size > _LARGEST_MEMBER:
        return RefusalError("A file in a zip is at most 2 MB.", "limit")
    try:
        content = unpack(archive, file)
    except RefusalError as error:
        return error
    except _DAMAGE:
        return RefusalError("This file is damaged in its zip. Add it on its own.", "file")
    if is_archive(content):
        return RefusalError("This is a zip inside a zip. Add it on its own.", "file")
    return content
