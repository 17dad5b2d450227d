"""A `Surface` on a reportlab canvas. Text is drawn as strings, and never read as markup."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from PIL import Image, ImageOps
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from cards.printing.artwork import Point
from cards.printing.palettes import Colour, Paint
from cards.printing.surface import EDGE, Box
from cards.printing.typeface import Font, runs

_PIXELS_A_POINT = 300 / 72


def _fractions(colour: Colour) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255


class PdfSurface:
    """`unit` is its unit of length and `top` the height of its origin, both in points."""

    def __init__(self, canvas: Canvas, unit: float, top: float) -> None:
        self._canvas, self._unit, self._top = canvas, unit, top

    def _point(self, x: float, y: float) -> Point:
        # Whole hundredths of a point are finer than any printer, and keep the file small.
        return round(x * self._unit, 2), round(self._top - y * self._unit, 2)

    def _rectangle(self, box: Box) -> tuple[float, float, float, float]:
        return *self._point(box.x, box.bottom), box.width * self._unit, box.height * self._unit

    def _dip(self, paint: Paint) -> bool:
        """Whether there is an edge to stroke."""
        self._canvas.setFillColorRGB(*_fractions(paint.fill))
        if paint.edge:
            self._canvas.setStrokeColorRGB(*_fractions(paint.edge))
            self._canvas.setLineWidth(EDGE * self._unit)
        return bool(paint.edge)

    def box(self, box: Box, radius: float, paint: Paint) -> None:
        self._canvas.roundRect(*self._rectangle(box), radius * self._unit, self._dip(paint), 1)

    def polygon(self, points: Sequence[Point], paint: Paint) -> None:
        path = self._canvas.beginPath()
        path.moveTo(*self._point(*points[0]))
        for point in points[1:]:
            path.lineTo(*self._point(*point))
        path.close()
        self._canvas.drawPath(path, self._dip(paint), 1)

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        self._canvas.setStrokeColorRGB(*_fractions(colour))
        self._canvas.setLineWidth(width * self._unit)
        self._canvas.setLineCap(1)
        self._canvas.line(*self._point(*start), *self._point(*end))

    def text(self, at: Point, text: str, font: Font, size: float, colour: Colour) -> None:
        em, across = size * self._unit, 0.0
        line = self._canvas.beginText(*self._point(*at))
        line.setFont(font.value, em)
        line.setFillColorRGB(*_fractions(colour))
        for run in runs(text, font):
            if run.across != across:
                line.moveCursor((run.across - across) * em, 0)
                across = run.across
            if run.up:
                line.setRise(run.up * em)
            line.textOut(run.text)
            if run.up:
                line.setRise(0)
        self._canvas.drawText(line)

    def picture(self, box: Box, picture: Image.Image) -> None:
        x, y, width, height = self._rectangle(box)
        density = min(_PIXELS_A_POINT, picture.width / width, picture.height / height)
        pixels = max(1, round(width * density)), max(1, round(height * density))
        jpeg = io.BytesIO()  # which a PDF holds as it is
        ImageOps.fit(picture, pixels).save(jpeg, "JPEG", quality=85)
        jpeg.seek(0)
        self._canvas.drawImage(ImageReader(jpeg), x, y, width, height)

    @contextmanager
    def within(self, box: Box, radius: float) -> Iterator[Self]:
        self._canvas.saveState()
        path = self._canvas.beginPath()
        path.roundRect(*self._rectangle(box), radius * self._unit)
        self._canvas.clipPath(path, stroke=0)
        yield self
        self._canvas.restoreState()
