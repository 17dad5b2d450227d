"""A `Surface` on a Pillow image. Only text is smooth, so draw large and then reduce."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PIL import Image, ImageDraw, ImageOps

from cards.printing.artwork import Point
from cards.printing.palettes import Colour, Paint
from cards.printing.surface import EDGE, Box
from cards.printing.typeface import Font, raster, runs


def rounded_mask(size: tuple[int, int], radius: float) -> Image.Image:
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), round(radius), 255)
    return mask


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
            width, height = self._size(box)
            ramp = Image.linear_gradient("L").resize((1, height))
            ends = (Image.new("RGB", ramp.size, end) for end in (paint.fades_to, paint.fill))
            strip = Image.composite(next(ends), next(ends), ramp)
            self._paste(strip.resize((width, height), Image.Resampling.NEAREST), box, radius)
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
        letters = raster(font, round(size * self._unit, 1))
        for run in runs(text, font):
            start = self._point(at[0] + run.across * size, at[1] - run.up * size)
            self._pen.text(start, run.text, colour, letters, "ls")

    def picture(self, box: Box, picture: Image.Image) -> None:
        self._paste(ImageOps.fit(picture, self._size(box), Image.Resampling.BILINEAR), box, 0)

    @contextmanager
    def within(self, box: Box, radius: float) -> Iterator["PngSurface"]:
        window = Image.new("RGB", self._size(box))
        yield PngSurface(window, self._unit, (box.x, box.y))
        self._paste(window, box, radius)
