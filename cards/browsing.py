"""The filters of the card browser and of the editor's search."""

from collections.abc import Sequence

from django.http import QueryDict

from cards.catalogue import Listed
from cards.models import Card
from ravebuilder.engine.format import Game
from ravebuilder.engine.names import fold
from ravebuilder.engine.refusal import checked_search

COLOURLESS = "Colourless"


class CardFilter:
    """Over some of one game's cards. A choice that its menu does not offer is dropped."""

    def __init__(self, query: QueryDict, game: Game, cards: Sequence[Listed]) -> None:
        self.cards = cards
        self.types = game.card_types
        colours = sorted({colour for each in cards for colour in each.card.hues})
        self.colours = [*colours, COLOURLESS] if colours else []
        self.q = query.get("q", "")
        self.type = query.get("type", "") if query.get("type") in self.types else ""
        self.colour = query.get("colour", "") if query.get("colour") in self.colours else ""

    def found(self) -> list[Card]:
        """The cards that hold every word, those with the words in their names first."""
        words = fold(checked_search(self.q)).split()
        found = [
            each.row
            for each in self.cards
            if self.type in ("", *each.card.types)
            and self.colour in ("", *(each.card.hues or [COLOURLESS]))
            and _holds([each.row.name, *each.card.types, each.row.subtypes, each.row.text], words)
        ]
        return sorted(found, key=lambda card: not _holds([card.name], words))


def _holds(texts: list[str], words: list[str]) -> bool:
    return not words or all(word in fold(" ".join(texts)) for word in words)
