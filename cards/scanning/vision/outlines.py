"""Finds the cards in a photo: four straight edges, in a card's proportions, around level words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from cards.scanning.vision.ocr import Pixels, Quad, rectangle, scaled, sides

SEARCHED_AT = 900  # pixels on the photo's longer side
SMALLEST = 0.004  # of the photo's area
PROPORTIONS = (1.12, 1.75)  # a card is 1.4 times as tall as it is wide
MOST_SKEW = 0.2  # the cosine of a corner
LEAST_EDGE = 0.6  # of an outline must lie along edges in the photo
CLEAR_EDGE = 0.85
SMALLEST_WORDS = 0.02  # of a card's height. Around smaller ones is a page, or several cards.


@dataclass(frozen=True, eq=False)
class Outline:
    quad: Quad  # upright or upside down
    words: frozenset[int]  # the places of the boxes in it
    edge: float

    @property
    def area(self) -> float:
        return float(cv2.contourArea(self.quad))

    def shares(self, other: "Outline") -> float:
        """How much of the other lies in this one."""
        return float(cv2.intersectConvexConvex(self.quad, other.quad)[0]) / other.area


def find_outlines(photo: Pixels, words: Sequence[Quad]) -> list[Outline]:
    """Row by row. `words` has a box around each run of words in the photo."""
    small, scale = scaled(photo, SEARCHED_AT)
    small = cv2.GaussianBlur(small, (0, 0), 1)
    slopes = np.stack([cv2.Sobel(small, cv2.CV_32F, x, 1 - x) for x in (1, 0)], axis=-1)
    found = [
        outline
        for quad in _shapes(small)
        if (edge := _edge_share(slopes, quad)) >= LEAST_EDGE
        and (outline := _as_card(photo, quad / scale, words, edge))
    ]
    cards: list[Outline] = []
    for each in sorted(found, key=lambda each: -each.area * each.edge**2):
        if not _is_a_group(each, found) and not any(_overlap(each, card) for card in cards):
            cards.append(each)
    return sorted(cards, key=_place)


def whole_photo(photo: Pixels, words: Sequence[Quad]) -> Outline | None:
    """For a card that fills the photo, so that its edges cannot be seen."""
    return _as_card(photo, rectangle(0, 0, photo.shape[1], photo.shape[0]), words, 0)


def _masks(small: Pixels) -> Iterator[Pixels]:
    """Many ways to tell a card from its table. Any one of them may show its border or its frame."""
    square = np.ones((3, 3), np.uint8)
    for least in (12, 30, 70):
        yield cv2.dilate(cv2.Canny(small, least, 2.5 * least), square)
    for channel, levels in zip(cv2.split(cv2.cvtColor(small, cv2.COLOR_BGR2LAB)), (12, 5, 5), strict=True):
        for level in np.linspace(*np.percentile(channel, (1, 99)), levels + 2)[1:-1]:
            for mask in (channel > level, channel <= level):
                yield cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_OPEN, square)


def _shapes(small: Pixels) -> Iterator[Quad]:
    least = SMALLEST * small.shape[0] * small.shape[1]
    seen = set()
    for mask in _masks(small):
        for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            hull = cv2.convexHull(contour)
            if len(hull) < 4 or (area := cv2.contourArea(hull)) < least:
                continue
            quad = cv2.approxPolyN(hull, 4).reshape(-1, 2).astype(np.float32)
            key = frozenset(map(tuple, quad // 2))
            if len(quad) == 4 and area > 0.88 * cv2.contourArea(quad) and key not in seen:
                seen.add(key)
                yield quad if cv2.contourArea(quad, oriented=True) > 0 else quad[::-1].copy()


def _edge_share(slopes: np.ndarray, quad: Quad) -> float:
    """How much of it runs within a few pixels of an edge that goes the same way."""
    ends = np.roll(quad, -1, 0)
    along = (ends - quad) / np.linalg.norm(ends - quad, axis=1, keepdims=True).clip(1)
    across = along[:, ::-1] * (1, -1)
    points = np.linspace(quad, ends, 26)[2:-2] + np.arange(-3, 4)[:, None, None, None] * across
    x, y = np.moveaxis(points.round().astype(int), -1, 0)
    near = slopes[y.clip(0, slopes.shape[0] - 1), x.clip(0, slopes.shape[1] - 1)]
    crossing, running = (np.abs((near * way[:, None]).sum(-1)).max(-1) for way in (across, along))
    return float(((crossing > 10) & (crossing > 3 * running)).any(0).mean())


def _as_card(photo: Pixels, quad: Quad, words: Sequence[Quad], edge: float) -> Outline | None:
    inside = [n for n, box in enumerate(words) if holds(quad, box)]
    if not inside:
        return None
    warp = cv2.getPerspectiveTransform(quad, rectangle(0, 0, 1, 1))
    spans = np.array([np.ptp(cv2.perspectiveTransform(words[n][None], warp)[0], 0) for n in inside])
    across, down = spans.sum(0) * sides(quad)
    if down > across:
        quad, spans = np.roll(quad, 1, 0), spans[:, ::-1]
    if np.median(spans[:, 1]) < SMALLEST_WORDS or not _has_a_cards_shape(photo, quad):
        return None
    return Outline(quad, frozenset(inside), edge)


def holds(quad: Quad, box: Quad) -> bool:
    return bool(cv2.pointPolygonTest(quad, box.mean(0).tolist(), measureDist=False) >= 0)


def _has_a_cards_shape(photo: Pixels, quad: Quad) -> bool:
    """As it lies on the table, if the lens is a phone's."""
    size = np.float32(photo.shape[1::-1])
    rays = cv2.getPerspectiveTransform(rectangle(0, 0, 1, 1), (quad - size / 2) / size.max())
    width, height, _ = np.linalg.norm(rays, axis=0)
    skew = abs(rays[:, 0] @ rays[:, 1]) / width / height
    return bool(PROPORTIONS[0] < height / width < PROPORTIONS[1] and skew < MOST_SKEW)


def _is_a_group(outline: Outline, others: Sequence[Outline]) -> bool:
    """Such as a mat, or a binder's page. Its words are on smaller cards."""
    smaller = (each for each in others if each.area < 0.5 * outline.area)
    taken = (each.words for each in smaller if each.edge > CLEAR_EDGE)
    return len(outline.words & frozenset().union(*taken)) > 0.75 * len(outline.words)


def _overlap(one: Outline, other: Outline) -> bool:
    return max(one.shares(other), other.shares(one)) > 0.35


def _place(outline: Outline) -> float:
    """Reading order, as long as the rows are about level."""
    x, y = outline.quad.mean(0)
    return float(y + x / 12)
