"""One card's effect with other numbers or text, in the same random decks on the same shuffles."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from ravebuilder.engine.phrases import listed
from ravebuilder.engine.simulation.steps import Steps
from ravebuilder.engine.studies.deals import Deals, scores
from ravebuilder.engine.studies.design import Outcome, Plan, Played, Row
from ravebuilder.engine.studies.measures import estimate, in_signed_points, margin, mean_of
from ravebuilder.engine.studies.of_sets import OfSets

MOST_VARIANTS = 12


class WhatIf(OfSets):
    """Its options hold the `card`'s place, and the `variants`.

    `games` is each variant's. The first pairing has an average card in the card's place.
    """

    kind = "what_if"
    title = "What if"
    usual_games = 4000

    @cached_property
    def variants(self) -> list[Any]:
        return [self.format.game.card_from_json(each["card"]) for each in self.options["variants"]]

    @cached_property
    def suitable_palettes(self) -> list[int]:
        return self.palettes_for([self.options["card"]], self.variants)

    @property
    def planned(self) -> int:
        return max(self.games, 2) * (len(self.options["variants"]) + 1)

    def first_stage(self) -> list[Plan]:
        games, arms = self.whole_deals(self.games), (None, *range(len(self.variants)))
        return [Plan((), games, self.seed, setup={"variant": arm}) for arm in arms]

    def matchup(self, plan: Plan) -> Deals:
        arm = plan.setup["variant"]
        put = None if arm is None else self.variants[arm]
        return self.probe(plan, self.suitable_palettes, [self.options["card"]], [put])

    def going_on(self, played: Sequence[Played]) -> Steps[Outcome]:
        yield
        average, *arms = (scores(each.winners, self.games_a_matchup) for each in played)
        variants = [
            {key: asked[key] for key in ("changes", "label", "is_current")}
            | {"games": played[0].plan.games}
            | estimate(*mean_of([mine - usual for mine, usual in zip(arm, average, strict=True)]))
            for asked, arm in zip(self.options["variants"], arms, strict=True)
        ]
        card = self.options["card"]
        return [], self.conditions(played) | {
            "card": self.cards[card].name,
            "slot": self.drafter.slots[card],
            "variants": variants,
            "suggested": min(
                range(len(variants)),
                key=lambda n: (abs(variants[n]["effect"]), not variants[n]["is_current"]),
            ),
        }

    @staticmethod
    def headline(result: dict[str, Any]) -> str:
        best = result["variants"][result["suggested"]]
        points = f"{in_signed_points(best['effect'])} ± {margin(best, 'effect')} points"
        how = "as it is" if best["is_current"] else f"with {best['label']}"
        if len(result["variants"]) == 1:
            return f"{result['card']}, {how}, is {points} from an average {result['slot']}."
        words = f"{result['card']} is nearest to an average {result['slot']} {how}: {points}."
        low, high = best["interval"]
        current = next((each for each in result["variants"] if each["is_current"]), best)
        if current is not best and abs(current["effect"]) - abs(best["effect"]) < (high - low) / 2:
            words += f" As it is, at {in_signed_points(current['effect'])}, it is about as near."
        elif low > 0 or high < 0:
            words += f" That is still {'stronger' if low > 0 else 'weaker'} than average."
        return words

    @staticmethod
    def rows(result: dict[str, Any]) -> Iterator[Row]:
        yield ["Card", "With", "Games", "Effect", "95% from", "95% to", "Note"]
        for n, each in enumerate(result["variants"]):
            notes = {"as it is": each["is_current"], "nearest to average": n == result["suggested"]}
            figures = (each["games"], each["effect"], *each["interval"])
            yield [result["card"], each["label"], *figures, listed(k for k in notes if notes[k])]
