"""Looks names up in some sets, the first match winning."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from threading import Lock
from typing import Any, Self

from cachetools import LRUCache, cached
from django.utils.functional import cached_property
from rapidfuzz import fuzz, process

from cards.models import Card, CardSet
from cards.set_size import size_of
from ravebuilder.accounts.models import User
from ravebuilder.engine.formats import GAMES
from ravebuilder.engine.interface import Game
from ravebuilder.engine.legality.decklist import Entry, PrintedCard, Zone
from ravebuilder.engine.names import name_key
from ravebuilder.engine.refusal import RefusalError

SUGGESTIONS = 3
SIMILAR_ENOUGH = 72
MOST_OTHER_SETS = 5
CARDS_IN_MEMORY = 60_000
# A search for near spellings takes a step for each card, and at least this many.
FEWEST_STEPS = 1000
MOST_READING_STEPS = 100_000_000
MOST_SUGGESTING_STEPS = 10_000_000
MOST_SUGGESTIONS = 2000


class TooManyUnknownError(RefusalError):
    """Guessing at the rest could give a wrong verdict."""

    def __init__(self) -> None:
        message = "Too many names match no card. Check the sets, or send fewer lists at once."
        super().__init__(message, "limit")


class Budget:
    """What is left of a request's searches for near spellings. In steps, so that answers repeat."""

    def __init__(self) -> None:
        self.reading = MOST_READING_STEPS
        self.suggesting = MOST_SUGGESTING_STEPS

    def read(self, cards: int) -> None:
        self.reading -= max(cards, FEWEST_STEPS)
        if self.reading < 0:
            raise TooManyUnknownError

    def suggest(self, cards: int) -> None:
        self.suggesting -= max(cards, MOST_SUGGESTING_STEPS // MOST_SUGGESTIONS)


@dataclass(frozen=True)
class Listed:
    """`row` is shared between requests: read it, never change it."""

    row: Card
    card: PrintedCard

    @cached_property
    def game(self) -> Game:
        return GAMES[self.row.card_set.game]

    def entry(self, count: int, zone: Zone) -> Entry[Any]:
        """Most lines of a list are one copy in the main deck, so that entry is made only once."""
        if count == 1 and zone is Zone.MAIN:
            return self._one_copy
        return Entry(self.card.name, count, zone, self.card, is_retired=self.row.is_retired)

    @cached_property
    def _one_copy(self) -> Entry[Any]:
        return Entry(self.card.name, 1, Zone.MAIN, self.card, is_retired=self.row.is_retired)


class Shelf:
    """One set's cards at one revision, retired ones too. An excerpt holds only some of them."""

    def __init__(self, rows: Iterable[Card], revision: int, *, is_excerpt: bool = False) -> None:
        self.revision = revision
        self.is_excerpt = is_excerpt
        self.by_id = {row.pk: Listed(row, row.printed) for row in rows}
        self.by_key = {each.row.key: each for each in self.by_id.values()}

    @cached_property
    def current(self) -> dict[str, Listed]:
        return {key: each for key, each in self.by_key.items() if not each.row.is_retired}

    @cached_property
    def by_former_key(self) -> dict[str, Listed]:
        return {key: each for each in self.current.values() for key in each.row.former_keys}

    @cached_property
    def printed(self) -> list[PrintedCard]:
        return [each.card for each in self.current.values()]


def _weight(shelf: Shelf) -> int:
    """In plain cards, of about 2,500 bytes. Long texts and other columns weigh more."""
    characters, cells = size_of(each.row for each in shelf.by_id.values())
    return 1 + len(shelf.by_id) + (characters + 200 * cells) // 2500


@cached(
    LRUCache(CARDS_IN_MEMORY, _weight),
    key=lambda card_set: (card_set.pk, card_set.revision, card_set.revised_at),
    lock=Lock(),
)
def shelf_of(card_set: CardSet) -> Shelf:
    rows = CardSet.objects.get(pk=card_set.pk).cards.all()
    return Shelf(rows, card_set.revision)


class Catalogue:
    """For one game, by default the first set's. Another game's sets only explain a stray card."""

    def __init__(
        self,
        sets: Sequence[CardSet],
        viewer: User | None = None,
        game: Game | None = None,
        excerpts: Mapping[str, Shelf] | None = None,
        budget: Budget | None = None,
    ) -> None:
        self.game = game or sets[0].rules
        self.sets = sorted(sets, key=lambda each: each.game != self.game.slug)
        self.viewer = viewer
        self.shelves = {s.pk: (excerpts or {}).get(s.pk) or shelf_of(s) for s in self.sets}
        self.budget = budget or Budget()
        self._near: dict[str, tuple[str, ...]] = {}
        self._likeness: dict[str, float] = {}

    def without_suggestions(self) -> Self:
        self.budget.suggesting = 0
        return self

    @property
    def whole_sets(self) -> list[CardSet]:
        """The game's own sets, of which every card may be seen."""
        own = (each for each in self.sets if each.game == self.game.slug)
        return [each for each in own if not self.shelves[each.pk].is_excerpt]

    def find(self, name: str) -> Listed | None:
        return self.with_key(name_key(name))

    def with_key(self, key: str) -> Listed | None:
        for shelf in self.shelves.values():
            if key in shelf.by_key:
                return shelf.by_key[key]
        return None

    def with_id(self, card_id: int | None) -> Listed | None:
        return next((s.by_id[card_id] for s in self.shelves.values() if card_id in s.by_id), None)

    @cached_property
    def by_key(self) -> dict[str, Listed]:
        """The game's own cards that are not retired."""
        cards: dict[str, Listed] = {}
        for card_set in self.sets:
            if card_set.game == self.game.slug:
                current = self.shelves[card_set.pk].current
                cards |= {key: listed for key, listed in current.items() if key not in cards}
        return cards

    def renamed(self, name: str) -> Listed | None:
        """The card that used to have this name."""
        key = name_key(name)
        found = (shelf.by_former_key.get(key) for shelf in self.shelves.values())
        return next(filter(None, found), None)

    def likeness(self, name: str) -> float:
        """To the nearest card's name, out of 100. It is 0 if none is near."""
        if (key := name_key(name)) not in self._likeness:
            keys = self.by_key.keys()
            self.budget.read(len(keys))
            near = process.extractOne(key, keys, scorer=fuzz.ratio, score_cutoff=SIMILAR_ENOUGH)
            self._likeness[key] = 100 if self.renamed(name) else near[1] if near else 0
        return self._likeness[key]

    def near_names(self, name: str) -> tuple[str, ...]:
        """For deciding what a line means, which must not depend on what is left to suggest."""
        if (key := name_key(name)) not in self._near:
            self.budget.read(len(self.by_key))
            self._near[key] = self._search(name)
        return self._near[key]

    def suggestions(self, name: str) -> tuple[str, ...]:
        """The near names, for showing. Once the budget is spent, no more are looked for."""
        if (key := name_key(name)) not in self._near and self.budget.suggesting > 0:
            self.budget.suggest(len(self.by_key))
            self._near[key] = self._search(name)
        return self._near.get(key, ())

    def _search(self, name: str) -> tuple[str, ...]:
        """Its new name, near spellings, then longer names that hold this one."""
        key = name_key(name)
        near = process.extract(
            key,
            self.by_key.keys(),
            scorer=fuzz.ratio,
            limit=SUGGESTIONS,
            score_cutoff=SIMILAR_ENOUGH,
        )
        keys = [match for match, _, _ in near]
        if len(key) > 3:
            keys += [other for other in self.by_key if key in other]
        cards = [self.renamed(name), *(self.by_key[match] for match in keys)]
        return tuple(dict.fromkeys(each.card.name for each in cards if each))[:SUGGESTIONS]

    def other_sets(self, names: Iterable[str]) -> dict[str, tuple[tuple[str, str], ...]]:
        """For each name's key, the id and title of each other listed set that holds it."""
        found: dict[str, tuple[tuple[str, str], ...]] = {}
        cards = Card.objects.visible_to(self.viewer, listed=True).exclude(card_set__in=self.sets)
        cards = cards.current().filter(key__in=map(name_key, names))
        columns = ("key", "card_set", "card_set__name", "card_set__owner")
        for key, set_id, title, owner in cards.values_list(*columns):
            # The site's own sets go by their slugs, which the commands take.
            found[key] = (*found.get(key, ()), (set_id, title if owner else set_id))
        return {key: sets[:MOST_OTHER_SETS] for key, sets in found.items()}
