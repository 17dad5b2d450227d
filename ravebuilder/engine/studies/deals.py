"""A pairing whose decks change every few games. They are drawn again from its seed, not stored."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf
from random import Random
from typing import Any, NamedTuple

from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.legality.drafter import Drafter
from ravebuilder.engine.simulation.details import Details
from ravebuilder.engine.simulation.matchup import Contender, Matchup
from ravebuilder.engine.simulation.steps import Steps
from ravebuilder.engine.simulation.tally import Tally
from ravebuilder.engine.studies.design import Plan


class Drawn(NamedTuple):
    """A deck, as a `Drafter` knows it."""

    palette: int
    cards: list[int]


class Seated(NamedTuple):
    name: str
    deck: Decklist[Any]
    counted: Sequence[str] = ()  # the cards whose figures are wanted


def dice_for(plan: Plan, deal: int) -> Random:
    return Random(plan.seed << 32 | deal)


@dataclass(frozen=True)
class Deals:
    """It is played as a `Matchup` is. Its tallies have both seats' cards under the first."""

    format: Format
    drafter: Drafter
    bots: tuple[str, ...]
    plan: Plan
    games_a_deal: int
    seat: Callable[[int], Sequence[Seated]]  # given a deal's number
    detailed: bool = False

    def reading(self) -> Steps[None]:
        yield from ()

    def at(self, game: int) -> Matchup:
        return self._matchup(self.seat(game // self.games_a_deal))

    def _matchup(self, seats: Sequence[Seated]) -> Matchup:
        decks = tuple(Contender(each.name, self.format, each.deck) for each in seats)
        games, seed = self.plan.games, self.plan.seed
        return Matchup(decks, self.bots, games, seed, self.detailed, True, self.drafter.table)

    def play(self, first: int, count: int, seconds: float = inf) -> Iterator[Tally]:
        game, end, deadline = first, first + count, time.thread_time() + seconds
        while game < end and (game == first or time.thread_time() < deadline):
            deal, done = divmod(game, self.games_a_deal)
            seats, games = self.seat(deal), min(self.games_a_deal - done, end - game)
            for tally in self._matchup(seats).play(game, games, deadline - time.thread_time()):
                game += tally.games
                yield replace(tally, details=_pooled(tally.details, seats))

    def result(self, tally: Tally) -> dict[str, Any]:
        return {"tally": replace(tally, winners="").to_json()}


def _pooled(details: Details, seats: Sequence[Seated]) -> Details:
    total = Details(details.outcomes)
    for seat, each in enumerate(seats if details.cards else ()):
        figures = ((name, details.cards.get(f"{seat} {name}")) for name in each.counted)
        total += Details(cards={f"0 {name}": its for name, its in figures if its})
    return total


def scores(winners: str, games_a_deal: int) -> list[float]:
    """The first seat's share of each whole deal, less a half. A game that nobody won is shared."""
    starts = range(0, len(winners) - games_a_deal + 1, games_a_deal)
    deals = (winners[start : start + games_a_deal] for start in starts)
    return [(each.count("0") - each.count("1")) / (2 * games_a_deal) for each in deals]
