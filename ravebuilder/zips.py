"""Reading a zip that anybody may have made."""

import io
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from ravebuilder.engine.refusal import RefusalError

MOST_FILES = 10_000


def open_zip(data: bytes) -> ZipFile:
    # Opening makes an object for each entry of the directory, however many the zip says it has.
    if data.count(b"PK\x01\x02") > MOST_FILES:
        raise RefusalError(f"A zip holds at most {MOST_FILES:,} files.", "limit")
    return ZipFile(io.BytesIO(data))


def unpack(archive: ZipFile, file: ZipInfo) -> bytes:
    """No more than its stated size. `ZipFile.read` would unpack all of it before cutting it."""
    if file.flag_bits & 1:
        raise RefusalError("This file has a password. Zip it again without one.", "file")
    if file.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others are unpacked whole
        raise RefusalError("This file is packed in an unusual way. Make an ordinary zip.", "file")
    with archive.open(file) as member:
        return member.read(file.file_size)
