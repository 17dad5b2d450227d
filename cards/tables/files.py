"""From a file of any kind to tables of text."""

import re

from cards.tables import delimited, objects, workbook
from cards.tables.table import Table
from ravebuilder.decoding import decode, with_newlines
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.file_kinds import FileKind, refuse_other_kinds

MOST_BYTES = 10 * 1024 * 1024
_LINK = re.compile(r"\s*+https?://\S++\s*")
_MARKUP = re.compile(r"\s*+<(?:\?xml|!doctype|html)\b", re.IGNORECASE)


def opened(data: bytes | str, charset: str = "") -> bytes | str:
    """A workbook as it is, and any other file as text."""
    if isinstance(data, str):
        return data
    kind = refuse_other_kinds(data)
    if kind is FileKind.ZIP:
        raise RefusalError("This is a zip of files. Unzip it, and send one of them.", "file")
    return data if kind is FileKind.WORKBOOK else decode(data, charset)


def read_tables(
    data: bytes | str, most_unpacked: int = workbook.MOST_UNPACKED, most_worksheets: int = 1000
) -> list[Table]:
    """Every way to read the file: one for each worksheet, or for each separator."""
    if len(data) > MOST_BYTES:
        raise RefusalError("A sheet is at most 10 MB.", "limit")
    content = opened(data)
    if isinstance(content, bytes):
        return workbook.read(content, most_unpacked, most_worksheets)
    text = unfenced(with_newlines(content).lstrip("\ufeff"))
    if _LINK.fullmatch(text):
        message = "This is a link, which is not followed. Download the sheet, or paste its cells."
        raise RefusalError(message, "file")
    if _MARKUP.match(text):
        raise RefusalError("This is a web page or XML. Save it as xlsx, ods or CSV.", "file")
    return objects.read(text) if objects.looks_like(text) else delimited.read(text)


def unfenced(text: str) -> str:
    """A file copied from a chat keeps the fence around it."""
    return re.sub(r"(?m)^```\w*\r?$", "", text)
