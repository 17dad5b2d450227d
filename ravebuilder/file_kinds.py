"""Files that people send in place of a sheet or a list, and what to send instead."""

import re
from enum import Enum, auto
from zipfile import BadZipFile

import chardet

from ravebuilder.engine.refusal import RefusalError
from ravebuilder.zips import open_zip

_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")  # the second is an empty one's
_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype", "content.xml"}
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


class FileKind(Enum):
    TEXT = auto()
    WORKBOOK = auto()  # or a damaged zip
    ZIP = auto()  # of other files


def refuse_other_kinds(data: bytes) -> FileKind:
    """Which of the kinds that can be read it is. Any other is refused, with what to send."""
    names = _names_in_zip(data)
    lines = "\n".join(names or ())
    found = chardet.detect(data[:512], include_encodings=["utf-8"], no_match_encoding=None)
    kinds = [
        *(kind for name, kind in _ZIPS.items() if lines and re.search(f"(?m)^{name}$", lines)),
        *(kind for of, kind in _MEDIA_TYPES.items() if (found["mime_type"] or "").startswith(of)),
        *(kind for start, kind in _SIGNATURES.items() if data.startswith(start)),
    ]
    if kinds:
        raise RefusalError(f"This is {kinds[0]}", "file")
    if names is not None and _DOCUMENT_PARTS.isdisjoint(names):
        return FileKind.ZIP
    return FileKind.WORKBOOK if data.startswith(_ZIP_SIGNATURES) else FileKind.TEXT


def _names_in_zip(data: bytes) -> list[str] | None:
    """None if it is no zip, or a damaged one."""
    if not data.startswith(_ZIP_SIGNATURES):
        return None
    try:
        with open_zip(data) as archive:
            return archive.namelist()
    except RefusalError:
        raise
    except (BadZipFile, OSError, ValueError, NotImplementedError):
        return None
