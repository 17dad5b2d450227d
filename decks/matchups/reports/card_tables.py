"""One deck's cards in a report: how often each came up, and which stand out."""

from dataclasses import dataclass
from typing import Any

from django.utils.functional import cached_property

from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.rates import Share, margin_in_points
from ravebuilder.engine.simulation.card_effects import STRONG, WEAK, fair_test


def tested_as(deck_format: Format) -> str:
    return str(getattr(deck_format.game.card_words, fair_test(deck_format)))


@dataclass(frozen=True)
class Gain:
    """A card's win rate, less that of its deck's typical card."""

    effect: float
    interval: list[float]

    @property
    def text(self) -> str:
        margin = margin_in_points(self.effect, self.interval)
        return f"{100 * self.effect:+z.1f} ± {margin:.1f}".replace("-", "−")


class CardRow:
    def __init__(self, card: dict[str, Any], deck_format: Format) -> None:
        words = deck_format.game.card_words
        games = card["drawn"] + card["when_not_drawn"]["games"]
        rounds = card.get("rounds", {"played": 0, "won": 0})
        self.name: str = card["name"]
        self.copies: int = card["copies"]
        self.drawn = Share(words.drawn, card["drawn"], games)
        self.played = Share("played", card["played"], games)
        self.unplayed = Share(
            f"{words.drawn} but not played", card["drawn"] - card["played"], card["drawn"]
        )
        self.rounds = Share("rounds won", rounds["won"], rounds["played"])
        records = {}
        for key, said in (("drawn", words.drawn), ("early", words.early), ("played", "played")):
            for when, record in (("when", f"when_{key}"), ("when not", f"when_not_{key}")):
                records[record] = Share(
                    f"{when} {said}", card[record]["wins"], card[record]["games"]
                )
        self.records = list(records.values())
        self.wins = records[f"when_{fair_test(deck_format)}"]
        self.gain = Gain(card["effect"], card["interval"]) if card.get("interval") else None
        self.flag: str = card.get("flag") or ""


class CardTable:
    ENOUGH = 20  # a rate of fewer games or rounds is sorted last

    def __init__(self, name: str, cards: list[dict[str, Any]], deck_format: Format) -> None:
        self.name = name
        self.words = deck_format.game.card_words
        self.tested_as = tested_as(deck_format)
        self.compared = _compared(deck_format)
        self.cards = [CardRow(card, deck_format) for card in cards]
        self.never_drawn = [card.name for card in self.cards if not card.drawn.count]
        drawn = [card for card in self.cards if card.drawn.count]
        self.never_played = [card.name for card in drawn if not card.played.count]
        self.has_rounds = any(card.rounds.of for card in drawn)
        self.draws_vary = any(card.drawn.count < card.drawn.of for card in drawn)
        self.rows = sorted(drawn, key=_best_first)
        self.gains = [(card, card.gain) for card in self.rows if card.gain]

    @cached_property
    def reach(self) -> float:
        """From the middle of every card's plot to its edges."""
        return 1.05 * max(abs(end) for _, gain in self.gains for end in gain.interval)

    @property
    def summary(self) -> str:
        """The best and the worst card, if they are more than luck."""
        if not self.gains:
            return "These games are not enough to compare the cards."
        (best, most), (worst, least) = self.gains[0], self.gains[-1]
        card = self.compared
        if not (best.flag or worst.flag):
            return f"No {card} is clearly better or worse than the rest."
        top = f"The best {card} is {best.name} ({most.text} points)"
        bottom = f"the worst is {worst.name} ({least.text} points)"
        if best.flag != STRONG:
            top = f"No {card} is clearly the best"
        if worst.flag != WEAK:
            bottom = "none is clearly the worst"
        return f"{top}, and {bottom}."


def _compared(deck_format: Format) -> str:
    """A summary must not claim more than was measured."""
    if getattr(deck_format.spotlight, "zone", None) is Zone.BATTLE:
        return "card outside the Battle Deck"
    return "opening card" if deck_format.has_a_queue else "card"


def _best_first(card: CardRow) -> tuple[int, float]:
    """A large gain that may be luck never comes before a marked one."""
    return ([STRONG, "", WEAK].index(card.flag), -card.gain.effect) if card.gain else (3, 0)
