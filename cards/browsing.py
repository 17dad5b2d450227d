"""The filters of the card browser and of the editor's search."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from django.http import QueryDict

from cards.models import Card
from ravebuilder.engine.names import fold
from ravebuilder.engine.realm.cards import CardType
from ravebuilder.engine.refusal import RefusalError

LONGEST_SEARCH = 500
COLOURLESS = "Colourless"


@dataclass(frozen=True)
class CardFilter:
    q: str = ""
    type: str = ""
    colour: str = ""

    types = tuple(each.value for each in CardType)

    @classmethod
    def from_query(cls, query: QueryDict) -> Self:
        return cls(query.get("q", ""), query.get("type", ""), query.get("colour", ""))

    def apply(self, cards: Iterable[Card]) -> list[Card]:
        """The cards that hold every word, those with the words in their names first."""
        if len(self.q) > LONGEST_SEARCH:
            raise RefusalError(f"A search is at most {LONGEST_SEARCH} characters.", "limit")
        words = fold(self.q).split()
        found = [
            card
            for card in cards
            if self.type in ("", card.type)
            and self.colour in ("", *(card.icons + card.colours or [COLOURLESS]))
            and _holds(f"{card.name} {card.type} {card.subtypes} {card.text}", words)
        ]
        return sorted(found, key=lambda card: not _holds(card.name, words))


def _holds(text: str, words: list[str]) -> bool:
    return not words or all(word in fold(text) for word in words)


def colour_choices(cards: Iterable[Card]) -> list[str]:
    return [*sorted({colour for card in cards for colour in card.icons + card.colours}), COLOURLESS]
