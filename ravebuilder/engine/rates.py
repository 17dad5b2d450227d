"""A count of games as a rate, with its 95% interval."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import Any

from ravebuilder.engine.phrases import percent


@dataclass(frozen=True)
class Share:
    label: str
    count: int
    of: int

    @property
    def text(self) -> str:
        return percent(self.rate) if self.of else "–"

    @property
    def rate(self) -> float:
        return self.count / self.of if self.of else 0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.count, self.of) if self.of else (0, 1)

    @property
    def interval_text(self) -> str:
        return " to ".join(map(percent, self.interval))

    @property
    def estimate(self) -> str:
        """As in "57% ± 1", to the interval's farther end, with no more digits than are known."""
        margin = margin_in_points(self.rate, self.interval)
        digits = int(margin < 0.55)
        return f"{self.rate:.{digits}%} ± {max(margin, 0.1):.{digits}f}" if self.of else "–"


def standard_errors(among: int) -> float:
    """How many an interval reaches each way, for `among` to hold at once 95% of the time."""
    return NormalDist().inv_cdf(1 - 0.025 / among)


def wilson_interval(wins: int, games: int, among: int = 1) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays honest near 0 and 1.

    It is widened so that `among` such intervals all hold at once 95% of the time (Bonferroni).
    """
    z = standard_errors(among)
    centre = (wins + z**2 / 2) / (games + z**2)
    spread = z * sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
    return 0.0 if wins == 0 else centre - spread, 1.0 if wins == games else centre + spread


def margin_in_points(value: float, interval: Iterable[float]) -> float:
    """To the interval's farther end, since near 0 or 1 the value is far from its middle."""
    return 100 * max(abs(end - value) for end in interval)


def rate(wins: int, games: int) -> dict[str, Any]:
    """As a result gives it."""
    return {
        "games": games,
        "wins": wins,
        "win_rate": wins / games if games else None,
        "interval": [round(end, 6) for end in wilson_interval(wins, games)] if games else None,
    }
