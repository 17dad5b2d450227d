"""Runs a search, for a paginator to take a page of."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Case, F, Q, When
from django.utils.functional import cached_property

from cards.models import Card, CardSet, SearchEntry
from cards.search.terms import NUMBERS, Search
from cards.search.unsimulated import read_outdated
from ravebuilder.database import ByCodePoint

ORDERS: dict[str, Any] = {
    "name": ByCodePoint("name"),
    "newest": "-pk",
    **{name: F(name).desc(nulls_last=True) for name in NUMBERS},
    "cost": F("cost").asc(nulls_last=True),
}
# The scan is nearly all of the time. With fewer results than this, one both sorts and counts.
_IDS_AT_ONCE = 5000


class Results:
    """In these sets or, with None, in those listed, collected, or named by id in a `set:`."""

    def __init__(
        self, search: Search, sets: Sequence[CardSet] | None, order: str = "", also: Q | None = None
    ) -> None:
        self.user = search.user
        scope: Any = sets
        if sets is None:
            listed = CardSet.objects.visible_to(self.user, listed=True)
            named = CardSet.objects.visible_to(self.user).filter(pk__in=search.set_ids)
            scope = listed | named | CardSet.objects.collected_by(self.user)
        entries = SearchEntry.objects.filter(search.condition, also or Q(), card_set__in=scope)
        if not search.wants_retired:
            entries = entries.filter(is_retired=False)
        if search.needs_reading:
            read_outdated(entries)
        first = [ORDERS[order]] if order else _by_name(search.words)
        last = (ByCodePoint("card_set_id"), "position", "pk")
        entries = entries.order_by(*first, *self._by_set(sets), *last)
        self._ids = entries.values_list("pk", flat=True)

    def _by_set(self, sets: Sequence[CardSet] | None) -> list[Case]:
        """In the order given, or else the user's own, then the site's, and then strangers'."""
        groups: list[Any] = [[each] for each in sets or ()][:-1]
        if sets is None:
            groups = [CardSet.objects.filter(owner=self.user), CardSet.objects.at_hand(None)]
        places = [When(card_set__in=group, then=place) for place, group in enumerate(groups)]
        return [Case(*places, default=len(places))] if places else []

    @cached_property
    def _first_ids(self) -> list[int]:
        return list(self._ids[:_IDS_AT_ONCE])

    def __len__(self) -> int:
        return len(self._first_ids) if len(self._first_ids) < _IDS_AT_ONCE else self._ids.count()

    def __getitem__(self, part: slice) -> list[Card]:
        ids = self._first_ids[part] if part.stop <= _IDS_AT_ONCE else list(self._ids[part])
        cards = Card.objects.with_owned(self.user).select_related("card_set").in_bulk(ids)
        return [cards[each] for each in ids if each in cards]


def _by_name(words: list[str]) -> list[Case]:
    """The card of that very name comes first, and then those with all the words in theirs."""
    if not words:
        return []
    in_name = Q(*(("name__contains", word) for word in words))
    return [Case(When(name=" ".join(words), then=0), When(in_name, then=1), default=2)]
