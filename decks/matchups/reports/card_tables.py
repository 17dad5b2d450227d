"""One deck's cards in a report: how often each came up, and how the games then went."""

from dataclasses import dataclass
from typing import Any

from ravebuilder.engine.interface import Format
from ravebuilder.engine.rates import Share

# Intervals from fewer games do not set the plot's scale: they are so wide that they would squash
# all the others.
_ENOUGH_GAMES = 100


@dataclass(frozen=True)
class Contrast:
    """The win rate when something was true of a card, and when it was not."""

    when: Share
    otherwise: Share

    @classmethod
    def of(cls, card: dict[str, Any], key: str, words: str) -> "Contrast":
        when, otherwise = card[f"when_{key}"], card[f"when_not_{key}"]
        return cls(
            Share(f"when {words}", when["wins"], when["games"]),
            Share(f"when not {words}", otherwise["wins"], otherwise["games"]),
        )

    @property
    def shares(self) -> tuple[Share, Share]:
        return self.when, self.otherwise

    @property
    def points(self) -> float | None:
        if not (self.when.of and self.otherwise.of):
            return None
        return 100 * (self.when.rate - self.otherwise.rate)

    @property
    def text(self) -> str:
        if self.points is None:
            return "always" if self.when.of else "never"
        return f"{self.points:+z.1f}".replace("-", "−")

    @property
    def is_clear(self) -> bool:
        """Whether the two intervals are apart, with no overlap."""
        (low, high), (other_low, other_high) = (share.interval for share in self.shares)
        return low > other_high or other_low > high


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
        self.contrasts = {
            key: Contrast.of(card, key, said)
            for key, said in (("drawn", words.drawn), ("early", words.early), ("played", "played"))
        }


class CardTable:
    def __init__(self, name: str, cards: list[dict[str, Any]], deck_format: Format) -> None:
        self.name = name
        self.words = deck_format.game.card_words
        self.cards = [CardRow(card, deck_format) for card in cards]
        self.never_drawn = [card.name for card in self.cards if not card.drawn.count]
        drawn = [card for card in self.cards if card.drawn.count]
        self.never_played = [card.name for card in drawn if not card.played.count]
        self.has_rounds = any(card.rounds.of for card in drawn)
        # In a hand format every card is dealt, so only "early" depends on luck. At a table, "drawn"
        # is already a fair test.
        self.columns = {
            key: said
            for key, said in (("drawn", self.words.drawn), ("early", self.words.early))
            if any(card.contrasts[key].points is not None for card in drawn)
            and not (key == "early" and deck_format.is_dealt_out)
        }
        self.rows = sorted(
            ((card, [card.contrasts[key] for key in self.columns]) for card in drawn),
            key=lambda row: _best_first(row[1]),
        )

    @property
    def mainstays(self) -> list[tuple[str, Contrast]]:
        """The cards that are available in every game, such as a Headliner."""
        return [
            (card.name, card.contrasts["played"])
            for card, _ in self.rows
            if "drawn" in self.columns
            and card.drawn.count == card.drawn.of == card.contrasts["early"].when.of
            and card.contrasts["played"].points is not None
        ]

    @property
    def scale(self) -> tuple[float, float]:
        """The win rates at the two ends of every card's plot."""
        shares = [share for _, row in self.rows for each in row for share in each.shares]
        ends = [end for share in shares if share.of >= _ENOUGH_GAMES for end in share.interval]
        return min(ends, default=0), max(ends, default=1)


def _best_first(contrasts: list[Contrast]) -> float:
    """A sort key that ranks cards by the last column, which is the fairest."""
    points = contrasts[-1].points if contrasts else None
    return float("inf") if points is None else -points
