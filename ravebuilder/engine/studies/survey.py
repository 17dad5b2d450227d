"""Ranks a deck's cards by how little they helped in its games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean, median
from typing import Any

from ravebuilder.engine.simulation.matchup import Contender
from ravebuilder.engine.studies.design import Played

# A card is seldom played if it is played in less than this share of the games that draw it. The
# threshold is lowered for a deck in which most cards are seldom played.
SELDOM = 0.25


class Survey:
    def __init__(self, deck: Contender, played: Sequence[Played]) -> None:
        lifts: dict[str, list[float]] = defaultdict(list)
        drawn, used = Counter[str](), Counter[str]()
        for each in played:
            for card in each.result["decks"][0]["cards"]:
                lifts[card["name"]] += [_lift(card, "drawn"), _lift(card, "early")]
                drawn[card["name"]] += card["drawn"]
                used[card["name"]] += card["played"]
        promise = deck.format.game.promise_for(deck.deck)
        use = {
            card.name: -1
            if promise(card) is None
            else (used[card.name] + 1) / (drawn[card.name] + 1)
            for card, _ in deck.deck.known
        }
        least = min(sorted(use), key=use.__getitem__)
        # A card that does nothing, if there is one. Otherwise one that is seldom played.
        self.idlest = least if use[least] < SELDOM * min(2 * median(use.values()), 1) else None
        self.weakest_first = sorted(
            use, key=lambda name: (name != self.idlest, fmean(lifts[name] or [0]), name)
        )


def _lift(card: dict[str, Any], when: str) -> float:
    """How much likelier a win is with the card."""
    with_it, without = card[f"when_{when}"], card[f"when_not_{when}"]
    if not with_it["games"] or not without["games"]:
        return 0
    return float(with_it["win_rate"] - without["win_rate"])
