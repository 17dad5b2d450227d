"""Counts of how games ended. Tallies add up, so a matchup can be played in any number of parts."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from itertools import zip_longest
from math import sqrt
from statistics import NormalDist
from typing import Any, Self

ERRORS_KEPT = 10
_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Tally:
    games: int = 0
    wins_by: list[dict[str, int]] = field(default_factory=list)
    wins_starting: list[int] = field(default_factory=list)
    draws: int = 0
    unfinished: int = 0
    errors: int = 0
    error_games: list[int] = field(default_factory=list)
    length: int = 0
    choices: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            games=self.games + other.games,
            wins_by=[
                dict(Counter(mine) + Counter(theirs))
                for mine, theirs in zip_longest(self.wins_by, other.wins_by)
            ],
            wins_starting=[
                mine + theirs
                for mine, theirs in zip_longest(
                    self.wins_starting, other.wins_starting, fillvalue=0
                )
            ],
            draws=self.draws + other.draws,
            unfinished=self.unfinished + other.unfinished,
            errors=self.errors + other.errors,
            error_games=sorted(self.error_games + other.error_games)[:ERRORS_KEPT],
            length=self.length + other.length,
            choices=self.choices + other.choices,
        )

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(**data)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays honest near 0 and 1."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return 0.0 if wins == 0 else centre - spread, 1.0 if wins == games else centre + spread
