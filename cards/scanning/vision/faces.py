"""Reads one straightened card: its lines of words, with their size, slant and colour."""

import re
from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from cards.scanning.anatomy.lines import Line
from cards.scanning.vision import ocr
from cards.scanning.vision.ocr import Pixels, Quad, holds

SIZE = (800, 1120)
MARGIN = 0.035  # since an outline may be that of the frame inside the border
SEARCHED_AT = 800
DIGIT_HEIGHTS = (0.018, 0.08)  # of the card's
# Where a lone digit may be, which the search for words often misses: left, top, right, bottom.
PLACES = ((0.55, 0, 1, 0.15), (0, 0.6, 1, 1))
UNSURE = 0.75
_SLANTS = np.arange(-0.1, 0.36, 0.05)


def read_card(photo: Pixels, quad: Quad, words: Sequence[Quad]) -> tuple[Quad, list[Line]]:
    """Its outline turned upright, and its lines. `words` has boxes around some of them."""
    quad = _upright(photo, quad, words)
    readings = [(quad, _read_face(photo, quad))]
    if legibility(readings[0][1]) < 0.6:
        turned = np.roll(quad, 2, 0)
        readings.append((turned, _read_face(photo, turned)))
    return max(readings, key=lambda each: legibility(each[1]))


def legibility(lines: Sequence[Line]) -> float:
    """The confidence in its words, apart from the small print."""
    large = [each for each in lines if each.size > 0.015]
    return sum(e.confidence * e.letters for e in large) / max(sum(e.letters for e in large), 1)


def _upright(photo: Pixels, quad: Quad, words: Sequence[Quad]) -> Quad:
    boxes = ocr.within(quad, words) * SIZE
    face = ocr.straightened(photo, quad, SIZE)
    strips = [ocr.straightened(face, ocr.rectangle(*box.min(0), *box.max(0))) for box in boxes]
    return np.roll(quad, 2, 0) if ocr.upside_down(strips) > 0 else quad


def _read_face(photo: Pixels, quad: Quad) -> list[Line]:
    face = ocr.straightened(photo, quad, SIZE, MARGIN)
    small, scale = ocr.scaled(face, SEARCHED_AT)
    glare = _glare(face)
    boxes = [box / scale for box in ocr.find_words(small)]
    lines = [_line(face, glare, box) for box in boxes]
    found = [line for line in lines if line.text]
    worded = [boxes[n] for n, line in enumerate(lines) if line.letters > 3]
    for box in _lone_marks(face):
        if any(holds(each, box) for each in worded):
            continue
        line = _line(face, glare, box)
        if re.fullmatch(r"[\dX]", line.text) and not any(_hides(e, line) for e in found):
            found.append(line)
    return sorted(found, key=lambda line: line.y)


def _hides(words: Line, mark: Line) -> bool:
    """Whether the mark is one of those words' characters, or a hole in a digit of theirs."""
    is_within = words.left < mark.x < words.right and words.top < mark.y < words.bottom
    is_a_number = re.fullmatch(r"\d\d+", words.text) and words.size > 1.8 * mark.size
    return is_within and (mark.text in words.text or bool(is_a_number))


def _line(face: Pixels, glare: Pixels, box: Quad) -> Line:
    strip = ocr.straightened(face, box)
    text, confidence = _read_twice(strip)
    edges = (np.array([box.min(0), box.max(0)]) / SIZE - MARGIN) / (1 - 2 * MARGIN)
    left, top, right, bottom = edges.ravel().tolist()
    # It may run off the picture, or glare beside it may have wiped out a part of it.
    reach = 0.6 * ocr.sides(box)[1]
    start, end = (e.clip(0).astype(int) for e in (box.min(0) - reach, box.max(0) + reach))
    if left < -0.03 or right > 1.03 or glare[start[1] : end[1], start[0] : end[0]].any():
        confidence = min(confidence, UNSURE)
    ink = _ink(strip)
    rows = ink.sum(1)
    size = float((rows > 0.12 * rows.max()).sum()) / SIZE[1]
    return Line(
        text, left, top, right, bottom, confidence, size, _slant(ink) > 0.09, _pinkness(strip)
    )


