"""The kinds of file that hold a sheet. Each reads to tables of text, and writes from one."""

import re

from cards.sheets.files import delimited, objects, workbook
from cards.sheets.files.table import Table
from ravebuilder.decoding import decode
from ravebuilder.engine.refusal import RefusalError

MOST_BYTES = 10 * 1024 * 1024


def read_tables(data: bytes) -> list[Table]:
    """Every way to read the file: one for each worksheet, or for each separator."""
    if len(data) > MOST_BYTES:
        raise RefusalError("A sheet is at most 10 MB.", "limit")
    if data.startswith(workbook.SIGNATURE):
        return workbook.read(data)
    text = unfenced(decode(data))
    return objects.read(text) if objects.looks_like(text) else delimited.read(text)


def unfenced(text: str) -> str:
    """A file copied from a chat keeps the fence around it."""
    return re.sub(r"(?m)^```\w*\r?$", "", text)
