"""How long a matchup's games took, in few enough bands for a phone."""

from dataclasses import dataclass
from itertools import accumulate, count
from typing import Any

from ravebuilder.engine.legality.charts import Bar, Chart
from ravebuilder.engine.rates import Share

MOST_BANDS = 10
_TAIL = 0.01  # this share of the games, the longest, all go in the last band


@dataclass(frozen=True)
class Band:
    tick: str
    games: Share
    wins: list[int]


class Lengths:
    """A histogram of game lengths. If `names` is given, each band is split by who won."""

    def __init__(self, rows: list[dict[str, Any]], names: list[str], unit: str) -> None:
        self.rows = rows
        self.names = names
        self.unit = unit
        self.games = sum(row["games"] for row in rows)
        self.median = self._quantile(0.5)
        self.shortest, self.longest = rows[0]["length"], rows[-1]["length"]
        low, high = self.shortest, self._quantile(1 - _TAIL)
        widths = (step * 10**power for power in count() for step in (1, 2, 3, 5))
        width = next(each for each in widths if high // each - low // each < MOST_BANDS)
        starts = range(low - low % width, high + 1, width)
        self.bands = [
            self._band(max(start, low), self.longest if start == starts[-1] else start + width - 1)
            for start in starts
        ]

    def _quantile(self, share: float) -> int:
        totals = zip(self.rows, accumulate(row["games"] for row in self.rows), strict=True)
        return int(next(row["length"] for row, total in totals if total >= share * self.games))

    def _band(self, first: int, last: int) -> Band:
        rows = [row for row in self.rows if first <= row["length"] <= last]
        label = f"{first}–{last}" if last > first else str(first)
        return Band(
            tick=f"{first}+" if first < last == self.longest else str(first),
            games=Share(label, sum(row["games"] for row in rows), self.games),
            wins=[sum(row["wins"][seat] for row in rows) for seat in range(len(self.names))],
        )

    @property
    def summary(self) -> str:
        return f"{self.shortest} to {self.longest} {self.unit}s, with a median of {self.median}."

    @property
    def chart(self) -> Chart:
        parts = [(*band.wins, band.games.count - sum(band.wins)) for band in self.bands]
        series = [*self.names, "No winner"] if any(each[-1] for each in parts) else self.names
        bars = [
            Bar(band.tick, values[: len(series)], f"{band.games.rate:.0%}")
            for band, values in zip(self.bands, parts, strict=True)
        ]
        named = tuple(series) if self.names else ("Games",)
        return Chart("length", "Game length", named, tuple(bars), self.summary, is_histogram=True)
