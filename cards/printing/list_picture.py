"""A deck's whole list as one picture: each different card's face, over its count and name."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

from PIL import Image

from cards.models import Card
from cards.printing.art import looks_of
from cards.printing.fitted_text import Style
from cards.printing.images import cached_file, digest_of, face_image, height_for, png_of, rounded
from cards.printing.palettes import CYAN, PAGE, PAGE_INK, PAGE_SOFT_INK
from cards.printing.png_surface import PngSurface
from cards.printing.surface import Box
from cards.printing.typeface import Font
from ravebuilder.engine.refusal import RefusalError

MOST_FACES = 360

_FEWEST_ACROSS, _WIDEST = 4, 4000
# In hundredths of a face's width, which is `_FACE` pixels unless the picture would be too wide.
_FACE = 300
_MARGIN, _GAP, _TOP, _HEADING, _CAPTION = 12, 6, 42, 15, 13
_TITLE = Style(Font.BOLD, 22, 8)
_LINE = Style(Font.PLAIN, 9, 6)
_SECTION = Style(Font.BOLD, 9, 6)
_NAME = Style(Font.BOLD, 7.5, 4)


class Cell(NamedTuple):
    card: Card | str
    copies: int
    heading: str = ""  # of the section that starts here


def list_png(title: str, summary: str, cells: Sequence[Cell]) -> bytes:
    if not cells:
        raise RefusalError("There are no cards to show. Add some first.")
    if len(cells) > MOST_FACES:
        message = f"A picture holds at most {MOST_FACES} different cards"
        raise RefusalError(f"{message}, and this list has {len(cells):,}.", "limit")
    looks = [(looks_of(cell.card), *cell[1:]) for cell in cells]
    digest = digest_of("list", title, summary, looks)
    return cached_file(digest, lambda: png_of(_picture(title, summary, cells)))


def _picture(title: str, summary: str, cells: Sequence[Cell]) -> Image.Image:
    across = max(_FEWEST_ACROSS, ceil(sqrt(1.8 * len(cells))))
    step = 100 + _GAP, _HEADING + height_for(100) + _CAPTION
    inside = Box(_MARGIN, _TOP, across * step[0] - _GAP, ceil(len(cells) / across) * step[1])
    width = min(_FACE, int(100 * _WIDEST / (inside.right + _MARGIN)))
    unit = width / 100
    size = round((inside.right + _MARGIN) * unit), round((inside.bottom + _MARGIN) * unit)
    image = Image.new("RGB", size, PAGE)
    surface = PngSurface(image, unit)
    _TITLE.write(surface, title, inside._replace(y=5, height=26), PAGE_INK)
    _LINE.write(surface, summary, inside._replace(y=30, height=11), PAGE_SOFT_INK)
    for number, cell in enumerate(cells):
        row, column = divmod(number, across)
        x, y = inside.x + column * step[0], inside.y + row * step[1] + _HEADING
        _SECTION.write(surface, cell.heading, Box(x, y - 12, 100, 11), CYAN)
        face = rounded(face_image(cell.card, width))
        image.paste(face, (round(x * unit), round(y * unit)), face)
        caption = Box(x, y + height_for(100) + 1, 100, _CAPTION - 1)
        _NAME.write(surface, f"{cell.copies} × {cell.card}", caption, PAGE_INK, 0.5)
    return image
