"""A result in words and percentages, for the page and for `simulate`."""

from dataclasses import dataclass
from typing import Any

from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.tally import wilson_interval


def percent(share: float) -> str:
    return f"{100 * share:.1f}%"


@dataclass(frozen=True)
class Share:
    label: str
    count: int
    of: int

    @property
    def text(self) -> str:
        return percent(self.count / self.of) if self.of else "–"


@dataclass(frozen=True)
class Side:
    bot: str
    wins: Share
    interval: str
    wins_by: list[Share]
    first: Share
    later: Share


class Report:
    def __init__(self, result: dict[str, Any]) -> None:
        self.result = result
        self.game = FORMATS[result["format"]].game
        names = [deck["name"] for deck in result["decks"]]
        if len(set(names)) < len(names):
            names = [f"{name} ({place})" for place, name in enumerate(names, 1)]
        self.sides = [self._side(*each) for each in zip(names, result["decks"], strict=True)]

    def _side(self, name: str, deck: dict[str, Any]) -> Side:
        games, wins, first = self.result["games"], deck["wins"], deck["going_first"]
        return Side(
            bot=deck["bot"],
            wins=Share(name, wins, games),
            interval=" to ".join(map(percent, deck["interval"])),
            wins_by=[Share(self.game.endings[k], n, wins) for k, n in deck["wins_by"].items()],
            first=Share("Going first", first["wins"], first["games"]),
            later=Share("Going second", wins - first["wins"], games - first["games"]),
        )

    @property
    def headline(self) -> str:
        """A deck is ahead only if its share of the two leaders' wins is clearly over a half."""
        leader, runner_up, *_ = sorted(self.sides, key=lambda side: -side.wins.count)
        decided = leader.wins.count + runner_up.wins.count
        if not decided:
            return "Nobody won a game."
        if wilson_interval(leader.wins.count, decided)[0] <= 0.5:
            shares = ", ".join(f"{side.wins.label} {side.wins.text}" for side in self.sides)
            return f"Too close to call: {shares}."
        return f"{leader.wins.label} is ahead, {leader.wins.text} to {runner_up.wins.text}."

    @property
    def length(self) -> str:
        return f"{self.result['mean_length']:.1f} {self.game.length_unit}s"
