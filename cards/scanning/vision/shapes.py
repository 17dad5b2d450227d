"""Four-sided shapes in a photo, any of which may be a card."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

import cv2
import numpy as np

from cards.scanning.vision.ocr import Pixels, Quad, holds, scaled

SEARCHED_AT = 900  # pixels on the photo's longer side
SMALLEST = 0.004  # of the photo's area
MOST_EDGES = 240
MOST_FRAMES = 4000


class Shapes:
    """Gives each shape with how much of it runs along edges in the photo."""

    def __init__(self, photo: Pixels) -> None:
        small, self.scale = scaled(photo, SEARCHED_AT)
        self.small = cv2.GaussianBlur(small, (0, 0), 1)
        self.channels = cv2.split(cv2.cvtColor(self.small, cv2.COLOR_BGR2LAB))
        slopes = [cv2.Sobel(self.small, cv2.CV_32F, x, 1 - x) for x in (1, 0)]
        self.slopes = np.stack(slopes, axis=-1)

    def patches(self) -> Iterator[tuple[Quad, float]]:
        return self._along_edges(_patches(self.small, self.channels), 0.6)

    def frames(self, outside: Sequence[Quad]) -> Iterator[tuple[Quad, float]]:
        """On a patterned cloth, a card with no border makes no patch, though its edges show."""
        edges = _straight_edges(self.channels)
        is_free = [not any(holds(quad, e / self.scale) for quad in outside) for e in edges]
        quads = _frames(edges[np.array(is_free, bool)][:MOST_EDGES])
        return self._along_edges(islice(quads, MOST_FRAMES), 0.75)

    def _along_edges(self, quads: Iterator[Quad], least: float) -> Iterator[tuple[Quad, float]]:
        for quad in {frozenset(map(tuple, each // 2)): each for each in quads}.values():
            area = cv2.contourArea(quad, oriented=True)
            is_large = abs(area) > SMALLEST * self.channels[0].size
            if is_large and (edge := _edge_share(self.slopes, quad)) >= least:
                yield (quad if area > 0 else quad[::-1]) / self.scale, edge


def _patches(small: Pixels, channels: list[Pixels]) -> Iterator[Quad]:
    """Many ways to tell a card from its table. Any one of them may show its border or its frame."""
    square = np.ones((3, 3), np.uint8)
    masks = [cv2.dilate(cv2.Canny(small, least, 2.5 * least), square) for least in (12, 30, 70)]
    for channel, levels in zip(channels, (12, 5, 5), strict=True):
        darkest, lightest = np.percentile(channel, (1, 99))
        for level in np.linspace(darkest, lightest, levels + 2)[1:-1]:
            halves = (channel > level, channel <= level)
            masks += [cv2.morphologyEx(e.astype(np.uint8), cv2.MORPH_OPEN, square) for e in halves]
    for mask in masks:
        for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            hull = cv2.convexHull(contour)
            if len(hull) >= 4 and (area := cv2.contourArea(hull)) > SMALLEST * mask.size:
                quad = cv2.approxPolyN(hull, 4).reshape(-1, 2).astype(np.float32)
                if len(quad) == 4 and area > 0.88 * cv2.contourArea(quad):
                    yield quad


def _straight_edges(channels: list[Pixels]) -> np.ndarray:
    """The two ends of each, the longest first. Pieces of one edge are joined."""
    detector = cv2.createLineSegmentDetector()
    found = (detector.detect(cv2.normalize(e, None, 0, 255, cv2.NORM_MINMAX))[0] for e in channels)
    pieces = np.concatenate(
        [np.zeros((0, 2, 2)), *(e.reshape(-1, 2, 2) for e in found if e is not None)]
    )
    pieces = pieces[_lengths(pieces) > 12]
    pieces, edges = pieces[np.argsort(-_lengths(pieces))], []
    while len(pieces) and _lengths(pieces[:1])[0] > 25:
        edge, pieces = pieces[0], pieces[1:]
        for _ in range(3):
            along = (edge[1] - edge[0]) / (length := _lengths(edge[None])[0])
            way, off = (pieces - edge[0]) @ along, (pieces - edge[0]) @ (along[::-1] * (1, -1))
            joins = (abs(off).max(1) < 2.2) & (way.max(1) > -18) & (way.min(1) < length + 18)
            ends = np.concatenate([edge, *pieces[joins]])
            edge, pieces = ends[np.argsort(ends @ along)[[0, -1]]], pieces[~joins]
        edges.append(edge)
    joined = np.array(edges).reshape(-1, 2, 2)
    return joined[np.argsort(-_lengths(joined))]


def _lengths(edges: np.ndarray) -> np.ndarray:
    lengths: np.ndarray = np.linalg.norm(edges[:, 1] - edges[:, 0], axis=1)
    return lengths


def _frames(edges: np.ndarray) -> Iterator[Quad]:
    """Where four edges meet."""
    lengths, middles = _lengths(edges), edges.mean(1)
    ways = (edges[:, 1] - edges[:, 0]) / lengths[:, None]
    lines = np.cross(*np.insert(edges, 2, 1, axis=2).swapaxes(0, 1))
    crossings = np.cross(lines[:, None], lines[None])
    corners = crossings[..., :2] / (crossings[..., 2:] + 1e-9)
    # Two edges may make a corner if they are about square, and it is near or beyond an end of each.
    reach = np.linalg.norm(corners - middles[:, None], axis=2) / lengths[:, None]
    is_near = (reach > 0.3) & (reach < 1.3)
    meet = is_near & is_near.T & (abs(ways @ ways.T) < 0.35)
    for one, other in np.argwhere(np.triu(meet.astype(int) @ meet, 1) >= 2):
        for top, bottom in combinations(np.flatnonzero(meet[one] & meet[other]), 2):
            quad = corners[[one, other, other, one], [top, top, bottom, bottom]]
            if top > one and cv2.isContourConvex(quad := quad.astype(np.float32)):
                left, down = np.linalg.norm(quad[[1, 3]] - quad[0], axis=1)
                if max(left, down) < 1.9 * min(left, down):
                    yield quad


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
