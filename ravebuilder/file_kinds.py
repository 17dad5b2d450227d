"""Files that people send in place of a sheet or a list, and what to send instead."""

import io
import re
from contextlib import suppress
from zipfile import BadZipFile, ZipFile

import chardet

from ravebuilder.engine.refusal import RefusalError

ZIP_SIGNATURE = b"PK\x03\x04"
_AS_TEXT = "Copy its text and paste that, or save it as plain text or CSV."
# By the names of the zip's files, one a line.
_ZIPS = {
    r"ravebuilder-backup\.json": "a RaveBuilder backup. The `restore` command reads it.",
    r"(?:[^/\n]+/)?Index(?:/Document\.iwa|\.zip)": (
        "a Numbers or Pages document. Choose File, Export To, and then Excel, CSV or plain text."
    ),
    r"word/document\d?\.xml": f"a Word document. {_AS_TEXT}",
    r"ppt/presentation\.xml": f"a PowerPoint presentation. {_AS_TEXT}",
    r"xl/workbook\.bin": "a binary Excel workbook (.xlsb). Save it as xlsx or CSV.",
    r"([^/\n]+-[\w-]{6})/deck\.txt\n\1/deck\.json": (
        "a RaveBuilder archive of decks. Unzip it, and send a deck's deck.json."
    ),
}
_MEDIA_TYPES = {
    "image/": "a photo or a picture, and its text cannot be read. Type or paste the text.",
    "application/pdf": f"a PDF. {_AS_TEXT}",
    "application/vnd.oasis.opendocument.text": f"an OpenDocument text. {_AS_TEXT}",
}
# Those that chardet does not know.
_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": (
        "an older Office file (.xls or .doc), or has a password. Save it as xlsx, CSV or text."
    ),
    b"{\\rtf": f"rich text. {_AS_TEXT}",
}


def other_kind(data: bytes) -> str:
    """What it is and what to do. Blank for text, a workbook and a zip of other files."""
    names = "\n".join(names_in_zip(data))
    found = chardet.detect(data[:512], include_encodings=["utf-8"], no_match_encoding=None)
    kinds = [
        *(kind for name, kind in _ZIPS.items() if names and re.search(f"(?m)^{name}$", names)),
        *(kind for of, kind in _MEDIA_TYPES.items() if (found["mime_type"] or "").startswith(of)),
        *(kind for start, kind in _SIGNATURES.items() if data.startswith(start)),
    ]
    return f"This is {kinds[0]}" if kinds else ""


def refuse_other_kinds(data: bytes) -> None:
    if kind := other_kind(data):
        raise RefusalError(kind, "file")


def names_in_zip(data: bytes) -> list[str]:
    """Empty if it is no zip, or a damaged one."""
    if data.startswith(ZIP_SIGNATURE):
        damage = (BadZipFile, OSError, ValueError, NotImplementedError)
        with suppress(*damage), ZipFile(io.BytesIO(data)) as archive:
            return archive.namelist()
    return []
