"""Energy pips, in rows."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cards.printing.artwork import initials, tone
from cards.printing.faces import NO_TONE, Face
from cards.printing.palettes import INK, pip_paint
from cards.printing.surface import Box, Surface
from cards.printing.typeface import Font, printable, width

_MOST_APART = 5
_SIZE = 8.0
_LETTERS, _GAP = 0.62, 0.1  # of a pip's size


class Pip(NamedTuple):
    text: str
    tone: str = ""  # without one it is a word between pips


def _pip(colour: str, prefix: str = "") -> Pip:
    return Pip(prefix + initials(colour), tone(colour))


def cost_pips(face: Face) -> list[Pip]:
    """Icons that are too many to count at a glance become one pip a colour, with its count."""
    number = [Pip(face.energy, NO_TONE)] if face.energy else []
    if len(face.icons) <= _MOST_APART:
        return [*number, *map(_pip, face.icons)]
    counts = Counter(face.icons).items()
    return [*number, *(_pip(colour, f"{n}×" if n > 1 else "") for colour, n in counts)]


def made_pips(face: Face) -> list[Pip]:
    choices = [pip for colour in face.makes for pip in (Pip("or"), _pip(colour))][1:]
    return [Pip("Makes"), *choices] if choices else []


class Pips:
    """As large as fits in the room given."""

    def __init__(self, pips: Sequence[Pip], across: float, down: float) -> None:
        self._pips = [Pip(printable(pip.text, Font.BOLD), pip.tone) for pip in pips]
        size = _SIZE
        while True:
            self._boxes = self._placed(size, across)
            self.width = max((box.right for box in self._boxes), default=0)
            self.height = max((box.bottom for box in self._boxes), default=0)
            if self.height <= down:
                break
            size *= 0.92

    def _placed(self, size: float, across: float) -> list[Box]:
        boxes, x, y = [], 0.0, 0.0
        for pip in self._pips:
            length = size * max(1, width(pip.text, Font.BOLD) * _LETTERS + 0.25)
            if x and x + length > across:
                x, y = 0, y + size * (1 + _GAP)
            boxes.append(Box(x, y, length, size))
            x += length + size * _GAP
        return boxes

    def draw(self, surface: Surface, x: float, y: float) -> None:
        for pip, place in zip(self._pips, self._boxes, strict=True):
            box, size = place._replace(x=x + place.x, y=y + place.y), place.height * _LETTERS
            if pip.tone:
                surface.box(box, box.height / 2, pip_paint(pip.tone))
            left = box.x + (box.width - width(pip.text, Font.BOLD) * size) / 2
            surface.text((left, box.y + box.height * 0.72), pip.text, Font.BOLD, size, INK)
