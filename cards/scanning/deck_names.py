"""The names of known cards, among all the lines in a photo of a deck."""

import re
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein

from cards.catalogue import Listed
from cards.scanning.matching import nearest
from cards.scanning.vision import ocr
from cards.scanning.vision.words import Words
from ravebuilder.engine.names import name_key

_NUMBERS_AFTER = re.compile(r"(?: [\dXO\W]+)+$")  # a cost or a score, on the name's line


def names_among(lines: Sequence[Words], known: Mapping[str, Listed]) -> list[Words]:
    """A name may have been read in two pieces. Each piece goes to the name nearest to exact."""
    found = []
    for places, words in _pieces(lines):
        name = words.text if name_key(words.text) in known else _NUMBERS_AFTER.sub("", words.text)
        listed = nearest(name, known)
        # A sentence may end with another card's name, and a quotation be signed with one.
        if listed and (name_key(name) == listed.row.key or not re.search(r"^\W|[.,]$", name)):
            slips = Levenshtein.distance(name_key(name), listed.row.key)
            found.append((slips, -len(places), places, Words(name, words.box)))
    names, used = [], set[int]()
    for _, _, places, words in sorted(found, key=lambda each: each[:2]):
        if used.isdisjoint(places):
            used.update(places)
            names.append(words)
    return names


def _pieces(lines: Sequence[Words]) -> Iterator[tuple[list[int], Words]]:
    """Each line alone, and with each that follows it closely: on its right, or under it."""
    boxes = [each.box for each in lines]
    has_letters = np.array([sum(map(str.isalpha, each.text)) > 1 for each in lines])
    for place, first in enumerate(lines):
        yield [place], first
        width, height = ocr.sides(first.box)
        corners = ocr.within(first.box, boxes)
        (left, top), (right, bottom) = corners.min(1).T, corners.max(1).T
        middle = (top + bottom) / 2
        is_beside = (abs(middle - 0.5) < 0.4) & (abs(left - 1) * width < height)
        is_under = (middle > 1) & (middle < 2.2) & (left < 0.5) & (right > 0.2)
        for other in np.flatnonzero((is_beside | is_under) & has_letters).tolist():
            both = ocr.rectangle(min(left[other], 0), 0, max(right[other], 1), bottom[other])
            text = f"{_NUMBERS_AFTER.sub('', first.text)} {lines[other].text}"
            yield [place, other], Words(text, ocr.placed(first.box, both))
