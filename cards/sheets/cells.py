"""Reads one cell. A refusal here says what is wrong; the importer adds where."""

import re
from decimal import Decimal

from cards.tables.values import NUMERIC, without_markup
from ravebuilder.engine.names import fold, tidy
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

_BLANKS = {"", "-", "--", "n/a"}
# 3, 3.0, 3,00 or 3.00E+00
_SPREADSHEET_NUMBER = re.compile(
    r"'?\+?([0-9]{1,30}(?:[.,][0-9]{0,2}|(?:[.,][0-9]{1,20})?e\+[0-9]{1,2})?)"
)


def is_blank(cell: str) -> bool:
    return not cell or (not cell[-1].isdecimal() and fold(cell) in _BLANKS)


def line(cell: str, longest: int) -> str:
    return _within(tidy(cell), longest)


def optional_line(cell: str, longest: int) -> str:
    return "" if is_blank(cell) else line(cell, longest)


def paragraphs(cell: str, longest: int) -> str:
    return _within("" if is_blank(cell) else lines(without_markup(cell)), longest)


def lines(cell: str) -> str:
    return "\n".join(filter(None, map(tidy, cell.splitlines())))


def _within(text: str, longest: int) -> str:
    if len(text) > longest:
        raise RefusalError(f"{len(text):,} characters is too long: the limit is {longest:,}.")
    return text


def number(cell: str, most: int) -> int | None:
    """A whole number, also as spreadsheets write one. "1,000" is never read as 1."""
    if is_blank(cell):
        return None
    if len(cell) < 9 and cell.isascii() and cell.isdecimal() and int(cell) <= most:
        return int(cell)  # nearly every cell, and several times faster
    if not NUMERIC.fullmatch(fold(cell)):
        advice = " Write 0, if the card's text says what it is equal to." * (cell.strip() == "*")
        raise RefusalError(f"{quoted(cell)} is not a number.{advice}")
    written = _SPREADSHEET_NUMBER.fullmatch(fold(cell))
    value = Decimal(written[1].replace(",", ".")) if written else None
    if value is None or value != int(value):
        is_grouped = re.fullmatch(r"[1-9][0-9]{0,2}([.,'][0-9]{3})+", cell.strip())
        advice = " Write it without a thousands separator." if is_grouped else ""
        raise RefusalError(f"{quoted(cell)} is not a whole number from 0.{advice}")
    if value > most:
        raise RefusalError(f"{quoted(cell)} is too large: the limit is {most:,}.")
    return int(value)