def _read_twice(strip: Pixels) -> tuple[str, float]:
    """Drawn out, a line shows its narrow spaces. Where the two readings differ, neither is sure."""
    wider = cv2.resize(strip, None, fx=1.35, fy=1, interpolation=cv2.INTER_CUBIC)
    readings = [ocr.read_words(strip), ocr.read_words(wider)]
    text, confidence = max(readings, key=lambda each: each[1])
    if len({re.sub(r"\W", "", words) for words, _ in readings}) > 1:
        return text, min(confidence, UNSURE)
    if len({words.replace(" ", "") for words, _ in readings}) == 1:
        text = max((words for words, _ in readings), key=len)
    return text, confidence


def _glare(face: Pixels) -> Pixels:
    """Patches that are burnt out to white and fade away all round, as printed ones do not."""
    light = cv2.GaussianBlur(face.min(2), (0, 0), 1.5)
    slope = cv2.morphologyEx(light, cv2.MORPH_GRADIENT, np.ones((7, 7)))
    white = cv2.morphologyEx((light >= 250).astype(np.uint8), cv2.MORPH_OPEN, np.ones((9, 9)))
    darkest_near = cv2.erode(light, np.ones((41, 41)))
    glare = np.zeros_like(light)
    for patch in cv2.findContours(white, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
        x, y = patch[:, 0].T
        if np.median(darkest_near[y, x]) < 235 and np.percentile(slope[y, x], 85) < 45:
            cv2.drawContours(glare, [patch], 0, 1, cv2.FILLED)
    return np.asarray(cv2.dilate(glare, np.ones((21, 21))))  # print fades before it is gone


def _ink(strip: Pixels) -> np.ndarray:
    """How far each pixel is from the ground, whether the letters are dark or light."""
    grey = cv2.cvtColor(strip, cv2.COLOR_BGR2GRAY)
    ground = cv2.medianBlur(grey, min(len(grey) | 1, 63))
    ink = cv2.absdiff(grey, ground).astype(np.float32)
    return np.asarray(np.maximum(ink - 0.3 * np.percentile(ink, 98), 0))


def _slant(ink: np.ndarray) -> float:
    """The shear that makes its strokes most upright."""

    def sharpness(slant: float) -> float:
        shear = np.array([[1, slant, -slant * len(ink) / 2], [0, 1, 0]])
        columns = cv2.warpAffine(ink, shear, ink.shape[::-1], flags=cv2.INTER_CUBIC).sum(0)
        return float(np.square(np.diff(columns)).sum())

    return float(max(_SLANTS, key=sharpness))


def _pinkness(strip: Pixels) -> float:
    hue, saturation, value = cv2.split(cv2.cvtColor(strip, cv2.COLOR_BGR2HSV))
    side = ((hue > 145) | (hue < 4)).astype(int) - ((hue > 85) & (hue < 125))
    return float((side * (saturation / 255) * (value / 255)).mean())


def _lone_marks(face: Pixels) -> Iterator[Quad]:
    """Boxes around what has the shape of a digit."""
    least, most = (SIZE[1] * share for share in DIGIT_HEIGHTS)
    for place in PLACES:
        left, top, right, bottom = (np.array(place) * (SIZE * 2)).astype(int)
        grey = cv2.cvtColor(face[top:bottom, left:right], cv2.COLOR_BGR2GRAY)
        boxes: list[Quad] = []
        marks = cv2.MSER_create(delta=4, min_area=50, max_area=3500).detectRegions(grey)
        for pixels, (x, y, width, height) in sorted(
            zip(*marks, strict=True), key=lambda m: len(m[0])
        ):
            is_thin = width < 0.5 * height or len(pixels) < 0.75 * width * height
            if least < height < most and 0.2 < width / height < 0.9 and is_thin:
                x, y, pad = x + left, y + top, 0.25 * height
                box = ocr.rectangle(x - pad, y - pad, x + width + pad, y + height + pad)
                if not any(holds(other, box) for other in boxes):
                    boxes.append(box)
        yield from boxes
