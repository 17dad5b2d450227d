"""A result in words and percentages, for the page and for `simulate`."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.house_rules import describe
from ravebuilder.engine.phrases import ordinal, percent
from ravebuilder.engine.tally import Share, wilson_interval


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
        self.format = FORMATS[result["format"]]
        self.game = self.format.game
        self.house_rules = describe(self.format.house_rules, result["house_rules"])
        self.findings = list(self.game.findings(result))
        self.turn_order = [
            Share(f"Going {ordinal(place)}", wins, result["games"])
            for place, wins in enumerate(result["wins_by_turn_order"], 1)
        ]
        names = [deck["name"] for deck in result["decks"]]
        if len(set(names)) < len(names):
            names = [f"{name} ({place})" for place, name in enumerate(names, 1)]
        self.sides = [self._side(*each) for each in zip(names, result["decks"], strict=True)]

    def _side(self, name: str, deck: dict[str, Any]) -> Side:
        games, wins, first = self.result["games"], deck["wins"], deck["going_first"]
        later = "Going second" if len(self.result["decks"]) == 2 else "Going later"
        return Side(
            bot=deck["bot"],
            wins=Share(name, wins, games),
            interval=" to ".join(map(percent, deck["interval"])),
            wins_by=[
                Share(self.game.endings[key], count, wins)
                for key, count in deck["wins_by"].items()
                if any(each["wins_by"][key] for each in self.result["decks"])
            ],
            first=Share("Going first", first["wins"], first["games"]),
            later=Share(later, wins - first["wins"], games - first["games"]),
        )

    @property
    def headline(self) -> str:
        """One is ahead only if its share of the two leaders' wins is clearly over a half.

        Where a table's seats have one bot, they differ only in who starts.
        """
        if self.format.is_dealt_out and len({side.bot for side in self.sides}) == 1:
            return f"By the order of play. {self._lead(self.turn_order)}"
        return self._lead([side.wins for side in self.sides])

    def _lead(self, shares: list[Share]) -> str:
        leader, runner_up, *_ = sorted(shares, key=lambda share: -share.count)
        decided = leader.count + runner_up.count
        if not decided:
            return "Nobody won a game."
        if wilson_interval(leader.count, decided)[0] <= 0.5:
            close = [share for share in shares if share is leader or share is runner_up]
            return f"Too close to call: {', '.join(f'{s.label} {s.text}' for s in close)}."
        second = f" for {runner_up.label}" if len(shares) > 2 else ""
        return f"{leader.label} is ahead, {leader.text} to {runner_up.text}{second}."

    @property
    def bars(self) -> list[tuple[int, int]]:
        """Where each side's wins start, and their number. Two sides pull from opposite ends."""
        wins = [side.wins.count for side in self.sides]
        starts = [0, self.result["games"] - wins[1]] if len(wins) == 2 else accumulate([0, *wins])
        return list(zip(starts, wins, strict=False))

    @property
    def length(self) -> str:
        return f"{self.result['mean_length']:.1f} {self.game.length_unit}s"
