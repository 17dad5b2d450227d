"""The detailed part of a tally. It is plain JSON data, and can be added up in any order."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from ravebuilder.engine.core.ledger import Ledger


class Outcome(NamedTuple):
    """The games with the same length, winner and ending, and the number of the first one."""

    length: int
    first_game: int
    winner: int
    ending: str
    games: int


class CardFigures(NamedTuple):
    drawn: int = 0
    drawn_wins: int = 0
    early: int = 0
    early_wins: int = 0
    played: int = 0
    played_wins: int = 0
    rounds: int = 0
    rounds_won: int = 0


@dataclass(frozen=True)
class Details:
    """The counts of a `Ledger`, with the parts of each key joined by spaces."""

    outcomes: dict[str, list[int]] = field(default_factory=dict)
    mulligans: dict[str, list[int]] = field(default_factory=dict)
    cards: dict[str, list[int]] = field(default_factory=dict)

    @classmethod
    def of(cls, ledger: Ledger) -> Self:
        parts = (ledger.outcomes, ledger.mulligans, ledger.cards())
        return cls(*({" ".join(map(str, key)): n for key, n in part.items()} for part in parts))

    def __add__(self, other: "Details") -> "Details":
        outcomes = self.outcomes | other.outcomes
        for key in self.outcomes.keys() & other.outcomes.keys():
            (games, first), (more, other_first) = self.outcomes[key], other.outcomes[key]
            outcomes[key] = [games + more, min(first, other_first)]
        return Details(
            outcomes, _added(self.mulligans, other.mulligans), _added(self.cards, other.cards)
        )

    def shortest_first(self) -> list[Outcome]:
        found = []
        for key, (games, first_game) in self.outcomes.items():
            winner, ending, length = key.split()
            found.append(Outcome(int(length), first_game, int(winner), ending, games))
        return sorted(found)

    def mulligans_of(self, seat: int) -> Iterator[tuple[int, int, int]]:
        """For each number of mulligans: that number, the games and the wins."""
        for key, (games, wins) in self.mulligans.items():
            whose, taken = map(int, key.split())
            if whose == seat:
                yield taken, games, wins

    def card(self, deck: int, name: str) -> CardFigures:
        return CardFigures(*self.cards.get(f"{deck} {name}", ()))


def _added(mine: dict[str, list[int]], theirs: dict[str, list[int]]) -> dict[str, list[int]]:
    return (mine | theirs) | {
        key: [one + other for one, other in zip(mine[key], theirs[key], strict=True)]
        for key in mine.keys() & theirs.keys()
    }
