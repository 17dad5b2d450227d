"""The picture that a chat or a social site shows beside a link to a deck."""

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageOps

from cards.models import Card
from cards.printing.fitted_text import Style
from cards.printing.images import SMOOTHING, face_image, png_of, rounded
from cards.printing.palettes import CYAN, NIGHT, PAGE, PAGE_INK, PAGE_SOFT_INK, rgb
from cards.printing.png_surface import PngSurface
from cards.printing.surface import Box
from cards.printing.typeface import Font

SIZE = (1200, 630)
MOST_LINES = 4
# For each number of cards: the centre, degrees of tilt and width of each, from front to back.
_FANS: list[list[tuple[int, int, int, int]]] = [
    [],
    [(900, 315, 0, 350)],
    [(815, 320, 0, 330), (1010, 325, -9, 280)],
    [(885, 322, 0, 320), (742, 322, 10, 250), (1028, 322, -10, 250)],
]
MOST_CARDS = len(_FANS) - 1

# The site's icon.
_VIOLET, _PINK, _AMBER = map(rgb, ("#9b7bff", "#ff5cb8", "#ffc53d"))
_ICON = [(5, 14, 20, CYAN), (12.3, 8, 26, _VIOLET), (19.7, 4, 28, _PINK), (27, 11, 22, _AMBER)]

_TITLE = Style(Font.BOLD, 76, 30, may_cut=True)
_LINE = Style(Font.PLAIN, 32, 24, may_cut=True)
_BRAND = Style(Font.BOLD, 34, 34)
_LEFT, _LINE_HEIGHT = 60, 46


def poster_png(*, title: str, lines: Sequence[str], cards: Sequence[Card | str]) -> bytes:
    """The first `MOST_LINES` lines under the title, and the first `MOST_CARDS` cards beside it.

    A card's picture is shown if its `picture` is set, so pass only what anybody may see.
    """
    poster, shown = _backdrop().copy(), cards[:MOST_CARDS]
    room = Box(_LEFT, 135, 500 if shown else SIZE[0] - 2 * _LEFT, 440)
    _words(PngSurface(poster), room, title, [line for line in lines if line][:MOST_LINES])
    for card, (x, y, tilt, width) in reversed(list(zip(shown, _FANS[len(shown)], strict=True))):
        face = rounded(face_image(card, width))
        if tilt:
            bordered = ImageOps.expand(face, 2, (*NIGHT, 0))  # or its edges would be jagged
            face = bordered.rotate(tilt, Image.Resampling.BILINEAR, expand=True)
        poster.paste(face, (x - face.width // 2, y - face.height // 2), face)
    return png_of(poster)


def _words(surface: PngSurface, room: Box, title: str, lines: Sequence[str]) -> None:
    below = len(lines) * _LINE_HEIGHT + 20
    name = _TITLE.fit(" ".join(title.split()), room.width, room.height - below)
    top = room.y + (room.height - name.height - below) * 0.4
    name.draw(surface, room._replace(y=top), PAGE_INK, down=0)
    top += name.height + 20
    for number, line in enumerate(lines):
        box = room._replace(y=top + number * _LINE_HEIGHT, height=_LINE_HEIGHT)
        _LINE.write(surface, line, box, PAGE_SOFT_INK if number else CYAN)


@cache
def _backdrop() -> Image.Image:
    image = Image.new("RGB", (SIZE[0] * SMOOTHING, SIZE[1] * SMOOTHING), PAGE)
    haze = Image.radial_gradient("L").point(lambda far: max(0, 1 - far / 180) ** 1.5 * 95)
    haze = haze.resize((image.width * 3 // 2, image.height * 2), Image.Resampling.BILINEAR)
    for colour, across in ((_PINK, 0.1), (CYAN, 0.95)):
        corner = round(image.width * across - haze.width / 2), -image.height
        image.paste(colour, corner, haze)
    surface = PngSurface(image, SMOOTHING)
    for x, top, bottom, colour in _ICON:
        left = _LEFT + x * 1.5
        surface.line((left, 52 + top * 1.5), (left, 52 + bottom * 1.5), 7.5, colour)
    _BRAND.write(surface, "RaveBuilder", Box(_LEFT + 60, 52, 400, 48), PAGE_INK)
    return image.reduce(SMOOTHING)
