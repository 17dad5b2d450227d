"""The cards in photos of a deck, as a list."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from cards.catalogue import Catalogue
from cards.scanning.models import ScannedCard
from decks.lists.likely_format import best_format
from decks.lists.reader import read_cards
from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Zone
from ravebuilder.engine.legality.verdict import Problem, Verdict

UNREAD = "A card whose name was not read"


@dataclass(frozen=True)
class ScannedList:
    format: Format
    verdict: Verdict

    @property
    def other_problems(self) -> Sequence[Problem]:
        """As a deck's page names those that it does not fold away."""
        return self.verdict.problems

    @classmethod
    def of(
        cls, rows: Iterable[ScannedCard], catalogue: Catalogue, chosen: Format | None = None
    ) -> Self:
        cards = [(str(each) or UNREAD, each.count, Zone.MAIN) for each in rows if each.count]
        decklist = read_cards(cards, catalogue)
        deck_format = chosen or best_format(catalogue.game, decklist, None)
        return cls(deck_format, deck_format.check(deck_format.under(decklist, None, {})))
