"""Which cards help their deck, judged only by what the shuffle decided.

Being drawn or played proves nothing: long games draw more cards, and a player who is ahead gets to
play more. A card in the opening hand takes the place of some other, but that alone shifts the mix
of Venues and the chance of a mulligan. It does so for every card alike, so cards are compared with
each other, and not with the games without them.
"""

from statistics import median
from typing import Any

from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Decklist
from ravebuilder.engine.rates import wilson_interval

STRONG, WEAK = "strong", "weak"
FEWEST_OUTCOMES = 10  # expected wins, and losses, for an interval to be trusted
_UNKNOWN = dict.fromkeys(("effect", "interval", "flag"))

Row = dict[str, Any]


def fair_test(deck_format: Format) -> str:
    """At a table a bot picks the Battle Deck, so only the deal is luck. A hand is dealt whole."""
    return "drawn" if deck_format.is_dealt_out else "early"


def with_effects(
    rows: list[Row], deck_format: Format, deck: Decklist[Any], decks: int
) -> list[Row]:
    """Luck alone flags any card of the matchup's `decks` at most one time in twenty."""
    test = fair_test(deck_format)
    ranked = {card.name for card, _ in deck.known if deck_format.game.is_ranked(card)}
    dealt = [row for row in rows if row["name"] in ranked and row[f"when_{test}"]["games"]]
    tested = [row for row in dealt if row[f"when_not_{test}"]["games"]]
    singles = [row[f"when_{test}"]["win_rate"] for row in tested if row["copies"] == 1]
    # A median, so that one outstanding card does not make all the others look weak.
    usual = median(singles) if 2 * len(singles) > sum(row["copies"] for row in dealt) else None
    # At a table the cards share out the same wins, so one's luck moves the median the other way.
    stretch = 1 + 1 / len(singles) if singles and deck_format.is_dealt_out else 1
    among = len(tested) * decks
    effects = {row["name"]: _effect(row, test, usual, among, stretch) for row in tested}
    return [row | (effects.get(row["name"]) or _UNKNOWN) for row in rows]


def _effect(row: Row, test: str, usual: float | None, among: int, stretch: float) -> Row | None:
    held, missed = row[f"when_{test}"], row[f"when_not_{test}"]
    if usual is None or row["copies"] > 1:  # its rate cannot be set beside a single card's
        usual = (held["wins"] + missed["wins"]) / (held["games"] + missed["games"])
    if held["games"] * min(usual, 1 - usual) < FEWEST_OUTCOMES:
        return None
    effect = held["win_rate"] - usual
    ends = wilson_interval(held["wins"], held["games"], among)
    low, high = (effect + stretch * (end - held["win_rate"]) for end in ends)
    return {
        "effect": round(effect, 6),
        "interval": [round(low, 6), round(high, 6)],
        "flag": STRONG if low > 0 else WEAK if high < 0 else None,
    }
