"""A what-if's effects, in the order of its variants."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_uppercase
from typing import Any

from decks.matchups.reports.axes import EffectAxis

HEIGHT, TOP, BOTTOM = 260, 12, 232
LEFT = 10  # per cent
TEXT_KEYS = ("text", "plays_as")


def number_in(cell: object) -> int:
    """Of a cost, that is the part before its icons."""
    digits = re.search("[0-9]{1,9}", str(cell))
    return int(digits[0]) if digits else 0


class Curve:
    """Points are joined if some column rises from each to the next, and are otherwise lettered."""

    height = HEIGHT

    def __init__(self, variants: Sequence[dict[str, Any]]) -> None:
        self.up = EffectAxis((end for each in variants for end in each["interval"]), BOTTOM, TOP)
        changes = [each["changes"] for each in variants]
        self.column, ticks = "", list(ascii_uppercase)
        for key in changes[0]:
            numbers = [number_in(each[key]) for each in changes if key in each]
            rises = len(numbers) == len(changes) > 1 and numbers == sorted(set(numbers))
            if rises and key not in TEXT_KEYS:
                self.column, ticks = key.replace("_", " ").title(), list(map(str, numbers))
                if not all(str(each[key]).isdecimal() for each in changes):
                    self.column += ", besides its icons"
                break
        self.points: list[dict[str, Any]] = [
            each
            | {"tick": ticks[n], "x": f"{LEFT + (100 - LEFT) * (n + 0.5) / len(variants):.1f}%"}
            | {"y": self.up.at_effect(each["effect"])}
            | {"ends": [self.up.at_effect(end) for end in each["interval"]]}
            for n, each in enumerate(variants)
        ]
        lines = defaultdict(list)  # other text makes another curve
        for point in self.points if self.column else ():
            lines[tuple(point["changes"].get(key) for key in TEXT_KEYS)].append(point)
        self.joins = [pair for line in lines.values() for pair in pairwise(line)]
