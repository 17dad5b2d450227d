"""A result in words and percentages, for the page, for `simulate` and for a spreadsheet."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from django.utils.functional import cached_property

from decks.matchups.reports.card_tables import CardTable, tested_as
from decks.matchups.reports.lengths import Lengths
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.legality.house_rules import describe
from ravebuilder.engine.phrases import counted, ordinal, told_apart
from ravebuilder.engine.rates import Share, wilson_interval


@dataclass(frozen=True)
class Side:
    bot: str
    wins: Share
    wins_by: list[Share]
    starts: list[Share]  # its win rate when going first, and when not
    mulligans: list[Share]  # its win rate after each number of mulligans


@dataclass(frozen=True)
class Topic:
    """One chart. Each group is a side's name, or "" for the whole table, and its bars."""

    title: str
    note: str
    groups: list[tuple[str, list[Share]]]
    are_win_rates: bool = False


class Report:
    """A result, ready to show. An older one may lack lengths, mulligans and cards."""

    def __init__(self, result: dict[str, Any]) -> None:
        self.result = result
        self.format = FORMATS[result["format"]]
        self.game = self.format.game
        self.house_rules = describe(self.format.house_rules, result["house_rules"])
        self.turn_order = [
            Share(f"Going {ordinal(place)}", wins, result["games"])
            for place, wins in enumerate(result["wins_by_turn_order"], 1)
        ]
        self.names = told_apart([deck["name"] for deck in result["decks"]])
        self.sides = [self._side(*each) for each in zip(self.names, result["decks"], strict=True)]

    def _side(self, name: str, deck: dict[str, Any]) -> Side:
        games, wins, first = self.result["games"], deck["wins"], deck["going_first"]
        later = "Going second" if len(self.result["decks"]) == 2 else "Going later"
        return Side(
            bot=deck["bot"],
            wins=Share(name, wins, games),
            wins_by=[
                Share(self.game.endings[key], count, wins)
                for key, count in deck["wins_by"].items()
                if any(each["wins_by"][key] for each in self.result["decks"])
            ],
            starts=[
                Share("Going first", first["wins"], first["games"]),
                Share(later, wins - first["wins"], games - first["games"]),
            ],
            mulligans=[
                Share(counted(row["taken"], "mulligan"), row["wins"], row["games"])
                for row in deck.get("mulligans", ())
            ],
        )

    @cached_property
    def seats_are_alike(self) -> bool:
        """Whether every seat of a table has one bot and one deck, so only turn order differs."""
        decks = self.result["decks"]
        if len({deck["bot"] for deck in decks}) > 1:
            return False
        lists = {
            (deck["name"], *((card["name"], card["copies"]) for card in deck.get("cards", ())))
            for deck in decks
        }
        return self.format.is_dealt_out or (len(decks) > 2 and len(lists) == 1)

    @property
    def leading(self) -> list[tuple[Share, str]]:
        """The wins that the report opens with, each with its bot."""
        shares = self.turn_order if self.seats_are_alike else [side.wins for side in self.sides]
        return [(share, side.bot) for share, side in zip(shares, self.sides, strict=True)]

    @property
    def headline(self) -> str:
        if 2 * self.result["unfinished"] > self.result["games"]:
            return self._why_unfinished()
        lead = _describe_lead([share for share, _ in self.leading])
        return f"By the order of play. {lead}" if self.seats_are_alike else lead

    def _why_unfinished(self) -> str:
        """If most games had run to the longest length, the mean would be over half of it."""
        longest, unit = self.game.longest, self.game.length_unit
        if 2 * self.result["mean_length"] > longest:
            cause = f"Probably no side can force a win within {counted(longest, unit)}."
        else:
            cause = "They stopped early, probably because cards set each other off without end."
        share = f"{self.result['unfinished']:,} of {self.result['games']:,}"
        return f"Most games were unfinished ({share}), so the win rates say little. {cause}"

    @property
    def bars(self) -> list[tuple[int, int]]:
        """The start and size of each leading bar. If there are two, they start at opposite ends."""
        wins = [share.count for share, _ in self.leading]
        starts = [0, self.result["games"] - wins[1]] if len(wins) == 2 else accumulate([0, *wins])
        return list(zip(starts, wins, strict=False))

    @property
    def length(self) -> str:
        return f"{self.result['mean_length']:.1f} {self.game.length_unit}s"

    @cached_property
    def topics(self) -> list[Topic]:
        return [topic for topic in self._topics() if any(shares for _, shares in topic.groups)]

    def _topics(self) -> Iterator[Topic]:
        def by_side(figures: str) -> list[tuple[str, list[Share]]]:
            return [(side.wins.label, getattr(side, figures)) for side in self.sides]

        note = "The players take turns to start."
        order = Topic(
            "Win rate by the order of play", note, [("", self.turn_order)], are_win_rates=True
        )
        is_table = self.seats_are_alike or len(self.sides) > 2
        if is_table:
            yield order
        if self.seats_are_alike:
            ways = [
                Share(way[0].label, sum(s.count for s in way), sum(s.of for s in way))
                for way in zip(*(side.wins_by for side in self.sides), strict=True)
            ]
            yield Topic("Wins by condition", "As shares of all wins.", [("", ways)])
        else:
            yield Topic("Wins by condition", "As shares of each side’s wins.", by_side("wins_by"))
            title = f"Going first against {'second' if len(self.sides) == 2 else 'later'}"
            yield Topic(title, "Each side’s win rate.", by_side("starts"), are_win_rates=True)
        if not is_table:
            yield order
        note = "Each side’s win rate, by the mulligans that it took."
        yield Topic("Mulligans", note, by_side("mulligans"), are_win_rates=True)
        findings = list(self.game.findings(self.result))
        yield Topic("How the games went", "As shares of all games.", [("", findings)])

    @cached_property
    def lengths(self) -> Lengths | None:
        rows = self.result.get("lengths")
        names = self.names if len(self.names) == 2 and not self.format.is_dealt_out else []
        return Lengths(rows, names, self.game.length_unit) if rows else None

    @property
    def compares_cards(self) -> bool:
        return any("effect" in card for card in self.result["decks"][0].get("cards", ()))

    @property
    def card_summaries(self) -> list[tuple[str, str]]:
        return [(each.name, each.summary) for each in self.card_tables if self.compares_cards]

    @property
    def card_note(self) -> str:
        if not self.compares_cards:
            return "This result is from an earlier release. Play it again to compare the cards."
        words = self.game.card_words
        return (
            f"Gain is the win rate with a card {tested_as(self.format)}, less the same for its "
            "deck’s typical card. A card is strong or weak only if its interval leaves out 0. "
            f"The 95% intervals are widened for the number of cards. {words.note}"
        )

    @cached_property
    def card_tables(self) -> list[CardTable]:
        return [
            CardTable("The table" if self.format.is_dealt_out else name, deck["cards"], self.format)
            for name, deck in zip(self.names, self.result["decks"], strict=True)
            if deck.get("cards")
        ]


def clear_leader(shares: list[Share]) -> Share | None:
    """A side needs clearly over half of the top two sides' wins."""
    leader, runner_up, *_ = sorted(shares, key=lambda share: -share.count)
    decided = leader.count + runner_up.count
    return leader if decided and wilson_interval(leader.count, decided)[0] > 0.5 else None


def _describe_lead(shares: list[Share]) -> str:
    leader, runner_up, *_ = sorted(shares, key=lambda share: -share.count)
    decided = leader.count + runner_up.count
    if not decided:
        return "Nobody won a game."
    if not clear_leader(shares):
        close = [share for share in shares if share is leader or share is runner_up]
        return f"Too close to call: {', '.join(f'{s.label} {s.estimate}' for s in close)}."
    is_implied = len(shares) == 2 and decided >= 0.99 * leader.of
    second = "" if is_implied else f", to {runner_up.estimate} for {runner_up.label}"
    return f"{leader.label} is ahead, {leader.estimate}{second}."
