"""The odds that a deck's page and the API give."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.realm.deck.draws import cards_seen, odds

TURNS_SHOWN = 8


@dataclass(frozen=True)
class TurnOdds:
    turn: int  # 0 for the opening hand
    going_first: Fraction
    going_second: Fraction

    def to_json(self) -> dict[str, float]:
        chances = {"going_first": self.going_first, "going_second": self.going_second}
        return {"turn": self.turn} | {key: float(chance) for key, chance in chances.items()}


def odds_by_turn(deck: Decklist[Any], of: str, least: int, most: int | None) -> list[TurnOdds]:
    def chance(turn: int, going_first: bool) -> Fraction:
        return odds(deck, of, least, most, cards_seen(turn, going_first=going_first))

    return [TurnOdds(n, chance(n, True), chance(n, False)) for n in range(TURNS_SHOWN + 1)]
