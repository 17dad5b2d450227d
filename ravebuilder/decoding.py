"""Text from a file, whichever program saved it."""

import re

import chardet

from ravebuilder.engine.refusal import RefusalError

# With Mac Roman here, chardet mistakes some short Windows-1252 decklists for it.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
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
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    # chardet takes colour codes for binary, and a final Windows-1252 é for UTF-8 cut short.
    for encoding in filter(None, (found["encoding"], "cp1252")):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        # A stray NUL is padding from an export. Many control characters mean that it is not text.
        if len(re.findall("[\x00-\x08\x0e-\x19]", text[:4096])) <= len(text[:4096]) // 20 + 1:
            return re.sub("\r\n?", "\n", text.rstrip("\x1a").replace("\x00", ""))
    raise RefusalError("This is not text in a known encoding. Save it as UTF-8.", "file")
