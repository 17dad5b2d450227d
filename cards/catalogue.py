"""Looks names up in some sets, the first match winning."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache

from rapidfuzz import fuzz, process

from cards.models import Card, CardSet
from ravebuilder.accounts.models import User
from ravebuilder.engine.decklist import PrintedCard
from ravebuilder.engine.format import Game
from ravebuilder.engine.formats import GAMES
from ravebuilder.engine.names import name_key

SUGGESTIONS = 3
SIMILAR_ENOUGH = 72


@dataclass(frozen=True)
class Listed:
    """`row` is shared between requests: read it, never change it."""

    row: Card
    card: PrintedCard

    @property
    def game(self) -> Game:
        return GAMES[self.row.card_set.game]


@lru_cache(maxsize=32)
def _index(set_id: str, revision: int, revised_at: datetime) -> dict[str, Listed]:
    rows = CardSet.objects.get(pk=set_id).cards.all()
    return {row.key: Listed(row, row.printed) for row in rows}


class Catalogue:
    """For one game, by default the first set's. Another game's sets only explain a stray card."""

    def __init__(
        self, sets: Sequence[CardSet], viewer: User | None = None, game: Game | None = None
    ) -> None:
        self.game = game or GAMES[sets[0].game]
        self.sets = sorted(sets, key=lambda each: each.game != self.game.slug)
        self.viewer = viewer
        self._indexes = [_index(each.pk, each.revision, each.revised_at) for each in self.sets]

    def find(self, name: str) -> Listed | None:
        key = name_key(name)
        return next((index[key] for index in self._indexes if key in index), None)

    @cached_property
    def by_key(self) -> dict[str, Listed]:
        """The game's own cards."""
        cards: dict[str, Listed] = {}
        for card_set, index in zip(self.sets, self._indexes, strict=True):
            if card_set.game == self.game.slug:
                cards |= {key: listed for key, listed in index.items() if key not in cards}
        return cards

    def suggestions(self, name: str) -> tuple[str, ...]:
        """Near spellings, then names that hold this one, as a full title does a short one."""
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
            keys += [other for other in self.by_key if key in other and other not in keys]
        return tuple(self.by_key[match].card.name for match in keys[:SUGGESTIONS])

    def other_sets(self, names: Iterable[str]) -> dict[str, tuple[str, ...]]:
        """For each name's key, the ids of the viewer's other listed sets that hold it."""
        found: dict[str, tuple[str, ...]] = {}
        cards = Card.objects.visible_to(self.viewer, listed=True).exclude(card_set__in=self.sets)
        for key, set_id in cards.filter(key__in=map(name_key, names)).values_list(
            "key", "card_set"
        ):
            found[key] = (*found.get(key, ()), set_id)
        return found
