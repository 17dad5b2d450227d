"""Which cards a balance flags. Luck alone flags any card of a set about one time in sixty."""

from collections import defaultdict
from statistics import median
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
    slots = defaultdict(list)
    for card in cards:
        slots[card["slot"]].append(card)
    norms = {
        slot: (median(c["effect"] for c in its), max(_played(c, len(cards))[0] for c in its))
        for slot, its in slots.items()
    }
    return [card | {"flag": _flag(card, len(cards), *norms[card["slot"]])} for card in cards]


def _played(card: dict[str, Any], among: int) -> tuple[float, float]:
    drawn = card["drawn"]
    return wilson_interval(round(card["played_rate"] * drawn), drawn, among) if drawn else (0, 1)


def _flag(card: dict[str, Any], among: int, typical: float, most_played: float) -> str | None:
    """It must stand out from the median too, or one huge card would make the rest look weak."""
    above, below = max(typical, 0), min(typical, 0)
    low, high = widened(card, CAUTION * among)
    if low > above and card["effect"] >= above + LEAST_EFFECT:
        return STRONG
    if _played(card, among)[1] < min(SELDOM, most_played / 4):
        return DEAD
    return WEAK if high < below and card["effect"] <= below - LEAST_EFFECT else None
