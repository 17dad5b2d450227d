"""Which cards a balance flags. Luck alone flags any card of a set about one time in sixty."""

from collections import defaultdict
from typing import Any

from ravebuilder.engine.rates import wilson_interval
from ravebuilder.engine.studies.measures import widened

STRONG, WEAK, DEAD = "strong", "weak", "dead"
CAUTION = 3  # as if there were that many times the cards
LEAST_EFFECT = 0.02  # worth a designer's attention
# A dead card is played in less than this share of the games that draw it, and less than a quarter
# as often as its slot's most played card.
SELDOM = 0.1


def flagged(cards: list[dict[str, Any]]) -> list[dict[str, Any]]:
    most: dict[str, float] = defaultdict(float)
    for card in cards:
        most[card["slot"]] = max(most[card["slot"]], _played(card, len(cards))[0])
    return [card | {"flag": _flag(card, len(cards), most[card["slot"]])} for card in cards]


def _played(card: dict[str, Any], among: int) -> tuple[float, float]:
    drawn = card["drawn"]
    return wilson_interval(round(card["played_rate"] * drawn), drawn, among) if drawn else (0, 1)


def _flag(card: dict[str, Any], among: int, most_played: float) -> str | None:
    low, high = widened(card, CAUTION * among)
    if low > 0 and card["effect"] >= LEAST_EFFECT:
        return STRONG
    if _played(card, among)[1] < min(SELDOM, most_played / 4):
        return DEAD
    return WEAK if high < 0 and card["effect"] <= -LEAST_EFFECT else None
