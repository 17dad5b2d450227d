"""Text from a file, whichever program saved it."""

import codecs
import re

from ravebuilder.engine.refusal import RefusalError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or archive",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with every line ending as a newline."""
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise RefusalError(f"This is {kind}, not plain text. Save it as CSV or text.", "file")
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        # A stray NUL is padding from an export. Many control characters mean that it is no text.
        if len(re.findall("[\x00-\x08\x0e-\x19]", text[:4096])) <= len(text[:4096]) // 20 + 1:
            return re.sub("\r\n?", "\n", text.rstrip("\x1a").replace("\x00", ""))
    raise RefusalError("This is not text in a known encoding. Save it as UTF-8.", "file")


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    if data[1:200:2].count(0) > len(data[:200]) // 4:
        return ["utf-16-le"]
    if data[0:200:2].count(0) > len(data[:200]) // 4:
        return ["utf-16-be"]
    return ["utf-8", "cp1252"]
