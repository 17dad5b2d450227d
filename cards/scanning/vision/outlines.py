"""Finds the cards in a photo: four straight edges, in a card's proportions, around level words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from django.utils.functional import cached_property

from cards.scanning.vision.ocr import Pixels, Quad, placed, rectangle, sides, within
from cards.scanning.vision.shapes import Shapes

PROPORTION = 88 / 63
MOST_MISSHAPEN = 0.22
GOOD_FIT, SURE_FIT = 0.8, 0.88
SMALLEST_WORDS = 0.02  # of a card's height. Around smaller ones is a page, or several cards.


@dataclass(frozen=True, eq=False)
class Outline:
    quad: Quad  # upright or upside down
    words: frozenset[int]  # the places of the boxes in it
    fit: float  # 1 if it runs all along edges, in just the shape of a card

    @cached_property
    def area(self) -> float:
        return float(cv2.contourArea(self.quad))

    def shares(self, other: "Outline") -> float:
        """How much of the other lies in this one."""
        return float(cv2.intersectConvexConvex(self.quad, other.quad)[0]) / other.area


def find_outlines(photo: Pixels, words: Sequence[Quad]) -> list[Outline]:
    """Row by row. `words` has a box around each run of words in the photo."""
    if not words:
        return []
    shapes = Shapes(photo)
    found = [e for quad, edge in shapes.patches() if (e := _as_card(photo, quad, words, edge))]
    sure = [each for each in _best(found) if each.fit > SURE_FIT]
    if sum(len(each.words) for each in sure) < len(words):
        frames = shapes.frames(outside=[each.quad for each in sure])
        found += [e for quad, edge in frames if (e := _as_card(photo, quad, words, edge))]
    cards = _best(found)
    taken = frozenset[int]().union(*(each.words for each in cards))
    loose = [box for place, box in enumerate(words) if place not in taken]
    return sorted((_completed(photo, e, loose) if loose else e for e in cards), key=_place)


def _completed(photo: Pixels, outline: Outline, loose: Sequence[Quad]) -> Outline:
    """An outline may run along the art, and leave out the name above it."""
    boxes = within(outline.quad, loose)
    (left, top), (right, bottom) = boxes.min(1).T, boxes.max(1).T
    is_near = (left > -0.05) & (right < 1.05) & (top > -0.25) & (bottom < 1.2)
    is_near &= right - left > 1.5 * (bottom - top)
    if not is_near.any():
        return outline
    start, end = min(top[is_near].min() - 0.04, 0), max(bottom[is_near].max() + 0.04, 1)
    quad = placed(outline.quad, rectangle(0, start, 1, end))
    return replace(outline, quad=quad) if _misshapen(photo, quad) < 0.3 else outline


def _best(found: Sequence[Outline]) -> list[Outline]:
    cards: list[Outline] = []
    for each in sorted(found, key=lambda each: -each.area * len(each.words) * each.fit**6):
        if not any(_overlap(each, card) for card in cards) and not _is_a_group(each, found):
            cards.append(each)
    return cards


def whole_photo(photo: Pixels, words: Sequence[Quad]) -> Outline | None:
    """For a card that fills the photo, so that its edges cannot be seen."""
    return _as_card(photo, rectangle(0, 0, *photo.shape[1::-1]), words, 0) if words else None


def _as_card(photo: Pixels, quad: Quad, words: Sequence[Quad], edge: float) -> Outline | None:
    boxes = within(quad, words)
    inside = np.flatnonzero((abs(boxes.mean(1) - 0.5) < 0.5).all(1)).tolist()
    if not inside:
        return None
    spans = np.ptp(boxes[inside], axis=1)
    across, down = spans.sum(0) * sides(quad)
    if down > across:
        quad, spans = np.roll(quad, 1, 0), spans[:, ::-1]
    misshapen = _misshapen(photo, quad)
    if np.median(spans[:, 1]) < SMALLEST_WORDS or misshapen > MOST_MISSHAPEN:
        return None
    return Outline(quad, frozenset(inside), edge - 0.7 * misshapen)


def _misshapen(photo: Pixels, quad: Quad) -> float:
    """How far from a card's shape it is as it lies on the table, if the lens is a phone's."""
    size = np.array(photo.shape[1::-1], "f")
    rays = cv2.getPerspectiveTransform(rectangle(0, 0, 1, 1), (quad - size / 2) / size.max())
    width, height, _ = np.linalg.norm(rays, axis=0)
    skew = abs(rays[:, 0] @ rays[:, 1]) / width / height
    return float(max(abs(np.log(height / width / PROPORTION)), skew))


def _is_a_group(outline: Outline, others: Sequence[Outline]) -> bool:
    """Such as a mat, or a binder's page. Its words are on smaller cards."""
    smaller = (each for each in others if each.area < 0.5 * outline.area)
    taken = (each.words for each in smaller if each.fit > GOOD_FIT and len(each.words) > 1)
    return len(outline.words & frozenset().union(*taken)) > 0.6 * len(outline.words)


def _overlap(one: Outline, other: Outline) -> bool:
    return max(one.shares(other), other.shares(one)) > 0.35


def _place(outline: Outline) -> float:
    """Reading order, as long as the rows are about level."""
    x, y = outline.quad.mean(0)
    return float(y + x / 12)
