"""A study is a set of pairings, in one or more stages, and a way to read their results."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Protocol

from ravebuilder.engine.interface import Format
from ravebuilder.engine.simulation.matchup import SEEDS, Contender, Matchup
from ravebuilder.engine.simulation.steps import Steps
from ravebuilder.engine.simulation.tally import Tally

Row = list[str | int | float | None]


@dataclass(frozen=True)
class Plan:
    """One pairing."""

    decks: tuple[int, ...]  # places among the study's contenders
    games: int
    seed: int
    stage: int = 0
    swap: tuple[int, int] | None = None  # for the tuner: which card leaves, and which joins
    setup: Any = None  # whatever else its design needs in order to play it, as JSON


# The next stage, or else the study's result.
Outcome = tuple[list[Plan], dict[str, Any] | None]


class Playable(Protocol):
    """A `Matchup`, or games between changing decks."""

    def reading(self) -> Steps[None]: ...

    def at(self, game: int) -> Matchup: ...

    def play(self, first: int, count: int, seconds: float = ...) -> Iterator[Tally]: ...

    def result(self, tally: Tally) -> dict[str, Any]: ...


@dataclass(frozen=True)
class Played:
    plan: Plan
    result: dict[str, Any]
    winners: str  # each game's winner, if the design compares games in pairs

    @property
    def wins(self) -> int:
        """The first deck's wins."""
        return int(self.result["decks"][0]["wins"])


@dataclass(frozen=True)
class Design:
    """A study's plan. It depends only on these fields, so any worker can resume it at any stage."""

    contenders: Sequence[Contender]
    bots: tuple[str, ...]
    games: int
    seed: int
    options: dict[str, Any] = field(default_factory=dict)

    kind: ClassVar[str]
    title: ClassVar[str]
    usual_games: ClassVar[int]

    @property
    def format(self) -> Format:
        return self.contenders[0].format

    @property
    def planned(self) -> int:
        """The most games that all its stages may play."""
        return sum(plan.games for plan in self.first_stage())

    @property
    def set_ids(self) -> list[str]:
        """Of the sets that it may show any card of."""
        return [each["id"] for each in self.options.get("sets", ())]

    @property
    def games_a_matchup(self) -> int:
        """The most that the same decks play."""
        return self.games

    def first_stage(self) -> list[Plan]:
        raise NotImplementedError

    def going_on(self, played: Sequence[Played]) -> Steps[Outcome]:
        yield
        plans = self.next_stage(played)
        return plans, None if plans else self.result(played)

    def next_stage(self, played: Sequence[Played]) -> list[Plan]:
        """The next pairings, given all those played so far. Empty when the study is done."""
        return []

    def reading(self) -> Steps[None]:
        """Reads the cards that `next_stage` and `matchup` would, so that those are quick."""
        yield from ()

    def matchup(self, plan: Plan) -> Playable:
        return self.plain_matchup(plan)

    def plain_matchup(self, plan: Plan) -> Matchup:
        decks = tuple(self.contenders[place] for place in plan.decks)
        return Matchup(decks, self.bots, plan.games, plan.seed)

    def read(self, played: Sequence[Played]) -> dict[str, Any]:
        """The part of the result that is specific to this kind of study."""
        raise NotImplementedError

    @staticmethod
    def headline(result: dict[str, Any]) -> str:
        raise NotImplementedError

    @staticmethod
    def rows(result: dict[str, Any]) -> Iterator[Row]:
        """The result as a table, with the headings in the first row."""
        raise NotImplementedError

    def result(self, played: Sequence[Played]) -> dict[str, Any]:
        results = [each.result for each in played]
        totals = ("games", "draws", "unfinished", "errors")
        same = ("engine_version", "format", "variant", "house_rules")
        return {
            **{key: sum(each[key] for each in results) for key in totals},
            **{key: results[0][key] for key in same},
            "seed": self.seed,
            "bots": list(self.bots),
            **{key: _texts_in(results, key) for key in ("not_simulated", "no_effect", "plays_as")},
            **self.read(played),
        }

    def nth_seed(self, number: int) -> int:
        """A separate seed for each pairing, so that pooled games do not repeat shuffles."""
        return (self.seed + number) % SEEDS


class Single(Design):
    kind = "matchup"
    title = "Matchup"

    def first_stage(self) -> list[Plan]:
        return [Plan(tuple(range(len(self.contenders))), self.games, self.seed)]


def _texts_in(results: Sequence[dict[str, Any]], key: str) -> list[dict[str, str]]:
    """Each card's text once, however many of the results list it."""
    texts = {(e["card"], e["text"], e.get("why")): e for r in results for e in r.get(key, ())}
    return [texts[each] for each in sorted(texts)]
