"""The same games before and after a change."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ravebuilder.engine.phrases import percent
from ravebuilder.engine.simulation.alignment import aligned
from ravebuilder.engine.simulation.matchup import Matchup
from ravebuilder.engine.studies.design import Design, Plan, Played, Row
from ravebuilder.engine.studies.measures import (
    first_deck_won,
    in_points,
    margin,
    paired,
    starter_won,
)


class Comparison(Design):
    """Its contenders are the deck and its field before the change, then the same after it."""

    kind = "compare"
    title = "Compare"
    usual_games = 4000

    @property
    def half(self) -> int:
        return len(self.contenders) // 2

    def first_stage(self) -> list[Plan]:
        seatings = [[0, rival] for rival in range(1, self.half)] or [[0]]
        return [
            Plan(tuple(side + place for place in seating), self.games, self.nth_seed(number))
            for side in (0, self.half)
            for number, seating in enumerate(seatings)
        ]

    def matchup(self, plan: Plan) -> Matchup:
        decks = (aligned(self.contenders[n], self.contenders[n % self.half]) for n in plan.decks)
        return replace(self.plain_matchup(plan), contenders=tuple(decks), keeps_winners=True)

    def read(self, played: Sequence[Played]) -> dict[str, Any]:
        before, after = played[: len(played) // 2], played[len(played) // 2 :]
        going_first = self._change(starter_won(before), starter_won(after))
        field = [
            {"name": rival.name, "pairings": [number, number + len(before)]}
            | self._change(first_deck_won([before[number]]), first_deck_won([after[number]]))
            for number, rival in enumerate(self.contenders[1 : self.half])
        ]
        return {
            "before": self._side(0, before),
            "after": self._side(1, after),
            "change": self._change(first_deck_won(before), first_deck_won(after))
            if field
            else None,
            "going_first": going_first,
            "cards": self._cards_changed(),
            "errata": self._errata(),
            "field": field,
        }

    def _cards_changed(self) -> list[dict[str, Any]]:
        copies = self.contenders[self.half].deck.copies()
        copies.subtract(self.contenders[0].deck.copies())
        return [{"name": name, "count": count} for name, count in sorted(copies.items()) if count]

    def _errata(self) -> list[dict[str, Any]]:
        """The differences between the two sides' cards, including the field's cards."""
        old, new = (
            {card.name: card.to_json() for each in side for card, _ in each.deck.known}
            for side in (self.contenders[: self.half], self.contenders[self.half :])
        )
        return [
            {"name": name, "column": column, "before": value, "after": new[name][column]}
            for name in sorted(old.keys() & new.keys())
            for column, value in old[name].items()
            if value != new[name][column]
        ]

    def _side(self, side: int, played: Sequence[Played]) -> dict[str, Any]:
        deck = self.contenders[side * self.half]
        return {
            "name": deck.name,
            "house_rules": dict(deck.deck.house_rules),
            "set_revisions": list(
                self.options["set_revisions"][side].values()
            ),  # ids may be private
            "mean_length": round(sum(e.result["mean_length"] for e in played) / len(played), 3),
        }

    def _change(self, before: Sequence[bool], after: Sequence[bool]) -> dict[str, Any]:
        """The paired difference. If the two sides are identical, its interval is exactly zero."""
        lists = [each.to_json() | {"name": ""} for each in self.contenders]
        certain = {"interval": [0.0, 0.0]} if lists[: self.half] == lists[self.half :] else {}
        return paired(before, after) | (certain if before == after else {})

    @staticmethod
    def headline(result: dict[str, Any]) -> str:
        change = result["change"] or result["going_first"]
        what = "its win rate" if result["change"] else "the first player’s win rate"
        low, high = change["interval"]
        rates = f"{percent(change['before'])} to {percent(change['after'])}"
        if not change["gained"] and not change["lost"]:
            same = f"{what} is {percent(change['after'])} both times, game for game"
            if low == high:
                return f"No difference: {same}."
            doubt = margin(change, "difference")
            return f"No difference was seen: {same}, give or take {doubt} points."
        if low <= 0 <= high:
            doubt = margin(change, "difference")
            return f"Too close to call: {what} goes from {rates}, give or take {doubt} points."
        verb = "raises" if low > 0 else "lowers"
        return f"The change {verb} {what} by {in_points(change)}, from {rates}."

    @staticmethod
    def rows(result: dict[str, Any]) -> Iterator[Row]:
        yield ["Win rate", "Games", "Before", "After", "Difference", "95% from", "95% to"]
        changes = [(f"Against {each['name']}", each) for each in result["field"]]
        changes += [("Against the whole field", result["change"])] if result["change"] else []
        for title, change in (*changes, ("Of whoever goes first", result["going_first"])):
            numbers = [change[key] for key in ("games", "before", "after", "difference")]
            yield [title, *numbers, *change["interval"]]
