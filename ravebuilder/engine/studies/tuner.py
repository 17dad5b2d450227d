"""A search for swaps. It may go on: make the best swap, and search again on fresh seeds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from ravebuilder.engine.phrases import counted
from ravebuilder.engine.simulation.alignment import aligned
from ravebuilder.engine.simulation.matchup import Matchup, reading
from ravebuilder.engine.simulation.steps import Steps
from ravebuilder.engine.studies.design import Design, Plan, Played, Row
from ravebuilder.engine.studies.measures import (
    first_deck_won,
    in_points,
    in_signed_points,
    margin,
    paired,
)
from ravebuilder.engine.studies.swap_search import CONFIRMING, ROUNDS, SURVEY, Swap, SwapSearch

MOST_SWAPS = 10
# After every search, the deck plays as it was and with all the swaps made.
MEASURING = MOST_SWAPS * len(ROUNDS)


class Tuning(Design):
    """Its contenders are the deck and its field. `games` is each finalist's total.

    A plan's `setup` is the swaps made before it. An older tuning has no `locked` or `most_swaps`.
    """

    kind = "tune"
    title = "Tune"
    usual_games = 10_000

    @cached_property
    def ins(self) -> list[Any]:
        return [self.format.game.card_from_json(card) for card in self.options["candidates"]]

    @property
    def locked(self) -> list[str]:
        return list(self.options.get("locked", ()))

    @property
    def most_swaps(self) -> int:
        return int(self.options.get("most_swaps", 1))

    def _search(self, made: Sequence[Swap] | None = None) -> SwapSearch:
        if made:
            return self._search(made[:-1]).after(made[-1], self.options["copies"])
        deck = self.contenders[0]
        outs = [entry for entry in deck.deck.entries if entry.name not in self.locked]
        return SwapSearch(self, deck, sorted(outs, key=lambda e: (e.name, e.zone)), self.ins)

    @property
    def planned(self) -> int:
        measuring = self._measuring([]) if self.most_swaps > 1 else []
        return self.most_swaps * self._search().planned + sum(plan.games for plan in measuring)

    def reading(self) -> Steps[None]:
        own = [card for card, _ in self.contenders[0].deck.known]
        for cards in (own, *([*own, card] for card in self.ins)):
            yield from reading(self.format, cards)

    def matchup(self, plan: Plan) -> Matchup:
        search, (first, rival) = self._search(plan.setup), self.plain_matchup(plan).contenders
        if plan.stage == MEASURING:
            deck = aligned(search.deck, first)
        else:
            deck = aligned(search.changed(plan.swap), search.deck) if plan.swap else search.deck
        return replace(
            self.plain_matchup(plan),
            contenders=(deck, rival),
            detailed=plan.stage % len(ROUNDS) == SURVEY and plan.stage != MEASURING,
            keeps_winners=plan.stage % len(ROUNDS) == CONFIRMING or plan.stage == MEASURING,
        )

    def first_stage(self) -> list[Plan]:
        return self._search().first_round()

    def next_stage(self, played: Sequence[Played]) -> list[Plan]:
        if played[-1].plan.stage == MEASURING:
            return []
        search = self._search(played[-1].plan.setup)
        plans = search.next_round(played)
        if plans or self.most_swaps == 1:
            return plans
        made = [*search.made, *list(search.confirmed(played))[:1]]
        if len(search.made) < len(made) < self.most_swaps:
            return self._search(made).first_round()
        return self._measuring(made) if made else []

    def _measuring(self, made: Sequence[Swap]) -> list[Plan]:
        plans = self._search().plans(MEASURING, 1, ())
        return [*plans, *(replace(plan, setup=made) for plan in plans)]

    def read(self, played: Sequence[Played]) -> dict[str, Any]:
        measured = [each for each in played if each.plan.stage == MEASURING]
        made, half = measured[-1].plan.setup if measured else [], len(measured) // 2
        before, after = first_deck_won(measured[:half]), first_deck_won(measured[half:])
        tried = {(e.plan.stage // len(ROUNDS), e.plan.swap) for e in played if e.plan.swap}
        return {
            "deck": self.contenders[0].name,
            "field": [rival.name for rival in self.contenders[1:]],
            "owned": self.options["owned"],
            "locked": self.locked,
            "most_swaps": self.most_swaps,
            "tried": len(tried),
            **self._search().read(played),
            "steps": [
                self._search(made[:n]).confirmed(played)[out, joining]
                for n, (out, joining) in enumerate(made)
            ],
            "change": paired(before, after) if made else None,
        }

    @staticmethod
    def headline(result: dict[str, Any]) -> str:
        if change := result.get("change"):
            swaps = counted(len(result["steps"]), "swap")
            if change["interval"][0] > 0:
                return f"With {swaps}, the deck gains {in_points(change)}."
            found = f"{in_signed_points(change['difference'])} ± {margin(change, 'difference')}"
            return f"The last games did not confirm a gain from {swaps}: {found} points."
        if not result["swaps"]:
            return f"No gain was confirmed, of {counted(result['tried'], 'swap')} tried."
        best = result["swaps"][0]
        if best["out"] == result["idlest"]:
            gain = f"{best['in']} in its place gains {in_points(best)}"
            return f"{best['out']} is of little use: {gain}."
        return f"{best['in']} in place of {best['out']} gains {in_points(best)}."

    @staticmethod
    def rows(result: dict[str, Any]) -> Iterator[Row]:
        yield ["Out", "In", "Zone", "Games", "Before", "After", "Gain", "95% from", "95% to"]
        swaps = result["swaps"]
        if change := result.get("change"):
            swaps = [*result["steps"], change | {"out": "All the swaps", "in": "", "zone": ""}]
        for swap in swaps:
            keys = ("out", "in", "zone", "games", "before", "after", "difference")
            yield [*(swap[key] for key in keys), *swap["interval"]]
