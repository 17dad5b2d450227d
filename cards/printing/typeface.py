"""The bundled fonts: which characters they have, how wide they are, and where accents go."""

import re
import unicodedata
from collections.abc import Iterator
from enum import StrEnum
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont
from reportlab.pdfbase.ttfonts import TTFont

MISSING = "\N{REPLACEMENT CHARACTER}"
_EM = 1000
_ABOVE = 230  # Unicode's combining class
_MOST_ACCENTS = 3
_ACCENT_GAP = 50
_INVISIBLE = re.compile("[\ufe00-\ufe0f\u034f]")  # variation selectors and the grapheme joiner


class Font(StrEnum):
    PLAIN = "DejaVuSansCondensed"
    BOLD = "DejaVuSansCondensed-Bold"
    ITALIC = "DejaVuSansCondensed-Oblique"

    @property
    def path(self) -> Path:
        return Path(__file__).with_name("fonts") / f"{self}.ttf"


class Run(NamedTuple):
    """Characters, and where they start from the start of their line, in ems."""

    text: str
    across: float
    up: float


@cache
def outlines(font: Font) -> TTFont:
    return TTFont(font.value, str(font.path))


@lru_cache(maxsize=64)
def raster(font: Font, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font.path, pixels, layout_engine=ImageFont.Layout.BASIC)


@cache
def _widths(font: Font) -> dict[str, float]:
    widths = outlines(font).face.charWidths
    return {chr(code): 0 if _is_accent(chr(code)) else widths[code] / _EM for code in widths}


def _is_accent(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Me")


def width(text: str, font: Font) -> float:
    """In ems, of text that is `printable`."""
    return sum(map(_widths(font).__getitem__, text))


def printable(text: str, font: Font) -> str:
    """One line, with each character that the font lacks replaced by its like, or by `MISSING`."""
    composed = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join("".join(_in_font(character, font) for character in composed).split())


def _in_font(character: str, font: Font) -> str:
    if character.isspace():
        return " "
    if unicodedata.category(character) in ("Cc", "Cf"):
        return ""
    known = _widths(font)
    if character in known:
        return character
    alike = unicodedata.normalize("NFKC", character)
    return alike if all(each in known for each in alike) else MISSING


def runs(text: str, font: Font) -> Iterator[Run]:
    """An accent that Unicode cannot compose with its letter is centred on it, and clears it."""
    across, letter = 0.0, " "
    for are_accents, group in groupby(text, _is_accent):
        part = "".join(group)
        if are_accents:
            yield from _accents(part[:_MOST_ACCENTS], letter, across, font)
        else:
            yield Run(part, across, 0)
            across, letter = across + width(part, font), part[-1]


def _accents(accents: str, letter: str, end: float, font: Font) -> Iterator[Run]:
    middle, height = end - width(letter, font) / 2, _ink(letter, font)[2]
    for accent in accents:
        centre, bottom, top = _ink(accent, font)
        up = 0.0
        if unicodedata.combining(accent) == _ABOVE:
            up = max(0, height + _ACCENT_GAP / _EM - bottom)
            height = top + up
        yield Run(accent, middle - centre, up)


@cache
def _ink(character: str, font: Font) -> tuple[float, float, float]:
    """The middle of its ink from left to right, its bottom and its top, in ems."""
    mask, (x, y) = raster(font, _EM).getmask2(character, "L", anchor="ls")
    left, top, right, bottom = mask.getbbox() or (0, 0, 0, 0)
    return (x + (left + right) / 2) / _EM, -(y + bottom) / _EM, -(y + top) / _EM
