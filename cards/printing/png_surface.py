"""A `Surface` on a Pillow image. Only text is smooth, so draw large and then reduce."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from PIL import Image, ImageDraw, ImageOps

from cards.printing.artwork import Point
from cards.printing.palettes import Colour, Paint
from cards.printing.surface import EDGE, Box
from cards.printing.typeface import Font, raster, runs, width


def rounded_mask(size: tuple[int, int], radius: float) -> Image.Image:
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), round(radius), 255)
    return mask


@lru_cache(maxsize=4096)
def _glyph(letter: str, font: Font, pixels: float) -> tuple[Image.Image, int, int]:
    """Its ink, and where that starts from the left end of its baseline."""
    letters = raster(font, max(1, pixels))
    left, top, right, bottom = map(int, letters.getbbox(letter, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), letter, 255, letters, "ls")
    return mask, left, top


class PngSurface:
    """`unit` is its unit of length in pixels, and `origin` is at the RGB image's top left."""

    def __init__(self, image: Image.Image, unit: float = 1, origin: Point = (0, 0)) -> None:
        self._image, self._unit, self._origin = image, unit, origin
        self._pen = ImageDraw.Draw(image, "RGBA")
        self._opaque_pen = ImageDraw.Draw(image)  # which fills several times as fast

    def _point(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self._origin[0]) * self._unit), round((y - self._origin[1]) * self._unit)

    def _size(self, box: Box) -> tuple[int, int]:
        return max(1, round(box.width * self._unit)), max(1, round(box.height * self._unit))

    def _paste(self, image: Image.Image, box: Box, radius: float) -> None:
        mask = rounded_mask(image.size, radius * self._unit) if radius else None
        self._image.paste(image, self._point(box.x, box.y), mask)

    def box(self, box: Box, radius: float, paint: Paint) -> None:
        corners = self._point(box.x, box.y), self._point(box.right, box.bottom)
        edge = max(1, round(EDGE * self._unit))
        pen = self._opaque_pen if len(paint.fill) == 3 else self._pen
        if paint.fades_to:
            size = self._size(box)
            ramp = Image.linear_gradient("L").resize((1, size[1]))
            ends = (Image.new("RGB", ramp.size, end) for end in (paint.fades_to, paint.fill))
            strip = Image.composite(next(ends), next(ends), ramp)
            self._paste(strip.resize(size, Image.Resampling.NEAREST), box, radius)
        elif box.width == box.height == 2 * radius:
            pen.ellipse(corners, paint.fill, paint.edge, edge)
        else:
            pixels = round(radius * self._unit)
            pen.rounded_rectangle(corners, pixels, paint.fill, paint.edge, edge)

    def polygon(self, points: Sequence[Point], paint: Paint) -> None:
        self._pen.polygon([self._point(*point) for point in points], paint.fill, paint.edge)

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        ends = [self._point(*start), self._point(*end)]
        self._pen.line(ends, colour, round(width * self._unit))
        for each in ends:
            self._pen.circle(each, max(0.5, width * self._unit / 2 - 0.5), colour)

    def text(self, at: Point, text: str, font: Font, size: float, colour: Colour) -> None:
        """A letter at a time: Pillow rounds each one's width, and a line would outgrow its box."""
        pixels = round(size * self._unit, 1)
        for run in runs(text, font):
            across = run.across
            for letter in run.text:
                x, y = self._point(at[0] + across * size, at[1] - run.up * size)
                mask, left, top = _glyph(letter, font, pixels)
                self._pen.bitmap((x + left, y + top), mask, colour)
                across += width(letter, font)

    def picture(self, box: Box, picture: Image.Image) -> None:
        self._paste(ImageOps.fit(picture, self._size(box), Image.Resampling.BILINEAR), box, 0)

    @contextmanager
    def within(self, box: Box, radius: float) -> Iterator["PngSurface"]:
        window = Image.new("RGB", self._size(box))
        yield PngSurface(window, self._unit, (box.x, box.y))
        self._paste(window, box, radius)
