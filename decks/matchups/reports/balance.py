"""A balance's result, arranged for its page, and beside another of the same set."""

from collections.abc import Iterator
from typing import Any

from decks.matchups.models import Study
from decks.matchups.reports.lengths import Lengths
from decks.matchups.reports.scatter import Scatter
from decks.matchups.reports.summary import Topic
from ravebuilder.engine.formats import FORMATS
from ravebuilder.engine.phrases import listed
from ravebuilder.engine.rates import Share
from ravebuilder.engine.refusal import RefusalError
from ravebuilder.engine.studies import balance_changes
from ravebuilder.engine.studies.balance import Balance
from ravebuilder.engine.studies.balance_flags import DEAD, STRONG, WEAK

PLOT_WIDTHS = {"phone": 320, "laptop": 900}


class BalanceReport:
    """`cards` are the result's, with whatever the page adds to each."""

    def __init__(self, result: dict[str, Any], cards: list[dict[str, Any]]) -> None:
        self.result, self.cards = result, cards
        self.game = FORMATS[result["format"]].game
        self.reach = max([0.02, *(abs(end) for card in cards for end in card["interval"])])

    def plots(self) -> list[tuple[str, Scatter]]:
        return [(name, Scatter(self.cards, width)) for name, width in PLOT_WIDTHS.items()]

    def flagged(self) -> list[tuple[str, list[dict[str, Any]]]]:
        strong, weak, dead = (
            [card for card in self.cards if card["flag"] == flag] for flag in (STRONG, WEAK, DEAD)
        )
        groups = {"Too strong": strong, "Too weak": weak[::-1], "Hardly ever played": dead[::-1]}
        return [(title, cards) for title, cards in groups.items() if cards]

    def colours(self) -> list[tuple[str, list[dict[str, Any]]]]:
        rows = sorted(self.result["colours"], key=lambda each: -each["win_rate"])
        groups = {
            "Colours": [each for each in rows if len(each["colours"]) == 1],
            "Colours together": [each for each in rows if len(each["colours"]) > 1],
        }
        return [(title, its) for title, its in groups.items() if its]

    def topics(self) -> list[Topic]:
        wins_by, first = self.result["wins_by"], self.result["going_first"]
        wins = first["games"]
        ways = [Share(self.game.endings[ending], n, wins) for ending, n in wins_by.items()]
        order = [
            Share("Going first", first["wins"], wins),
            Share("Going second", wins - first["wins"], wins),
        ]
        return [
            Topic("Wins by condition", "As shares of all wins.", [("", ways)]),
            Topic("Going first", "Of the games that were won.", [("", order)], are_win_rates=True),
        ]

    def lengths(self) -> Lengths | None:
        rows = self.result["lengths"]
        return Lengths(rows, [], self.game.length_unit) if rows else None


def examples_in(study: Study, pairing: int, game: int) -> Iterator[tuple[int, str]]:
    """If a balance gives this game as an example: each seat to watch, and what it holds."""
    if study.kind != Balance.kind or (result := study.result) is None:
        return
    for each in (*result["cards"], *result["pairs"]):
        if (replay := each["replay"]) and (replay["pairing"], replay["game"]) == (pairing, game):
            held = listed(each["cards"]) if "cards" in each else f"{each['name']} ({each['flag']})"
            yield replay["seat"], held


def changes_since(before: Study, after: Study) -> dict[str, Any]:
    if {before.kind, after.kind} != {Balance.kind}:
        raise RefusalError("Only two balances can be compared.", "not_a_balance")
    if before.result is None or after.result is None:
        raise RefusalError("Both balances must be done before they are compared.", "no_result")
    if before.design.set_ids != after.design.set_ids:
        raise RefusalError("These balances are of different sets.", "different_sets", "since")
    return balance_changes.changes(before.result, after.result)
