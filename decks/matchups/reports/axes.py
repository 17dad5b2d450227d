"""The scales of plots."""

from collections.abc import Iterable
from itertools import count
from math import ceil, floor


class Axis:
    """From values to places between `start` and `end`, with ticks at round whole numbers."""

    def __init__(self, values: Iterable[float], start: float, end: float, most_ticks: int) -> None:
        low, *others = sorted(values)
        self.low, self.high = low, max([low + 1, *others])
        steps = (step * 10**power for power in count() for step in (1, 2, 5))
        step = next(each for each in steps if self.high - low < each * most_ticks)
        self.values = range(ceil(low / step) * step, floor(self.high) + 1, step)
        self.start, self.end = start, end

    def at(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return round(self.start + share * (self.end - self.start), 1)

    @property
    def ticks(self) -> list[tuple[str, float]]:
        return [(str(value), self.at(value)) for value in self.values]


class EffectAxis(Axis):
    """In points of win rate, around an average card, with a fifth to spare for names."""

    def __init__(self, effects: Iterable[float], bottom: float, top: float) -> None:
        super().__init__([-1, 1, *(120 * each for each in effects)], bottom, top, 10)

    def at_effect(self, effect: float) -> float:
        return self.at(100 * effect)

    @property
    def ticks(self) -> list[tuple[str, float]]:
        return [(f"{n:+}".replace("-", "−") if n else "0", self.at(n)) for n in self.values]
