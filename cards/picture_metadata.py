"""Takes from a picture all but its pixels, before Pillow sees it.

Pillow reads metadata and sets up animations as it opens a file, with no limit: each of thousands of
Exif tags may claim the same megabytes.
"""

import re
import struct
from contextlib import suppress

from ravebuilder.engine.refusal import RefusalError

MOST_BLOCKS = 50_000
MOST_SCANS = 100
_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_PIXELS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_JPEG_SEGMENT = re.compile(rb"\xff([\xc0-\xcf\xda-\xfe])(..)", re.DOTALL)
# Frames, tables, the restart interval, and the two that say what the colours are.
_JPEG_PIXELS = {*range(0xC0, 0xD0), 0xDB, 0xDD, 0xE0, 0xEE}
_JPEG_SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e]")
_EXIF = b"Exif\0\0"
_ORIENTATION = 0x0112


def without_metadata(data: bytes) -> tuple[bytes, bytes]:
    """The file, and its Exif. A WebP is left as it is, since Pillow does not parse its metadata."""
    if data.startswith(b"\xff\xd8"):
        return _jpeg(data)
    if data.startswith(_PNG):
        return _png(data)
    return _gif(data) if data.startswith(b"GIF8") else data, b""


def _too_many_blocks() -> RefusalError:
    message = f"A picture has at most {MOST_BLOCKS:,} blocks of data. Save it again."
    return RefusalError(message, "limit", "picture")


def _jpeg(data: bytes) -> tuple[bytes, bytes]:
    if len(_JPEG_SCAN.findall(data)) > MOST_SCANS:  # each is a pass over every pixel
        message = f"A JPEG has at most {MOST_SCANS} scans. Save it again."
        raise RefusalError(message, "limit", "picture")
    kept, exif, end = [data[:2]], b"", 2
    for _ in range(MOST_BLOCKS):
        segment = _JPEG_SEGMENT.search(data, end)
        if not segment:
            raise ValueError("It has no pixels.")
        if segment[1] == b"\xda":
            return b"".join([*kept, data[segment.start() :]]), exif
        end = segment.start(2) + int.from_bytes(segment[2])
        if ord(segment[1]) in _JPEG_PIXELS:
            kept.append(data[segment.start() : end])
        elif data.startswith(_EXIF, segment.end()):
            exif = exif or data[segment.end() : end]
    raise _too_many_blocks()


def _png(data: bytes) -> tuple[bytes, bytes]:
    kept, exif, start = [_PNG], b"", len(_PNG)
    for _ in range(MOST_BLOCKS):
        kind, end = (
            data[start + 4 : start + 8],
            start + 12 + int.from_bytes(data[start : start + 4]),
        )
        if kind in _PNG_PIXELS:
            kept.append(data[start:end])
        elif kind == b"eXIf":
            exif = data[start + 8 : end - 4]
        if kind in (b"IEND", b""):
            return b"".join(kept), exif
        start = end
    raise _too_many_blocks()


def _gif(data: bytes) -> bytes:
    """Of the extensions before the first frame, only the one that says what is transparent."""
    start = 13 + (6 << (data[10] & 7) if data[10] & 0x80 else 0)  # after the palette
    header, control, end = data[:start], b"", start + 2
    for _ in range(MOST_BLOCKS):
        if data.startswith(b",", start):
            return header + control + data[start:]
        size = data[end]
        end += size + 1
        if not size:
            control = data[start:end] if data.startswith(b"!\xf9\4", start) else control
            start, end = end, end + 2
    raise _too_many_blocks()


def orientation(exif: bytes) -> int:
    """Exif's number for how the camera was held. 1 is upright."""
    tiff = exif.removeprefix(_EXIF)
    order = "<" if tiff.startswith(b"II") else ">"
    with suppress(struct.error):
        [start] = struct.unpack_from(f"{order}I", tiff, 4)
        [tags] = struct.unpack_from(f"{order}H", tiff, start)
        for place in range(tags):
            tag, value = struct.unpack_from(f"{order}H6xH", tiff, start + 2 + 12 * place)
            if tag == _ORIENTATION:
                return int(value)
    return 1
