"""What a face needs of the thing that it is drawn on. Down is positive."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from PIL.Image import Image

from cards.printing.artwork import Point
from cards.printing.palettes import Colour, Paint
from cards.printing.typeface import Font

EDGE = 0.35  # the width of a `Paint`'s edge


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


class Surface(Protocol):
    def box(self, box: Box, radius: float, paint: Paint) -> None: ...

    def polygon(self, points: Sequence[Point], paint: Paint) -> None: ...

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        """With round ends."""

    def text(self, at: Point, text: str, font: Font, size: float, colour: Colour) -> None:
        """`printable` text, from the left end of its baseline."""

    def picture(self, box: Box, picture: Image) -> None:
        """Cropped to fill the box."""

    def within(self, box: Box, radius: float) -> AbstractContextManager["Surface"]:
        """The same surface, on which nothing shows outside the box."""
