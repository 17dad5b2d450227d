"""Decks as a list of them shows each: a cover, its colours and its verdict."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from cards.models import Card
from decks.lists.writer import groups
from decks.models import Deck
from ravebuilder.accounts.models import User

TILES_IN_MEMORY = 2000


class Standing(NamedTuple):
    verdict: str
    total: int


@dataclass(frozen=True)
class Tile:
    deck: Deck
    is_mine: bool
    verdict: Standing
    cover: Card | None
    colours: list[str]


def tiles_of(decks: Iterable[Deck], viewer: User | None) -> list[Tile]:
    return [Tile(deck, deck.is_owned_by(viewer), *_summary(deck, viewer)) for deck in decks]


def _state(deck: Deck, viewer: User | None) -> Hashable:
    """Changes whenever the deck's list does, or the cards that the viewer sees through it."""
    sets = (
        (s.pk, s.revision, s.revised_at, s.is_open_to(deck.owner), s.is_open_to(viewer))
        for s in deck.sets
    )
    return deck.pk, deck.revision, deck.updated_at, *sets


# Kept, since anybody may put decks of 2,000 lines on a page that everybody opens.
@cached(LRUCache(TILES_IN_MEMORY), _state, Lock())
def _summary(deck: Deck, viewer: User | None) -> tuple[Standing, Card | None, list[str]]:
    contents = deck.contents
    catalogue = deck.catalogue(viewer, contents).without_suggestions()
    decklist = contents.list_in(catalogue, deck.rules)
    verdict = deck.rules.check(replace(decklist, wants_warnings=False))
    entries = (entry for group in groups(verdict.deck, deck.rules) for entry in group.entries)
    held = [(listed.row, entry) for entry in entries if (listed := catalogue.find(entry.name))]
    icons = Counter(colour for card, entry in held if entry.card for colour in card.icons)
    cover = held[0][0] if held else None
    return Standing(verdict.verdict, verdict.deck.total), cover, [c for c, _ in icons.most_common()]
