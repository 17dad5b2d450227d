"""The words in a whole photo, before its cards have been found."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from cards.scanning.vision import ocr
from cards.scanning.vision.ocr import Pixels, Quad, holds

GLANCED_AT, SEARCHED_AT = 1152, 2560  # pixels on the photo's longer side
SMALLEST_AT_A_GLANCE = 12  # the height of a line
LEAST_SHARPNESS = 1.35
# Memory limits how much is searched at once. Tiles overlap by more than a name's length.
TILE, OVERLAP = 1088, 352


@dataclass(frozen=True, eq=False)
class Words:
    text: str
    box: Quad  # upright

    @property
    def height(self) -> float:
        """Of its letters, by the area that each takes: a box is padded more if it is short."""
        width, height = ocr.sides(self.box)
        return float(np.sqrt(width * height / (len(self.text) + 1)))


def find_words(photo: Pixels) -> list[Quad]:
    """At a glance, unless they are too small for that."""
    image, scale = ocr.scaled(photo, GLANCED_AT)
    boxes = ocr.find_words(image)
    heights = [min(ocr.sides(box)) for box in boxes]
    if len(boxes) > 1 and np.median(heights) >= SMALLEST_AT_A_GLANCE:
        return [box / scale for box in boxes]
    return [] if is_blurred(photo) else find_small_words(photo)


def is_blurred(photo: Pixels) -> bool:
    """Blurring it further hardly softens its steepest edges."""
    grey = cv2.cvtColor(ocr.scaled(photo, 800)[0], cv2.COLOR_BGR2GRAY).astype(np.float32)
    as_it_is, softened = (
        np.percentile(np.hypot(*np.gradient(cv2.GaussianBlur(grey, (0, 0), radius))), 99.8)
        for radius in (0.7, 3)
    )
    return bool(softened > 2 and as_it_is < LEAST_SHARPNESS * softened)


def find_small_words(photo: Pixels) -> list[Quad]:
    image, scale = ocr.scaled(photo, min(SEARCHED_AT, 2 * max(photo.shape)))
    found: list[Quad] = []
    for top, left in product(*map(_starts, image.shape[:2])):
        tile = image[top : top + TILE, left : left + TILE]
        found += [box + np.array([left, top], "f") for box in ocr.find_words(tile)]
    # Of the same words in two tiles, the longer box has them whole.
    boxes: list[Quad] = []
    for box in sorted(found, key=lambda box: -max(ocr.sides(box))):
        if not any(holds(other, box) for other in boxes):
            boxes.append(box)
    return [box / scale for box in boxes]


def _starts(length: int) -> Iterator[int]:
    last = max(length - TILE, 0)
    yield from np.linspace(0, last, -(-last // (TILE - OVERLAP)) + 1).astype(int).tolist()


def read_either_way(photo: Pixels, box: Quad) -> Words:
    width, height = ocr.sides(box)
    box = np.roll(box, int(height > width), 0)
    if ocr.upside_down([ocr.straightened(photo, box)]) > 0:
        box = np.roll(box, 2, 0)
    text, confidence = ocr.read_words(ocr.straightened(photo, box))
    if confidence < 0.3:
        turned = np.roll(box, 2, 0)
        other, other_confidence = ocr.read_words(ocr.straightened(photo, turned))
        if other_confidence > confidence:
            return Words(other, turned)
    return Words(text, box)
