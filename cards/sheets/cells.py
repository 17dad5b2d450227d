"""Reads one cell. A refusal here says what is wrong; the importer adds where."""

import re

from ravebuilder.engine.names import fold, tidy
from ravebuilder.engine.phrases import quoted
from ravebuilder.engine.refusal import RefusalError

_BLANKS = {"", "-", "--", "n/a"}


def is_blank(cell: str) -> bool:
    return fold(cell) in _BLANKS


def line(cell: str, longest: int) -> str:
    return _within(tidy(cell), longest)


def paragraphs(cell: str, longest: int) -> str:
    text = "" if is_blank(cell) else "\n".join(filter(None, map(tidy, cell.splitlines())))
    return _within(text, longest)


def _within(text: str, longest: int) -> str:
    if len(text) > longest:
        raise RefusalError(f"{len(text):,} characters is too long: the limit is {longest:,}.")
    return text


def number(cell: str, most: int) -> int | None:
    """A whole number, also as spreadsheets write one: 3.0 or 3,0. "1,000" is never read as 1."""
    if is_blank(cell):
        return None
    whole = re.fullmatch(r"'?\+?([0-9]{1,9})(?:[.,]0{0,2})?", fold(cell))
    if whole is None:
        kind = "a whole number from 0" if re.fullmatch(r"[-+\d.,]+", fold(cell)) else "a number"
        raise RefusalError(f"{quoted(cell)} is not {kind}.")
    if int(whole[1]) > most:
        raise RefusalError(f"{cell} is too large: the limit is {most}.")
    return int(whole[1])
