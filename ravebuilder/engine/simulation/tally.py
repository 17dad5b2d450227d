"""Counts of how games ended. Tallies add up, so a matchup can be played in any number of parts."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from itertools import zip_longest
from typing import Any, Self

from ravebuilder.engine.core.batch import Counts
from ravebuilder.engine.core.ledger import Ledger
from ravebuilder.engine.core.state import NOBODY
from ravebuilder.engine.simulation.details import Details

ERRORS_KEPT = 10


@dataclass(frozen=True)
class Tally:
    games: int = 0
    wins_by: list[dict[str, int]] = field(default_factory=list)
    wins_starting: list[int] = field(default_factory=list)
    wins_by_place: list[int] = field(default_factory=list)
    features: dict[str, int] = field(default_factory=dict)
    draws: int = 0
    unfinished: int = 0
    errors: int = 0
    error_games: list[int] = field(default_factory=list)
    length: int = 0
    choices: int = 0
    details: Details = field(default_factory=Details)
    winners: str = ""  # one character for each game, so these tallies must be added in order

    @classmethod
    def of(
        cls, counts: Counts, ledger: Ledger | None = None, *, keeps_winners: bool = False
    ) -> Self:
        return cls(
            games=counts.games,
            wins_by=counts.wins_by,
            wins_starting=counts.wins_starting,
            wins_by_place=counts.wins_by_place,
            features=counts.features,
            draws=counts.draws,
            unfinished=counts.unfinished,
            errors=len(counts.errors),
            error_games=[game for game, _ in counts.errors[:ERRORS_KEPT]],
            length=counts.length,
            choices=counts.choices,
            details=Details() if ledger is None else Details.of(ledger),
            winners="".join(map(_winner_character, counts.winners)) if keeps_winners else "",
        )

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            games=self.games + other.games,
            wins_by=[
                dict(Counter(mine) + Counter(theirs))
                for mine, theirs in zip_longest(self.wins_by, other.wins_by)
            ],
            wins_starting=_added(self.wins_starting, other.wins_starting),
            wins_by_place=_added(self.wins_by_place, other.wins_by_place),
            features=dict(Counter(self.features) + Counter(other.features)),
            draws=self.draws + other.draws,
            unfinished=self.unfinished + other.unfinished,
            errors=self.errors + other.errors,
            error_games=sorted(self.error_games + other.error_games)[:ERRORS_KEPT],
            length=self.length + other.length,
            choices=self.choices + other.choices,
            details=self.details + other.details,
            winners=self.winners + other.winners,
        )

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        counts = {key: value for key, value in data.items() if key != "details"}
        return cls(**counts, details=Details(**data.get("details", {})))


def _winner_character(winner: int) -> str:
    return "-" if winner == NOBODY else chr(ord("0") + winner)


def _added(mine: list[int], theirs: list[int]) -> list[int]:
    return [one + other for one, other in zip_longest(mine, theirs, fillvalue=0)]
