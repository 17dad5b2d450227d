"""What a deck holds, apart from the deck: its draft, a published version or a step to undo to."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from cards.catalogue import Catalogue
from cards.models import CardSet
from decks.lists.reader import read_cards, with_bans
from ravebuilder.engine.interface import Format
from ravebuilder.engine.legality.decklist import Decklist, UnreadableLine, Zone


class Held(NamedTuple):
    """Without a card it is a name that none of the deck's sets held when it was saved."""

    card_id: int | None
    name: str
    copies: int
    zone: str


class Source(NamedTuple):
    card_set: CardSet
    revision: int
    kept: list[int]


@dataclass(frozen=True)
class Contents:
    cards: Sequence[Held]
    sources: Sequence[Source]
    players: int | None
    house_rules: dict[str, Any]
    banned: list[str]
    unreadable: list[Any]
    left_out: list[str]
    set_aside: list[str] = field(default_factory=list)  # older versions were stored without it

    def list_in(self, catalogue: Catalogue, deck_format: Format) -> Decklist[Any]:
        """An entry follows its card through a change of name."""
        cards = [
            (listed.card.name if listed else held.name, held.copies, Zone(held.zone))
            for held in self.cards
            for listed in [catalogue.with_id(held.card_id)]
        ]
        decklist = replace(
            with_bans(read_cards(cards, catalogue), self.banned, catalogue),
            unreadable=tuple(UnreadableLine(*line) for line in self.unreadable),
            left_out=tuple(self.left_out),
            set_aside=tuple(self.set_aside),
        )
        return deck_format.under(decklist, self.players, self.house_rules)

    def to_json(self) -> dict[str, Any]:
        """Versions and undo steps are stored in this form."""
        return vars(self) | {
            "cards": [list(held) for held in self.cards],
            "sources": [[each.card_set.pk, each.revision, each.kept] for each in self.sources],
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """Without any set that has gone with its owner's account."""
        sets = CardSet.objects.in_bulk([set_id for set_id, *_ in data["sources"]])
        typed: dict[str, Any] = {
            "cards": [Held(*held) for held in data["cards"]],
            "sources": [Source(sets[pk], *rest) for pk, *rest in data["sources"] if pk in sets],
        }
        return cls(**data | typed)
